// Train fits the reader's network to recorded people. It prints replay scores,
// cross-validated by person, and can write the weights fitted to everyone.
package main

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"math/rand/v2"
	"os"
	"slices"

	"caicai/engine/rps/opponent/network"
	"caicai/engine/rps/opponent/reader"
)

const (
	folds       = 5
	epochs      = 5
	firstRate   = 0.01
	weightDecay = 0.001
	// Decay is applied every so many steps, because it touches every weight.
	decayEvery = 100
	// openingRounds is how many early rounds also get a score of their own.
	openingRounds = 30
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", "", "write the weights to this `file`")
	seed := flag.Uint64("seed", 1, "seed for the folds and the training")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: train [-out weights.bin] [-seed N] people.csv")
	}
	if err := run(flag.Arg(0), *out, *seed); err != nil {
		log.Fatal(err)
	}
}

func run(path, out string, seed uint64) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	people, err := readPeople(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if len(people) < folds {
		return fmt.Errorf("%s: want at least %d people", path, folds)
	}
	scores := crossValidate(people, rand.New(rand.NewPCG(seed, 1)))
	for _, group := range slices.Sorted(maps.Keys(scores)) {
		fmt.Printf("%-28s %5.1f\n", group, scores[group].per100())
	}
	if out == "" {
		return nil
	}
	trained := fit(people, rand.New(rand.NewPCG(seed, 2)))
	return os.WriteFile(out, trained.Encode(), 0o644)
}

// fit is stochastic gradient descent, with a rate that falls to zero.
func fit(people []person, rng *rand.Rand) *network.Network {
	var samples []reader.Sample
	for _, p := range people {
		samples = append(samples, p.samples...)
	}
	n := network.New(samples[0].Inputs(), rng)
	steps := epochs * len(samples)
	for step := range steps {
		if step%len(samples) == 0 {
			rng.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		}
		rate := firstRate * (1 - float64(step)/float64(steps))
		samples[step%len(samples)].Train(n, rate)
		if step%decayEvery == 0 {
			n.Shrink(float32(1 - decayEvery*rate*weightDecay))
		}
	}
	return n
}

type score struct{ net, rounds int }

func (s score) per100() float64 { return 100 * float64(s.net) / float64(s.rounds) }

// crossValidate replays each person against the whole reader, with a network
// that has never seen them.
func crossValidate(people []person, rng *rand.Rand) map[string]score {
	scores := map[string]score{}
	order := rng.Perm(len(people))
	for fold := range folds {
		var seen, unseen []person
		for i, p := range people {
			if order[i]%folds == fold {
				unseen = append(unseen, p)
			} else {
				seen = append(seen, p)
			}
		}
		n := fit(seen, rng)
		for _, p := range unseen {
			replay(reader.With(n, rng), p, scores)
		}
	}
	return scores
}

func replay(r *reader.Reader, p person, scores map[string]score) {
	for i, round := range p.rounds {
		gain := r.Throw().Against(round.Player).Net()
		r.Observe(round.Opponent, round.Player)
		groups := []string{p.faced}
		if i < openingRounds {
			groups = append(groups, fmt.Sprintf("%s, first %d rounds", p.faced, openingRounds))
		}
		for _, group := range groups {
			scores[group] = score{net: scores[group].net + gain, rounds: scores[group].rounds + 1}
		}
	}
}
