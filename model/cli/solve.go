package cli

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/guess/solver"
	"caicai/views/text"
)

func (p *program) solveCommand() *cobra.Command {
	var rules rulesFlags
	var asJSON, all, prove bool
	cmd := &cobra.Command{
		Use: "solve [CLUE...]",
		RunE: func(cmd *cobra.Command, args []string) error {
			for _, whole := range []string{"all", "prove"} {
				if on, _ := cmd.Flags().GetBool(whole); on && len(args) > 0 {
					return usageError("usage.no_clues", "--"+whole)
				}
			}
			switch {
			case all && asJSON:
				return usageError("usage.together", "--json", "--all")
			case all || prove:
				return p.solveWhole(cmd.Context(), rules.value(), prove, all, asJSON)
			}
			turns, err := readClues(rules.value(), args)
			if err != nil {
				return err
			}
			return stoppable(cmd.Context(), func() error { return p.solvePosition(rules.value(), turns, asJSON) })
		},
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	rules.addTo(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "")
	cmd.Flags().BoolVar(&all, "all", false, "")
	cmd.Flags().BoolVar(&prove, "prove", false, "")
	return cmd
}

// readClues reads guesses and clues in turn, however they are split into
// arguments and whatever stands between them.
func readClues(rules guess.Rules, args []string) ([]guess.Turn, error) {
	typed := engine.Fold(strings.Join(args, " "))
	typed = regexp.MustCompile(`(\d)\s*a\s*(\d)\s*b`).ReplaceAllString(typed, "${1}a${2}b")
	words := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune("=:,;、", r) || unicode.IsSpace(r) })
	if len(words) > 2*guess.MaxClues {
		return nil, usageError("solve.too_many", guess.MaxClues)
	}
	var turns []guess.Turn
	for pair := range slices.Chunk(words, 2) {
		n, err := rules.Parse(pair[0])
		var clue guess.Clue
		if err == nil {
			clue, err = guess.ParseClue(strings.Join(pair[1:], ""))
		}
		if err != nil {
			return nil, failure{exitUsage, func(t *text.Printer) string {
				return t.Say("solve.unreadable", text.Excerpt(strings.ToUpper(strings.Join(pair, "="))), t.Refusal(err))
			}}
		}
		turns = append(turns, guess.Turn{Guess: n, Clue: clue})
	}
	return turns, nil
}

func (p *program) solvePosition(rules guess.Rules, turns []guess.Turn, asJSON bool) error {
	if conflict := rules.Conflict(turns); conflict != nil {
		return failure{exitFailure, func(t *text.Printer) string { return t.Conflict(turns, conflict) }}
	}
	position := solver.At(rules, guess.Board{Turns: turns})
	remaining, best := position.Remaining(), position.Best()
	if asJSON {
		return p.printJSON(struct {
			Remaining  int            `json:"remaining"`
			Candidates []guess.Number `json:"candidates"`
			Best       guess.Number   `json:"best"`
			Exact      bool           `json:"exact"`
		}{len(remaining), remaining, best.Guess, best.Exact})
	}
	t := p.printer()
	lines := []string{t.Count("hint.remaining", len(remaining))}
	if list, few := t.Candidates(remaining); few {
		lines = append(lines, list)
	}
	return p.print(append(lines, t.Advice(best))...)
}

func (p *program) printJSON(value any) error { return json.NewEncoder(p.Out).Encode(value) }
