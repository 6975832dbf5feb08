// Package guess holds the screens of guess the number.
package guess

import (
	"reflect"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/solver"
	"caicai/engine/store"
	"caicai/model/terminal/input"
	"caicai/model/ui"
	"caicai/views"
	guessview "caicai/views/guess"
	"caicai/views/text"
)

type boardScreen struct {
	ui.Autosave
	c     *ui.Context
	game  *guess.Game
	field *ui.NumberField
	// clue takes the clues in reverse mode.
	clue *ui.NumberField
	// question is nil unless one is being asked.
	question *question
	notes    *ui.NotesEditor
	hints    solver.Hints
	// hiddenLines is how many lines of the hint's supposition are still to come.
	hiddenLines int
	// coachedOn is the notes that the latest hints were asked for.
	coachedOn guess.Grid
	// autoNoted counts the guesses, on all boards, that automatic notes have taken in.
	autoNoted int
	earlier   ui.HistoryScroll
	// In a duel, the computer's next guess waits out its beat, and left is how many numbers it has to choose from.
	waiting guess.Number
	left    int
}

// NewBoard returns the screen that plays a game in any mode.
func NewBoard(c *ui.Context, g store.Game) ui.GameScreen {
	field := c.NewNumberField()
	return &boardScreen{
		Autosave: c.NewAutosave(g),
		c:        c,
		game:     g.Guess,
		field:    field,
		clue:     &ui.NumberField{Field: c.NewClueField()},
		notes:    c.NewNotesEditor(g.Guess, g.Guess.Setup().Rules, field),
	}
}

func (s *boardScreen) Holds(g store.Game) bool {
	return reflect.DeepEqual(s.game.Record(), g.Guess.Record())
}

// Resume picks the game up wherever it stands.
func (s *boardScreen) Resume() {
	if s.game.Board().Hint > s.hints.Step {
		s.coach()
	}
	s.follow()
}

// Sync has the reason on show follow any change to the notes.
func (s *boardScreen) Sync() {
	if board := s.game.Board(); board.Hint > guess.NoHint && board.FirmNotes() != s.coachedOn {
		s.coach()
	}
}

func (s *boardScreen) Page() views.Page { return s.view().Page(s.c.Look) }

func (s *boardScreen) view() guessview.Board {
	view := guessview.Board{
		Game:          s.game,
		Origin:        s.Game().Origin,
		Entry:         s.entry(),
		Editing:       s.notes.View(),
		Hints:         s.hints,
		HiddenLines:   s.hiddenLines,
		Back:          int(s.earlier),
		Left:          s.left,
		SuggestLesson: s.c.Player.SuggestsLesson(s.Game()),
	}
	if s.question != nil {
		view.Question = new(s.question.View(s.question.prompt()))
	}
	return view
}

// entry returns the entry for drawing. What is said of a masked secret gives none of its digits away.
func (s *boardScreen) entry() views.Entry {
	look := s.c.Look
	field := s.entryField()
	mode := s.game.Setup().Mode
	if field == s.clue && field.Refusal == nil { // Any clue could still be mended by more typing.
		return field.Entry()
	}
	entry, fault := field.Marked(s.game.Check(field.Value()))
	entry.Masked = s.game.Phase() == guess.AwaitSecret && mode == guess.FriendMode
	switch {
	case fault == nil:
	case entry.Masked && fault.Reason == guess.Repeated:
		entry.Problem = look.Text.Say("refusal.repeated_masked")
	case entry.Masked && fault.Reason == guess.OutOfRange:
		entry.Problem = look.Text.Say("refusal.out_of_range_masked", fault.Range.Lowest(), fault.Range.Highest())
	case !entry.Masked && field.Refusal != nil: // A slip that is still being typed needs no word about options.
		entry.Problem = look.Text.RefusalUnder(s.game.Setup(), fault, look.Text.Setting)
	}
	return entry
}

