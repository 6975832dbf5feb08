package guess

import (
	"context"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/solver"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views"
	guessview "caicai/views/guess"
	"caicai/views/text"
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
	// ending has only the game's own entry until the store has been read.
	ending play.Ending
	// line is nil until the solver has played the same number.
	line *solver.Line
	// turning is how many frames are left of the number's turning over.
	turning int
}

type (
	turnTick  struct{}
	clockTick struct{}
)

// NewResults returns the results of a finished game.
func NewResults(c *ui.Context, r ui.GuessResults) ui.Screen {
	s := &resultsScreen{
		c:         c,
		saved:     r.Game,
		justEnded: r.JustEnded,
		ending:    play.Ending{Game: r.Game, Entry: r.Game.Entry()},
	}
	s.Results = c.NewResults(s.choices, s.draw)
	if r.JustEnded {
		s.turnOver()
	}
	if s.isTodays() {
		c.Send(ui.Timer{Delay: clockPeriod, Msg: clockTick{}})
	}
	player := c.Player
	c.Await(func() tea.Msg { return player.ReadEnding(r.Game) })
	return s
}

func (s *resultsScreen) isTodays() bool { return s.saved.Guess.Setup().Day == s.c.Player.Today() }

func (s *resultsScreen) draw(choices views.Choices) views.Page {
	view := guessview.Results{
		Game: s.saved.Guess, Entry: s.ending.Entry, Distribution: s.ending.Record, Streak: s.ending.Streak,
		Placing: text.Placing{Rating: s.ending.Rating, Line: s.line}, Turning: s.turning, Choices: choices,
	}
	if s.justEnded {
		view.Placing.Record = s.ending.Record
		view.Unmarked = s.ending.IsAmongFirst
	}
	if s.isTodays() {
		view.UntilNext = guess.UntilNextDay(s.c.Player.Now())
	}
	return view.Page(s.c.Look)
}

func (s *resultsScreen) choices() (choices []ui.Choice) {
	c := s.c
	g := s.saved.Guess
	daily := g.Setup().Mode == guess.DailyMode
	if s.saved.Origin == store.Practice {
		choices = append(choices, ui.Choice{Label: "results.back", Press: c.Back})
	} else if !daily && s.saved.Origin != store.Room {
		choices = append(choices, ui.Choice{Label: "results.again", Press: c.Sender(play.NewGuess{Setup: g.Setup()})})
	}
	if play.HasResultToShare(s.ending.Entry) {
		share := func() { c.Send(ui.Share{About: "share.daily", Text: s.shareDaily()}) }
		choices = append(choices, ui.Choice{Label: "results.share", Press: share})
	}
	if g.Result().Guesses > 0 {
		choices = append(choices, ui.Choice{Label: "results.review", Press: c.Sender(ui.Review{Game: s.saved})})
	}
	if challenge, ok := c.Player.Challenge(s.saved); ok && !daily {
		choices = append(choices, ui.Choice{Label: "results.challenge", Press: func() {
			share := ui.Share{
				About: "share.challenge",
				Text:  c.Look.Text.ShareChallenge(c.Player.Command(), g, challenge),
			}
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

// Actions has a key, and no button, for what the question before the results has just offered.
func (s *resultsScreen) Actions() []ui.Action {
	if !play.CanKeepSolving(s.saved.Guess) || s.saved.Origin == store.Room {
		return s.Results.Actions()
	}
	stay := func() {}
	return s.ActionsWith([]ui.Action{ui.Do("t", "help.keep_solving", func() { keepSolving(s.c, s.saved, stay) })})
}

func (s *resultsScreen) turnOver() {
	if digits := s.saved.Guess.Boards()[0].Answer.Len(); digits > 0 && s.c.Player.Settings.Animation {
		s.turning = guessview.TurnFrames * digits
		s.c.Send(ui.Timer{Delay: turnFrame, Msg: turnTick{}})
	}
}

func (s *resultsScreen) ClearTransient() { s.turning = 0 }

func (s *resultsScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case turnTick:
		s.turning = max(s.turning-1, 0)
		if s.turning > 0 {
			s.c.Send(ui.Timer{Delay: turnFrame, Msg: msg})
		}
	case clockTick:
		if s.isTodays() {
			s.c.Send(ui.Timer{Delay: clockPeriod, Msg: msg})
		}
	case play.Ending:
		s.ending = msg
		s.shareDaily() // The goodbye needs the result, and may come before the rating.
		s.rate()
		s.solve()
	case solver.Rating:
		s.ending.Rating = &msg
		s.shareDaily()
	case solver.Line:
		s.line = &msg
	}
}

// rate reviews the game once. The rating is saved even if the screen has been left by then.
func (s *resultsScreen) rate() {
	if !s.c.Player.NeedsRating(s.ending) {
		return
	}
	rate := s.c.Player.Rate(s.saved)
	s.c.Send(ui.Task{
		Solves:   s.saved.Guess.Setup().Rules,
		Outlasts: true,
		Run:      func(context.Context) tea.Msg { return rate() },
	})
}

// solve has the solver play the same number, unless that is hidden.
func (s *resultsScreen) solve() {
	g := s.saved.Guess
	rules := g.Setup().Rules
	board := g.Boards()[0]
	clueFor := g.ClueSource(0)
	if clueFor == nil || len(board.Turns) == 0 || board.Computer {
		return
	}
	s.c.Solve(rules, func(ctx context.Context) tea.Msg {
		line, _ := solver.Play(ctx, rules, board.Hard, clueFor) // It only fails once nobody is looking.
		return line
	})
}

func (s *resultsScreen) shareDaily() string { return s.c.Player.Share(s.c.Look.Text, s.ending) }

// keepSolving opens a practice game over the results, unless those would now show the answer.
func keepSolving(c *ui.Context, lost store.Game, showResults func()) {
	practice := c.Player.KeepSolving(lost)
	if lost.Guess.Concealed() {
		showResults()
	} else {
		c.Send(ui.Home{})
	}
	c.Send(ui.OpenGame{Game: practice})
}
