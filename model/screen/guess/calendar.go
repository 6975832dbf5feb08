package guess

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views"
	guessview "caicai/views/guess"
	"caicai/views/text"
)

type calendarScreen struct {
	c      *ui.Context
	chosen guess.Day
	// puzzles says which of the two dailies is on show.
	puzzles  bool
	attempts map[guess.Day]store.Entry
}

// NewCalendar returns the screen that shows every day played, and opens any up to today.
func NewCalendar(c *ui.Context, r ui.Calendar) ui.Screen {
	return &calendarScreen{c: c, chosen: min(r.Day, c.Player.Today()), puzzles: r.Puzzles}
}

func (s *calendarScreen) Page() views.Page {
	calendar := guessview.Calendar{
		Chosen:   s.chosen,
		Today:    s.c.Player.Today(),
		Attempts: s.attempts,
		Puzzles:  s.puzzles,
	}
	return calendar.Page(s.c.Look)
}

func (s *calendarScreen) Actions() []ui.Action {
	open := ui.Do("enter", "help.play", s.c.Sender(s.c.IntroduceDaily(s.chosen)))
	if _, played := s.attempts[s.chosen]; played {
		open = ui.Do("enter", "help.open", s.c.Sender(play.OpenDaily{Day: s.chosen}))
	}
	other := text.ID("title.daily_puzzle")
	if s.puzzles {
		other = "title.daily"
		open = ui.Do("enter", open.Help, s.c.Sender(play.OpenDailyPuzzle{Day: s.chosen}))
	}
	return []ui.Action{
		ui.On("left/right/up/down", "help.move", s.move).Or("k", "j").Obvious(),
		open,
		ui.Do("tab", other, func() {
			s.puzzles = !s.puzzles
			s.attempts = nil
			s.Refresh()
		}),
		s.c.BackAction(),
		ui.On("pgup/pgdown", "help.month", s.move),
	}
}

func (s *calendarScreen) move(pressed string) {
	date := s.chosen.Date()
	by := ui.Direction(pressed)
	switch pressed {
	case "left", "right":
		date = date.AddDate(0, 0, by)
	case "pgup", "pgdown": // The day goes back to the 28th at the latest, which every month has.
		date = date.AddDate(0, by, min(28-date.Day(), 0))
	default:
		date = date.AddDate(0, 0, 7*by)
	}
	today := s.c.Player.Today()
	if day := guess.DayOf(date); day > today && s.chosen == today {
		s.c.Tell("calendar.later")
	} else if date.Year() > 0 {
		s.chosen = min(day, today)
	}
}

func (s *calendarScreen) Refresh() {
	if s.puzzles {
		ui.Fetch(s.c, s.c.Player.Store.DailyPuzzles)
	} else {
		ui.Fetch(s.c, s.c.Player.Store.Dailies)
	}
}

func (s *calendarScreen) Receive(msg tea.Msg) {
	if attempts, ok := msg.([]store.Entry); ok {
		s.attempts = map[guess.Day]store.Entry{}
		for _, e := range attempts {
			s.attempts[e.Day()] = e
		}
	}
}
