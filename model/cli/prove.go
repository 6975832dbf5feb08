package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/charmbracelet/bubbles/progress"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"caicai/engine/guess"
	"caicai/engine/solver"
	"caicai/engine/store"
)

// solveWhole finds a strategy for a whole game, and prints its lines or its figures.
func (p *program) solveWhole(ctx context.Context, rules guess.Rules, prove, lines, asJSON bool) error {
	find := solver.Whole
	if prove {
		find = solver.Prove
	}
	report, finish := p.progressBar()
	strategy, err := find(ctx, rules, report)
	finish()
	switch {
	case errors.Is(err, solver.ErrTooLarge) && rules.Digits <= guess.Classic().Digits:
		return runError("solve.too_many", rules.Count())
	case errors.Is(err, solver.ErrTooLarge):
		return runError("solve.too_large", rules.Digits)
	case err != nil:
		return runError("usage.stopped")
	case lines:
		return p.stoppable(ctx, func() error { return p.printLines(rules, strategy) })
	}
	takes, total := strategy.Replay()
	mean := float64(total) / float64(rules.Count())
	opening := strategy.Line(rules.Nth(0))[0]
	if asJSON {
		return p.printJSON(struct {
			Secrets int          `json:"secrets"`
			Total   int          `json:"total"`
			Mean    float64      `json:"mean"`
			Worst   int          `json:"worst"`
			Opening guess.Number `json:"opening"`
			Takes   []int        `json:"takes"`
		}{rules.Count(), total, mean, len(takes), opening, takes})
	}
	t := p.printer()
	const meanDecimals = 4
	shownMean := strconv.FormatFloat(mean, 'f', meanDecimals, 64)
	out := t.Lines("solve.proof", rules.Count(), total, shownMean, len(takes), opening)
	for i, secrets := range takes {
		out = append(out, t.Count("solve.takes", i+1, secrets))
	}
	return p.print(out...)
}

func (p *program) printLines(rules guess.Rules, strategy solver.Strategy) error {
	out := bufio.NewWriter(p.Out) // It keeps its first error for Flush.
	for _, secret := range rules.All() {
		for _, n := range strategy.Line(secret) {
			separator := " "
			if n == secret {
				separator = "\n"
			}
			_, _ = out.WriteString(n.String() + separator)
		}
	}
	return out.Flush()
}

// progressBar draws on standard error, if that is a terminal that can redraw a line.
func (p *program) progressBar() (report func(done float64), finish func()) {
	file := asTerminal(p.Err)
	if file == nil || !p.canRedraw() {
		return func(float64) {}, func() {}
	}
	const barWidth = 38
	bar := progress.New(progress.WithWidth(barWidth), progress.WithColorProfile(termenv.Ascii))
	if p.settings().ASCII == store.On {
		bar.Full = '#'
		bar.Empty = '.'
	}
	shown := ""
	report = func(done float64) {
		if view := bar.ViewAs(done); view != shown {
			shown = view
			_, _ = fmt.Fprint(file, "\r", view)
		}
	}
	report(0)
	return report, func() { _, _ = fmt.Fprint(file, "\r", ansi.EraseEntireLine) }
}
