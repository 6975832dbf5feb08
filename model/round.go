package model

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/rps"
	"caicai/model/internal/play"
	"caicai/views"
)

const countFrame = 80 * time.Millisecond

// roundScreen is a match of rock-paper-scissors in play.
type roundScreen struct {
	*app
	match *rps.Match
	// The round is played the moment its key arrives. The count only delays
	// showing it, so until it ends the screen keeps the score from before.
	count       int
	scoreBefore rps.Score
	panel       views.Panel
	chosen      rps.Throw
	wrongKey    bool
}

func (a *app) startMatch() {
	a.round = &roundScreen{app: a, match: a.player.NewMatch()}
	a.show(a.round)
}

func (s *roundScreen) page() views.Page {
	keys := play.ClassicKeys()
	view := views.Round{Match: s.match, Score: s.match.Score(), Count: s.count, Panel: s.panel, Keys: keys, Chosen: s.chosen}
	if s.count > 0 {
		view.Score = s.scoreBefore
	}
	if s.wrongKey {
		view.Problem = s.look.WrongKey(keys)
	}
	return s.look.Round(view)
}

func (s *roundScreen) actions() []action {
	panel := func(p views.Panel) func() { return func() { s.toggle(p) } }
	return slices.Concat([]action{
		described("h/s/c", "help.throw"),
		do("q", "help.end", s.end),
		do("g", "help.score", panel(views.ScorePanel)),
		do("p", "help.meanings", panel(views.KeysPanel)),
		do("i", "help.rules", panel(views.RulesPanel)),
	}, s.scrollActions(), []action{
		do("esc", "help.back", s.leave),
		described("1/2/3", "help.throw_also").hidden(),
		described("r", "help.rock").hidden(),
		on("left/right", "help.move", s.point).hidden(),
		do("enter", "help.throw", func() { s.throw(s.chosen) }).hidden(),
	})
}

func (s *roundScreen) settle() { s.count, s.wrongKey = 0, false }

func (s *roundScreen) typed(k tea.KeyMsg) {
	if k.Type != tea.KeyRunes {
		return
	}
	if t, ok := play.ThrowFor(play.ClassicKeys(), k.String()); ok {
		s.throw(t)
		return
	}
	s.wrongKey, s.panel = true, views.HandsPanel
}

// point moves along the buttons, where each throw is followed by the one it beats.
func (s *roundScreen) point(pressed string) {
	s.chosen = s.chosen.Counter()
	if direction(pressed) > 0 {
		s.chosen = s.chosen.Counter()
	}
}

func (s *roundScreen) toggle(p views.Panel) {
	if s.panel == p {
		p = views.HandsPanel
	}
	s.panel, s.top().scroll = p, 0
}

func (s *roundScreen) leave() {
	if s.panel == views.HandsPanel {
		s.back()
	}
	s.panel = views.HandsPanel
}

func (s *roundScreen) throw(t rps.Throw) {
	before := s.match.Score()
	if _, err := s.match.Play(t); err != nil {
		return
	}
	s.scoreBefore, s.chosen, s.panel = before, t, views.HandsPanel
	s.advanceCount()
}

func (s *roundScreen) advanceCount() {
	s.count = (s.count + 1) % (views.CountFrames + 1)
	if s.count == 0 {
		return
	}
	counting := s.match.Score().Rounds()
	s.after(countFrame, func() {
		if s.count > 0 && s.match.Score().Rounds() == counting {
			s.advanceCount()
		}
	})
}

func (s *roundScreen) end() {
	s.match.End()
	s.round = nil
	s.showResults([]button{{"results.again", s.startMatch}}, func(c views.Choices) views.Page { return s.look.MatchResults(s.match, c) })
}
