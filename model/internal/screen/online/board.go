package online

import (
	"slices"

	"caicai/engine/guess"
	"caicai/model/internal/input"
	"caicai/model/internal/room"
	"caicai/model/internal/ui"
	"caicai/views"
)

// boardStage plays a duel or a race.
type boardStage struct {
	room    *roomScreen
	field   *ui.NumberField
	notes   guess.Notes
	editor  *ui.NotesEditor
	earlier ui.HistoryScroll
	// looking is set while a racer looks at the whole standings.
	looking bool
}

func (s *roomScreen) newBoard() *boardStage {
	b := &boardStage{room: s, field: s.c.NewNumberField()}
	if s.view.Notes != (guess.Grid{}) {
		b.notes.Set(s.view.Notes)
	}
	b.editor = ui.NewNotesEditor(b, s.view.Rules.Guess.Rules, func() guess.Grid { return b.notes.Grid() })
	return b
}

func (s *boardStage) SetNotes(grid guess.Grid) {
	s.notes.Set(grid)
	s.room.try(room.Note{Grid: grid})
}

func (s *boardStage) UndoNotes() {
	if s.notes.CanUndo() {
		s.notes.Undo()
		s.room.try(room.Note{Grid: s.notes.Grid()})
	}
}

// board returns the player's own, or nil if they are not racing, or no longer.
func (s *boardStage) board() *guess.Board {
	if duel := s.room.view.Duel; duel != nil {
		return &duel.Boards[0]
	}
	return s.room.view.Race.Board
}

func (s *boardStage) showsStandings() bool { return s.looking || s.board() == nil }

func (s *boardStage) Page() views.Page {
	if s.showsStandings() {
		return s.room.c.Look.Standings(s.room.standings())
	}
	return s.room.c.Look.RoomBoard(s.view())
}

func (s *boardStage) view() views.RoomBoard {
	r, look := s.room, s.room.c.Look
	own, setup := *s.board(), r.view.Rules.Guess
	own.Grid, own.Notes = s.notes.Grid(), s.notes.Grid().Marks(setup.Rules)
	b := views.RoomBoard{
		Title: look.Say(r.title()), Setup: setup, Boards: []guess.Board{own}, Prompt: look.NumberPrompt(setup.Rules),
		Entry: s.entry(), Noting: s.editor.Open, Cursor: s.editor.Cursor, Back: int(s.earlier),
	}
	if r.view.Duel != nil {
		s.describeDuel(&b)
	} else {
		b.Racers = r.standings().Racers
		b.Message = look.RaceSummary(b.Racers)
	}
	return b
}

func (s *boardStage) describeDuel(b *views.RoomBoard) {
	duel, look, name := s.room.view.Duel, s.room.c.Look, s.room.view.Players[1].Name
	b.Boards, b.Captions = append(b.Boards, duel.Boards[1]), []string{look.Say("side.you"), name}
	if duel.Secret.Len() > 0 {
		b.Captions[1] = look.Say("guess.hunting", name, duel.Secret)
	}
	switch b.Turn = 1; {
	case duel.Secret.Len() == 0:
		b.Turn, b.Prompt = -1, look.Say("room.secret_for", name)+"\n"+b.Prompt
	case !duel.Begun:
		b.Turn, b.Prompt, b.Message = -1, "", look.Say("room.waiting_for_secret", name)
	case duel.Boards[0].Solved():
		b.Prompt, b.Message = "", look.Say("room.their_last_chance", name)
	case duel.YourTurn && duel.LastChance:
		b.Turn, b.Message = 0, look.Say("race.last_chance")
	case duel.YourTurn:
		b.Turn, b.Message = 0, look.Say("room.your_turn")
	case duel.Early.Len() > 0:
		b.Message = look.Say("room.early", duel.Early, name)
	default:
		b.Message = look.Say("room.their_turn", name)
	}
}

// entry returns the entry for drawing. The room may have refused it for no fault of its own.
func (s *boardStage) entry() views.Entry {
	_, problem := s.board().Check(s.room.view.Rules.Guess.Rules, s.field.Value())
	entry, fault := s.field.Marked(problem)
	if fault == nil && s.field.Refusal != nil {
		entry.Problem = ui.RoomRefusal(s.room.c.Look, s.field.Refusal)
	}
	return entry
}

func (s *boardStage) Actions() []ui.Action {
	r := s.room
	var race []ui.Action
	if r.view.Race != nil && s.board() != nil {
		race = append(race, ui.Do("tab", "help.standings", func() { s.looking, r.c.Offset = !s.looking, 0 }))
	}
	var host []ui.Action
	if r.view.Race != nil && r.view.You.Host {
		host = append(r.removeActions(), ui.Do("e", "help.end_race", r.confirm("room.stop_sure", room.Stop{})))
	}
	switch {
	case s.looking && s.board() != nil:
		return slices.Concat([]ui.Action{ui.Do("tab", "help.board", func() { s.looking = false }).Or("esc")}, host, r.c.ScrollActions(r))
	case s.board() == nil:
		return slices.Concat(host, []ui.Action{r.leaveAction().Or("q")}, r.c.ScrollActions(r))
	case s.editor.Open:
		return s.editor.Actions()
	}
	actions := append(ui.TypingActions(r.view.Rules.Guess.Range, "help.enter", s.submit), race...)
	scroll := s.earlier.Action(func() bool { return r.c.Look.RoomHasEarlierRows(s.view()) })
	if duel := r.view.Duel; duel == nil || duel.Begun {
		actions = append(actions, s.editor.OpenAction())
	}
	return slices.Concat(actions, []ui.Action{
		ui.Do("q", "help.give_up", r.confirm("guess.give_up", room.GiveUp{})),
		ui.Do("i", "help.rules", r.showRules),
	}, host, []ui.Action{r.leaveAction(), scroll}, ui.EditingActions())
}

func (s *boardStage) submit() {
	enter := func(typed string) error { return s.room.play(room.Enter{Typed: typed}) }
	if s.field.Submit(s.room.view.Rules.Guess.Digits, enter) {
		s.earlier = 0
	}
}

func (s *boardStage) ClearTransient() { s.field.ClearTransient() }

func (s *boardStage) HandleKey(k input.Key) {
	switch s.looking = false; {
	case s.board() == nil:
	case s.editor.Open:
		s.editor.HandleKey(k)
	default:
		s.field.HandleKey(k)
	}
}

func (s *boardStage) Paste(text string) {
	s.looking, s.editor.Open = false, false
	s.field.Paste(text)
}
