package guess

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

func TestCreditsAddUpToTheClue(t *testing.T) {
	rules := Rules{Digits: 5, LeadingZero: true}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		secret := rules.Random(rng)
		guess := rules.Random(rng)
		var counts [3]uint8
		for place, credit := range Credits(secret, guess) {
			counts[credit]++
			if credit == CreditA != (secret.Digit(place) == guess.Digit(place)) {
				t.Fatalf("Credits(%v, %v)[%d] = %d, want an A just where the digits agree",
					secret, guess, place, credit)
			}
		}
		if got := (Clue{counts[CreditA], counts[CreditB]}); got != Score(secret, guess) {
			t.Fatalf("Credits(%v, %v) add up to %v, want %v", secret, guess, got, Score(secret, guess))
		}
	}
}

func TestPraiseIsEarned(t *testing.T) {
	for _, c := range []struct {
		guesses, skill, luck int
		want                 Praise
	}{
		{2, 100, 100, Lucky},
		{4, 40, 95, Lucky},
		{2, 100, 57, Brilliant},
		{5, 80, 99, Brilliant},
		{5, 79, 50, WellPlayed},
		{6, 100, 10, WellPlayed},
		{5, 59, 90, NoPraise},
		{7, 100, 1, NoPraise},
		{9, 20, 50, JustInTime},
	} {
		r := Result{Setup: DefaultSetup(), Guesses: c.guesses, Outcome: Won}
		if got := r.Praise(c.skill, c.luck); got != c.want {
			t.Errorf("Praise(%d, %d) of %d guesses = %q, want %q", c.skill, c.luck, c.guesses, got, c.want)
		}
		r.Assisted = true
		if got := r.Praise(c.skill, c.luck); got != NoPraise {
			t.Errorf("Praise(%d, %d) of %d guesses with hints = %q, want none", c.skill, c.luck, c.guesses, got)
		}
	}
}

func TestACodeCarriesItsSendersResult(t *testing.T) {
	g, secret, _ := start(DefaultSetup())
	bare, _ := g.Challenge()
	for guesses := range 128 {
		for _, sender := range []Attempt{{guesses, false}, {guesses, true}} {
			code := bare.From(sender).String()
			c, err := ParseChallenge(code)
			if err != nil || !strings.HasPrefix(code, bare.String()+"-") {
				t.Fatalf("ParseChallenge(%s) = %v; want no error, and a code that starts with %s", code, err, bare)
			}
			restored, err := Restore(c.Start().Record())
			if got, known := restored.Sender(); err != nil || !known || got != sender || restored.Begun() {
				t.Fatalf("%s gives %v, %v; want %v", code, got, err, sender)
			}
			guessAll(t, restored, secret)
			if restored.Outcome() != Won {
				t.Fatalf("guessing %s in the game of %s gives %q, want %q", secret, code, restored.Outcome(), Won)
			}
		}
	}
	if _, known := bare.Start().Sender(); known || bare.From(Attempt{Guesses: 128}) != bare {
		t.Error("a result came from nowhere, or one too long was cut down")
	}
}

func TestAnyOneSlipInALongCodeIsRefused(t *testing.T) {
	g, _, _ := start(DefaultSetup())
	c, _ := g.Challenge()
	code := strings.ToLower(strings.ReplaceAll(c.From(Attempt{Guesses: 5}).String(), "-", ""))
	for i := range code {
		slips := []string{code[:i] + code[i+1:]}
		if i > 0 {
			slips = append(slips, code[:i-1]+code[i:i+1]+code[i-1:i]+code[i+1:])
		}
		for _, letter := range codeLetters {
			slips = append(slips, code[:i]+string(letter)+code[i+1:])
		}
		for _, slip := range slips {
			if _, err := ParseChallenge(slip); err == nil && slip != code {
				t.Errorf("ParseChallenge(%s) gave no error, want one for this slip in %s", slip, code)
			}
		}
	}
}

func TestAttemptsFromBestToWorst(t *testing.T) {
	order := []Attempt{{3, false}, {3, true}, {4, false}, {99, true}, {}}
	for i, a := range order {
		for j, b := range order {
			want := max(min(j-i, 1), -1)
			if got := a.Compare(b); got != want {
				t.Errorf("%v.Compare(%v) = %d, want %d", a, b, got, want)
			}
		}
	}
}

func TestTheSecondFriendIsOnTheirLastChanceOnceTheFirstIsDone(t *testing.T) {
	g, _, _ := start(NewSetup(FriendMode, Classic()))
	for _, move := range []struct {
		typed string
		want  bool
	}{{"1234", false}, {"5678", false}, {"1023", false}, {"1023", false}, {"5678", true}, {"1024", false}} {
		guessAll(t, g, move.typed)
		if g.LastChance() != move.want {
			t.Errorf("after %s, the last chance is %v", move.typed, !move.want)
		}
	}
}

func TestParseDay(t *testing.T) {
	for typed, want := range map[string]Day{
		"2026-12-01": "2026-12-01", " 2026/12/1\r": "2026-12-01", "２０２６－１２－０１": "2026-12-01", "2024.2.29": "2024-02-29",
		"2026-02-29": "", "12-01": "", "": "", "2026-12-01x": "",
	} {
		if got, err := ParseDay(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("ParseDay(%q) = %q, %v; want %q, with an error only if that is empty", typed, got, err, want)
		}
	}
}

func TestUntilNextDayLandsOnItsFirstMoment(t *testing.T) {
	for _, name := range []string{"UTC", "America/New_York", "America/Santiago"} { // the last skips a midnight
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Skip("this system has no time zones")
		}
		for now := time.Date(2024, 1, 1, 9, 30, 0, 0, zone); now.Year() == 2024; now = now.Add(13 * time.Hour) {
			next := now.Add(UntilNextDay(now))
			if DayOf(next) != DayOf(now).Next() || DayOf(next.Add(-time.Second)) != DayOf(now) {
				t.Fatalf("UntilNextDay(%v) leads to %v, want the first second of %s", now, next, DayOf(now).Next())
			}
		}
	}
}
