package online

import (
	"errors"
	"slices"

	"caicai/engine/guess"
	"caicai/model/internal/input"
	"caicai/model/internal/room"
	"caicai/model/internal/ui"
	"caicai/views"
)

// boardStage plays a duel or a race.
type boardStage struct {
	room  *roomScreen
	field *ui.Field
	// refusal is why Enter did not take the entry, until the next key.
	refusal error
	notes   guess.Notes
	editor  *ui.NotesEditor
	// earlier is how many rows the history is scrolled back.
	earlier int
	// looking is set while a racer looks at the whole standings.
	looking bool
}

func (s *roomScreen) newBoard() *boardStage {
	b := &boardStage{room: s, field: s.c.NewField()}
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
		Entry: s.entry(), Noting: s.editor.Open, Cursor: s.editor.Cursor, Back: s.earlier,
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

// entry marks a fault as soon as it is typed, unless more typing could mend it.
func (s *boardStage) entry() views.Entry {
	entry := s.field.Entry()
	_, err := s.board().Check(s.room.view.Rules.Guess.Rules, entry.Value)
	if refusal, ok := errors.AsType[*guess.Refusal](err); ok && (s.refusal != nil || refusal.Reason != guess.TooShort) {
		entry.Refuse(s.room.c.Look.Printer, refusal)
	} else if s.refusal != nil {
		entry.Problem = ui.RoomRefusal(s.room.c.Look, s.refusal)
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
	actions := slices.Concat([]ui.Action{ui.Describe(r.view.Rules.Guess.Range.String(), "help.type").Obvious(), ui.Do("enter", "help.enter", s.submit).Obvious()}, race)
	if duel := r.view.Duel; duel == nil || duel.Begun {
		actions = append(actions, s.editor.OpenAction())
	}
	return slices.Concat(actions, []ui.Action{
		ui.Do("q", "help.give_up", r.confirm("guess.give_up", room.GiveUp{})),
		ui.Do("i", "help.rules", r.showRules),
	}, host, []ui.Action{r.leaveAction(), ui.On("up/down", "help.earlier", s.scrollHistory).Minor()}, ui.EditingActions())
}

func (s *boardStage) scrollHistory(pressed string) {
	if ui.Direction(pressed) > 0 {
		s.earlier = max(s.earlier-1, 0)
	} else if s.room.c.Look.RoomHasEarlierRows(s.view()) {
		s.earlier++
	}
}

func (s *boardStage) submit() {
	if s.refusal = s.room.play(room.Enter{Typed: s.field.Value()}); s.refusal != nil {
		s.field.Refuse(s.room.view.Rules.Guess.Digits)
		return
	}
	s.earlier = 0
	s.field.Clear()
}

func (s *boardStage) ClearTransient() { s.refusal = nil }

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
