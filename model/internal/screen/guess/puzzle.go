package guess

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/guess/puzzle"
	"caicai/engine/guess/reason"
	"caicai/engine/store"
	"caicai/model/internal/input"
	"caicai/model/internal/play"
	"caicai/model/internal/ui"
	"caicai/views"
	"caicai/views/text"
)

type puzzleScreen struct {
	ui.Autosave
	c      *ui.Context
	puzzle *puzzle.Puzzle
	field  *ui.NumberField
	notes  *ui.NotesEditor
	// hint is nil unless one is on show.
	hint *play.PuzzleHint
	// hintedOn is the notes that it was asked for.
	hintedOn guess.Grid
	watch    play.Stopwatch
}

type (
	giveUpConfirmed struct{}
	hintConfirmed   struct{}
)

// lapEvery bounds the time that a puzzle loses count of, if the program is quit in the middle of it.
const lapEvery = 20 * time.Second

// NewPuzzle returns the screen on which a puzzle is solved.
func NewPuzzle(c *ui.Context, g store.Game) ui.GameScreen {
	return &puzzleScreen{
		Autosave: c.NewAutosave(g), c: c, puzzle: g.Puzzle, field: c.NewNumberField(),
		notes: ui.NewNotesEditor(g.Puzzle, g.Puzzle.Setup().Rules, g.Puzzle.Board),
	}
}

func (s *puzzleScreen) Holds(g store.Game) bool {
	return reflect.DeepEqual(s.puzzle.Record(), g.Puzzle.Record())
}

// Resume saves a puzzle that counts as soon as it is seen, and has the next one made meanwhile.
func (s *puzzleScreen) Resume() {
	player := s.c.Player
	s.watch.Start(player)
	if s.Game().Entry().Binding() {
		player.ForceSave(s.Game())
	}
	if prepare := player.Prepare(s.Game()); prepare != nil {
		s.c.Solve(s.puzzle.Setup().Rules, func(context.Context) tea.Msg { return prepare() })
	}
}

// step returns the step on show, or nil.
func (s *puzzleScreen) step() *reason.Step {
	if s.hint == nil || !s.hint.Told {
		return nil
	}
	return s.hint.Step
}

// Settle puts a hint away once the notes hold its step, or no longer have the fault.
func (s *puzzleScreen) Settle() {
	if s.hint == nil {
		return
	}
	notes := s.puzzle.Board().FirmNotes()
	isNoted := s.hint.Step != nil && notes.Holds(s.hint.Step.Learned)
	isMended := s.hint.WrongNote != nil && notes != s.hintedOn
	if isNoted || isMended {
		s.hint = nil
	}
}

func (s *puzzleScreen) Page() views.Page {
	view := views.Puzzle{Puzzle: s.puzzle, Origin: s.Game().Origin, Step: s.step(), Advice: s.advice()}
	switch {
	case s.hint == nil:
	case s.hint.Told:
		view.HiddenLines, view.WrongNote = s.hint.HiddenLines, s.hint.WrongNote
	default:
		view.Lead = s.hint.Step
	}
	if s.notes.Open {
		view.Cursor = &s.notes.Cursor
	}
	_, problem := s.puzzle.Setup().Parse(s.field.Value())
	view.Entry, _ = s.field.Marked(problem)
	if refusal, ok := errors.AsType[*guess.Refusal](s.field.Refusal); ok && refusal.Reason == guess.AgainstClue {
		view.Misfit = refusal
	}
	return s.c.Look.Puzzle(view)
}

func (s *puzzleScreen) advice() string {
	look := s.c.Look
	isWrong := s.hint != nil && s.hint.WrongNote != nil
	switch {
	case isWrong && !s.hint.Told:
		return look.Say("hint.notes_wrong")
	case isWrong:
		return look.Say("hint.mend_note")
	case s.hint != nil && s.hint.Step == nil:
		return look.Say("puzzle.done")
	case s.hint == nil && s.Game().Origin == store.Lesson:
		return look.Say("course.puzzle_help")
	}
	return ""
}

