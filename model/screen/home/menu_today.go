package home

import (
	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/rps/opponent"
	"caicai/engine/store"
	"caicai/model/course"
	"caicai/model/play"
	"caicai/model/ui"
)

// isReturning reports whether the player first played on an earlier day. A seeded run's menu
// is the same on every machine.
func (s *menuScreen) isReturning() bool {
	player := s.c.Player
	first := s.saved.First
	return first != nil && !player.Seeded() && guess.DayOf(first.ID.Started().In(player.Now().Location())) < player.Today()
}

// todayLine lists what there is to do today, and where each thing stands. Enter takes the first that is not done.
func (s *menuScreen) todayLine() line {
	c, day := s.c, s.c.Player.Today()
	l := s.gameLine("menu.today", "menu.today_about", nil)
	add := func(way ui.Option, done bool) { l.add(way, l.Choose == nil && !done) }
	daily := func(way ui.Option, attempt *store.Entry, open ui.Request) {
		if attempt != nil {
			way.Value = c.Look.Text.Standing(*attempt)
			way.Choose = c.Sender(open)
		}
		add(way, attempt != nil && attempt.Finished)
	}
	daily(s.menuItem("title.daily", "daily.new", "mode_about.daily", c.IntroduceDaily(day)), s.saved.Daily, play.OpenDaily{})
	daily(s.menuItem("title.daily_puzzle", "daily.new", "puzzle.daily_about", play.OpenDailyPuzzle{}), s.saved.DailyPuzzle, play.OpenDailyPuzzle{})

	if next, found := course.Next(c.Player.Settings.Lessons); found {
		lesson := s.menuItem("course.next_lesson", next.Title(), "course.about", ui.Lesson{Lesson: next})
		lesson.Value = c.Say("course.position", next.Number, len(course.Lessons()), lesson.Value)
		add(lesson, false)
	}
	habit := s.menuItem("menu.next_habit", "rival_short.habit", "rival_about.habit", c.IntroduceMatch(rps.Setup{Opponent: rps.HabitRival}))
	habit.Value = c.Say("menu.cracked_so_far", s.progress.cracked, len(opponent.Ladder()))
	add(habit, false)

	l.add(s.menuItem("title.calendar", "menu.calendar_short", "menu.calendar_about", ui.Calendar{Day: day}), false)
	if c.Player.Visit != nil {
		l.add(s.leaderboardWay(), false)
	}
	l.Value = l.ways[l.usual].Label
	return l
}
