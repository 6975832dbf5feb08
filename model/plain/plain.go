// Package plain plays a line at a time, for screen readers, pipes and dumb
// terminals.
package plain

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"caicai/engine/guess"
	"caicai/model/internal/lines"
	"caicai/model/internal/play"
	"caicai/views/text"
)

type console struct {
	*text.Printer
	ctx     context.Context
	in      *lines.Reader
	out     io.Writer
	options play.Options
	player  *play.Player
	// finished is the last game of guess the number, for its review.
	finished *guess.Game
	// err is why the dialogue stopped: io.EOF, a signal or a broken stream.
	err error
}

// Run plays until the player leaves, the input ends or ctx does. It returns
// the printer of the language then in use.
func Run(ctx context.Context, in io.Reader, out io.Writer, options play.Options, player *play.Player) (*text.Printer, error) {
	c := &console{Printer: text.New(options.Language), ctx: ctx, in: lines.NewReader(in), out: out, options: options, player: player}
	switch options.Start {
	case play.AtMatch:
		c.playMatch()
	case play.AtBoard:
		c.playGame()
	case play.AtMenu:
		c.menu()
	}
	if errors.Is(c.err, io.EOF) || ctx.Err() != nil {
		c.err = nil
	}
	return c.Printer, c.err
}

func (c *console) menu() {
	c.print(c.Say("plain.lacks"))
	for c.err == nil {
		c.print(c.Say("plain.menu"))
		if c.finished != nil {
			c.print(c.Say("plain.review"))
		}
		typed, ok := c.read()
		switch {
		case !ok || typed == "q":
			return
		case typed == "1":
			c.print(c.Lines("rules.rps")...)
			c.playMatch()
		case typed == "2":
			if reply, _ := c.ask(c.Say("guess.show_rules"), 0); reply == play.Yes {
				c.printGuessRules(c.options.Guess)
			}
			c.playGame()
		case typed == "r" && c.finished != nil:
			c.printReview(c.finished)
		case typed == "l":
			all := text.Languages()
			c.Printer = text.New(all[(slices.Index(all, c.Language())+1)%len(all)])
		default:
			c.print(c.Say("rps.wrong_key"))
		}
	}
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
			c.err = r.err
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
