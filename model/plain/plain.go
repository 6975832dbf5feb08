// Package plain plays a line at a time, for screen readers, pipes and dumb
// terminals.
package plain

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"syscall"

	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/terminal/lines"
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
	// hintOnShow is a puzzle's hint of which only the first part has been printed.
	hintOnShow      *play.PuzzleHint
	watch           play.Stopwatch
	toldPuzzleRules bool
	// unread is a line that was read before its turn.
	unread string
	// err is why the dialogue stopped: io.EOF, a signal or a broken stream.
	err error
}

// Run plays until the player leaves, the input ends or ctx does.
func Run(ctx context.Context, in io.Reader, out io.Writer, player *play.Player) error {
	player.Settings = player.ReadSettings()
	player.Recordless = !player.Store.Persistent()
	c := &console{Printer: text.New(player.Language()), ctx: ctx, in: lines.NewReader(in), out: out, player: player}
	if request := player.Options.GameRequest(); request != nil {
		c.play(request)
	} else {
		c.menu()
	}
	if errors.Is(c.err, io.EOF) || errors.Is(c.err, context.Canceled) {
		return nil
	}
	return c.err
}

// play gets a game, and plays it.
func (c *console) play(request play.GameRequest) {
	if c.player.NeedsName(request) {
		c.askName()
	}
	g, err := c.open(c.player.Opening(request))
	if c.err != nil {
		return
	}
	if err != nil {
		c.print(c.Say(play.OpeningProblem(err, "trouble.unreadable")))
		return
	}
	switch g.Kind() {
	case store.MatchKind:
		c.playMatch(g)
	case store.GuessKind:
		c.playGame(g)
	case store.PuzzleKind:
		c.playPuzzle(g)
	}
}

func (c *console) open(opening play.Opening) (g store.Game, err error) {
	if opening.Solves == (guess.Rules{}) {
		return opening.Open()
	}
	c.solve(opening.Solves, func() { g, err = opening.Open() })
	return g, err
}

// solve runs solver work, and reports whether it did. If not, the dialogue has stopped.
func (c *console) solve(rules guess.Rules, work func()) bool {
	if !c.player.Visit.Solve(c.ctx, rules, work) {
		c.err = context.Canceled
	}
	return !errors.Is(c.err, context.Canceled)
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

// read returns the next line that is not blank, folded and without spaces. It returns false
// once the dialogue has stopped.
func (c *console) read() (string, bool) {
	if typed := c.unread; typed != "" {
		c.unread = ""
		return typed, true
	}
	typed, ok := c.readWith(c.in.Next)
	for ok && play.IsZhuyin(typed) {
		c.print(c.Say("frame.zhuyin"))
		typed, ok = c.readWith(c.in.Next)
	}
	if play.MeansQuit(typed) {
		return "q", ok
	}
	return typed, ok
}

func (c *console) readWith(next func() (string, error)) (string, bool) {
	for _, warning := range c.player.NewWarnings() {
		c.print(c.Warning(warning))
	}
	if visit := c.player.Visit; visit != nil && len(visit.Announcements) > 0 {
		c.print(c.Say("admin.announcement", <-visit.Announcements))
	}
	for c.err == nil {
		typed, err := c.await(next)
		switch {
		case err == nil:
			return typed, true
		case errors.Is(err, lines.ErrTooLong):
			c.print(c.Say("plain.long_line", lines.Limit))
		case errors.Is(err, syscall.EIO): // A terminal that has hung up fails the read before its signal arrives.
			c.err = io.EOF
		default:
			c.err = err
		}
	}
	return "", false
}

// await waits for a line or a signal. A blocked read cannot be cancelled, so a signal leaves it behind.
func (c *console) await(next func() (string, error)) (string, error) {
	type result struct {
		typed string
		err   error
	}
	done := make(chan result, 1)
	go func() {
		typed, err := next()
		done <- result{typed, err}
	}()
	select {
	case <-c.ctx.Done():
		return "", c.ctx.Err()
	case r := <-done:
		return r.typed, r.err
	}
}

// noGuess is the count of digits for a question that does not take a guess as its answer.
const noGuess = 0

// confirm asks a question, and reports whether the answer was yes.
func (c *console) confirm(question text.ID) bool {
	reply, _ := c.ask(c.Say(question), noGuess)
	return reply == play.Yes
}

// ask repeats a question until it is answered. The reply is Unclear only if
// the dialogue has stopped.
func (c *console) ask(question string, guessDigits int) (reply play.Reply, typed string) {
	return c.askUntil(c.Say("plain.yes_no", question), guessDigits, play.Yes, play.No, play.NextGuess)
}

// askUntil repeats a question until it gets one of some replies.
func (c *console) askUntil(question string, guessDigits int, wanted ...play.Reply) (reply play.Reply, typed string) {
	c.print(question)
	for {
		typed, ok := c.read()
		if reply := play.ReadReply(typed, guessDigits); !ok || slices.Contains(wanted, reply) {
			return reply, typed
		}
		c.print(c.Say("plain.unclear"))
	}
}
