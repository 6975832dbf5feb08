// Package guess holds the screens of guess the number.
package guess

import (
	"errors"
	"reflect"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/guess/solver"
	"caicai/engine/store"
	"caicai/model/internal/input"
	"caicai/model/internal/ui"
	"caicai/views"
)

type boardScreen struct {
	ui.Autosave
	c     *ui.Context
	game  *guess.Game
	field *ui.Field
	// clue takes the clues in reverse mode.
	clue *ui.Field
	// refused is set when Enter did not take the entry.
	refused bool
	// question is nil unless one is being asked.
	question *question
	notes    *ui.NotesEditor
	hints    solver.Hints
	// coachedOn is the notes that the latest hints were asked for.
	coachedOn guess.Grid
	// autoNoted counts the guesses, on all boards, that automatic notes have taken in.
	autoNoted int
	// earlier is how many rows the history is scrolled back.
	earlier int
	// In a duel, the computer's next guess waits out its beat, and left is how many numbers it has to choose from.
	waiting guess.Number
	left    int
}

// NewBoard returns the screen that plays a game in any mode.
func NewBoard(c *ui.Context, g store.Game) ui.GameScreen {
	return &boardScreen{
		Autosave: c.NewAutosave(g), c: c, game: g.Guess, field: c.NewField(), clue: c.NewClueField(),
		notes: ui.NewNotesEditor(g.Guess, g.Guess.Setup().Rules, func() guess.Grid { return g.Guess.Board().Grid }),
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

// Save also has the reason on show follow any change to the notes.
func (s *boardScreen) Save() {
	if board := s.game.Board(); board.Hint >= guess.FactHint && board.Grid != s.coachedOn {
		s.coach()
	}
	s.Autosave.Save()
}

func (s *boardScreen) Page() views.Page { return s.c.Look.Board(s.view()) }

func (s *boardScreen) view() views.Board {
	view := views.Board{Game: s.game, Entry: s.entry(), Noting: s.notes.Open, Cursor: s.notes.Cursor, Hints: s.hints, Origin: s.Game().Origin, Back: s.earlier, Left: s.left}
	if s.question != nil {
		view.Question = new(s.question.View(s.question.prompt()))
	}
	return view
}

// entry marks a fault as soon as it is typed, unless more typing could mend it.
func (s *boardScreen) entry() views.Entry {
	entry := s.entryField().Entry()
	entry.Masked = s.game.Phase() == guess.AwaitSecret && s.game.Setup().Mode == guess.FriendMode
	refusal, ok := errors.AsType[*guess.Refusal](s.game.Check(entry.Value))
	if !ok || !s.refused && (refusal.Reason == guess.TooShort || s.game.Phase() == guess.AwaitClue) {
		return entry
	}
	entry.Refuse(s.c.Look.Printer, refusal)
	if s.refused && !entry.Masked { // a slip that is still being typed needs no word about options
		entry.Problem = s.c.Look.RefusalIn(s.game.Setup().Mode, refusal, s.c.Look.Setting)
	}
	if entry.Masked && refusal.Reason == guess.Repeated {
		entry.Problem = s.c.Look.Say("refusal.repeated_masked")
	}
	if entry.Masked && refusal.Reason == guess.OutOfRange {
		entry.Problem = s.c.Look.Say("refusal.out_of_range_masked", refusal.Range.Lowest(), refusal.Range.Highest())
	}
	return entry
}

func (s *boardScreen) Actions() []ui.Action {
	switch {
	case s.question != nil:
		return append(s.question.Actions(), ui.Do("esc", "help.back", s.question.escape).Harmless())
	case s.game.Phase() == guess.AwaitClue && spellsClue(s.clue.Value()):
		return append([]ui.Action{ui.Do("enter", "help.enter", s.submit), ui.Do("esc", "help.menu", s.leave)}, ui.EditingActions()...)
	case s.notes.Open:
		return append(s.notes.Actions(), s.hintActions()...)
	}
	digits := s.game.Setup().Range
	if s.game.Phase() == guess.AwaitClue { // whose counts start from 0
		digits = guess.ZeroToNine
	}
	typing := []ui.Action{ui.Describe(digits.String(), "help.type").Obvious(), ui.Do("enter", "help.enter", s.submit).Obvious()}
	var notes []ui.Action
	switch {
	case s.game.Phase() == guess.AwaitGuess:
		typing[1].Help = "help.guess"
		typing = append(typing, s.hintActions()...)
		notes = []ui.Action{s.notes.OpenAction()}
	case s.game.Setup().Mode == guess.ReverseMode:
		typing = append(typing, ui.Do("u", "help.take_back", s.takeBack))
	}
	return slices.Concat(typing, []ui.Action{ui.Do("q", "help.give_up", s.askToGiveUp)}, notes, []ui.Action{
		ui.Do("i", "help.rules", s.c.Sender(ui.GuessRules{Setup: s.game.Setup()})),
		ui.Do("esc", "help.menu", s.leave),
		ui.On("up/down", "help.earlier", s.scrollHistory).Minor(),
	}, ui.EditingActions())
}

func (s *boardScreen) ClearTransient() {
	s.refused = false
	if s.endBeat(); s.question != nil {
		s.question.ClearTransient()
	}
}

// focus is the field that typing goes to.
func (s *boardScreen) focus() *ui.Field {
	if s.question != nil {
		return s.question.Field
	}
	return s.entryField()
}

func (s *boardScreen) HandleKey(k input.Key) {
	if s.notes.Open && s.question == nil {
		s.notes.HandleKey(k)
	} else {
		s.focus().HandleKey(k)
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

func (s *boardScreen) scrollHistory(pressed string) {
	if ui.Direction(pressed) > 0 {
		s.earlier = max(s.earlier-1, 0)
	} else if s.c.Look.HasEarlierRows(s.view()) {
		s.earlier++
	}
}

func (s *boardScreen) submit() {
	field, wanted := s.entryField(), s.game.Setup().Digits
	if field == s.clue {
		wanted = len("12")
	}
	if s.refused = s.game.Enter(field.Value()) != nil; s.refused {
		field.Refuse(wanted)
		return
	}
	field.Clear()
	s.hints = solver.Hints{}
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
func (s *boardScreen) entryField() *ui.Field {
	if s.game.Phase() == guess.AwaitClue {
		return s.clue
	}
	return s.field
}
