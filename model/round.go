package model

import (
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/rps"
	"caicai/model/internal/play"
	"caicai/views"
	"caicai/views/text"
)

const countFrame = 80 * time.Millisecond

// friendKeys are rock, scissors and paper for the left player, then the right.
const friendKeys = "asdjkl"

// roundScreen is a match of rock-paper-scissors in play.
type roundScreen struct {
	*app
	kept
	// The round is played the moment its key arrives. The count only delays
	// showing it, so until it ends the screen keeps the score from before.
	count       int
	scoreBefore rps.Score
	panel       views.Panel
	chosen      rps.Throw
	wrongKey    bool
	// hidden holds two friends' throws until both are in.
	hidden [2]rps.Throw
	ready  [2]bool
}

func (s *roundScreen) save() { s.saveFor(s.player) }

func (s *roundScreen) friends() bool { return !s.Match.Setup().Opponent.IsComputer() }

func (s *roundScreen) page() views.Page {
	keys := s.player.Keys()
	view := views.Round{Match: s.Match, Score: s.Match.Score(), Count: s.count, Panel: s.panel, Keys: keys, Chosen: s.chosen, Ready: s.ready}
	if s.count > 0 {
		view.Score = s.scoreBefore
	}
	if s.wrongKey {
		view.Problem = s.look.WrongKey(s.Match, keys)
	}
	return s.look.Round(view)
}

func (s *roundScreen) actions() []action {
	if s.Match.Over() {
		return []action{do("enter", "help.results", s.end).or("q", "g"), do("esc", "help.menu", s.back)}
	}
	panel := func(p views.Panel) func() { return func() { s.toggle(p) } }
	common := []action{do("q", "help.end", s.end), do("g", "help.score", panel(views.ScorePanel))}
	if !s.player.Keys().TakeP() || s.friends() {
		common = append(common, do("p", "help.meanings", panel(views.KeysPanel)))
	}
	common = slices.Concat(common, []action{do("i", "help.rules", panel(views.RulesPanel))}, s.scrollActions(), []action{do("esc", "help.back", s.leave)})
	if s.friends() {
		return append([]action{on("a/s/d", "help.left", s.friendThrows), on("j/k/l", "help.right", s.friendThrows)}, common...)
	}
	if !s.player.Keys().TakeP() {
		common = append(common, described("r", "help.rock").hidden())
	}
	if s.panel == views.KeysPanel {
		common = append(common, s.keySwitch())
	}
	return slices.Concat([]action{described(s.player.Keys().String(), "help.throw").plain()}, common, []action{
		described("1/2/3", "help.throw_also").hidden(),
		on("left/right", "help.move", s.point).hidden(),
		do("enter", "help.throw", func() { s.throw(s.chosen) }).hidden(),
	})
}

// keySwitch is offered wherever the keys are explained.
func (s *roundScreen) keySwitch() action {
	return do("tab", map[bool]text.ID{false: "help.use_initials", true: "help.use_classic"}[s.player.Keys().TakeP()], func() {
		s.switchKeys()
		s.panel = views.HandsPanel
	})
}

func (s *roundScreen) settle() { s.count, s.wrongKey = 0, false }

func (s *roundScreen) typed(k tea.KeyMsg) {
	if k.Type != tea.KeyRunes || s.Match.Over() {
		return
	}
	if t, ok := play.ThrowFor(s.player.Keys(), k.String()); ok && !s.friends() {
		s.throw(t)
		return
	}
	s.wrongKey, s.panel = true, views.HandsPanel
}

func (s *roundScreen) point(pressed string) {
	s.chosen = turned(views.ThrowOrder(), s.chosen, direction(pressed))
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
	s.scoreBefore, s.chosen = s.Match.Score(), t
	if _, err := s.Match.Play(t); err == nil {
		s.reveal()
	}
}

func (s *roundScreen) friendThrows(pressed string) {
	key := strings.Index(friendKeys, pressed)
	side := key / 3
	s.hidden[side], s.ready[side], s.panel = views.ThrowOrder()[key%3], true, views.HandsPanel
	if s.ready != [2]bool{true, true} {
		return
	}
	s.scoreBefore, s.ready = s.Match.Score(), [2]bool{}
	if s.Match.Add(rps.Round{Player: s.hidden[0], Opponent: s.hidden[1]}) == nil {
		s.reveal()
	}
}

func (s *roundScreen) reveal() {
	s.panel = views.HandsPanel
	if s.player.Settings.Animation {
		s.advanceCount()
	}
}

func (s *roundScreen) advanceCount() {
	s.count = (s.count + 1) % (views.CountFrames + 1)
	if s.count == 0 {
		return
	}
	counting := s.Match.Score().Rounds()
	s.after(countFrame, func() {
		if s.count > 0 && s.Match.Score().Rounds() == counting {
			s.advanceCount()
		}
	})
}

func (s *roundScreen) end() {
	s.Match.End()
	s.home()
	s.showMatchResults(s.Match)
}

func (a *app) showMatchResults(m *rps.Match) {
	again := button{"results.again", func() { a.startMatch(m.Setup()) }}
	a.showResults([]button{again}, func(c views.Choices) views.Page { return a.look.MatchResults(m, c) })
}
