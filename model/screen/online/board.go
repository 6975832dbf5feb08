package online

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/room"
	"caicai/model/terminal/input"
	"caicai/model/ui"
	"caicai/views"
	onlineview "caicai/views/online"
)

// A boardGame is a game in which the seat guesses on a board of its own.
type boardGame interface {
	board() guess.Board
	takesNotes() bool
	// describe adds to the board whatever else there is to see.
	describe(*onlineview.Board)
}

// boardStage plays a boardGame.
type boardStage struct {
	game    boardGame
	room    *roomScreen
	field   *ui.NumberField
	notes   guess.Notes
	editor  *ui.NotesEditor
	earlier ui.HistoryScroll
}

func (s *roomScreen) newBoard(game boardGame) *boardStage {
	b := &boardStage{game: game, room: s, field: s.c.NewNumberField()}
	if !s.view.Notes.IsEmpty() {
		b.notes.Set(s.view.Notes)
	}
	b.editor = s.c.NewNotesEditor(b, s.view.Rules.Guess.Rules, b.field)
	return b
}

func (s *boardStage) SetNotes(m guess.Marks) {
	if !m.Equal(s.notes.Marks()) {
		s.notes.Set(m)
		s.keepNotes()
	}
}

func (s *boardStage) ChangeCase(m guess.CaseMove) {
	if s.notes.Allows(m) {
		s.notes.ChangeCase(m)
		s.keepNotes()
	}
}

// keepNotes leaves the notes with the seat. What is only supposed is left out, so that it cannot come back as certain.
func (s *boardStage) keepNotes() { s.room.try(room.Note{Marks: s.notes.FirmMarks()}) }

// Board returns the player's board, with their notes.
func (s *boardStage) Board() guess.Board {
	return s.notes.On(s.game.board(), s.room.view.Rules.Guess.Rules)
}

func (s *boardStage) UndoNotes() {
	if s.notes.CanUndo() {
		s.notes.Undo()
		s.keepNotes()
	}
}

func (s *boardStage) RedoNotes() {
	if s.notes.CanRedo() {
		s.notes.Redo()
		s.keepNotes()
	}
}

func (s *boardStage) Page() views.Page { return s.view().Page(s.room.c.Look) }

func (s *boardStage) view() onlineview.Board {
	r := s.room
	look := s.room.c.Look
	own := s.Board()
	setup := r.view.Rules.Guess
	b := onlineview.Board{
		Title:   look.Text.Say(r.title()),
		Setup:   setup,
		Boards:  []guess.Board{own},
		Prompt:  look.Text.NumberPrompt(setup.Rules),
		Entry:   s.entry(),
		Editing: s.editor.View(),
		Back:    int(s.earlier),
	}
	s.game.describe(&b)
	return b
}

// entry returns the entry for drawing. The room may have refused it for no fault of its own.
func (s *boardStage) entry() views.Entry {
	_, problem := s.game.board().Check(s.room.view.Rules.Guess.Rules, s.field.Value())
	entry, fault := s.field.Marked(problem)
	if fault == nil && s.field.Refusal != nil {
		entry.Problem = ui.RoomRefusal(s.room.c.Look, s.field.Refusal)
	}
	return entry
}

func (s *boardStage) Actions() []ui.Action { return s.actionsWith(nil, nil) }

// actionsWith returns the board's actions, with others of a game's own near their start and near their end.
func (s *boardStage) actionsWith(early, late []ui.Action) []ui.Action {
	if s.editor.Open {
		return s.editor.Actions()
	}
	r := s.room
	actions := append(ui.TypingActions(r.view.Rules.Guess.Range, "help.enter", s.submit), early...)
	if s.game.takesNotes() {
		actions = append(actions, s.editor.OpenAction())
	}
	giveUp := ui.Do("q", "help.give_up", r.confirm("guess.give_up", room.GiveUp{}))
	actions = append(actions, giveUp, ui.Do("i", "help.rules", r.showRules))
	scroll := s.earlier.Action(func() bool { return s.view().HasEarlierRows(r.c.Look) })
	return slices.Concat(actions, late, []ui.Action{r.leaveAction(), scroll}, ui.EditingActions())
}

func (s *boardStage) submit() {
	if s.editor.OfferIfEmpty() {
		return
	}
	enter := func(typed string) error { return s.room.play(room.Enter{Typed: typed}) }
	if s.field.Submit(s.room.view.Rules.Guess.Digits, enter) {
		s.earlier = 0
	}
}

func (s *boardStage) ClearTransient() { s.editor.ClearTransient() }

func (s *boardStage) HandleKey(k input.Key) { s.editor.HandleKey(k) }

func (s *boardStage) Paste(text string) { s.editor.Paste(text) }