func (s *boardScreen) Actions() []ui.Action {
	switch {
	case s.question != nil:
		return append(s.question.Actions(), ui.Do("esc", "help.back", s.question.escape).Harmless())
	case s.game.Phase() == guess.AwaitClue && spellsClue(s.clue.Value()):
		return append(
			[]ui.Action{ui.Do("enter", "help.enter", s.submit), ui.Do("esc", "help.menu", s.leave)},
			ui.EditingActions()...)
	case s.notes.Open:
		return append(s.notes.Actions(), s.hintActions()...)
	}
	leaving := text.ID("help.menu")
	if s.Game().Origin == store.Practice {
		leaving = "help.back"
	}
	var notes []ui.Action
	if s.game.Phase() == guess.AwaitGuess {
		notes = []ui.Action{s.notes.OpenAction()}
	}
	return slices.Concat(s.typingActions(), []ui.Action{ui.Do("q", "help.give_up", s.askToGiveUp)}, notes, []ui.Action{
		ui.Do("i", "help.rules", s.c.Sender(ui.GuessRules{Setup: s.game.Setup()})),
		ui.Do("esc", leaving, s.leave),
		s.earlier.Action(func() bool { return s.view().HasEarlierRows(s.c.Look) }),
	}, ui.EditingActions())
}

// typingActions are those for whatever the game is waiting to have typed.
func (s *boardScreen) typingActions() []ui.Action {
	digits := s.game.Setup().Range
	if s.game.Phase() == guess.AwaitGuess {
		return append(ui.TypingActions(digits, "help.guess", s.submit), s.hintActions()...)
	}
	if s.game.Phase() == guess.AwaitClue { // A clue's counts start from 0.
		digits = guess.ZeroToNine
	}
	actions := ui.TypingActions(digits, "help.enter", s.submit)
	if s.game.Setup().Mode == guess.ReverseMode {
		actions = append(actions, ui.Do("u", "help.take_back", s.takeBack))
	}
	return actions
}

func (s *boardScreen) ClearTransient() {
	s.clue.ClearTransient()
	s.notes.ClearTransient()
	s.endBeat()
	if s.question != nil {
		s.question.ClearTransient()
	}
}

// focus is the field that typing goes to.
func (s *boardScreen) focus() *ui.Field {
	if s.question != nil {
		return s.question.Field
	}
	return s.entryField().Field
}

func (s *boardScreen) HandleKey(k input.Key) {
	switch {
	case s.question != nil:
		s.question.HandleKey(k)
	case s.notes.Open:
		s.notes.HandleKey(k)
	default:
		s.entryField().HandleKey(k)
	}
}

func (s *boardScreen) Paste(text string) {
	s.notes.Open = false
	s.focus().Paste(text)
}

func (s *boardScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case computerGuessed:
		s.takeBeat(msg.number)
	case beatEnded:
		if msg.number == s.waiting {
			s.endBeat()
		}
	case numbersLeft:
		s.left = int(msg)
	case coached:
		s.showHints(msg)
	case autoNotes:
		s.game.AutoNote(msg.Grid)
	}
}

func (s *boardScreen) submit() {
	if s.game.Phase() == guess.AwaitGuess && s.notes.OfferIfEmpty() {
		return
	}
	field := s.entryField()
	wanted := s.game.Setup().Digits
	if field == s.clue {
		wanted = len("12")
	}
	if !field.Submit(wanted, s.game.Enter) {
		return
	}
	s.hints = solver.Hints{}
	s.hiddenLines = 0
	s.follow()
}

func (s *boardScreen) takeBack() {
	s.game.TakeBack()
	s.field.Clear()
	s.clue.Clear()
}

// leave saves even a game without a guess, if something was typed for it.
func (s *boardScreen) leave() {
	if s.field.Value() != "" || s.Game().Origin == store.Challenged {
		s.c.Player.ForceSave(s.Game())
	}
	s.c.Back()
}

// entryField holds what the game is waiting to have typed.
func (s *boardScreen) entryField() *ui.NumberField {
	if s.game.Phase() == guess.AwaitClue {
		return s.clue
	}
	return s.field
}
