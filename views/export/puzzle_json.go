package export

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/views/text"
)

// Puzzle is a puzzle in JSON.
type Puzzle struct {
	Level  puzzle.Level `json:"level"`
	Clues  []clue       `json:"clues"`
	Answer guess.Number `json:"answer"`
	Steps  []Step       `json:"steps"`
	Rating int          `json:"rating"`
	Day    guess.Day    `json:"day,omitempty"`
}

type clue struct {
	Guess guess.Number `json:"guess"`
	Clue  guess.Clue   `json:"clue"`
}

// Step is a deduction in JSON. Clues and places count from 1.
type Step struct {
	Clues []int  `json:"clues"`
	Text  string `json:"text"`
	facts
	Technique reason.Technique `json:"technique"`
	// Suppose and Then are only set on a step that supposes. The last of Then is the clash.
	Suppose *facts `json:"suppose,omitempty"`
	Then    []Step `json:"then,omitempty"`
}

type facts struct {
	Excludes []cell `json:"excludes"`
	Requires []int  `json:"requires"`
}

func factsOf(g guess.Grid) facts {
	out := facts{Excludes: []cell{}, Requires: append([]int{}, g.In.List()...)}
	for place, struck := range g.Struck {
		for _, digit := range struck.List() {
			out.Excludes = append(out.Excludes, cell{digit, place + 1})
		}
	}
	return out
}

type cell struct {
	Digit int `json:"digit"`
	Place int `json:"place"`
}

// PuzzleOf returns a puzzle with its whole solution.
func PuzzleOf(t *text.Printer, p *puzzle.Puzzle) Puzzle {
	out := Puzzle{Level: p.Setup().Level, Answer: p.Answer(), Steps: Steps(t, p.Setup().Rules, p.Clues())}
	out.Rating = puzzle.GradeOf(p.Setup().Rules, p.Clues()).Points
	out.Day = p.Setup().Day
	for _, turn := range p.Clues() {
		out.Clues = append(out.Clues, clue(turn))
	}
	return out
}

// Steps returns all that follows from some clues. No list in it is nil.
func Steps(t *text.Printer, rules guess.Rules, turns []guess.Turn) []Step {
	steps := []Step{}
	for step := range reason.Steps(rules, turns) {
		steps = append(steps, stepOf(t, step))
	}
	return steps
}

func stepOf(t *text.Printer, step reason.Step) Step {
	out := Step{Clues: []int{}, Text: t.Reason(step), facts: factsOf(step.Learned), Technique: step.Technique()}
	for _, i := range slices.Sorted(slices.Values(step.Clues)) {
		out.Clues = append(out.Clues, i+1)
	}
	for _, link := range step.Then {
		out.Then = append(out.Then, stepOf(t, link))
	}
	if step.Supposes() {
		out.Suppose = new(factsOf(step.Then[0].Known.Without(step.Known)))
	}
	return out
}
