package opponent

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"caicai/engine"
	"caicai/engine/rps"
)

func TestRandomIsUniformWhateverCameBefore(t *testing.T) {
	const rounds = 90_000
	o := New(rps.RandomRival, "", engine.SeededSource(1).Stream("opponent"))
	var pairs [9]float64
	last := o.Throw()
	for range rounds {
		next := o.Throw()
		pairs[3*last+next]++
		last = next
	}
	chi := 0.0
	for _, seen := range pairs {
		chi += (seen - rounds/9) * (seen - rounds/9) / (rounds / 9)
	}
	if chi > 26.1 { // the 99.9% point at 8 degrees of freedom
		t.Errorf("chi-squared over the pairs %v is %.1f, want at most 26.1", pairs, chi)
	}
}

// net plays a player against an opponent and returns the opponent's net wins.
func net(o, player rps.Opponent, rounds int) (wins int) {
	for range rounds {
		own := o.Throw()
		other := player.Throw()
		wins += [...]int{rps.Win: 1, rps.Loss: -1}[own.Against(other)]
		o.Observe(own, other)
		player.Observe(other, own)
	}
	return wins
}

func seeded(n uint64) *rand.Rand { return rand.New(rand.NewPCG(n, n)) }

func TestEachHabitDoesWhatItsDescriptionSays(t *testing.T) {
	// After it threw rock and then paper, against scissors and then rock.
	want := map[rps.Habit]rps.Throw{
		"rock": rps.Rock, "paper": rps.Paper, "scissors": rps.Scissors,
		"cycle_up": rps.Scissors, "cycle_down": rps.Rock,
		"win_stay": rps.Paper, "answer": rps.Paper, "copy": rps.Rock, "lose_stay": rps.Rock,
		"slow_answer": rps.Rock, "pairs": rps.Paper,
	}
	for _, r := range rules() {
		o := New(rps.HabitRival, r.name, seeded(1))
		o.Observe(rps.Rock, rps.Scissors)
		o.Observe(rps.Paper, rps.Rock)
		followed := 0
		for range 1200 {
			if o.Throw() == want[r.name] {
				followed++
			}
		}
		if followed < 950 || followed > 1050 {
			t.Errorf("%s: %v in %d of 1200, want five in six", r.name, want[r.name], followed)
		}
	}
}

func TestTheReaderBeatsEveryHabit(t *testing.T) {
	for _, r := range rules() {
		if wins := net(New(rps.ReaderRival, "", seeded(1)), New(rps.HabitRival, r.name, seeded(2)), 200); wins < 100 {
			t.Errorf("against %s the reader has %d net wins in 200 rounds, want at least 100", r.name, wins)
		}
	}
}

// An exploiter runs a copy of the reader, jitter aside, and beats what it would throw.
type exploiter struct{ twin rps.Opponent }

func (m exploiter) Throw() rps.Throw             { return m.twin.Throw().Counter() }
func (m exploiter) Observe(own, other rps.Throw) { m.twin.Observe(other, own) }

func TestTheReaderLosesLittleEvenToACopyOfItself(t *testing.T) {
	total := 0
	for seed := range uint64(10) {
		total += net(New(rps.ReaderRival, "", seeded(seed)), exploiter{New(rps.ReaderRival, "", seeded(seed+100))}, 500)
	}
	if total < -300 { // it would be -5000 if it kept betting
		t.Errorf("the reader has %d net wins in 10 matches of 500, want at least -300", total)
	}
}

func TestTheReaderStillLearnsAfterALongStretchOfChance(t *testing.T) {
	o := New(rps.ReaderRival, "", seeded(1))
	net(o, randomPlayer{seeded(2)}, 3000)
	if wins := net(o, New(rps.HabitRival, "copy", seeded(3)), 200); wins < 90 {
		t.Errorf("after random play the reader has %d net wins in 200 rounds against copy, want at least 90", wins)
	}
}

// BenchmarkReader times a throw, and weighs the reader, after so many rounds.
func BenchmarkReader(b *testing.B) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1024
	}
	for name, player := range map[string]rps.Opponent{"chance": randomPlayer{seeded(2)}, "rock": rockPlayer{}} {
		o := New(rps.ReaderRival, "", seeded(1))
		played := 0
		for _, rounds := range []int{10_000, 1_000_000} {
			b.Run(fmt.Sprint(name, "-", rounds), func(b *testing.B) {
				net(o, player, rounds-played)
				played = rounds
				for b.Loop() {
					net(o, player, 1)
				}
				b.ReportMetric(heap(), "heap-KiB")
			})
		}
	}
}

// A rockPlayer leaves most signals silent for ever, which is when fading numbers
// could get small enough to be slow.
type rockPlayer struct{ randomPlayer }

func (rockPlayer) Throw() rps.Throw { return rps.Rock }

func TestTheLadderDealsUncrackedHabitsFromItsFoot(t *testing.T) {
	cracked := map[rps.Habit]int{}
	rng := seeded(1)
	for range rules() {
		dealt := DealHabit(cracked, rng)
		if _, again := cracked[dealt]; again || slices.Index(Ladder(), dealt) >= len(cracked)+rungsDealt {
			t.Fatalf("DealHabit(%v) = %s, want one of the %d easiest uncracked habits", cracked, dealt, rungsDealt)
		}
		cracked[dealt] = 1
	}
	for _, r := range rules() {
		if cracked[r.name] == 0 {
			t.Errorf("%s is not on the ladder", r.name)
		}
	}
}

func TestTheRoundsAgainstAHabit(t *testing.T) {
	rounds := []rps.Round{{Player: rps.Paper}, {Player: rps.Rock, Opponent: rps.Paper}, {Opponent: rps.Scissors}}
	if against, of := Against("copy", rounds); !slices.Equal(against, []int{2}) || of != 2 {
		t.Errorf("Against(copy) = %v, %d; want [2], 2", against, of)
	}
}

func TestTheForecastIsTheOneThatWasPlayedOn(t *testing.T) {
	m := rps.NewMatch(rps.Setup{Opponent: rps.ReaderRival}, "")
	m.Attach(New(rps.ReaderRival, "", seeded(1)), nil)
	for range 40 {
		_, _ = m.Play(rps.Rock)
	}
	_, _ = m.Play(rps.Scissors)
	if f, _ := m.Forecast(); f.Throw != rps.Rock || f.Chance < 80 {
		t.Errorf("Forecast() = %+v, want rock with a chance of at least 80", f)
	}
}
