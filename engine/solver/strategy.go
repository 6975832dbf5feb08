package solver

import (
	"context"
	"errors"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"caicai/engine/guess"
	"caicai/engine/solver/book"
	"caicai/engine/solver/exact"
)

// ErrTooLarge is returned for a game that is too large to prove.
var ErrTooLarge = errors.New("the game is too large to prove")

// Strategy is a way to find every secret of a game.
type Strategy struct {
	rules guess.Rules
	tree  *book.Tree
}

// Line returns the guesses that reach a secret, ending with it.
func (s Strategy) Line(secret guess.Number) []guess.Number { return s.tree.Line(secret) }

// Replay plays every secret. Element i of takes counts those found in i+1
// guesses, and total adds up all their guesses.
func (s Strategy) Replay() (takes []int, total int) {
	for _, secret := range s.rules.All() {
		guesses := len(s.Line(secret))
		for len(takes) < guesses {
			takes = append(takes, 0)
		}
		takes[guesses-1]++
		total += guesses
	}
	return takes, total
}

// Prove searches from nothing for the strategy with the fewest total guesses.
// progress is told the share done, from one goroutine at a time.
func Prove(ctx context.Context, rules guess.Rules, progress func(done float64)) (Strategy, error) {
	if rules.Digits > exact.MaxDigits || rules.Count() > exact.MaxSecrets {
		return Strategy{}, ErrTooLarge
	}
	list, err := exact.Prove(ctx, rules, progress)
	if err != nil {
		return Strategy{}, err
	}
	return Strategy{rules, book.FromList(rules, list)}, nil
}

// PerfectMean returns the guesses that perfect play takes on average, where that is proven.
func PerfectMean(rules guess.Rules) (mean float64, known bool) {
	s, known := proven(rules)
	if !known {
		return 0, false
	}
	_, total := s.Replay()
	return float64(total) / float64(rules.Count()), true
}

// proven returns the embedded strategy that Prove once found, if there is one.
func proven(rules guess.Rules) (Strategy, bool) {
	tree := book.Load(rules)
	return Strategy{rules, tree}, tree != nil
}

// Whole returns the strategy that Best plays from the first guess on. Unless it is
// embedded it has to be worked out, which takes all cores a while.
func Whole(ctx context.Context, rules guess.Rules, progress func(done float64)) (Strategy, error) {
	if s, ok := proven(rules); ok {
		return s, nil
	}
	all := rules.All()
	choose := func(secrets []guess.Number) guess.Number {
		if n, ok := nearPerfectSplit(secrets); ok {
			return n
		}
		if ctx.Err() != nil {
			return secrets[0] // The result will be thrown away, so any guess will do.
		}
		p := Position{rules: rules, remaining: secrets}
		return p.search(func() []guess.Number { return all }).Guess
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	var reporting sync.Mutex
	done := 0
	// The first guesses are made here; what lies below them is shared out among the cores.
	const sharedFromDepth = 2
	var grow func(into *book.Branch, secrets []guess.Number, depth int)
	grow = func(into *book.Branch, secrets []guess.Number, depth int) {
		if depth == sharedFromDepth {
			group.Go(func() error {
				into.Tree = book.Grow(secrets, choose)
				reporting.Lock()
				defer reporting.Unlock()
				done += len(secrets)
				progress(float64(done) / float64(len(all)))
				return ctx.Err()
			})
			return
		}
		into.Tree = &book.Tree{Guess: choose(secrets), Size: len(secrets)}
		parts := book.Split(secrets, into.Guess)
		into.Next = make([]book.Branch, len(parts))
		for i, part := range parts {
			into.Next[i].Clue = part.Clue
			grow(&into.Next[i], part.Secrets, depth+1)
		}
	}
	var root book.Branch
	grow(&root, all, 0)
	err := group.Wait()
	return Strategy{rules, root.Tree}, err
}
