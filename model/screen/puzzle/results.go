package puzzle

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/puzzle"
	"caicai/engine/store"
	"caicai/model/course"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views"
	"caicai/views/text"

	puzzleview "caicai/views/puzzle"
)

type resultsScreen struct {
	*ui.Results
	c      *ui.Context
	saved  store.Game
	ending play.PuzzleEnding
}

// NewResults returns the results of a finished puzzle.
func NewResults(c *ui.Context, r ui.PuzzleResults) ui.Screen {
	summary := text.PuzzleSummary{Result: r.Game.Puzzle.Result()}
	s := &resultsScreen{c: c, saved: r.Game, ending: play.PuzzleEnding{Summary: summary}}
	s.Results = c.NewResults(s.choices, func(choices views.Choices) views.Page {
		return puzzleview.Results(c.Look, r.Game, s.ending.Summary, s.ending.Total, choices)
	})
	player := c.Player
	next := c.Player.NextPuzzle()
	c.Await(func() tea.Msg { return player.ReadPuzzleEnding(r.Game, r.JustEnded, next) })
	return s
}

func (s *resultsScreen) choices() (choices []ui.Choice) {
	c := s.c
	setup := s.saved.Puzzle.Setup()
	reasons := ui.Reasons{Rules: setup.Rules, Turns: s.saved.Puzzle.Clues()}
	solution := ui.Choice{Label: "results.solution", Press: c.Sender(reasons)}
	var lesson []ui.Choice
	if offered, found := c.Player.LessonFor(s.saved.Puzzle.Result()); found {
		lesson = []ui.Choice{{Label: "results.lesson", Press: c.Sender(ui.Lesson{Lesson: offered})}}
	}
	switch {
	case s.saved.Origin == store.Practice:
		return []ui.Choice{{Label: "results.back", Press: c.Back}, solution}
	case setup.Day != "":
		share := ui.Share{About: "share.daily", Text: c.Look.Text.SharePuzzle(s.ending.Summary)}
		calendar := func() {
			c.Send(ui.Home{})
			c.Send(ui.Calendar{Day: setup.Day, Puzzles: true})
		}
		return []ui.Choice{
			solution,
			{Label: "results.share", Press: c.Sender(share)},
			{Label: "title.calendar", Press: calendar},
		}
	}
	next := ui.Choice{Label: "results.next_puzzle", Press: c.Sender(c.Player.NextPuzzle())}
	if c.Player.NextPuzzle() == (play.FirstPuzzle{}) {
		return s.learnersChoices(next, solution)
	}
	if total := s.ending.Total; total != nil {
		if level, ready := setup.Level.Next(total.Streak); ready {
			harder := puzzle.Setup{Level: level, Rules: setup.Rules}
			levelUp := c.Sender(play.NewPuzzle{Setup: harder})
			choices = append(choices, ui.Choice{Label: "results.level_up", Press: levelUp})
		}
	}
	return slices.Concat(choices, []ui.Choice{next, solution}, lesson)
}

// firstPuzzles is how many a learner solves before the course is offered again.
const firstPuzzles = 5

// learnersChoices lead on from the first puzzles: to the next lesson or, after the last, to rated puzzles.
func (s *resultsScreen) learnersChoices(next, solution ui.Choice) []ui.Choice {
	onward := ui.Choice{Label: "puzzle.for_you", Press: s.c.Sender(play.RatedPuzzle{})}
	if lesson, found := course.Next(s.c.Player.Settings); found {
		onward = ui.Choice{Label: "course.next_lesson", Press: replaceWith(s.c, lesson)}
	}
	total := s.ending.Total
	switch {
	case total == nil || total.Solved < firstPuzzles:
		return []ui.Choice{next, solution}
	case total.Solved == firstPuzzles:
		return []ui.Choice{onward, next, solution}
	}
	return []ui.Choice{next, onward, solution}
}

func (s *resultsScreen) Receive(msg tea.Msg) {
	if ending, ok := msg.(play.PuzzleEnding); ok {
		s.ending = ending
	}
}
