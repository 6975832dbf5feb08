package guess

import (
	"errors"
	"reflect"
	"slices"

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
}

type giveUpConfirmed struct{}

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

func (s *puzzleScreen) Resume() {}

func (s *puzzleScreen) lesson() bool {
	return s.Game().Origin != store.Practice && s.c.Player.NeedsLesson(s.puzzle.Setup())
}

// step returns the step on show, or nil.
func (s *puzzleScreen) step() *reason.Step {
	if s.hint == nil || !s.hint.Told {
		return nil
	}
	return s.hint.Step
}

// Settle puts a hint away once the notes hold its step, or no longer have the fault. A lesson goes on to the next.
func (s *puzzleScreen) Settle() {
	if s.hint == nil {
		return
	}
	notes := s.puzzle.Board().FirmNotes()
	isNoted := s.hint.Step != nil && notes.Holds(s.hint.Step.Learned)
	isMended := s.hint.WrongNote != nil && notes != s.hintedOn
	if !isNoted && !isMended {
		return
	}
	s.hint = nil
	if s.lesson() {
		s.findHint()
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
	case !s.lesson():
		return ""
	case s.hint == nil:
		return look.Say("lesson.intro")
	case s.puzzle.Result().Hints == 1:
		return look.Say("lesson.try")
	default:
		return look.Say("lesson.go_on")
	}
}

func (s *puzzleScreen) Actions() []ui.Action {
	hinting := []ui.Action{ui.Do("tab", s.tabHelp(), s.nextStep)}
	if s.step() != nil && s.hint.HiddenLines == 0 {
		hinting = append(hinting, ui.Do("w", "help.write", s.writeStep))
	}
	if s.notes.Open {
		return append(s.notes.Actions(), hinting...)
	}
	typing := ui.TypingActions(guess.ZeroToNine, "help.answer_puzzle", s.submit)
	if s.lesson() {
		hinting = append(hinting, ui.Do("s", "help.skip", s.skipLesson))
	}
	if hasMoreSteps := s.hint == nil || s.step() != nil; s.lesson() && hasMoreSteps && s.field.Value() == "" {
		typing = []ui.Action{ui.Do("enter", "help.go_on", s.nextStep)}
	}
	setup := guess.Setup{Mode: guess.ClassicMode, Rules: s.puzzle.Setup().Rules}
	return slices.Concat(
		typing,
		hinting,
		[]ui.Action{
			s.notes.OpenAction(),
			ui.Do("q", "help.give_up", s.c.Sender(ui.Ask{Title: "title.puzzle", Prompt: s.c.Player.GiveUpQuestion(s.Game()), Yes: giveUpConfirmed{}})),
			ui.Do("i", "help.rules", s.c.Sender(ui.GuessRules{Setup: setup})),
			ui.Do("esc", "help.menu", s.leave),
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

func (s *puzzleScreen) ClearTransient() { s.field.ClearTransient() }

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
		s.hint.Told = s.hint.Told || s.lesson() // A lesson shows its steps, since nothing has been taught yet.
	case giveUpConfirmed:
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
	s.findHint()
}

func (s *puzzleScreen) findHint() {
	s.hintedOn = s.puzzle.Board().FirmNotes()
	find := play.FindPuzzleHint(s.puzzle)
	s.c.AwaitSolver(s.puzzle.Setup().Rules, func() tea.Msg { return find() })
}

func (s *puzzleScreen) skipLesson() {
	s.c.Player.EndLesson(s.puzzle.Setup())
	s.hint = nil
}

func (s *puzzleScreen) submit() {
	if s.field.Submit(s.puzzle.Setup().Digits, s.puzzle.Enter) {
		s.finish()
	}
}

func (s *puzzleScreen) finish() {
	if s.Game().Origin == store.Practice {
		s.c.Back() // It goes back to the review that it came from.
	} else {
		s.c.Player.EndLesson(s.puzzle.Setup())
		s.c.Send(ui.Home{})
	}
	s.c.Send(ui.PuzzleResults{Game: s.Game()})
}

// leave saves even an untouched puzzle: thinking about one leaves no trace.
func (s *puzzleScreen) leave() {
	s.c.Player.ForceSave(s.Game())
	s.c.Back()
}
