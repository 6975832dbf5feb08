package plain

import (
	"slices"
	"strings"
	"time"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/engine/store"
	"caicai/model/play"
)

func (c *console) playPuzzle(saved store.Game) {
	p := saved.Puzzle
	wasOver := p.Over()
	if !c.player.Settings.HadLesson && !c.toldPuzzleRules {
		c.printPuzzleRules(p.Setup())
		c.toldPuzzleRules = true
	}
	c.print(c.Say("plain.puzzle_keys"))
	c.printClues(p.Clues())
	c.hintOnShow = nil
	c.watch.Start(c.player)
	for !p.Over() {
		c.answerPuzzle(saved)
		c.player.ForceSave(saved)
		if c.err != nil {
			return
		}
	}
	ending := c.player.ReadPuzzleEnding(saved, !wasOver, c.player.NextPuzzle())
	c.print(c.PuzzleEnding(ending.Summary, p.Answer()))
	if parts := c.SummaryParts(ending.Summary); parts != nil {
		c.print(strings.Join(parts, c.Say("join.clause")))
	}
	if p.Setup().Day != "" {
		c.print(c.SharePuzzle(ending.Summary))
	}
	if ending.Total != nil {
		c.printPuzzleRecord(*ending.Total)
	}
	if lesson, found := c.player.LessonFor(p.Result()); found && !c.player.Recordless {
		c.print(c.Say("plain.lesson_offer", lesson.Position(), c.Say(lesson.Title())))
	}
	c.finished = saved
	hasMenu := c.player.Options.Start != play.AtPuzzle
	if !hasMenu && c.confirm("plain.ask_solution") {
		c.printSteps(p.Setup().Rules, p.Clues())
	}
}

func (c *console) answerPuzzle(saved store.Game) {
	p := saved.Puzzle
	c.print(c.Say("puzzle.prompt"))
	typed, ok := c.read()
	c.watch.Lap(c.player, p, time.Second)
	switch {
	case !ok:
	case typed == "i" || typed == "?":
		c.printPuzzleRules(p.Setup())
	case typed == "h":
		if question := c.player.PuzzleHintQuestion(saved); question == "" || c.confirm(question) {
			c.puzzleHint(p)
		}
	case c.takeNote(p, p.Setup().Rules, typed):
		if c.hintOnShow != nil && c.hintOnShow.WrongNote != nil { // The note may have been mended.
			c.hintOnShow = nil
		}
		c.hintOnShow = nil
	case typed == "q":
		if c.confirm(c.player.GiveUpQuestion(saved)) {
			p.GiveUp()
		}
	default:
		if err := p.Enter(typed); err != nil {
			c.print(c.PuzzleRefusal(err))
		}
	}
}

// puzzleHint says where to look or, if it has just done that, gives the step. It puts
// each step into the notes, so that the next hint is about the next step.
func (c *console) puzzleHint(p *puzzle.Puzzle) {
	hint := c.hintOnShow
	c.hintOnShow = nil
	if hint != nil {
		hint.TellMore()
	} else {
		find := play.FindPuzzleHint(p)
		if !c.solve(p.Setup().Rules, func() { hint = new(find()) }) {
			return
		}
		hint.Count(p)
		hint.Told = hint.Told || c.player.Recordless // A script gets a step for each h.
	}
	switch {
	case !hint.Told && hint.WrongNote != nil:
		c.hintOnShow = hint
		c.print(c.Say("hint.notes_wrong"))
	case !hint.Told:
		c.hintOnShow = hint
		c.print(c.Lead(*hint.Step))
	case hint.WrongNote != nil:
		c.print(c.WrongNote(*hint.WrongNote), c.Say("plain.undo_note"))
	case hint.Step == nil: // The notes spell the number.
		c.print(c.Say("puzzle.end", p.Answer()))
	default:
		hint.Note(p)
		c.print(c.ListedReason(*hint.Step)...)
	}
}

// printPuzzleRecord also offers the next level, when it is time for that.
func (c *console) printPuzzleRecord(total store.PuzzleTotal) {
	c.print(c.PuzzleStreak(total))
	if next, ready := total.Level.Next(total.Streak); ready && c.confirm("results.level_up") {
		c.player.Change(func(s *store.Settings) { s.Puzzle.Level = next })
	}
}

func (c *console) printPuzzleRules(setup puzzle.Setup) {
	c.print(c.PuzzleRules(setup)...)
	c.printLegend()
}

func (c *console) printSteps(rules guess.Rules, turns []guess.Turn) {
	var steps []reason.Step
	c.solve(rules, func() { steps = slices.Collect(reason.Steps(rules, turns)) })
	c.print(c.Solution(steps)...)
}