func (s *puzzleScreen) Actions() []ui.Action {
	hinting := []ui.Action{ui.Do("tab", s.tabHelp(), s.nextStep)}
	if s.step() != nil && s.hint.HiddenLines == 0 {
		hinting = append(hinting, ui.Do("w", "help.write", s.writeStep))
	}
	if s.notes.Open {
		return append(s.notes.Actions(), hinting...)
	}
	leaving := text.ID("help.menu")
	if play.IsSideline(s.Game()) {
		leaving = "help.back"
	}
	setup := guess.Setup{Mode: guess.ClassicMode, Rules: s.puzzle.Setup().Rules}
	return slices.Concat(
		ui.TypingActions(guess.ZeroToNine, "help.answer_puzzle", s.submit),
		hinting,
		[]ui.Action{
			s.notes.OpenAction(),
			ui.Do("q", "help.give_up", s.c.Sender(ui.Ask{Title: "title.puzzle", Prompt: s.c.Player.GiveUpQuestion(s.Game()), Yes: giveUpConfirmed{}})),
			ui.Do("i", "help.rules", s.c.Sender(ui.GuessRules{Setup: setup})),
			ui.Do("esc", leaving, s.leave),
		},
		ui.EditingActions(),
	)
}

// tabHelp says what Tab will show next.
func (s *puzzleScreen) tabHelp() text.ID {
	h := s.hint
	switch {
	case h == nil || h.Told && h.Step == nil:
		return "help.hint"
	case h.Step == nil:
		return "help.show_which"
	case !h.Told:
		return "help.show_step"
	case h.HiddenLines > 0:
		return "help.next_line"
	}
	return "help.next_step"
}

func (s *puzzleScreen) ClearTransient() {
	s.field.ClearTransient()
	s.watch.Lap(s.c.Player, s.puzzle, lapEvery)
}

func (s *puzzleScreen) HandleKey(k input.Key) {
	if s.notes.Open {
		s.notes.HandleKey(k)
	} else {
		s.field.HandleKey(k)
	}
}

func (s *puzzleScreen) Paste(text string) {
	s.notes.Open = false
	s.field.Paste(text)
}

func (s *puzzleScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case play.PuzzleHint:
		s.hint = &msg
		s.hint.Count(s.puzzle)
	case *puzzle.Puzzle:
		s.c.Player.Ready = msg
	case hintConfirmed:
		s.findHint()
	case giveUpConfirmed:
		s.watch.Lap(s.c.Player, s.puzzle, time.Second)
		s.puzzle.GiveUp()
		s.finish()
	}
}

func (s *puzzleScreen) writeStep() { s.hint.Note(s.puzzle) }

// nextStep tells more of the hint on show or, once all is told, notes its step and starts on the next.
func (s *puzzleScreen) nextStep() {
	if s.hint != nil && s.hint.TellMore() {
		return
	}
	if s.step() != nil {
		s.writeStep()
	}
	s.hint = nil
	if question := s.c.Player.PuzzleHintQuestion(s.Game()); question != "" {
		s.c.Send(ui.Ask{Title: "title.puzzle", Prompt: question, Yes: hintConfirmed{}})
		return
	}
	s.findHint()
}

func (s *puzzleScreen) findHint() {
	s.hintedOn = s.puzzle.Board().FirmNotes()
	find := play.FindPuzzleHint(s.puzzle)
	s.c.AwaitSolver(s.puzzle.Setup().Rules, func() tea.Msg { return find() })
}

func (s *puzzleScreen) submit() {
	s.watch.Lap(s.c.Player, s.puzzle, time.Second)
	if s.field.Submit(s.puzzle.Setup().Digits, s.puzzle.Enter) {
		s.finish()
	}
}

// finish goes to the results. A lesson has a page of its own for those.
func (s *puzzleScreen) finish() {
	if play.IsSideline(s.Game()) {
		s.c.Back()
	} else {
		s.c.Send(ui.Home{})
	}
	if s.Game().Origin != store.Lesson {
		s.c.Send(ui.PuzzleResults{Game: s.Game(), JustEnded: true})
	}
}

// leave saves even an untouched puzzle: thinking about one leaves no trace.
func (s *puzzleScreen) leave() {
	s.watch.Lap(s.c.Player, s.puzzle, time.Second)
	s.c.Player.ForceSave(s.Game())
	s.c.Back()
}
