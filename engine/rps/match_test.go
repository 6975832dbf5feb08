package rps

import (
	"errors"
	"fmt"
	"slices"
	"strings"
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

func seated(setup Setup, opponent Opponent) *Match {
	m := NewMatch(setup, "")
	m.Attach(opponent, nil)
	return m
}

func playAll(t *testing.T, m *Match, throws string) {
	t.Helper()
	for i := range throws {
		if _, err := m.Play(throwOf(throws[i])); err != nil {
			t.Fatalf("Play() in round %d = %v, want nil", i+1, err)
		}
	}
}

func TestAllNineOutcomes(t *testing.T) {
	for pair, want := range map[string]Outcome{
		"RR": Tie, "RP": Loss, "RS": Win, "PR": Win, "PP": Tie, "PS": Loss, "SR": Loss, "SP": Win, "SS": Tie,
	} {
		t.Run(pair, func(t *testing.T) {
			if got := throwOf(pair[0]).Against(throwOf(pair[1])); got != want {
				t.Errorf("%s: %v, want %v", pair, got, want)
			}
		})
	}
}

func TestOpponentThrowsBeforeItHearsOfTheRound(t *testing.T) {
	opponent := &script{throws: "RS"}
	m := seated(DefaultSetup(), opponent)
	if !slices.Equal(opponent.log, []string{"throw R"}) {
		t.Fatalf("before the first key the opponent has done %q, want only its throw of rock", opponent.log)
	}
	playAll(t, m, "P")
	if want := []string{"throw R", "saw RP", "throw S"}; !slices.Equal(opponent.log, want) {
		t.Errorf("calls %v, want %v", opponent.log, want)
	}
}

func TestScore(t *testing.T) {
	m := seated(DefaultSetup(), &script{throws: "R"})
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
		t.Errorf("Play() after the end = %v with %d rounds, want ErrOver with 8", err, len(m.Rounds()))
	}
}

func TestLengthsAndMatchPoint(t *testing.T) {
	// The opponent throws rock, so P wins, S loses and R ties.
	for _, c := range []struct {
		firstTo, rounds        int
		throws                 string
		over, player, opponent bool
	}{
		{0, 0, "PPP", false, false, false},
		{2, 0, "PR", false, true, false},
		{2, 0, "PS", false, true, true},
		{2, 0, "SPRS", true, false, false},
		{0, 5, "P", false, false, false},
		{0, 5, "SS", false, false, true},
		{0, 5, "PPP", false, false, false}, // already decided
		{0, 3, "PS", false, true, true},
		{0, 3, "RRR", true, false, false},
	} {
		t.Run(fmt.Sprintf("%+v", c), func(t *testing.T) {
			m := seated(Setup{RandomRival, c.firstTo, c.rounds}, &script{throws: "R"})
			playAll(t, m, c.throws)
			player, opponent := m.Setup().MatchPoint(m.Score())
			if m.Over() != c.over || !c.over && (player != c.player || opponent != c.opponent) {
				t.Errorf("Over() = %v and MatchPoint() = %v, %v; want %+v", m.Over(), player, opponent, c)
			}
		})
	}
}

func TestTheSealShownBeforeARoundOpensAfterIt(t *testing.T) {
	m := NewMatch(DefaultSetup(), "")
	m.Attach(&script{throws: "P"}, strings.NewReader("0123456789abcdeffedcba9876543210"))
	shown := m.Seal()
	playAll(t, m, "S")
	// As sha256sum has it.
	const sealed, seal = "P:30313233343536373839616263646566", "625291db64fcd718"
	if r := m.Rounds()[0]; shown != seal || r.Seal() != seal || r.Sealed() != sealed || m.Seal() == seal {
		t.Errorf("Seal() = %s, opened as %s and %s, and next %s; want %s, opened as %s, and then another",
			shown, r.Sealed(), r.Seal(), m.Seal(), seal, sealed)
	}
}

func TestFriendsThrowsArePlayedOnceBothAreIn(t *testing.T) {
	m := NewMatch(Setup{Opponent: FriendRival, FirstTo: 1}, "")
	for _, changed := range []Throw{Rock, Paper} {
		if played, err := m.Submit(Right, changed); played || err != nil || m.Ready() != [2]bool{Right: true} {
			t.Fatalf("Submit(Right) = %v, %v and Ready() = %v; want false, nil and [false true]",
				played, err, m.Ready())
		}
	}
	if played, _ := m.Submit(Left, Scissors); !played || m.Rounds()[0] != (Round{Player: Scissors, Opponent: Paper}) {
		t.Fatalf("after both throws Rounds() = %v, want scissors against paper", m.Rounds())
	}
	if _, err := m.Submit(Left, Rock); !errors.Is(err, ErrOver) || m.Ready() != [2]bool{} {
		t.Errorf("Submit() after the end = %v and Ready() = %v, want ErrOver and nobody ready", err, m.Ready())
	}
}

func TestValidateNamesTheValue(t *testing.T) {
	for says, setup := range map[string]Setup{
		`opponent is "cat"`: {Opponent: "cat"},
		"first_to is -1":    {Opponent: RandomRival, FirstTo: -1},
		"rounds is 10000":   {Opponent: RandomRival, Rounds: 10000},
		"both set":          {Opponent: RandomRival, FirstTo: 1, Rounds: 1},
	} {
		t.Run(says, func(t *testing.T) {
			if err := setup.Validate(); !errors.Is(err, ErrSetup) || !strings.Contains(err.Error(), says) {
				t.Errorf("Validate() of %+v = %v, want an ErrSetup that says %q", setup, err, says)
			}
		})
	}
}

func TestAForfeitSeenFromEachSide(t *testing.T) {
	m := NewMatch(Setup{Opponent: FriendRival, FirstTo: 3}, "")
	m.SetNames([2]string{"Ann", "Bob"})
	_ = m.Add(Round{Player: Rock, Opponent: Scissors})
	m.Forfeit(Left)
	for side, want := range []struct {
		name   string
		throw  Throw
		result Outcome
	}{{"Ann", Rock, Loss}, {"Bob", Scissors, Win}} {
		seen, err := Restore(m.SeenFrom(Side(side)).Record())
		if err != nil {
			t.Fatal(err)
		}
		result, has := seen.Result()
		name := seen.Names()[Left]
		throw := seen.Rounds()[0].Player
		if !has || result != want.result || name != want.name || throw != want.throw {
			t.Errorf("side %d sees the result %v, %v, the name %q and the throw %v; want %+v",
				side, result, has, name, throw, want)
		}
	}
}
