// Package plain plays a line at a time, for screen readers, pipes and dumb
// terminals.
package plain

import (
	"context"
	"errors"
	"fmt"
	"io"
	"syscall"

	"caicai/engine/guess"
	"caicai/engine/guess/puzzle"
	"caicai/engine/store"
	"caicai/model/internal/lines"
	"caicai/model/internal/play"
	"caicai/views/text"
)

type console struct {
	*text.Printer
	ctx    context.Context
	in     *lines.Reader
	out    io.Writer
	player *play.Player
	// finished is the last game or puzzle, for its review.
	finished store.Game
	// err is why the dialogue stopped: io.EOF, a signal or a broken stream.
	err error
}

// Run plays until the player leaves, the input ends or ctx does.
func Run(ctx context.Context, in io.Reader, out io.Writer, player *play.Player) error {
	player.Settings = player.ReadSettings()
	c := &console{Printer: text.New(player.Language()), ctx: ctx, in: lines.NewReader(in), out: out, player: player}
	switch options := player.Options; options.Start {
	case play.AtMatch:
		c.open(player.NewMatch(options.RPS)(), nil)
	case play.AtBoard:
		c.open(player.NewGuess(options.Guess), nil)
	case play.AtPuzzle:
		c.newPuzzle(options.Puzzle)
	case play.AtDaily:
		c.open(player.Daily(options.Day))
	case play.AtChallenge:
		c.open(player.Accept(options.Challenge), nil)
	case play.AtMenu, play.AtNewRoom, play.AtRoomCode: // rooms need the full screen, and the commands say so
		c.menu()
	}
	if errors.Is(c.err, io.EOF) || errors.Is(c.err, context.Canceled) {
		return nil
	}
	return c.err
}

// open plays a game, unless loading it failed.
func (c *console) open(g store.Game, err error) {
	switch {
	case c.err != nil:
	case err != nil:
		c.print(c.Say("trouble.unreadable"))
	default:
		switch g.Kind() {
		case store.MatchKind:
			c.playMatch(g)
		case store.GuessKind:
			c.playGame(g)
		case store.PuzzleKind:
			c.playPuzzle(g)
		}
	}
}

// solve runs solver work, and reports whether it did. If not, the dialogue has stopped.
func (c *console) solve(rules guess.Rules, work func()) bool {
	if !c.player.Visit.Solve(c.ctx, rules, work) {
		c.err = context.Canceled
	}
	return !errors.Is(c.err, context.Canceled)
}

func (c *console) newPuzzle(setup puzzle.Setup) {
	var g store.Game
	c.solve(setup.Rules, func() { g = c.player.NewPuzzle(setup)() })
	c.open(g, nil)
}

func (c *console) print(lines ...string) {
	for _, line := range lines {
		if _, err := fmt.Fprintln(c.out, line); err != nil && c.err == nil {
			c.err = err
		}
	}
}

func (c *console) printFacts(facts []text.Fact) {
	for _, f := range facts {
		c.print(c.Say("join.label", f.Label, f.Value))
	}
}

// read returns the next line, or false once the dialogue has stopped.
func (c *console) read() (string, bool) {
	type result struct {
		typed string
		err   error
	}
	for _, trouble := range c.player.News() {
		c.print(c.Trouble(trouble))
	}
	for c.err == nil {
		// A blocked read cannot be cancelled, so a signal leaves it behind.
		next := make(chan result, 1)
		go func() {
			typed, err := c.in.Next()
			next <- result{typed, err}
		}()
		select {
		case <-c.ctx.Done():
			c.err = c.ctx.Err()
		case r := <-next:
			if errors.Is(r.err, lines.ErrTooLong) {
				c.print(c.Say("plain.long_line", lines.Limit))
				continue
			}
			// A terminal that has hung up fails the read before its signal arrives.
			if c.err = r.err; errors.Is(r.err, syscall.EIO) {
				c.err = io.EOF
			}
			return r.typed, r.err == nil
		}
	}
	return "", false
}

// ask repeats a question until it is answered. The reply is Unclear only if
// the dialogue has stopped.
func (c *console) ask(question string, guessDigits int) (reply play.Reply, typed string) {
	c.print(c.Say("plain.yes_no", question))
	for {
		typed, ok := c.read()
		if reply := play.ReadReply(typed, guessDigits); !ok || reply != play.Unclear {
			return reply, typed
		}
		c.print(c.Say("plain.unclear"))
	}
}
