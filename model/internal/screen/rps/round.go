// Package rps holds the screens of rock-paper-scissors.
package rps

import (
	"reflect"
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/internal/input"
	"caicai/model/internal/play"
	"caicai/model/internal/ui"
	"caicai/views"
	"caicai/views/text"
)

const countFrame = 80 * time.Millisecond

// newsRounds is how long a word about a habit stays up, so that a fast player sees it too.
const newsRounds = 8

// friendKeys are rock, scissors and paper for the left player, then the right.
const friendKeys = "asdjkl"

type roundScreen struct {
	ui.Autosave
	c     *ui.Context
	match *rps.Match
	// The round is played the moment its key arrives. The count only delays
	// showing it, so until it ends the screen keeps the score from before.
	count       int
	scoreBefore rps.Score
	panel       views.Panel
	chosen      rps.Throw
	wrongKey    bool
	words       words
	// watcher is nil unless the reader plays. Its news stays up until round newsUntil.
	watcher   *rps.Watcher
	news      rps.News
	habit     rps.Finding
	newsUntil int
}

// countTick moves on the count for a round, unless a key has finished it.
type countTick struct{ round int }

// NewRound returns the screen that plays a match.
func NewRound(c *ui.Context, g store.Game) ui.GameScreen {
	s := &roundScreen{Autosave: c.NewAutosave(g), c: c, match: g.Match}
	if g.Match.Setup().Opponent == rps.ReaderRival {
		s.watcher = rps.Watch(g.Match.Rounds())
	}
	return s
}

func (s *roundScreen) Holds(g store.Game) bool {
	return reflect.DeepEqual(s.match.Record(), g.Match.Record())
}

func (s *roundScreen) Resume() {}

func (s *roundScreen) friends() bool { return !s.match.Setup().Opponent.IsComputer() }

func (s *roundScreen) Page() views.Page {
	keys := s.c.Player.Keys()
	view := views.Round{Match: s.match, Score: s.match.Score(), Count: s.count, Panel: s.panel, Keys: keys, Chosen: s.chosen, Ready: s.match.Ready()}
	if s.count > 0 {
		view.Score = s.scoreBefore
	}
	if view.Talks = s.c.Player.Settings.ReaderTalks; len(s.match.Rounds()) < s.newsUntil {
		view.News = s.c.Look.News(s.news, s.habit)
	}
	if s.wrongKey {
		view.Problem = s.c.Look.WrongKey(s.match, keys)
	}
	return s.c.Look.Round(view)
}

func (s *roundScreen) Actions() []ui.Action {
	if s.match.Over() {
		return []ui.Action{ui.Do("enter", "help.results", s.end).Or("q", "g"), ui.Do("esc", "help.menu", s.c.Back)}
	}
	keys := s.c.Player.Keys()
	panel := func(p views.Panel) func() { return func() { s.toggle(p) } }
	common := []ui.Action{ui.Do("q", "help.end", s.askToEnd), ui.Do("g", "help.score", panel(views.ScorePanel))}
	if s.match.Habit() != "" {
		common = slices.Insert(common, 0, ui.Do("n", "help.name_habit", s.nameHabit))
	}
	if s.watcher != nil {
		common = append(common, ui.Do("v", "help.seals", panel(views.SealsPanel)))
	}
	if !keys.TakeP() || s.friends() {
		common = append(common, ui.Do("p", "help.meanings", panel(views.KeysPanel)))
	}
	common = slices.Concat(common, []ui.Action{ui.Do("i", "help.rules", panel(views.RulesPanel))},
		s.c.ScrollActions(s), []ui.Action{ui.Do("esc", "help.back", s.leave)})
	if s.friends() {
		return append([]ui.Action{ui.On("a/s/d", "help.left", s.friendThrows), ui.On("j/k/l", "help.right", s.friendThrows)}, common...)
	}
	if !keys.TakeP() {
		common = append(common, ui.Describe("r", "help.rock").Minor())
	}
	if s.panel == views.KeysPanel {
		common = append(common, s.KeyListActions()...)
	}
	return slices.Concat([]ui.Action{ui.Describe(keys.String(), "help.throw").Obvious()}, common, []ui.Action{
		ui.Describe("1/2/3", "help.throw_also").Minor(),
		ui.On("left/right", "help.move", s.point).Minor(),
		ui.Do("enter", "help.throw", s.enter).Minor(),
	})
}

