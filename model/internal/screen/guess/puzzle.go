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
	"caicai/model/internal/ui"
	"caicai/views"
)

type puzzleScreen struct {
	ui.Autosave
	c      *ui.Context
	puzzle *puzzle.Puzzle
	field  *ui.Field
	notes  *ui.NotesEditor
	// refusal is why Enter did not take the entry, until that is edited.
	refusal *guess.Refusal
	// hint is the step on show, and hinted says that one was asked for. There is
	// none if the notes are complete, or wrong.
	hint   *reason.Step
	hinted bool
}

type (
	stepFound       struct{ step *reason.Step }
	giveUpConfirmed struct{}
)

// NewPuzzle returns the screen on which a puzzle is solved.
func NewPuzzle(c *ui.Context, g store.Game) ui.GameScreen {
	return &puzzleScreen{
		Autosave: c.NewAutosave(g), c: c, puzzle: g.Puzzle, field: c.NewField(),
		notes: ui.NewNotesEditor(g.Puzzle, g.Puzzle.Setup().Rules, g.Puzzle.Notes),
	}
}

func (s *puzzleScreen) Holds(g store.Game) bool {
	return reflect.DeepEqual(s.puzzle.Record(), g.Puzzle.Record())
}

func (s *puzzleScreen) Resume() {}

func (s *puzzleScreen) lesson() bool { return s.c.Player.NeedsLesson(s.puzzle.Setup()) }

// Save also puts a step away once the notes hold it. A lesson goes on to the next.
func (s *puzzleScreen) Save() {
	if s.hint != nil && s.puzzle.Notes().Holds(s.hint.Learned) {
		if s.hint, s.hinted = nil, false; s.lesson() {
			s.findStep()
		}
	}
	s.Autosave.Save()
}

func (s *puzzleScreen) Page() views.Page {
	look := s.c.Look
	view := views.Puzzle{Puzzle: s.puzzle, Origin: s.Game().Origin, Entry: s.field.Entry(), Step: s.hint, Advice: s.advice()}
	if s.notes.Open {
		view.Cursor = &s.notes.Cursor
	}
	_, err := s.puzzle.Setup().Parse(s.field.Value())
	switch fault, _ := errors.AsType[*guess.Refusal](err); {
	case s.refusal != nil && s.refusal.Reason == guess.AgainstClue:
		view.Misfit = s.refusal
	case fault != nil && (s.refusal != nil || fault.Reason != guess.TooShort):
		if view.Entry.Problem = look.Refusal(fault); fault.Char != 0 {
			view.Entry.Wrong = fault.Place
		}
	}
	return look.Puzzle(view)
}

func (s *puzzleScreen) notesWrong() bool { return !s.puzzle.Notes().Allows(s.puzzle.Answer()) }

func (s *puzzleScreen) advice() string {
	switch look, hints := s.c.Look, s.puzzle.Result().Hints; {
	case s.hinted && s.hint == nil && s.notesWrong():
		return look.Say("hint.notes_wrong")
	case s.hinted && s.hint == nil:
		return look.Say("puzzle.done")
	case !s.lesson():
		return ""
	case s.hint == nil:
		return look.Say("lesson.intro")
	case hints == 1:
		return look.Say("lesson.try")
	default:
		return look.Say("lesson.go_on")
	}
}

func (s *puzzleScreen) Actions() []ui.Action {
	hinting := []ui.Action{ui.Do("tab", "help.hint", s.nextStep)}
	if s.hint != nil {
		hinting[0].Help = "help.next_step"
		hinting = append(hinting, ui.Do("w", "help.write", s.writeStep))
	}
	if s.notes.Open {
		return append(s.notes.Actions(), hinting...)
	}
	if s.lesson() {
		hinting = append(hinting, ui.Do("s", "help.skip", func() { s.c.Player.EndLesson(); s.hint, s.hinted = nil, false }))
	}
	setup := guess.Setup{Mode: guess.ClassicMode, Rules: s.puzzle.Setup().Rules}
	return slices.Concat(
		[]ui.Action{ui.Describe("0-9", "help.type").Obvious(), ui.Do("enter", "help.answer_puzzle", s.submit).Obvious()},
		hinting,
		[]ui.Action{
			s.notes.OpenAction(),
			ui.Do("q", "help.give_up", s.c.Sender(ui.Ask{Title: "title.puzzle", Prompt: "puzzle.give_up", Yes: giveUpConfirmed{}})),
			ui.Do("i", "help.rules", s.c.Sender(ui.GuessRules{Setup: setup})),
			ui.Do("esc", "help.menu", s.leave),
		},
		ui.EditingActions(),
	)
}

func (s *puzzleScreen) ClearTransient() { s.refusal = nil }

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
	case stepFound:
		s.hint, s.hinted = msg.step, true
		if s.notesWrong() {
			s.hint = nil
		}
		if s.hint != nil || s.notesWrong() { // being told that the notes are complete is no help
			s.puzzle.Hint()
		}
	case giveUpConfirmed:
		s.puzzle.GiveUp()
		s.finish()
	}
}

func (s *puzzleScreen) writeStep() { s.puzzle.SetNotes(s.puzzle.Notes().With(s.hint.Learned)) }

// nextStep notes the step on show, if there is one, and shows the next.
func (s *puzzleScreen) nextStep() {
	if s.hint != nil {
		s.writeStep()
	}
	s.hint, s.hinted = nil, false
	s.findStep()
}

func (s *puzzleScreen) findStep() {
	rules, clues, notes := s.puzzle.Setup().Rules, s.puzzle.Clues(), s.puzzle.Notes()
	s.c.AwaitSolver(rules, func() tea.Msg {
		if step, ok := reason.Next(rules, clues, notes); ok {
			return stepFound{&step}
		}
		return stepFound{}
	})
}

func (s *puzzleScreen) submit() {
	if s.refusal, _ = errors.AsType[*guess.Refusal](s.puzzle.Enter(s.field.Value())); s.refusal != nil {
		s.field.Refuse(s.puzzle.Setup().Digits)
		return
	}
	s.finish()
}

func (s *puzzleScreen) finish() {
	if s.lesson() {
		s.c.Player.EndLesson()
	}
	s.c.Send(ui.Home{})
	s.c.Send(ui.PuzzleResults{Game: s.Game()})
}

// leave saves even an untouched puzzle: thinking about one leaves no trace.
func (s *puzzleScreen) leave() {
	s.c.Player.ForceSave(s.Game())
	s.c.Back()
}
