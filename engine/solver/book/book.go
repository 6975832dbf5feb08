package book

import (
	"embed"
	"fmt"
	"strings"

	"caicai/engine/guess"
)

//go:generate go run ./generate

// Each file lists one strategy's guesses depth first, as FromList takes them.
//
//go:embed *.txt
var files embed.FS

// Games returns the rules that have a strategy.
func Games() []guess.Rules {
	return []guess.Rules{
		{Digits: 3}, {Digits: 3, LeadingZero: true}, {Digits: 4}, {Digits: 4, LeadingZero: true},
		{Digits: 4, Range: guess.OneToNine}, {Digits: 4, Range: guess.OneToSix, Repeats: true},
	}
}

// FileName names the file of a game's strategy.
func FileName(rules guess.Rules) string {
	name := fmt.Sprintf("%d-of-%v", rules.Digits, rules.Range)
	if rules.LeadingZero {
		name += "-leading-zero"
	}
	if rules.Repeats {
		name += "-repeats"
	}
	return name + ".txt"
}

// Load returns the best strategy for some rules, or nil if there is none.
func Load(rules guess.Rules) *Tree {
	data, err := files.ReadFile(FileName(rules))
	if err != nil {
		return nil
	}
	var list []guess.Number
	digits := make([]int, rules.Digits)
	for word := range strings.FieldsSeq(string(data)) {
		for i := range digits {
			digits[i] = int(word[i] - '0')
		}
		list = append(list, guess.Spell(digits...))
	}
	return FromList(rules, list)
}
