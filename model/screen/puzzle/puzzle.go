// Package puzzle holds the screens of puzzles and of the course.
package puzzle

import (
	"context"
	"reflect"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/puzzle"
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
	solved solvedCount
}

type (
	giveUpConfirmed struct{}
	hintConfirmed   struct{}
	// solvedCount is how many puzzles the player has solved before.
	solvedCount int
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

// Resume saves a puzzle that counts as soon as it is seen, and has the next one made meanwhile.
func (s *puzzleScreen) Resume() {
	player := s.c.Player
	s.watch.Start(player)
	ui.Fetch(s.c, func() (solvedCount, error) {
		solved, err := player.Store.PuzzlesSolved()
		return solvedCount(solved), err
	})
	if s.Game().Entry().Binding() {
		player.ForceSave(s.Game())
	}
	if prepare := player.Prepare(s.Game()); prepare != nil {
		s.c.Solve(s.puzzle.Setup().Rules, func(context.Context) tea.Msg { return prepare() })
	}
}

func (s *puzzleScreen) Page() views.Page {
	isFirst := s.c.Player.NextPuzzle() == play.FirstPuzzle{} && !s.puzzle.Result().Rated()
	var advice string
	if isFirst && !s.IsNoting() {
		advice = s.c.Say("course.puzzle_help")
	}
	view := s.View(advice)
	view.Origin = s.Game().Origin
	view.Experienced = s.solved >= experiencedFrom && !isFirst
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
	case *puzzle.Puzzle:
		s.c.Player.PreparedPuzzle = msg
	case solvedCount:
		s.solved = msg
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
	if question := s.c.Player.PuzzleHintQuestion(s.Game()); question != "" {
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
