package input

import (
	"context"
	"slices"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/time/rate"
)

// smallBurst is the most keys that could have been typed between two reads.
const smallBurst = 16

// Limit holds a burst to a rate. A small one waits for its turn, so that nobody who
// types loses a key. Of a flood, the keys past the limit are dropped, but never Ctrl+C.
func Limit(ctx context.Context, limiter *rate.Limiter, b Burst) (kept Burst, dropped bool) {
	count := len(b.Keys)
	if count <= smallBurst && limiter.WaitN(ctx, count) == nil {
		return b, false
	}
	spent := false
	b.Keys = slices.DeleteFunc(b.Keys, func(k tea.KeyMsg) bool {
		spent = spent || !limiter.Allow()
		return spent && k.Type != tea.KeyCtrlC
	})
	return b, len(b.Keys) < count
}
