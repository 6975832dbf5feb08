package cli

import (
	"encoding/json"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"caicai/engine/guess"
	"caicai/engine/reason"
	"caicai/engine/solver"
	"caicai/views/export"
	"caicai/views/text"
)

func (p *program) solveCommand() *cobra.Command {
	var flags rulesFlags
	var asJSON, all, prove, explain bool
	cmd := &cobra.Command{
		Use: "solve [CLUE...]",
		RunE: func(cmd *cobra.Command, args []string) error {
			for _, whole := range []string{"all", "prove"} {
				if on, _ := cmd.Flags().GetBool(whole); on && len(args) > 0 {
					return usageError("usage.no_clues", "--"+whole)
				} else if on && explain {
					return usageError("usage.together", "--explain", "--"+whole)
				}
			}
			rules, err := flags.value()
			switch {
			case err != nil:
				return err
			case all && asJSON:
				return usageError("usage.together", "--json", "--all")
			case all || prove:
				return p.solveWhole(cmd.Context(), rules, prove, all, asJSON)
			}
			return p.stoppable(cmd.Context(), func() error {
				rules, turns, err := p.readClues(rules, flags.digits.given, args)
				if err != nil {
					return err
				}
				if turns == nil {
					p.warn(p.printer().Say("solve.how"))
				}
				return p.solvePosition(rules, turns, explain, asJSON)
			})
		},
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	flags.addTo(cmd)
	cmd.Flags().BoolVar(&explain, "explain", false, "")
	cmd.Flags().BoolVar(&asJSON, "json", false, "")
	cmd.Flags().BoolVar(&all, "all", false, "")
	cmd.Flags().BoolVar(&prove, "prove", false, "")
	return cmd
}

// These are the size of the longest list of clues.
const (
	maxClueKiB   = 64
	maxClueBytes = maxClueKiB << 10
)

// readClues reads the arguments or, for "-", standard input. Unless the length
// was given, the guesses set it.
func (p *program) readClues(rules guess.Rules, lengthGiven bool, args []string) (guess.Rules, []guess.Turn, error) {
	typed := []byte(strings.Join(args, " "))
	if slices.Equal(args, []string{"-"}) {
		var err error
		decoded := transform.NewReader(p.In, unicode.BOMOverride(transform.Nop))
		typed, err = io.ReadAll(io.LimitReader(decoded, maxClueBytes+1))
		if err != nil {
			return rules, nil, err
		}
	}
	if len(typed) > maxClueBytes {
		return rules, nil, usageError("solve.too_much", maxClueKiB)
	}
	wanted := rules
	if !lengthGiven {
		wanted.Digits = 0
	}
	list, err := guess.ReadClueList(string(typed), wanted, text.ClueWords(string(typed)))
	if list.Interpreted {
		p.warn(p.printer().Readings(list)...)
	}
	turns := list.Turns
	switch {
	case err != nil:
		return rules, nil, failure{exitUsage, func(t *text.Printer) string { return t.Unreadable(err, text.Flag) }}
	case turns != nil:
		rules.Digits = turns[0].Guess.Len()
	}
	return rules, turns, nil
}

func (p *program) solvePosition(rules guess.Rules, turns []guess.Turn, explain, asJSON bool) error {
	position := solver.At(rules, guess.Board{Turns: turns})
	if len(position.Remaining()) == 0 {
		return failure{exitFailure, func(t *text.Printer) string { return t.NoNumberFits(rules, turns, text.Flag) }}
	}
	remaining := position.Remaining()
	best := position.Best()
	if asJSON {
		var steps []export.Step
		if explain {
			steps = export.Steps(p.printer(), rules, turns)
		}
		return p.printJSON(struct {
			Remaining  int            `json:"remaining"`
			Candidates []guess.Number `json:"candidates"`
			Best       guess.Number   `json:"best"`
			Exact      bool           `json:"exact"`
			Steps      []export.Step  `json:"steps,omitzero"`
		}{len(remaining), remaining, best.Guess, best.Exact, steps})
	}
	t := p.printer()
	var lines []string
	if explain {
		lines = explanation(t, rules, turns)
	}
	lines = append(lines, t.Count("hint.remaining", len(remaining)))
	if list, few := t.Candidates(remaining); few {
		lines = append(lines, list)
	}
	return p.print(append(lines, t.Advice(best))...)
}

// explanation numbers the clues, and then the steps that follow from them.
func explanation(t *text.Printer, rules guess.Rules, turns []guess.Turn) (lines []string) {
	for i, turn := range turns {
		lines = append(lines, t.Say("solve.numbered", i+1, turn.Guess, turn.Clue))
	}
	steps := slices.Collect(reason.Steps(rules, turns))
	if len(steps) == 0 {
		return append(lines, t.Say("solve.nothing_certain"))
	}
	return append(lines, t.Solution(steps)...)
}

func (p *program) printJSON(value any) error { return json.NewEncoder(p.Out).Encode(value) }
