// Package home holds the screens around the games: the menu, history,
// statistics and settings, and the questions and key lists that any screen opens.
package home

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/store"
	"caicai/model/course"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views"
	homeview "caicai/views/home"
	"caicai/views/text"
)

type menuScreen struct {
	c             *ui.Context
	list, submenu ui.List
	inSubmenu     bool
	saved         store.Overview
	progress      progress
	// lesson is what Continue opens if no game waits. It may be nil.
	lesson *course.Lesson
	// todayLeads is decided when the menu is first shown, so that its lines stay put.
	isOpen, todayLeads bool
	// heldRoom is the code of a room in which the player has a seat.
	heldRoom string
}

// progress is what the menu shows but does not wait for.
type progress struct {
	streak, cracked int
	rating          puzzle.Rating
	misses          store.Misses
}

// A menuLine may have a submenu. Enter on the line itself takes the usual item of that, if it has one.
type menuLine struct {
	ui.Option
	submenu []ui.Option
	usual   int
}

// noUsual is the usual item of a line that only opens its submenu.
const noUsual = -1

// NewMenu returns the first screen.
func NewMenu(c *ui.Context) ui.Screen { return &menuScreen{c: c} }

func (s *menuScreen) Page() views.Page {
	options, chosen := s.lines()
	home := homeview.Menu{
		Usual:     chosen.usual,
		InSubmenu: s.inSubmenu,
		Streak:    s.progress.streak,
		SignedIn:  s.signedIn(),
	}
	home.Items, home.Chosen = s.list.View(options)
	home.Submenu, home.SubmenuChosen = s.submenu.View(chosen.submenu)
	return home.Page(s.c.Look)
}

func (s *menuScreen) Actions() (actions []ui.Action) {
	options, chosen := s.lines()
	switch {
	case s.inSubmenu:
		leave := ui.Do("esc", "help.back", func() { s.inSubmenu = false }).Or("left")
		actions = append(s.submenu.Actions(chosen.submenu), leave)
	case len(chosen.submenu) == 0:
		actions = s.list.Actions(options)
	default:
		// Enter can leave the help line, so that the language fits a narrow window.
		actions = []ui.Action{s.list.MoveAction(options), s.list.ChooseAction(options).Obvious()}
		actions = append(actions, chosen.Extra...)
		actions = append(actions, ui.Do("right", "help.ways", func() {
			s.inSubmenu = true
			s.submenu.Chosen = max(chosen.usual, 0)
		}))
	}
	other := languageName(s.c, s.c.Player.OtherLanguage())
	if other == text.Chinese.Name() { // Whoever reads either kind of Chinese should try it.
		other = "中文"
	}
	language := ui.Do("l", "menu.language", s.c.Player.SwitchLanguage).Saying(other)
	return append(actions, language, ui.Do("q", "help.quit", s.c.Sender(ui.Quit{})))
}

func (s *menuScreen) Refresh() {
	data := s.c.Player.Store
	today := s.c.Player.Today()
	s.inSubmenu = false
	if s.c.Player.Visit != nil {
		seat, _ := s.c.Player.Visit.Rooms.Held()
		s.heldRoom = seat.Code
	}
	ui.Fetch(s.c, func() (store.Overview, error) { return data.Overview(today) })
}

func (s *menuScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case store.Overview:
		s.show(msg)
		data := s.c.Player.Store
		now := s.c.Player.Now()
		today := guess.DayOf(now)
		s.c.Background(func(context.Context) tea.Msg {
			streak, _ := data.Streak(today) // The menu stands without any of these.
			bests, _ := data.Bests()
			puzzles, _ := data.PuzzleProgress(today)
			misses, _ := data.Misses(now)
			return progress{streak.Current, len(bests.Cracked), puzzles.Rating, misses}
		})
	case progress:
		s.progress = msg
	case discardConfirmed:
		msg.carryOut(s.c)
	}
}

func (s *menuScreen) show(saved store.Overview) {
	if saved.Superseded || !s.c.Player.Offers(saved.Latest) {
		saved.Latest = nil
	}
	hadContinue := s.hasContinue()
	isOpening := !s.isOpen
	s.saved = saved
	s.lesson = s.lessonToContinue()
	appears := !hadContinue && s.hasContinue()
	goes := hadContinue && !s.hasContinue()
	s.isOpen = true
	if isOpening {
		s.todayLeads = s.isReturning() && !s.c.Player.Visit.InClass()
	}
	continueLine := 0
	if s.todayLeads || s.c.Player.Visit.InClass() {
		continueLine = 1
	}
	// The pointer goes to Continue when that appears. When it goes, the pointer stays on its own
	// line, or else takes the first.
	if appears && !isOpening {
		s.list.Chosen = continueLine
	} else if goes && s.list.Chosen > 0 {
		s.list.Chosen--
	}
}

func (s *menuScreen) hasContinue() bool { return s.saved.Latest != nil || s.lesson != nil }

// lines returns the menu, and its chosen line.
func (s *menuScreen) lines() (options []ui.Option, chosen menuLine) {
	c := s.c
	look := c.Look
	var lines []menuLine
	inClass := c.Player.Visit.InClass()
	if inClass {
		lines = append(lines, s.classLine())
	}
	if s.todayLeads {
		lines = append(lines, s.todayLine())
	}
	if latest := s.saved.Latest; latest != nil {
		resume := c.Link("menu.continue", "menu.continue_about", play.OpenSaved{ID: latest.ID})
		title := look.Text.Title(*latest)
		if latest.Kind() == store.GuessKind && latest.Guess.Setup.Mode == guess.DailyMode {
			title = look.Text.Say("title.daily")
		}
		resume.Value = look.Dotted(look.Text.Standing(*latest), title)
		lines = append(lines, menuLine{Option: resume})
	} else if s.lesson != nil {
		resume := c.Link("menu.continue", "course.about", ui.Lesson{Lesson: *s.lesson})
		resume.Value = look.Dotted(c.Say(s.lesson.Title()), c.Say("course.title"))
		lines = append(lines, menuLine{Option: resume})
	}
	lines = append(lines, s.matchLine(), s.guessLine())
	if !s.todayLeads {
		lines = append(lines, s.todayLine())
	}
	lines = append(lines, s.puzzleLine())
	if !inClass {
		lines = append(lines, s.togetherLine())
	}
	lines = append(lines,
		menuLine{Option: c.Link("title.statistics", "menu.statistics_about", ui.Statistics{})},
		menuLine{Option: c.Link("title.more", "menu.more_about", ui.More{})},
		menuLine{Option: c.Link("menu.quit", "menu.quit_about", ui.Quit{})},
	)
	for _, l := range lines {
		options = append(options, l.Option)
	}
	return options, lines[min(s.list.Chosen, len(lines)-1)]
}
