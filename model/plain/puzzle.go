package plain

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/guess/puzzle"
	"caicai/engine/guess/reason"
	"caicai/engine/store"
	"caicai/model/internal/play"
)

func (c *console) playPuzzle(saved store.Game) {
	p := saved.Puzzle
	lesson := c.player.NeedsLesson(p.Setup())
	if lesson {
		c.printPuzzleRules(p.Setup())
		c.print(c.Say("lesson.plain"))
	}
	c.print(c.Say("plain.puzzle_keys"))
	for i, clue := range p.Clues() {
		c.print(c.Say("plain.turn", i+1, clue.Guess, clue.Clue))
	}
	for !p.Over() {
		c.answerPuzzle(p)
		if c.player.ForceSave(saved); c.err != nil {
			return
		}
	}
	if lesson {
		c.player.EndLesson()
	}
	c.print(c.PuzzleEnding(p))
	if total, err := c.player.Store.PuzzleTotal(p.Setup().Level); err == nil && saved.Origin == store.Dealt && c.player.Store.Lasts() {
		c.print(c.PuzzleStreak(total))
		c.offerNextLevel(total)
	}
	c.finished = saved
	if c.player.Options.Start == play.AtPuzzle { // there is no menu to ask from
		if reply, _ := c.ask(c.Say("plain.ask_solution"), 0); reply == play.Yes {
			c.printSteps(p.Setup().Rules, p.Clues())
		}
	}
}

func (c *console) answerPuzzle(p *puzzle.Puzzle) {
	c.print(c.Say("puzzle.prompt"))
	switch typed, ok := c.read(); {
	case !ok:
	case typed == "i" || typed == "?":
		c.printPuzzleRules(p.Setup())
	case typed == "h":
		// Each step goes into the notes, so that the next hint is the next step.
		var step reason.Step
		var more bool
		if !c.solve(p.Setup().Rules, func() { step, more = reason.Next(p.Setup().Rules, p.Clues(), p.Notes()) }) {
			return
		}
		if more {
			p.Hint()
			p.SetNotes(p.Notes().With(step.Learned))
			c.print(c.Reason(step))
		} else {
			c.print(c.Say("puzzle.end", p.Answer()))
		}
	case typed == "q":
		if reply, _ := c.ask(c.Say("puzzle.give_up"), 0); reply == play.Yes {
			p.GiveUp()
		}
	default:
		if err := p.Enter(typed); err != nil {
			c.print(c.PuzzleRefusal(err))
		}
	}
}

func (c *console) offerNextLevel(total store.PuzzleTotal) {
	if next, ready := total.Level.Next(total.Streak); ready {
		if reply, _ := c.ask(c.Say("results.level_up"), 0); reply == play.Yes {
			c.player.Change(func(s *store.Settings) { s.Puzzle.Level = next })
		}
	}
}

func (c *console) printPuzzleRules(setup puzzle.Setup) {
	c.print(c.PuzzleRules(setup)...)
	c.printLegend()
}

func (c *console) printSteps(rules guess.Rules, turns []guess.Turn) {
	var steps []reason.Step
	c.solve(rules, func() { steps = slices.Collect(reason.Steps(rules, turns)) })
	for i, step := range steps {
		c.print(c.Say("plain.step", i+1, c.Reason(step)))
	}
}
