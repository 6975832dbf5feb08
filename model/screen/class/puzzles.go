package class

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/room"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views"
)

type puzzlesScreen struct {
	*ui.HostForm
	c     *ui.Context
	rooms *room.Client
}

// ownPuzzles are some that the teacher has brought, in place of the list or after it.
type ownPuzzles struct {
	given   []play.GivenPuzzle
	replace bool
}

// NewPuzzles returns the list of the next game's puzzles. It deals them, unless that has been done.
func NewPuzzles(c *ui.Context) ui.Screen {
	s := &puzzlesScreen{c: c, rooms: c.Player.Visit.Rooms}
	s.HostForm = c.NewHostForm("title.puzzle", s.options)
	if v := s.rooms.View(); v.HostView.Prepared == nil {
		s.deal(nil, 0, v.Rules.Puzzles.Count)
	}
	return s
}

func (s *puzzlesScreen) Page() views.Page {
	return s.HostForm.Page().WithWarning(s.c.Say("players.not_for_projector"))
}

// deal puts so many new puzzles into a list, at an index.
func (s *puzzlesScreen) deal(list []room.Puzzle, at, count int) {
	rules := s.rooms.View().Rules.Puzzles
	rng := s.c.Player.Stream("puzzle")
	s.c.Await(func() tea.Msg {
		for i := at; i < at+count; i++ {
			list = slices.Insert(list, i, rules.Deal(list[:i], rng))
		}
		room.EasiestFirst(list[at : at+count])
		return room.Prepare{Puzzles: list}
	})
}

func (s *puzzlesScreen) options(v room.View) (options []ui.Option) {
	c := s.c
	t := c.Look.Text
	list := v.HostView.Prepared
	for i, p := range list {
		others := func() []room.Puzzle { return slices.Delete(slices.Clone(list), i, i+1) }
		o := c.Link("results.solution", "results.solution", ui.Reasons{Rules: p.Rules(), Turns: p.Clues()})
		o.Label = c.Say("puzzle_race.puzzle", i+1)
		o.Value = guess.JoinTurns(p.Clues())
		needs := c.Say("puzzle_race.needs", t.Techniques(p.Techniques()))
		o.About = c.Look.Dotted(c.Say("puzzle.rated", p.Grade().Points), needs)
		o.Verb = "help.solution"
		o.Extra = []ui.Action{
			ui.Do("r", "help.another", func() { s.deal(others(), i, 1) }),
			ui.Do("x", "help.delete", func() { s.Try(room.Prepare{Puzzles: others()}) }),
		}
		options = append(options, o)
	}
	return append(options, c.Link("class.own", "class.own_about", ui.GivenPuzzle{ForClass: true}))
}

// Paste takes the teacher's own puzzles.
func (s *puzzlesScreen) Paste(pasted string) {
	given, problem := play.ReadPuzzles(s.c.Look.Text, pasted, room.MaxPuzzles)
	if problem != "" {
		s.c.Send(ui.Notice{Text: problem})
		return
	}
	s.Receive(given)
}

func (s *puzzlesScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case []play.GivenPuzzle:
		s.c.Send(ui.Ask{
			Title:      "title.puzzle",
			Prompt:     "class.own_sure",
			Args:       []any{len(msg)},
			SuggestYes: true,
			Yes:        ownPuzzles{given: msg, replace: true},
			No:         ownPuzzles{given: msg},
		})
	case ownPuzzles:
		s.add(msg)
	case room.Move:
		s.Try(msg)
	}
}

func (s *puzzlesScreen) add(own ownPuzzles) {
	var list []room.Puzzle
	if !own.replace {
		list = slices.Clone(s.rooms.View().HostView.Prepared)
	}
	if len(list)+len(own.given) > room.MaxPuzzles {
		s.c.Tell("class.too_many_puzzles", room.MaxPuzzles)
		return
	}
	s.c.Await(func() tea.Msg {
		for _, given := range own.given {
			blank, _ := puzzle.FromClues(given.Rules, given.Clues) // They have been found to make a puzzle.
			list = append(list, room.NewPuzzle(blank))
		}
		return room.Prepare{Puzzles: list}
	})
}
