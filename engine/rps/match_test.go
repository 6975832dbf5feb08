package rps

import (
	"errors"
	"slices"
	"testing"
)

// script throws from a list, and logs how it is called.
type script struct {
	throws string
	log    []string
}

func throwOf(letter byte) Throw { return map[byte]Throw{'R': Rock, 'P': Paper, 'S': Scissors}[letter] }

func (s *script) Throw() Throw {
	t := throwOf(s.throws[0])
	s.throws = s.throws[1:] + s.throws[:1]
	s.log = append(s.log, "throw "+t.String())
	return t
}

func (s *script) Observe(own, other Throw) { s.log = append(s.log, "saw "+own.String()+other.String()) }

func playAll(t *testing.T, m *Match, throws string) {
	t.Helper()
	for i := range throws {
		if _, err := m.Play(throwOf(throws[i])); err != nil {
			t.Fatalf("round %d: %v", i+1, err)
		}
	}
}

func TestAllNineOutcomes(t *testing.T) {
	for pair, want := range map[string]Outcome{
		"RR": Tie, "RP": Loss, "RS": Win, "PR": Win, "PP": Tie, "PS": Loss, "SR": Loss, "SP": Win, "SS": Tie,
	} {
		if got := throwOf(pair[0]).Against(throwOf(pair[1])); got != want {
			t.Errorf("%s: %v, want %v", pair, got, want)
		}
	}
}

func TestOpponentThrowsBeforeItHearsOfTheRound(t *testing.T) {
	opponent := &script{throws: "RS"}
	m := NewMatch(opponent)
	if !slices.Equal(opponent.log, []string{"throw R"}) {
		t.Fatalf("before the first key: %v", opponent.log)
	}
	playAll(t, m, "P")
	if want := []string{"throw R", "saw RP", "throw S"}; !slices.Equal(opponent.log, want) {
		t.Errorf("calls %v, want %v", opponent.log, want)
	}
}

func TestScore(t *testing.T) {
	m := NewMatch(&script{throws: "R"})
	playAll(t, m, "PPPRSSPS")
	want := Score{
		Wins: 4, Losses: 3, Ties: 1, Streak: -1, BestStreak: 3, WorstStreak: 2,
		PlayerThrows: [3]int{1, 4, 3}, OpponentThrows: [3]int{8, 0, 0},
	}
	if m.Score() != want {
		t.Errorf("score %+v, want %+v", m.Score(), want)
	}
	m.End()
	if _, err := m.Play(Rock); !errors.Is(err, ErrOver) || len(m.Rounds()) != 8 {
		t.Errorf("a throw after the end: %v, %d rounds", err, len(m.Rounds()))
	}
}
