package guess

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"caicai/engine"
)

func TestRaceStandingsGoByGuessesAndThenTime(t *testing.T) {
	setup := DefaultSetup()
	setup.Remind = 0
	setup.Max = 3
	r := NewRace(setup, 6, rand.New(rand.NewPCG(1, 1)))
	secret := func(racer int) string { return r.games[racer].sides[0].secret.String() }
	for second, move := range []struct {
		racer int
		typed string
	}{
		{0, "1234"}, {0, secret(0)},
		{1, "1234"}, {1, "1235"}, {1, "1236"},
		{2, "1234"}, {2, secret(2)},
		{3, secret(3)},
		{5, "1234"},
	} {
		if err := r.Enter(move.racer, move.typed, time.Duration(second)*time.Second); err != nil {
			t.Fatal(err)
		}
	}
	r.GiveUp(4)
	r.GiveUp(3)
	want := []Standing{
		{3, 1, Won, 1, 6, 7 * time.Second}, {0, 2, Won, 2, 5, time.Second}, {2, 2, Won, 3, 4, 6 * time.Second},
		{Racer: 5, Guesses: 1}, {Racer: 1, Guesses: 3, Outcome: UsedUp}, {Racer: 4, Outcome: GaveUp},
	}
	if got := r.Standings(); !reflect.DeepEqual(got, want) {
		t.Errorf("Standings() = %v\nwant %v", got, want)
	}
	if board, playing := r.Board(3); playing || r.Game(3) != nil {
		t.Errorf("Board(3) = %v, %v and Game(3) = %v; want no game while somebody plays", board, playing, r.Game(3))
	}
	if err := r.Enter(1, "9876", 0); !errors.Is(err, ErrOutOfTurn) {
		t.Errorf("Enter() by a racer with no guesses left = %v, want ErrOutOfTurn", err)
	}
	r.GiveUp(5)
	if !r.Over() || r.Game(4).Phase() != Over || r.Game(4).Board().Answer.String() != secret(4) {
		t.Error("the end does not show the answer")
	}
}

func TestAGameBetweenFriendsSeenFromEachSeat(t *testing.T) {
	for name, c := range map[string]struct {
		guesses   []string
		forfeiter int
		want      [2]Outcome
		turns     [2]int
	}{
		"first wins":            {[]string{"5678", "1235"}, -1, [2]Outcome{Won, Lost}, [2]int{1, 1}},
		"second wins":           {[]string{"5679", "1235", "5670", "1234"}, -1, [2]Outcome{Lost, Won}, [2]int{2, 2}},
		"drawn":                 {[]string{"5678", "1234"}, -1, [2]Outcome{Drawn, Drawn}, [2]int{1, 1}},
		"first leaves too soon": {[]string{"5679"}, 0, [2]Outcome{GaveUp, Walkover}, [2]int{1, 0}},
		"second leaves":         {[]string{"5679", "1235"}, 1, [2]Outcome{Walkover, GaveUp}, [2]int{1, 1}},
		"a last chance left":    {[]string{"5678"}, 1, [2]Outcome{Walkover, GaveUp}, [2]int{1, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			g := New(NewSetup(FriendMode, Classic()), rand.New(rand.NewPCG(1, 1)))
			names := engine.Names{"Ann", "Bob"}
			g.SetNames(names)
			for i, typed := range append([]string{"1234", "5678"}, c.guesses...) {
				if typist := g.SideToType(); typist != i%2 || g.Enter(typed) != nil {
					t.Fatalf("SideToType() = %d before %s, want %d and the number accepted", typist, typed, i%2)
				}
			}
			if c.forfeiter >= 0 {
				g.Forfeit(c.forfeiter)
			}
			for side := range 2 {
				seen, err := Restore(g.SeenFrom(side).Record())
				if err != nil {
					t.Fatal(err)
				}
				own := seen.Boards()[0]
				if seen.Outcome() != c.want[side] || seen.Phase() != Over || seen.Names()[0] != names[side] ||
					len(own.Turns) != c.turns[side] || own.Answer.String() != []string{"5678", "1234"}[side] {
					t.Errorf("seat %d sees %q, %q and %+v; want %q, their own name first, %d turns and the answer",
						side, seen.Outcome(), seen.Names(), own, c.want[side], c.turns[side])
				}
			}
		})
	}
}

func TestAPrivateDailyFollowsFromItsKeyAndDayAlone(t *testing.T) {
	secret := func(day Day, key string) Number { return NewPrivateDaily(day, []byte(key)).sides[0].secret }
	const day Day = "2026-12-01"
	n := secret(day, "one")
	if n != secret(day, "one") || n == secret(day, "two") || n == secret(day.Next(), "one") || n == day.secret() {
		t.Errorf("NewPrivateDaily(%s) has the secret %v, want the same one for that day and key only", day, n)
	}
}