// KeyListActions offers the other set of keys, wherever the keys are explained.
func (s *roundScreen) KeyListActions() []ui.Action {
	if s.friends() {
		return nil
	}
	help := text.ID("help.use_initials")
	if s.c.Player.Keys().TakeP() {
		help = "help.use_classic"
	}
	return []ui.Action{ui.Do("tab", help, func() {
		s.c.Player.SwitchKeys()
		s.panel = views.HandsPanel
	})}
}

func (s *roundScreen) ClearTransient() {
	s.count, s.wrongKey = 0, false
	s.words.nextKey()
}

func (s *roundScreen) HandleKey(k input.Key) {
	if k.Type != tea.KeyRunes || s.match.Over() {
		return
	}
	typed, whole := s.words.add(k)
	if !whole {
		return
	}
	if t, ok := play.ThrowFor(s.c.Player.Keys(), typed); ok && !s.friends() {
		s.words.threw = true
		s.throw(t)
		return
	}
	s.wrongKey, s.panel = true, views.HandsPanel
}

func (s *roundScreen) enter() {
	if ends, threw := s.words.end(); !ends {
		s.throw(s.chosen)
	} else if !threw {
		s.wrongKey = true
	}
}

func (s *roundScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case countTick:
		if s.count > 0 && msg.round == s.match.Score().Rounds() {
			s.advanceCount()
		}
	case rps.Habit:
		if s.match.NameHabit(msg); s.match.Cracked() {
			s.end()
		}
	case endConfirmed:
		s.end()
	}
}

type endConfirmed struct{}

// askToEnd asks nothing in an endless match against the computer, where ending costs nothing.
func (s *roundScreen) askToEnd() {
	if setup := s.match.Setup(); setup.Format() == rps.Endless && !s.friends() {
		s.end()
	} else {
		s.c.Send(ui.Ask{Title: "title.rps", Prompt: ui.LeavePrompt(setup, len(s.match.Rounds())), Yes: endConfirmed{}})
	}
}

func (s *roundScreen) point(pressed string) {
	s.chosen = ui.Next(views.ThrowOrder(), s.chosen, ui.Direction(pressed))
}

func (s *roundScreen) toggle(p views.Panel) {
	if s.panel == p {
		p = views.HandsPanel
	}
	s.panel, s.c.Offset = p, 0
}

func (s *roundScreen) leave() {
	if s.panel == views.HandsPanel {
		s.c.Back()
	}
	s.panel = views.HandsPanel
}

func (s *roundScreen) throw(t rps.Throw) {
	s.scoreBefore, s.chosen = s.match.Score(), t
	if _, err := s.match.Play(t); err != nil {
		return
	}
	if s.reveal(); s.watcher == nil {
		return
	}
	if news, habit := s.watcher.Observe(s.match.Rounds()); news != rps.NoNews {
		s.news, s.habit, s.newsUntil = news, habit, len(s.match.Rounds())+newsRounds
	}
}

func (s *roundScreen) nameHabit() {
	if s.panel = views.HandsPanel; s.match.CanNameHabit() {
		s.c.Send(ui.NameHabit{Match: s.match})
	} else {
		s.c.Send(ui.Notice{Text: s.c.Look.Count("crack.wait", s.match.RoundsToNextTry())})
	}
}

func (s *roundScreen) friendThrows(pressed string) {
	key := strings.Index(friendKeys, pressed)
	s.scoreBefore, s.panel = s.match.Score(), views.HandsPanel
	if played, _ := s.match.Submit(rps.Side(key/3), views.ThrowOrder()[key%3]); played {
		s.reveal()
	}
}

func (s *roundScreen) reveal() {
	s.panel = views.HandsPanel
	if s.c.Player.Settings.Animation {
		s.advanceCount()
	}
}

func (s *roundScreen) advanceCount() {
	if s.count = (s.count + 1) % (views.CountFrames + 1); s.count > 0 {
		s.c.Send(ui.Timer{Delay: countFrame, Msg: countTick{s.match.Score().Rounds()}})
	}
}

func (s *roundScreen) end() {
	s.match.End()
	s.c.Send(ui.Home{})
	s.c.Send(ui.MatchResults{Game: s.Game()})
}
