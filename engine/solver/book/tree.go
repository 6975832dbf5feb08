// Package book holds the strategies that the exact search found.
package book

import "caicai/engine/guess"

// Tree is a strategy: a guess, and what to do after each clue.
type Tree struct {
	Guess guess.Number
	// Size counts the secrets that come this way.
	Size int
	// Next is in the order of the parts' lowest secrets, without the win.
	Next []Branch
}

// Branch is where one clue leads.
type Branch struct {
	Clue guess.Clue
	*Tree
}

// Part is the secrets that give one clue.
type Part struct {
	Clue    guess.Clue
	Secrets []guess.Number
}

// Split sorts secrets by their clues for a guess, leaving out the guess itself.
func Split(secrets []guess.Number, g guess.Number) (parts []Part) {
	// index holds each clue's position in parts, counted from 1, so that 0 means no part yet.
	var index [guess.MaxDigits + 1][guess.MaxDigits + 1]uint8
	for _, n := range secrets {
		if n == g {
			continue
		}
		clue := guess.Score(n, g)
		at := &index[clue.A][clue.B]
		if *at == 0 {
			parts = append(parts, Part{Clue: clue})
			*at = uint8(len(parts))
		}
		parts[*at-1].Secrets = append(parts[*at-1].Secrets, n)
	}
	return parts
}

// Grow builds a tree depth first, asking choose for each guess.
func Grow(secrets []guess.Number, choose func(secrets []guess.Number) guess.Number) *Tree {
	t := &Tree{Guess: choose(secrets), Size: len(secrets)}
	for _, part := range Split(secrets, t.Guess) {
		t.Next = append(t.Next, Branch{part.Clue, Grow(part.Secrets, choose)})
	}
	return t
}

// FromList builds the tree whose guesses, depth first, are the list.
func FromList(rules guess.Rules, list []guess.Number) *Tree {
	return Grow(rules.All(), func([]guess.Number) guess.Number {
		next := list[0]
		list = list[1:]
		return next
	})
}

func (t *Tree) after(clue guess.Clue) *Tree {
	for _, b := range t.Next {
		if b.Clue == clue {
			return b.Tree
		}
	}
	return nil
}

// Line returns the guesses that reach a secret, ending with it.
func (t *Tree) Line(secret guess.Number) (line []guess.Number) {
	for ; t != nil; t = t.after(guess.Score(secret, t.Guess)) {
		line = append(line, t.Guess)
	}
	return line
}

// Find returns the tree's guess where exactly these secrets are left, by
// whatever clues.
func (t *Tree) Find(secrets []guess.Number) (guess.Number, bool) {
	for t != nil && t.Size > len(secrets) {
		turn := guess.Turn{Guess: t.Guess, Clue: guess.Score(secrets[0], t.Guess)}
		for _, n := range secrets {
			if !turn.Allows(n) {
				return guess.Number{}, false
			}
		}
		t = t.after(turn.Clue)
	}
	if t == nil {
		return guess.Number{}, false
	}
	return t.Guess, true
}
