package plain

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/engine/store"
	"caicai/model/course"
	"caicai/model/play"
	"caicai/views/text"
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
	ending := c.player.ReadPuzzleEnding(saved, !wasOver)
	c.print(c.PuzzleEnding(ending.Summary))
	c.print(c.MissNote(ending.Summary)...)
	if change := ending.Summary.RatingChange; change != nil {
		c.print(c.RatingChange(*change))
	}
	if parts := c.SummaryParts(ending.Summary); parts != nil {
		c.print(strings.Join(parts, c.Say("join.clause")))
	}
	if p.Setup().Day != "" {
		c.print(c.SharePuzzle(ending.Summary))
	}
	if ending.Total != nil {
		c.printPuzzleRecord(*ending.Total)
	}
	if p.Result().Missed() && !c.player.Recordless {
		c.offerLesson(p)
	}
	c.finished = saved
	hasMenu := c.player.Options.Start != play.AtPuzzle
	if !hasMenu && c.confirm("plain.ask_solution") {
		c.printSolution(p)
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
		progress, _ := c.player.Store.PuzzleProgress(c.player.Today()) // Without it, the player is a beginner.
		if question := c.player.PuzzleHintQuestion(saved, progress.Rating); question == "" || c.confirm(question) {
			c.puzzleHint(p)
		}
	case c.takeNote(p, p.Setup().Rules, typed):
		c.hintOnShow = nil // The note may have overtaken it.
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

func (c *console) offerLesson(missed *puzzle.Puzzle) {
	var lesson course.Lesson
	var found bool
	c.solve(missed.Setup().Rules, func() { lesson, found = play.LessonAfterMiss(missed) })
	if found {
		c.print(c.Say("plain.lesson_offer", lesson.Position(), c.Say(lesson.Title())))
	}
}

func (c *console) printSolution(p *puzzle.Puzzle) {
	var steps []reason.Step
	c.solve(p.Setup().Rules, func() { steps = slices.Collect(reason.Steps(p.Setup().Rules, p.Clues())) })
	c.print(c.Solution(steps)...)
	if wrong := p.FirstWrongAnswer(); wrong.Len() > 0 && steps != nil {
		c.print(c.Say("plain.ruled_out", puzzle.RulingStep(steps, wrong)+1, wrong))
	}
}

// chooseTechnique asks which to practise, and deals a puzzle that needs it.
func (c *console) chooseTechnique() {
	techniques := reason.Learnable()
	for i, technique := range techniques {
		c.print(c.Say("plain.step", i+1, c.Say("technique."+text.ID(technique))))
	}
	for {
		c.print(c.Say("plain.which_technique"))
		typed, ok := c.read()
		if !ok || typed == "q" {
			return
		}
		if n, err := strconv.Atoi(typed); err == nil && n >= 1 && n <= len(techniques) {
			c.play(play.PracticePuzzle{Technique: techniques[n-1]})
			return
		}
	}
}
