package puzzle

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/puzzle"
	"caicai/engine/room"
	"caicai/engine/store"
	"caicai/model/course"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views"
	puzzleview "caicai/views/puzzle"
)

type resultsScreen struct {
	*ui.Results
	c      *ui.Context
	saved  store.Game
	ending play.PuzzleEnding
	// lesson is nil unless the puzzle was missed, and the course teaches the step that it turned on.
	lesson *course.Lesson
}

// NewResults returns the results of a finished puzzle.
func NewResults(c *ui.Context, r ui.PuzzleResults) ui.Screen {
	summary := c.Player.SummaryOf(r.Game)
	s := &resultsScreen{c: c, saved: r.Game, ending: play.PuzzleEnding{Summary: summary}}
	s.Results = c.NewResults(s.choices, func(choices views.Choices) views.Page {
		summary := s.ending.Summary
		if s.lesson != nil && summary.Setup.Purpose != puzzle.ForLearner {
			summary.Lesson = s.lesson.Title()
		}
		return puzzleview.Results(c.Look, r.Game, summary, s.ending.Total, choices)
	})
	player := c.Player
	c.Await(func() tea.Msg { return player.ReadPuzzleEnding(r.Game, r.JustEnded) })
	if summary.Missed() {
		c.AwaitSolver(summary.Setup.Rules, func() tea.Msg {
			if lesson, found := play.LessonAfterMiss(r.Game.Puzzle); found {
				return lesson
			}
			return nil
		})
	}
	return s
}

func (s *resultsScreen) choices() []ui.Choice {
	c := s.c
	played := s.saved.Puzzle
	setup := played.Setup()
	reasons := ui.Reasons{Rules: setup.Rules, Turns: played.Clues(), Wrong: played.FirstWrongAnswer()}
	study := []ui.Choice{{Label: "results.solution", Press: c.Sender(reasons)}}
	if s.lesson != nil {
		study = append(study, ui.Choice{Label: "results.lesson", Press: c.Sender(ui.Lesson{Lesson: *s.lesson})})
	}
	switch {
	case s.saved.Origin == store.Practice:
		return append([]ui.Choice{{Label: "results.back", Press: c.Back}}, study...)
	case setup.Day != "":
		share := ui.Share{About: "share.daily", Text: c.Look.Text.SharePuzzle(s.ending.Summary)}
		calendar := func() {
			c.Send(ui.Home{})
			c.Send(ui.Calendar{Day: setup.Day, Puzzles: true})
		}
		return append(study,
			ui.Choice{Label: "results.share", Press: c.Sender(share)},
			ui.Choice{Label: "title.calendar", Press: calendar},
		)
	case setup.Purpose == puzzle.ForLearner:
		return append(s.learnersChoices(), study[0])
	}
	return append(s.onward(), study...)
}

// onward returns the ways to another puzzle.
func (s *resultsScreen) onward() []ui.Choice {
	result := s.saved.Puzzle.Result()
	setup := result.Setup
	if setup.Purpose == puzzle.SecondTry && s.ending.Summary.MissesDue == 0 {
		return []ui.Choice{{Label: "puzzle.for_you", Press: s.c.Sender(play.ForYou{})}}
	}
	next := ui.Choice{Label: "results.next_puzzle", Press: s.c.Sender(play.Another(result))}
	if total := s.ending.Total; total != nil {
		if level, ready := setup.Level.Next(total.Streak); ready {
			harder := play.NewPuzzle{Setup: puzzle.Setup{Level: level, Rules: setup.Rules}}
			return []ui.Choice{{Label: "results.level_up", Press: s.c.Sender(harder)}, next}
		}
	}
	return []ui.Choice{next}
}

// firstPuzzles is how many a learner solves before the course is offered again.
const firstPuzzles = 5

// learnersChoices lead on from the first puzzles: to the next lesson or, after the last, to rated puzzles.
func (s *resultsScreen) learnersChoices() []ui.Choice {
	next := ui.Choice{Label: "results.next_puzzle", Press: s.c.Sender(play.FirstPuzzle{})}
	onward := ui.Choice{Label: "puzzle.for_you", Press: s.c.Sender(play.ForYou{})}
	if lesson, found := course.Next(s.c.Player.Settings); found {
		onward = ui.Choice{Label: "course.next_lesson", Press: replaceWith(s.c, lesson)}
	}
	total := s.ending.Total
	switch {
	case total == nil || total.Solved < firstPuzzles:
		return []ui.Choice{next}
	case total.Solved == firstPuzzles:
		return []ui.Choice{onward, next}
	}
	return []ui.Choice{next, onward}
}

func (s *resultsScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case play.PuzzleEnding:
		s.ending = msg
	case course.Lesson:
		s.lesson = &msg
	}
}

// Activity implements ui.Locator.
func (s *resultsScreen) Activity() room.Activity {
	activity := room.Activity{Kind: room.AtPuzzle}
	if change := s.ending.Summary.RatingChange; change != nil {
		activity.Rating = change.After
	}
	return activity
}
