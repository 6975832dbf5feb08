package online

import (
	"cmp"
	"slices"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/room"
	"caicai/engine/store"
	"caicai/model/ui"
	"caicai/views"
	onlineview "caicai/views/online"
	"caicai/views/text"
)

type puzzleGame struct{ *roomScreen }

func (g puzzleGame) newStage() ui.Screen { return &puzzleStage{game: g} }

func (g puzzleGame) inPlay() bool { return g.view.Puzzles.Puzzle != nil }

func (g puzzleGame) results(choices views.Choices) views.Page {
	return g.standings(choices)
}

// puzzleStage is the puzzle that a player has come to. It gives way to the standings for anyone who has none.
type puzzleStage struct {
	game puzzleGame
	// current is nil for a seat that has no puzzle.
	current *racePuzzle
	// news says how the puzzle before this one ended, until the next key.
	news text.ID
}

func (s *puzzleStage) follow() {
	v := s.game.view
	switch {
	case v.Puzzles.Puzzle == nil:
		s.current = nil
	case s.current == nil || s.current.index != v.Puzzles.At:
		own := v.Puzzles.Puzzle.Fresh()
		isFirstSeen := s.current == nil
		s.current = &racePuzzle{
			PuzzleInput: s.game.c.NewPuzzleInput(own),
			stage:       s,
			puzzle:      own,
			index:       v.Puzzles.At,
			toldNotes:   v.Notes,
		}
		if isFirstSeen {
			own.SetNotes(v.Notes)
		}
	}
}

func (s *puzzleStage) Child() ui.Screen {
	if s.current == nil {
		return nil
	}
	return s.current
}

func (s *puzzleStage) Page() views.Page {
	if s.current == nil {
		return s.game.standings(views.Choices{})
	}
	return s.current.Page()
}

func (s *puzzleStage) Actions() []ui.Action {
	if s.current == nil {
		return s.game.onlookerActions()
	}
	return s.current.Actions()
}

func (s *puzzleStage) ClearTransient() { s.news = "" }

// A racePuzzle is one puzzle of a race, being solved.
type racePuzzle struct {
	*ui.PuzzleInput
	stage *puzzleStage
	// puzzle is the session's own copy of the room's, and holds the notes.
	puzzle *puzzle.Puzzle
	index  int
	// The room has been told of these notes, and of so many hints.
	toldNotes guess.Marks
	toldHints int
}

// Sync tells the room of new notes and hints.
func (p *racePuzzle) Sync() {
	rooms := p.stage.game.rooms
	p.PuzzleInput.Sync()
	if notes := p.puzzle.FirmMarks(); !notes.Equal(p.toldNotes) {
		p.toldNotes = notes
		_ = rooms.Play(room.Note{Marks: notes}) // If the seat is lost, that is soon told.
	}
	for ; p.toldHints < p.puzzle.Result().Hints; p.toldHints++ {
		_ = rooms.Play(room.Hint{}) // The race may just have ended.
	}
}

func (p *racePuzzle) Page() views.Page {
	r := p.stage.game.roomScreen
	view := p.View(r.c.Say(cmp.Or(p.stage.news, "puzzle_race.first_counts")))
	view.Origin = store.Room
	progress := r.c.Say("puzzle_race.progress", p.index+1, r.view.Played.Puzzles.Count)
	return onlineview.Puzzle(r.c.Look, r.c.Say(r.title()), progress, view)
}

func (p *racePuzzle) Actions() []ui.Action {
	r := p.stage.game.roomScreen
	var hint func()
	if r.view.Played.Puzzles.Hints {
		hint = p.FindHint
	}
	skip := ui.Do("s", "help.skip_puzzle", r.confirm("puzzle_race.skip", room.Skip{})).Or("q")
	own := slices.Concat([]ui.Action{skip, p.RulesAction()}, r.hostActions(), []ui.Action{r.leaveAction()})
	return p.ActionsWith(p.submit, hint, own...)
}

func (p *racePuzzle) submit() {
	enter := func(typed string) error { return p.stage.game.play(room.Enter{Typed: typed}) }
	if p.Field.Submit(p.puzzle.Setup().Digits, enter) {
		p.stage.news = "puzzle_race.right"
	}
}

// NewSolutions returns the list of a finished race's puzzles, with the pointer on the player's first
// wrong one, or else on the one that most players missed.
func NewSolutions(c *ui.Context, race *room.PuzzleView) ui.Screen {
	form := c.NewForm("results.solution", func() (options []ui.Option) {
		for i, p := range race.All {
			solution := ui.Reasons{Rules: p.Rules(), Turns: p.Clues(), Wrong: race.Wrong[i]}
			o := c.Link("results.solution", "results.solution", solution)
			o.Label = c.Say("puzzle_race.puzzle", i+1)
			if race.Reached[i] > 0 {
				o.Value = c.Say("puzzle_race.missed", race.Missed[i], race.Reached[i])
			}
			if race.CutShort[i] > 0 {
				o.Value = c.Look.Dotted(o.Value, c.Say("puzzle_race.cut_short", race.CutShort[i]))
			}
			if race.Wrong[i].Len() > 0 {
				o.Value = c.Look.Dotted(o.Value, c.Say("puzzle_race.you_answered", race.Wrong[i]))
			}
			o.About = c.Say("puzzle_race.needs", c.Look.Text.Techniques(p.Techniques()))
			options = append(options, o)
		}
		return options
	})
	pointed := slices.IndexFunc(race.Wrong, func(n guess.Number) bool { return n.Len() > 0 })
	if pointed < 0 {
		pointed = slices.Index(race.Missed, slices.Max(race.Missed))
	}
	form.PointAt(pointed)
	return form
}
