package puzzle

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/reason"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views/text"
)

type techniquesScreen struct {
	*ui.Form
	c      *ui.Context
	record store.PuzzleRecord
}

// NewTechniques returns the list of techniques to practise, each with how often the player has solved it unaided.
func NewTechniques(c *ui.Context) ui.Screen {
	s := &techniquesScreen{c: c}
	s.Form = c.NewForm("puzzle.techniques", s.options)
	return s
}

func (s *techniquesScreen) options() (options []ui.Option) {
	for _, technique := range reason.Learnable() {
		name := text.ID(technique)
		o := s.c.Link("technique."+name, "technique_about."+name, play.PracticePuzzle{Technique: technique})
		o.Verb = "help.practise"
		if total := s.record.Techniques[technique]; total.Played > 0 {
			o.Value = s.c.Say("puzzle.unaided", total.Unaided, total.Played)
		}
		options = append(options, o)
	}
	return options
}

func (s *techniquesScreen) Refresh() {
	data := s.c.Player.Store
	today := s.c.Player.Today()
	ui.Fetch(s.c, func() (store.PuzzleProgress, error) { return data.PuzzleProgress(today) })
}

// Receive puts the pointer on the weakest technique.
func (s *techniquesScreen) Receive(msg tea.Msg) {
	if progress, ok := msg.(store.PuzzleProgress); ok && progress.Rated != nil {
		s.record = *progress.Rated
		s.PointAt(max(slices.Index(reason.Learnable(), s.record.Weakest()), 0))
	}
}
