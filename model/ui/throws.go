package ui

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/rps"
	"caicai/model/play"
	"caicai/model/terminal/input"
	rpsview "caicai/views/rps"
)

// A Thrower turns keys, words and the pointer into throws.
type Thrower struct {
	c     *Context
	throw func(rps.Throw)
	words words
	// Chosen is the throw at the pointer. WrongKey is set until the next key.
	Chosen   rps.Throw
	WrongKey bool
}

// NewThrower returns a thrower that hands each throw to a function.
func (c *Context) NewThrower(throw func(rps.Throw)) *Thrower { return &Thrower{c: c, throw: throw} }

// ActionsAround returns a screen's other actions, after the keys that throw and before the lesser ways to throw.
func (t *Thrower) ActionsAround(others []Action) []Action {
	keys := t.c.Player.Keys()
	var rock []Action
	if !keys.TakeP() {
		rock = []Action{Describe("r", "help.rock").Minor()}
	}
	return slices.Concat([]Action{Describe(keys.String(), "help.throw").Obvious()}, others, rock, []Action{
		Describe("1/2/3", "help.throw_also").Minor(),
		On(
			"left/right",
			"help.move",
			func(pressed string) { t.Chosen = Next(rpsview.ThrowOrder(), t.Chosen, Direction(pressed)) },
		).Minor(),
		Do("enter", "help.throw", t.enter).Minor(),
	})
}

// ClearTransient implements TransientClearer.
func (t *Thrower) ClearTransient() {
	t.WrongKey = false
	t.words.nextKey()
}

// HandleKey implements KeyHandler.
func (t *Thrower) HandleKey(k input.Key) {
	if k.Type != tea.KeyRunes {
		return
	}
	if typed, whole := t.words.add(k); whole {
		throw, ok := play.ThrowFor(t.c.Player.Keys(), typed)
		t.WrongKey = !ok
		t.words.threw = ok
		if ok {
			t.Chosen = throw
			t.throw(throw)
		}
	}
}

// enter throws what is pointed at, unless it only ends a word.
func (t *Thrower) enter() {
	if t.words.afterWord {
		t.WrongKey = !t.words.threw
		return
	}
	t.throw(t.Chosen)
}

const countFrame = 80 * time.Millisecond

// A Count is the one-two-three before a round is shown. The round is played the moment
// its throws are in, so until the count ends the screen keeps the score from before.
type Count struct {
	// Frame is 0 while the hands are still.
	Frame  int
	before rps.Score
}

// CountTick moves on the count for a round, unless a key has finished it.
type CountTick struct{ round int }

// Start begins the count for the round that followed a score, if the player likes animation.
func (n *Count) Start(c *Context, before rps.Score) {
	n.Frame = 0
	n.before = before
	if c.Player.Settings.Animation {
		n.advance(c)
	}
}

// Tick takes the count's timer.
func (n *Count) Tick(c *Context, tick CountTick) {
	if n.Frame > 0 && tick.round == n.before.Rounds() {
		n.advance(c)
	}
}

func (n *Count) advance(c *Context) {
	n.Frame = (n.Frame + 1) % (rpsview.CountFrames + 1)
	if n.Frame > 0 {
		c.Send(Timer{Delay: countFrame, Msg: CountTick{n.before.Rounds()}})
	}
}

// Score returns the score to show of a match.
func (n *Count) Score(m *rps.Match) rps.Score {
	if n.Frame > 0 {
		return n.before
	}
	return m.Score()
}
