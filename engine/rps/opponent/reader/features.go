package reader

import "slices"

// features turn the past into signals: vectors that may each say something about
// the next throw.
type features struct {
	history  history
	counters []counter
	matchers [3]matcher
	signals  []vector
	// simple counts the signals, at the front, that the network is shown.
	simple int
}

const (
	// lags is how many past rounds are signals as they stand.
	lags = 4
	// hardScale is the length of a signal that names one throw outright.
	hardScale = 0.5
	// simpleDepth is the deepest context that the network is shown.
	simpleDepth = 1
)

func contexts() (all []context) {
	// Each order is how many of their throws count, and then how many of ours.
	orders := [][2]int{
		{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 0}, {0, 2}, {2, 1}, {1, 2}, {2, 2},
		{3, 0}, {0, 3}, {3, 3}, {4, 0}, {0, 4}, {5, 0}, {0, 5},
	}
	for _, order := range orders {
		all = append(all, context{order: order, anchor: absolute, period: 1})
		// A throw measured from itself is always the same, so those contexts are left out.
		if order != [2]int{theirs: 1} {
			all = append(all, context{order: order, anchor: fromTheirLast, period: 1})
		}
		if order != [2]int{ours: 1} && (order[theirs] == 0 || order[ours] == 0) {
			all = append(all, context{order: order, anchor: fromOurLast, period: 1})
		}
	}
	all = append(all, context{anchor: fromBothLast, period: 1})
	for period := 2; period <= 6; period++ {
		all = append(all, context{anchor: absolute, period: period}, context{anchor: fromTheirLast, period: period})
	}
	slices.SortStableFunc(all, func(a, b context) int { return a.depth() - b.depth() })
	return all
}

func newFeatures() *features {
	s := &features{}
	for _, c := range contexts() {
		s.counters = append(s.counters, counter{context: c, cells: map[int]*cell{}})
	}
	s.compute()
	return s
}

func (s *features) learn(r round) {
	for i := range s.counters {
		s.counters[i].learn(r)
	}
	s.history.add(r)
	s.compute()
}

func (s *features) compute() {
	h := &s.history
	out := s.signals[:0]
	both := func(r round, strength float64) {
		out = append(out, scale(vectorOf(r[theirs]), strength), scale(vectorOf(r[ours]), strength))
	}
	for steps := 1; steps <= lags; steps++ {
		played := min(h.count/steps, 1) // It is 0 for a round before the first, and otherwise 1.
		both(h.ago(steps), hardScale*float64(played))
	}
	for i, sides := range [...][2]bool{{theirs: true}, {ours: true}, {theirs: true, ours: true}} {
		distance, length := s.matchers[i].update(h, sides)
		// What followed the match is a signal twice: outright if there is any match, and
		// with a strength that grows with its length, reaching a half at ten rounds.
		both(h.ago(distance), hardScale*float64(min(length, 1)))
		both(h.ago(distance), float64(length*length)/float64(length*length+100))
	}
	for i := range s.counters {
		s.counters[i].locate(h)
		out = s.counters[i].signals(out)
		if s.counters[i].depth() <= simpleDepth {
			s.simple = len(out)
		}
	}
	s.signals = out
}
