package guess

import (
	"context"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/guess/solver"
	"caicai/engine/store"
	"caicai/model/internal/play"
	"caicai/model/internal/ui"
	"caicai/views"
)

const (
	// turnFrame has six digits turn over in under a second.
	turnFrame = 75 * time.Millisecond
	// clockPeriod keeps the time to the next daily number right to the minute.
	clockPeriod = 30 * time.Second
)

type resultsScreen struct {
	*ui.Results
	c         *ui.Context
	saved     store.Game
	justEnded bool
	ending    views.Ending
}

type (
	// recordRead is what the store adds to a game.
	recordRead struct {
		entry      store.Entry
		statistics store.Statistics
	}
	turnTick  struct{}
	clockTick struct{}
)

// NewResults returns the results of a finished game.
func NewResults(c *ui.Context, r ui.GuessResults) ui.Screen {
	s := &resultsScreen{c: c, saved: r.Game, justEnded: r.JustEnded, ending: views.Ending{Game: r.Game.Guess, Entry: r.Game.Entry()}}
	s.Results = c.NewResults(s.choices, s.draw)
	if r.JustEnded {
		s.turnOver()
	}
	if s.isTodays() {
		c.Send(ui.Timer{Delay: clockPeriod, Msg: clockTick{}})
	}
	data, today, entry := c.Player.Store, c.Player.Today(), s.ending.Entry
	c.Await(func() tea.Msg {
		// The results stand without the store, and the player has been told of any trouble with it.
		if saved, err := data.Saved(entry.ID); err == nil {
			entry = saved
		}
		statistics, _ := data.Statistics(today)
		return recordRead{entry, statistics}
	})
	return s
}

func (s *resultsScreen) isTodays() bool { return s.saved.Guess.Setup().Day == s.c.Player.Today() }

func (s *resultsScreen) draw(choices views.Choices) views.Page {
	ending := s.ending
	if ending.Choices = choices; s.isTodays() {
		ending.UntilNext = guess.UntilNextDay(s.c.Player.Now())
	}
	return s.c.Look.Results(ending)
}

func (s *resultsScreen) choices() (choices []ui.Choice) {
	c, g := s.c, s.saved.Guess
	daily := g.Setup().Mode == guess.DailyMode
	if s.saved.Origin == store.Practice {
		choices = append(choices, ui.Choice{Label: "results.back", Press: c.Back})
	} else if !daily && s.saved.Origin != store.Room {
		choices = append(choices, ui.Choice{Label: "results.again", Press: c.Sender(ui.NewGuess{Setup: g.Setup()})})
	}
	if play.HasResultToShare(s.ending.Entry) {
		choices = append(choices, ui.Choice{Label: "results.share", Press: func() { c.Send(ui.Share{About: "share.daily", Text: s.shareDaily()}) }})
	}
	if g.Result().Guesses > 0 {
		choices = append(choices, ui.Choice{Label: "results.review", Press: c.Sender(ui.Review{Game: s.saved})})
	}
	if challenge, ok := c.Player.Challenge(s.saved); ok && !daily {
		choices = append(choices, ui.Choice{Label: "results.challenge", Press: func() {
			share := ui.Share{About: "share.challenge", Text: c.Look.ShareChallengeVia(c.Player.Command(), g, challenge)}
			if g.Board().Evasive {
				share.About = "share.challenge_evil"
			}
			c.Send(share)
		}})
	}
	if daily && c.Player.Visit != nil {
		choices = append(choices, ui.Choice{Label: "title.leaderboard", Press: c.Sender(ui.Leaderboard{})})
	} else if daily {
		choices = append(choices, ui.Choice{Label: "title.calendar", Press: func() {
			c.Send(ui.Home{})
			c.Send(ui.Calendar{Day: g.Setup().Day})
		}})
	}
	if g.Concealed() {
		choices = append(choices, ui.Choice{Label: "results.reveal", Press: func() {
			c.Player.Reveal(s.saved)
			s.turnOver()
			s.solve()
		}})
	}
	return choices
}

func (s *resultsScreen) turnOver() {
	if digits := s.saved.Guess.Boards()[0].Answer.Len(); digits > 0 && s.c.Player.Settings.Animation {
		s.ending.Turning = views.TurnFrames * digits
		s.c.Send(ui.Timer{Delay: turnFrame, Msg: turnTick{}})
	}
}

func (s *resultsScreen) ClearTransient() { s.ending.Turning = 0 }

func (s *resultsScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case turnTick:
		if s.ending.Turning = max(s.ending.Turning-1, 0); s.ending.Turning > 0 {
			s.c.Send(ui.Timer{Delay: turnFrame, Msg: msg})
		}
	case clockTick:
		if s.isTodays() {
			s.c.Send(ui.Timer{Delay: clockPeriod, Msg: msg})
		}
	case recordRead:
		s.showRecord(msg)
		s.rate()
		s.solve()
	case solver.Rating:
		s.ending.Placing.Rating = &msg
		s.offerDaily()
	case solver.Line:
		s.ending.Placing.Line = &msg
	}
}

func (s *resultsScreen) showRecord(read recordRead) {
	s.ending.Entry, s.ending.Streak = read.entry, read.statistics.Daily
	result := read.entry.Guess.Result()
	if record, has := read.statistics.RecordFor(result); has && result.Counts() && read.entry.Origin == store.Dealt {
		if s.ending.Distribution = &record; s.justEnded {
			s.ending.Placing.Record = &record
		}
	}
	if play.HasResultToShare(read.entry) {
		s.shareDaily() // for the goodbye, in case that comes before the rating
	}
}

// rate reviews the game once. The rating is saved even if the screen has been left by then.
func (s *resultsScreen) rate() {
	board, rules, player, id := s.saved.Guess.Boards()[0], s.saved.Guess.Setup().Rules, s.c.Player, s.saved.ID
	if s.ending.Placing.Rating = s.ending.Entry.Rating(); s.ending.Placing.Rating == nil && len(board.Turns) > 0 && !board.Computer {
		s.c.Send(ui.Task{Solves: rules, Outlasts: true, Run: func(context.Context) tea.Msg { return player.Rate(id, rules, board) }})
	} else {
		s.offerDaily()
	}
}

// solve has the solver play the same number, unless that is hidden.
func (s *resultsScreen) solve() {
	g := s.saved.Guess
	rules, board, clueFor := g.Setup().Rules, g.Boards()[0], g.ClueSource(0)
	if clueFor == nil || len(board.Turns) == 0 || board.Computer {
		return
	}
	s.c.Solve(rules, func(ctx context.Context) tea.Msg {
		line, _ := solver.Play(ctx, rules, board.Hard, clueFor) // it only fails once nobody is looking
		return line
	})
}

func (s *resultsScreen) offerDaily() {
	if !play.HasResultToShare(s.ending.Entry) {
		return
	}
	if result := s.shareDaily(); s.justEnded && s.ending.Entry.Origin != store.Archive {
		s.c.Send(ui.Copy{Text: result})
		s.c.Tell("daily.copied")
	}
}

func (s *resultsScreen) shareDaily() string {
	return s.c.Player.Share(s.c.Look.Printer, s.saved.Guess, s.ending.Placing.Rating, s.ending.Streak)
}
