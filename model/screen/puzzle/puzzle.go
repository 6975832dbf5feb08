// Package puzzle holds the screens of puzzles and of the course.
package puzzle

import (
	"context"
	"errors"
	"reflect"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/puzzle"
	"caicai/engine/room"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views"
	"caicai/views/text"
)

type puzzleScreen struct {
	ui.Autosave
	*ui.PuzzleInput
	c      *ui.Context
	puzzle *puzzle.Puzzle
	watch  play.Stopwatch
	record record
	// charge is nil until a miss has been charged. isCharging is set once that has been asked about.
	charge     *store.RatingChange
	isCharging bool
}

type (
	giveUpConfirmed struct{}
	hintConfirmed   struct{}
	// record is what the player had done before this puzzle.
	record struct {
		solved int
		rating puzzle.Rating
	}
)

// lapEvery bounds the time that a puzzle loses count of, if the program is quit in the middle of it.
const lapEvery = 20 * time.Second

// experiencedFrom is how many solved puzzles it takes before the legend may give way to other things.
const experiencedFrom = 5

// NewPuzzle returns the screen on which a puzzle is solved.
func NewPuzzle(c *ui.Context, g store.Game) ui.GameScreen {
	return &puzzleScreen{Autosave: c.NewAutosave(g), PuzzleInput: c.NewPuzzleInput(g.Puzzle), c: c, puzzle: g.Puzzle}
}

func (s *puzzleScreen) Holds(g store.Game) bool {
	return reflect.DeepEqual(s.puzzle.Record(), g.Puzzle.Record())
}

// Resume saves a puzzle that counts as soon as it is seen.
func (s *puzzleScreen) Resume() {
	player := s.c.Player
	today := player.Today()
	s.watch.Start(player)
	ui.Fetch(s.c, func() (record, error) {
		solved, solvedErr := player.Store.PuzzlesSolved()
		progress, err := player.Store.PuzzleProgress(today)
		return record{solved, progress.Rating}, errors.Join(solvedErr, err)
	})
	if s.Game().Entry().Binding() {
		player.ForceSave(s.Game())
	}
}

// Sync finds out what a miss has cost. The root saves the puzzle before it starts the task.
func (s *puzzleScreen) Sync() {
	s.PuzzleInput.Sync()
	result := s.puzzle.Result()
	if s.isCharging || !result.Rated() || !result.Missed() || s.puzzle.Over() {
		return
	}
	s.isCharging = true
	data := s.c.Player.Store
	id := s.Game().ID
	s.c.Background(func(context.Context) tea.Msg {
		saved, _ := data.Saved(id) // The puzzle goes on without it.
		return saved.RatingChange
	})
}

// prepareNext has the next puzzle made while the player works on this one.
func (s *puzzleScreen) prepareNext() {
	if prepare := s.c.Player.Prepare(s.Game(), s.record.rating); prepare != nil {
		s.c.Solve(s.puzzle.Setup().Rules, func(context.Context) tea.Msg { return prepare() })
	}
}

func (s *puzzleScreen) Page() views.Page {
	isFirst := s.puzzle.Setup().Purpose == puzzle.ForLearner
	isAtStake := s.puzzle.Result().Rated() && !s.puzzle.Result().Missed() && s.c.Player.HasRecords(s.Game())
	var advice string
	switch {
	case s.IsNoting():
	case isFirst:
		advice = s.c.Say("course.puzzle_help")
	case s.puzzle.Setup().Purpose == puzzle.SecondTry && !s.puzzle.Begun():
		advice = s.c.Say("misses.renamed")
	case isAtStake && s.record.rating.Points() == puzzle.MinRating: // There is nothing to lose yet.
		advice = s.c.Say("puzzle.rated_help_floor")
	case isAtStake && s.record.solved < experiencedFrom:
		advice = s.c.Say("puzzle.rated_help")
	}
	view := s.View(advice)
	view.Origin = s.Game().Origin
	view.RatingChange = s.charge
	if isAtStake {
		view.Rating = s.record.rating.Points()
	}
	view.Experienced = s.record.solved >= experiencedFrom && !isFirst
	return view.Page(s.c.Look)
}

func (s *puzzleScreen) Actions() []ui.Action {
	leaving := text.ID("help.menu")
	if play.IsSideline(s.Game()) {
		leaving = "help.back"
	}
	giveUp := ui.Ask{Title: "title.puzzle", Prompt: s.c.Player.GiveUpQuestion(s.Game()), Yes: giveUpConfirmed{}}
	return s.ActionsWith(
		s.submit,
		s.askForHint,
		ui.Do("q", "help.give_up", s.c.Sender(giveUp)),
		s.RulesAction(),
		ui.Do("esc", leaving, s.leave),
	)
}

func (s *puzzleScreen) ClearTransient() {
	s.PuzzleInput.ClearTransient()
	s.watch.Lap(s.c.Player, s.puzzle, lapEvery)
}

func (s *puzzleScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case play.PreparedPuzzle:
		s.c.Player.Prepared = msg
	case record:
		s.record = msg
		s.prepareNext()
	case *store.RatingChange:
		s.charge = msg
	case hintConfirmed:
		s.FindHint()
	case giveUpConfirmed:
		s.watch.Lap(s.c.Player, s.puzzle, time.Second)
		s.puzzle.GiveUp()
		s.finish()
	default:
		s.PuzzleInput.Receive(msg)
	}
}

func (s *puzzleScreen) askForHint() {
	if question := s.c.Player.PuzzleHintQuestion(s.Game(), s.record.rating); question != "" {
		s.c.Send(ui.Ask{Title: "title.puzzle", Prompt: question, Yes: hintConfirmed{}})
	} else {
		s.FindHint()
	}
}

func (s *puzzleScreen) submit() {
	s.watch.Lap(s.c.Player, s.puzzle, time.Second)
	if s.Field.Submit(s.puzzle.Setup().Digits, s.puzzle.Enter) {
		s.finish()
	}
}

// finish goes to the results.
func (s *puzzleScreen) finish() {
	if play.IsSideline(s.Game()) {
		s.c.Back()
	} else {
		s.c.Send(ui.Home{})
	}
	s.c.Send(ui.PuzzleResults{Game: s.Game(), JustEnded: true})
}

// leave saves even an untouched puzzle: thinking about one leaves no trace.
func (s *puzzleScreen) leave() {
	s.watch.Lap(s.c.Player, s.puzzle, time.Second)
	s.c.Player.ForceSave(s.Game())
	s.c.Back()
}

// Activity implements ui.Locator.
func (s *puzzleScreen) Activity() room.Activity {
	activity := room.Activity{Kind: room.AtPuzzle}
	if s.puzzle.Result().Rated() {
		activity.Rating = s.record.rating.Points()
	}
	return activity
}
