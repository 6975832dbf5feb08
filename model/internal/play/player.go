// Package play is what the full-screen and the plain front end share: one
// player's games, their tally, and what their keys mean.
package play

import (
	"io"
	"math/rand/v2"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/rps/opponent"
	"caicai/views/text"
)

// Player starts games and keeps the tally from launch to exit.
type Player struct {
	source  *engine.Source
	matches []*rps.Match
	games   []*guess.Game
}

// NewPlayer returns a player whose games draw on source.
func NewPlayer(source *engine.Source) *Player { return &Player{source: source} }

// NewMatch starts a match of rock-paper-scissors.
func (p *Player) NewMatch(setup rps.Setup) *rps.Match {
	m := rps.NewMatch(setup, opponent.PickHabit(setup.Opponent, p.source.Stream("habit")))
	if setup.Opponent != rps.FriendRival {
		var nonces io.Reader
		if setup.Opponent == rps.ReaderRival {
			nonces = p.source.Nonces()
		}
		m.Seat(opponent.New(setup.Opponent, m.Habit(), p.source.Stream("opponent")), nonces)
	}
	p.matches = append(p.matches, m)
	return m
}

// NewGame starts a game of guess the number.
func (p *Player) NewGame(setup guess.Setup) *guess.Game {
	g := guess.New(setup, p.source.Stream("secret"))
	p.games = append(p.games, g)
	return g
}

// Luck returns a random stream for one move of the computer's.
func (p *Player) Luck() *rand.Rand { return p.source.Stream("move") }

// Farewell returns the tally and a goodbye.
func (p *Player) Farewell(t *text.Printer) []string {
	var total rps.Score
	for _, m := range p.matches {
		s := m.Score()
		total.Wins, total.Losses, total.Ties = total.Wins+s.Wins, total.Losses+s.Losses, total.Ties+s.Ties
	}
	won, played := 0, 0
	for _, g := range p.games {
		if g.Outcome() == guess.Undecided || g.Setup().Mode == guess.ReverseMode || g.Setup().Mode == guess.FriendMode {
			continue // nothing that the player has won or lost
		}
		played++
		if g.Outcome() == guess.Won {
			won++
		}
	}
	var lines []string
	if total.Rounds() > 0 {
		lines = append(lines, t.Say("tally.rps", total.Wins, total.Losses, total.Ties, total.Rounds()))
	}
	if played > 0 {
		lines = append(lines, t.Say("tally.guess", won, played))
	}
	return append(lines, t.Say("tally.goodbye"))
}
