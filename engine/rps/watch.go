package rps

import "slices"

const (
	// Looking after every round gives chance many tries, so the risks of the report's
	// test are divided by this. BenchmarkWatch measures what that leaves.
	watchStrictness = 11
	// A habit is shaken off once its latest cases, so many of them, are no better than chance.
	shakeCases = 15
	// watchedRounds is how far back a watcher starts in a match that is under way.
	watchedRounds = 1000
)

// A Watcher looks for the player's habits during a match, one at a time.
type Watcher struct {
	short, longer []hypothesis
	// patterns counts the rounds since a habit was last shaken off.
	patterns Patterns
	claimed  Finding
	// latest says of each case since the claim whether the throw was the habit's.
	latest []bool
	// Shaken holds the habits that the player has shaken off, with the counts that they were claimed on.
	Shaken []Finding
}

// News is what a round has shown.
type News uint8

// The kinds of news.
const (
	NoNews News = iota
	HabitFound
	HabitShaken
)

// Watch returns a watcher that has seen the rounds so far.
func Watch(rounds []Round) *Watcher {
	w := &Watcher{short: hypotheses(), longer: longerHypotheses()}
	for played := max(len(rounds)-watchedRounds, 0) + 1; played <= len(rounds); played++ {
		w.Observe(rounds[:played])
	}
	return w
}

// Observe takes the last of some rounds, and returns any news with its habit.
func (w *Watcher) Observe(rounds []Round) (News, Finding) {
	if w.claimed == (Finding{}) {
		w.patterns.observe(rounds)
		if found, _ := w.patterns.findings(w.short, w.longer, watchStrictness); len(found) > 0 {
			w.claimed = found[0]
			return HabitFound, w.claimed
		}
		return NoNews, Finding{}
	}
	var round Patterns
	round.observe(rounds)
	if f := round.count(w.claimed); f.Of > 0 {
		w.latest = append(w.latest[max(len(w.latest)-shakeCases+1, 0):], f.Times > 0)
	}
	times := len(slices.DeleteFunc(slices.Clone(w.latest), func(threw bool) bool { return !threw }))
	// By chance alone, one case in three would be the habit's throw.
	persists := 3*times > shakeCases
	if w.claimed.Avoided {
		persists = 3*times < shakeCases
	}
	if len(w.latest) < shakeCases || persists {
		return NoNews, Finding{}
	}
	shaken := w.claimed
	w.Shaken = append(w.Shaken, shaken)
	w.patterns = Patterns{}
	w.claimed = Finding{}
	w.latest = nil
	return HabitShaken, shaken
}

// Claimed returns the habit that was found and has not been shaken off, if there is one.
func (w *Watcher) Claimed() (Finding, bool) { return w.claimed, w.claimed != Finding{} }
