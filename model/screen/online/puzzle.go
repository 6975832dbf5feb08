package online

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/room"
	"caicai/engine/store"
	"caicai/model/terminal/input"
	"caicai/model/ui"
	"caicai/views"
	"caicai/views/text"

	onlineview "caicai/views/online"
)

type puzzleGame struct{ *roomScreen }

func (g puzzleGame) newStage() ui.Screen { return &puzzleStage{game: g} }

func (g puzzleGame) inPlay() bool { return g.view.Puzzles.Puzzle != nil }

func (g puzzleGame) results(choices views.Choices) views.Page {
	return g.finalStandings(g.standings(), choices)
}

func (g puzzleGame) standings() onlineview.Standings {
	v := g.view
	look := g.c.Look
	standings := onlineview.Standings{Title: look.Text.Say(g.title()), Over: v.Phase != room.Playing, Headline: g.lateness()}
	finished := 0
	for _, s := range v.Puzzles.Standings {
		racer := onlineview.Racer{Seat: g.seat(v.Players[s.Racer]), Standing: guess.Standing{Guesses: s.Done, Place: s.Place}}
		racer.State = look.Text.Say("puzzle_race.at", s.Solved, s.Done+1)
		if !s.Playing {
			finished++
			racer.Outcome = guess.Won
			racer.State = look.Text.Say("puzzle_race.solved", s.Solved, text.Clock(int(s.Took.Seconds())))
		}
		if !s.Playing && s.Solved == 0 {
			racer.Outcome = guess.GaveUp
			racer.State = look.Text.Say("puzzle_race.none")
		}
		standings.Racers = append(standings.Racers, racer)
		if racer.You {
			standings.Headline = look.Text.Say("puzzle_race.yours", s.Solved, v.Played.Puzzles.Count)
		}
	}
	standings.Summary = look.Text.Say("puzzle_race.finished", finished, len(standings.Racers))
	if standings.Over {
		standings.Summary = look.Text.Say("puzzle_race.over")
	}
	return standings
}

// puzzleStage is the puzzle that a player has come to. It gives way to the standings for anyone who has none.
type puzzleStage struct {
	game puzzleGame
	// puzzle is the session's own copy of the room's, which holds the notes. It is nil, like desk, without one.
	puzzle *puzzle.Puzzle
	input  *ui.PuzzleInput
	at     int
	// news says how the puzzle before this one ended, until the next key.
	news text.ID
	// The room has been told of these notes, and of so many hints.
	toldNotes guess.Grid
	toldHints int
}

func (s *puzzleStage) follow() {
	v := s.game.view
	switch {
	case v.Puzzles.Puzzle == nil:
		s.puzzle = nil
		s.input = nil
	case s.puzzle == nil || s.at != v.Puzzles.At:
		isFirstSeen := s.puzzle == nil
		s.puzzle = v.Puzzles.Puzzle.Fresh()
		s.at = v.Puzzles.At
		s.input = s.game.c.NewPuzzleInput(s.puzzle)
		s.toldNotes = v.Notes
		s.toldHints = 0
		if isFirstSeen && v.Notes != (guess.Grid{}) {
			s.puzzle.SetNotes(v.Notes)
		}
	}
}

// Sync tells the room of new notes and hints.
func (s *puzzleStage) Sync() {
	if s.input == nil {
		return
	}
	s.input.Sync()
	if notes := s.puzzle.Board().FirmNotes(); notes != s.toldNotes {
		s.toldNotes = notes
		_ = s.game.rooms.Play(room.Note{Grid: notes}) // If the seat is lost, that is soon told.
	}
	for ; s.toldHints < s.puzzle.Result().Hints; s.toldHints++ {
		_ = s.game.rooms.Play(room.Hint{}) // The race may just have ended.
	}
}

func (s *puzzleStage) Page() views.Page {
	look := s.game.c.Look
	if s.input == nil {
		return s.game.standings().Page(look)
	}
	advice := look.Text.Say("puzzle_race.first_counts")
	if s.news != "" {
		advice = look.Text.Say(s.news)
	}
	view := s.input.View(advice)
	view.Origin = store.Room
	progress := look.Text.Say("puzzle_race.progress", s.at+1, s.game.view.Played.Puzzles.Count)
	return onlineview.Puzzle(look, look.Text.Say(s.game.title()), progress, view)
}

func (s *puzzleStage) Actions() []ui.Action {
	r := s.game.roomScreen
	if s.input == nil {
		return slices.Concat(r.hostActions(), []ui.Action{r.leaveAction().Or("q")}, r.c.ScrollActions(r))
	}
	var hint func()
	if r.view.Played.Puzzles.Hints {
		hint = s.input.FindHint
	}
	skip := ui.Do("s", "help.skip_puzzle", r.confirm("puzzle_race.skip", room.Skip{})).Or("q")
	own := slices.Concat([]ui.Action{skip, s.input.RulesAction()}, r.hostActions(), []ui.Action{r.leaveAction()})
	return s.input.ActionsWith(s.submit, hint, own...)
}

func (s *puzzleStage) submit() {
	enter := func(typed string) error { return s.game.play(room.Enter{Typed: typed}) }
	if s.input.Field.Submit(s.puzzle.Setup().Digits, enter) {
		s.news = "puzzle_race.right"
	}
}

func (s *puzzleStage) ClearTransient() {
	s.news = ""
	if s.input != nil {
		s.input.ClearTransient()
	}
}

func (s *puzzleStage) HandleKey(k input.Key) {
	if s.input != nil {
		s.input.HandleKey(k)
	}
}

func (s *puzzleStage) Paste(text string) {
	if s.input != nil {
		s.input.Paste(text)
	}
}

func (s *puzzleStage) Receive(msg tea.Msg) {
	if s.input != nil {
		s.input.Receive(msg)
	}
}

// NewSolutions returns the list of a finished race's puzzles, with the pointer on the one that most players missed.
func NewSolutions(c *ui.Context, race *room.PuzzleView) ui.Screen {
	var solutions []ui.Reasons
	for _, p := range race.All {
		fresh := p.Fresh()
		solutions = append(solutions, ui.Reasons{Rules: fresh.Setup().Rules, Turns: fresh.Clues()})
	}
	form := c.NewForm("results.solution", func() (options []ui.Option) {
		for i, p := range race.All {
			o := c.Link("results.solution", "results.solution", solutions[i])
			o.Label = c.Say("puzzle_race.puzzle", i+1)
			o.Value = c.Say("puzzle_race.missed", race.Missed[i])
			o.About = c.Say("puzzle_race.needs", c.Look.Text.Techniques(p.Techniques()))
			options = append(options, o)
		}
		return options
	})
	form.PointAt(slices.Index(race.Missed, slices.Max(race.Missed)))
	return form
}
