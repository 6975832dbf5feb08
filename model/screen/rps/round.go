// Package rps holds the screens of rock-paper-scissors.
package rps

import (
	"reflect"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/terminal/input"
	"caicai/model/ui"
	"caicai/views"
	rpsview "caicai/views/rps"
	"caicai/views/text"
)

// newsRounds is how long a word about a habit stays up, so that a fast player sees it too.
const newsRounds = 8

// The keys of two friends, each for the throws in views.ThrowOrder.
const leftKeys, rightKeys = "a/s/d", "j/k/l"

type roundScreen struct {
	ui.Autosave
	c       *ui.Context
	match   *rps.Match
	count   ui.Count
	panel   rpsview.Panel
	thrower *ui.Thrower
	// watcher is nil unless the reader plays. Its news stays up until round newsUntil.
	watcher   *rps.Watcher
	news      rps.News
	habit     rps.Finding
	newsUntil int
}

// NewRound returns the screen that plays a match.
func NewRound(c *ui.Context, g store.Game) ui.GameScreen {
	s := &roundScreen{Autosave: c.NewAutosave(g), c: c, match: g.Match}
	s.thrower = c.NewThrower(s.throw)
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
	view := rpsview.Round{
		Match:  s.match,
		Score:  s.count.Score(s.match),
		Count:  s.count.Frame,
		Panel:  s.panel,
		Keys:   keys,
		Chosen: s.thrower.Chosen,
		Ready:  s.match.Ready(),
	}
	view.Talks = s.c.Player.Settings.ReaderTalks
	if len(s.match.Rounds()) < s.newsUntil {
		view.News = s.c.Look.Text.News(s.news, s.habit)
	}
	if s.thrower.WrongKey {
		view.Problem = s.c.Look.Text.WrongKey(s.match, keys)
	}
	return view.Page(s.c.Look)
}

func (s *roundScreen) Actions() []ui.Action {
	if s.match.Over() {
		actions := []ui.Action{ui.Do("enter", "help.results", s.end).Or("q", "g"), ui.Do("esc", "help.menu", s.c.Back)}
		if s.count.Frame > 0 { // The help line must not tell that the round has decided the match.
			actions[0] = actions[0].Minor()
		}
		return actions
	}
	keys := s.c.Player.Keys()
	panel := func(p rpsview.Panel) func() { return func() { s.toggle(p) } }
	common := []ui.Action{ui.Do("q", "help.end", s.askToEnd), ui.Do("g", "help.score", panel(rpsview.ScorePanel))}
	if s.match.Habit() != "" {
		common = slices.Insert(common, 0, ui.Do("n", "help.name_habit", s.nameHabit))
	}
	if s.watcher != nil {
		common = append(common, ui.Do("v", "help.seals", panel(rpsview.SealsPanel)).Minor())
	}
	if !keys.TakeP() || s.friends() {
		common = append(common, ui.Do("p", "help.meanings", panel(rpsview.KeysPanel)))
	}
	common = slices.Concat(common, []ui.Action{ui.Do("i", "help.rules", panel(rpsview.RulesPanel))},
		s.c.ScrollActions(s), []ui.Action{ui.Do("esc", "help.back", s.leave)})
	if s.friends() {
		return append(
			[]ui.Action{
				s.friendAction(rps.Left, leftKeys, "help.left"),
				s.friendAction(rps.Right, rightKeys, "help.right"),
			},
			common...)
	}
	if s.panel == rpsview.KeysPanel {
		common = append(common, s.KeyListActions()...)
	}
	actions := s.thrower.ActionsAround(common)
	if s.panel != rpsview.HandsPanel { // Enter is how most people close a page, so it must not throw.
		actions = slices.Insert(actions, 0, ui.Do("enter", "help.back", s.leave).Minor())
	}
	return actions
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
		s.panel = rpsview.HandsPanel
	})}
}

func (s *roundScreen) ClearTransient() {
	s.count.Frame = 0
	s.thrower.ClearTransient()
}

func (s *roundScreen) HandleKey(k input.Key) {
	if s.match.Over() {
		return
	}
	s.thrower.HandleKey(k)
	if s.thrower.WrongKey {
		s.panel = rpsview.HandsPanel
	}
}

func (s *roundScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case ui.CountTick:
		s.count.Tick(s.c, msg)
	case rps.Habit:
		s.match.NameHabit(msg)
		if s.match.Cracked() {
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
		prompt := play.LeaveQuestion(setup, len(s.match.Rounds()))
		s.c.Send(ui.Ask{Title: "title.rps", Prompt: prompt, Yes: endConfirmed{}})
	}
}

func (s *roundScreen) toggle(p rpsview.Panel) {
	if s.panel == p {
		p = rpsview.HandsPanel
	}
	s.panel = p
	s.c.Offset = 0
}

func (s *roundScreen) leave() {
	if s.panel == rpsview.HandsPanel {
		s.c.Back()
	}
	s.panel = rpsview.HandsPanel
}

func (s *roundScreen) throw(t rps.Throw) {
	if s.friends() { // Friends have keys of their own.
		s.thrower.WrongKey = true
		return
	}
	before := s.match.Score()
	if _, err := s.match.Play(t); err != nil {
		return
	}
	s.reveal(before)
	if s.watcher == nil {
		return
	}
	if news, habit := s.watcher.Observe(s.match.Rounds()); news != rps.NoNews {
		s.news = news
		s.habit = habit
		s.newsUntil = len(s.match.Rounds()) + newsRounds
	}
}

func (s *roundScreen) nameHabit() {
	s.panel = rpsview.HandsPanel
	if s.match.CanNameHabit() {
		s.c.Send(ui.NameHabit{Match: s.match})
	} else {
		s.c.Send(ui.Notice{Text: s.c.Look.Text.Count("crack.wait", s.match.RoundsToNextTry())})
	}
}

func (s *roundScreen) friendAction(side rps.Side, keys string, help text.ID) ui.Action {
	return ui.On(keys, help, func(pressed string) {
		throw := rpsview.ThrowOrder()[slices.Index(strings.Split(keys, "/"), pressed)]
		before := s.match.Score()
		s.panel = rpsview.HandsPanel
		if played, _ := s.match.Submit(side, throw); played {
			s.reveal(before)
		}
	})
}

func (s *roundScreen) reveal(before rps.Score) {
	s.panel = rpsview.HandsPanel
	s.count.Start(s.c, before)
}

func (s *roundScreen) end() {
	s.match.End()
	s.c.Send(ui.Home{})
	s.c.Send(ui.MatchResults{Game: s.Game()})
}
