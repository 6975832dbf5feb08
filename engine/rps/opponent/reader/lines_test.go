package reader

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"caicai/engine/rps"
)

// clone copies all that a reader changes, but for its random source.
func (r *Reader) clone() *Reader {
	c := *r
	f := *r.features
	e := *r.ensemble
	c.features = &f
	c.ensemble = &e
	c.inputs = slices.Clone(r.inputs)
	f.signals, f.counters = slices.Clone(f.signals), slices.Clone(f.counters)
	for i := range f.counters {
		counter := &f.counters[i]
		counter.cells = maps.Clone(counter.cells)
		for index, old := range counter.cells {
			counter.cells[index] = new(*old)
			if old == counter.current {
				counter.current = counter.cells[index]
			}
		}
	}
	e.regressions, e.votes, e.forecasts = slices.Clone(e.regressions), slices.Clone(e.votes), slices.Clone(e.forecasts)
	e.combiner.weights = slices.Clone(e.combiner.weights)
	for i := range e.regressions {
		e.regressions[i].weights = slices.Clone(e.regressions[i].weights)
	}
	for i, v := range e.votes {
		e.votes[i].agreement = slices.Clone(v.agreement)
		e.votes[i].volume = slices.Clone(v.volume)
	}
	return &c
}

// A world is so many sampled matches that have gone the same way.
type world struct {
	reader              *Reader
	count, wins, losses int
}

// A line is a player's throws, with the matches that they have not yet decided.
type line struct {
	throws []rps.Throw
	open   []world
	// won counts the decided matches, and promise adds the open ones as if they went on by chance.
	won, promise float64
}

// fairChance is the chance of getting so many more wins before so many more losses.
func fairChance(wins, losses int) float64 {
	switch {
	case wins == 0:
		return 1
	case losses == 0:
		return 0
	}
	return (fairChance(wins-1, losses) + fairChance(wins, losses-1)) / 2
}

func (l line) extend(t rps.Throw, firstTo int) line {
	next := line{throws: append(slices.Clip(l.throws), t), won: l.won, promise: l.won}
	for _, w := range l.open {
		var counts [3]int
		for range w.count {
			counts[w.reader.Throw()]++
		}
		for own, count := range counts {
			after := world{w.reader, count, w.wins, w.losses}
			net := t.Against(rps.Throw(own)).Net()
			after.wins += max(net, 0)
			after.losses += max(-net, 0)
			next.promise += float64(count) * fairChance(firstTo-after.wins, firstTo-after.losses)
			if after.wins == firstTo {
				next.won += float64(count)
			} else if count > 0 && after.losses < firstTo {
				after.reader = w.reader.clone()
				after.reader.Observe(rps.Throw(own), t)
				next.open = append(next.open, after)
			}
		}
	}
	return next
}

// bestLine is a beam search for the fixed line that beats a fresh reader most often.
func bestLine(firstTo, width, samples int, rng *rand.Rand) []rps.Throw {
	beam := []line{{open: []world{{reader: New(rng), count: samples}}}}
	for range 4 * firstTo {
		var longer []line
		for _, l := range beam {
			for t := range rps.Throw(3) {
				longer = append(longer, l.extend(t, firstTo))
			}
		}
		slices.SortFunc(longer, func(a, b line) int { return cmp.Compare(b.promise, a.promise) })
		beam = longer[:min(len(longer), width)]
	}
	return beam[0].throws
}

// winRate plays a line, over and over if need be, in matches that the search has not seen.
func winRate(throws []rps.Throw, firstTo, matches int, rng *rand.Rand) (percent float64) {
	fresh := New(rng)
	for range matches {
		m := rps.NewMatch(rps.Setup{Opponent: rps.ReaderRival, FirstTo: firstTo}, "")
		for m.Attach(fresh.clone(), nil); !m.Over(); {
			_, _ = m.Play(throws[len(m.Rounds())%len(throws)])
		}
		if m.Score().Outcome() == rps.Win {
			percent += 100 / float64(matches)
		}
	}
	return percent
}

func TestTheOldMemorisedLineNoLongerWins(t *testing.T) {
	old := []rps.Throw{rps.Paper, rps.Paper, rps.Rock, rps.Rock, rps.Rock}
	if rate := winRate(old, 3, 400, rand.New(rand.NewPCG(1, 1))); rate > 70 {
		t.Errorf("winRate(%v) = %.0f%%, want at most 70%%", old, rate)
	}
}

func BenchmarkMemorisedLine(b *testing.B) {
	for _, firstTo := range []int{3, 5} {
		b.Run(fmt.Sprint("first-to-", firstTo), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			for b.Loop() {
				throws := bestLine(firstTo, 24, 600, rng)
				b.ReportMetric(winRate(throws, firstTo, 10_000, rng), "%won")
				b.Log(throws)
			}
		})
	}
}
