package cli

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"caicai/engine/rps"
	"caicai/engine/rps/opponent"
	"caicai/model/terminal/lines"
	"caicai/views/text"
)

func (p *program) botCommand() *cobra.Command {
	rival := choice[rps.Rival]{among: []rps.Rival{rps.RandomRival, rps.HabitRival, rps.ReaderRival}}
	cmd := &cobra.Command{
		Use:  "bot",
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return p.stoppable(cmd.Context(), func() error { return p.runBot(rival.or(rps.ReaderRival)) })
		},
	}
	cmd.Flags().Var(&rival, "opponent", "")
	return cmd
}

func (p *program) runBot(rival rps.Rival) error {
	source := p.source()
	in := lines.NewReader(p.In)
	newBot := func() rps.Opponent {
		return opponent.New(rival, opponent.PickHabit(rival, source.Stream("habit")), source.Stream("opponent"))
	}
	for bot := newBot(); ; {
		own := bot.Throw()
		if err := p.print(own.String()); err != nil {
			return err
		}
		line, err := in.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil && !errors.Is(err, lines.ErrTooLong) {
			return err
		}
		if line == "new" {
			bot = newBot()
		} else if round, ok := readRound(line, own); ok {
			bot.Observe(round.Opponent, round.Player)
		} else {
			return failure{exitFailure, func(t *text.Printer) string {
				if err != nil {
					return t.Say("bot.long_line", in.Number(), lines.Limit)
				}
				return t.Say("bot.bad_line", in.Number(), text.Excerpt(line))
			}}
		}
	}
}

// readRound reads the other side's throw and, if it is there, one to take as our own.
func readRound(line string, own rps.Throw) (rps.Round, bool) {
	if len(line) == 1 {
		line += own.String()
	}
	if len(line) != 2 {
		return rps.Round{}, false
	}
	other, otherOK := rps.ParseThrow(rune(line[0]))
	own, ownOK := rps.ParseThrow(rune(line[1]))
	return rps.Round{Player: other, Opponent: own}, otherOK && ownOK
}
