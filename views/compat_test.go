package views

import (
	"io"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/guess/solver"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/views/text"
)

func TestDeprecatedPagesStillDraw(t *testing.T) {
	l := NewLook(lipgloss.NewRenderer(io.Discard), text.New(text.English), Dark, false)
	g := guess.New(guess.DailySetup("2026-03-01"), engine.SeededSource(1).Stream("secret"))
	secret := g.Record().Events[0].Number.String()
	_, _ = g.Enter("1023"), g.Enter(secret)
	m := rps.NewMatch(rps.DefaultSetup(), "")
	_ = m.Add(rps.Round{Player: rps.Paper})
	m.End()
	again := Choices{Labels: []string{"Again"}}
	verdicts := solver.Review(guess.Classic(), g.Board())
	for want, page := range map[string]Page{
		"▸ Second":                   l.Menu([]Item{{Label: "First"}, {Label: "Second"}}, 1),
		"Days in a row: 3 (best 4)":  l.GuessResults(g, store.Streak{Current: 3, Best: 4}, again),
		"You won the match, 1 to 0!": l.MatchResults(m, again),
		" of 100, luck ":             l.Review(g, [][]solver.Verdict{verdicts}),
		"Thinking":                   l.Review(g, nil),
		"▸ Overview":                 l.Statistics(store.Statistics{}),
	} {
		if frame := l.Frame(page, 0, "", "the help line"); !strings.Contains(frame, want) || !strings.Contains(frame, "the help line") {
			t.Errorf("want %q in\n%s", want, frame)
		}
	}
	if shared := Share(l.Printer, g, true); !strings.HasPrefix(shared, "caicai daily 2026-03-01 2/9\n") || !strings.HasSuffix(shared, "**** 4A0B") {
		t.Error(shared)
	}
}
