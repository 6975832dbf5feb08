package guess

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"
)

// wander makes random moves, legal or not, and calls back after each.
func wander(g *Game, rng *rand.Rand, each func()) {
	for range 40 {
		n := g.Setup().Nth(rng.IntN(6))
		[]func(){
			func() { _ = g.Enter(n.String()) }, func() { _ = g.Enter(Score(n, g.Setup().Random(rng)).String()) },
			func() { g.ComputerGuess(n) }, func() { _ = g.Enter(n.String()) }, g.TakeBack, g.Hint,
			func() { g.noteAsVersion1(rng.IntN(10)) }, func() { g.Reply(rng.IntN(4) > 0) },
		}[rng.IntN(8)]()
		if rng.IntN(60) == 0 {
			g.GiveUp()
		}
		each()
	}
}

func TestEveryStateOfEveryModeSurvivesItsJSON(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 120 {
		setup := NewSetup(Modes()[i%len(Modes())], Rules{Digits: 3, LeadingZero: i%5 == 0})
		if setup.Mode == DailyMode {
			setup = DailySetup("2026-01-01")
		} else if setup.Mode != ReverseMode {
			setup.Remind = 2
			setup.Max = 4
		}
		g := New(setup, rng)
		wander(g, rng, func() {
			var record Record
			data, _ := json.Marshal(g.Record())
			if err := json.Unmarshal(data, &record); err != nil {
				t.Fatal(err)
			}
			if restored, err := Restore(record); err != nil || !reflect.DeepEqual(restored, g) {
				t.Fatalf("Restore(%s) = %+v, %v; want %+v", data, restored, err, g)
			}
		})
	}
}

func FuzzRestore(f *testing.F) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, mode := range []Mode{ClassicMode, EvilMode, ReverseMode, DuelMode, FriendMode} {
		g := New(NewSetup(mode, Rules{Digits: 3}), rng)
		wander(g, rng, func() {})
		data, _ := json.Marshal(g.Record())
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var record Record
		if json.Unmarshal(data, &record) != nil {
			return
		}
		if g, err := Restore(record); err == nil && g.Setup().Digits < 5 {
			wander(g, rand.New(rand.NewPCG(1, 1)), func() {})
			if _, err := Restore(g.Record()); err != nil {
				t.Errorf("played on, %s became unreadable: %v", data, err)
			}
		}
	})
}

func TestRestoreRefusesWhatCannotHaveHappened(t *testing.T) {
	secret := Event{Kind: SecretSet, Number: Spell(1, 2, 3, 4)}
	for name, events := range map[string][]Event{
		"no secret":    {},
		"a false clue": {secret, {Kind: Guessed, Number: Spell(5, 6, 7, 8), Clue: &Clue{1, 0}}},
		"no such side": {secret, {Kind: Hinted, Seat: 1}},
		"early reveal": {secret, {Kind: Revealed}},
		"unknown kind": {secret, {Kind: "dance"}},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := Restore(Record{Setup: DefaultSetup(), Events: events}); err == nil {
				t.Errorf("Restore(%+v) gave no error, want one", events)
			}
		})
	}
}

// These values are a promise to players. If this test fails, mend the code.
func TestDailyNumbersAndChallengeCodesArePinned(t *testing.T) {
	for day, want := range map[Day]string{"2026-01-01": "1894", "2026-12-25": "6519", "2028-02-29": "6238"} {
		t.Run(string(day), func(t *testing.T) {
			if g := New(DailySetup(day), nil); g.Enter(want) != nil || g.Outcome() != Won {
				t.Errorf("%s: %v, want %s", day, day.secret(), want)
			}
		})
	}
	for code, want := range map[string]struct {
		setup  Setup
		secret string
	}{
		"UFDM-BXYP-SRXX": {DefaultSetup(), "7248"},
		"JWYH-HQFN-ERYX": {NewSetup(ClassicMode, RepeatsPreset.Rules()), "1123"},
		"HUYH-UHVH-FJNB": {
			Setup{
				Mode: DuelMode, Rules: Rules{Digits: 6, LeadingZero: true},
				Hard: true, Remind: 3, Max: 99, Strength: Perfect,
			},
			"098765",
		},
	} {
		t.Run(code, func(t *testing.T) {
			made, _ := deal(want.setup, number(t, want.secret)).Challenge()
			read, err := ParseChallenge(code)
			if err != nil {
				t.Fatalf("ParseChallenge(%s) = %v, want nil", code, err)
			}
			if made.String() != code {
				t.Errorf("Challenge() = %v, want %s", made, code)
			}
			if secret := read.Start().sides[0].secret; read.Setup() != want.setup || secret.String() != want.secret {
				t.Errorf("ParseChallenge(%s) has %+v and %v, want %+v", code, read.Setup(), secret, want)
			}
		})
	}
}

func TestAMistypedCodeIsRefused(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 30 {
		c, _ := New(DefaultSetup(), rng).Challenge()
		code := strings.ReplaceAll(strings.ToLower(c.String()), "-", "")
		if read, err := ParseChallenge(" " + code[:4] + "－" + code[4:] + "\r\n"); err != nil || read != c {
			t.Fatalf("ParseChallenge() of an untidy %s = %v, %v; want %v", code, read, err, c)
		}
		slips := []string{code[1:], code + "a"}
		for i := range code {
			for letter := 'a'; letter <= 'z'; letter++ {
				slips = append(slips, code[:i]+string(letter)+code[i+1:])
			}
			if i > 0 {
				slips = append(slips, code[:i-1]+code[i:i+1]+code[i-1:i]+code[i+1:])
			}
		}
		for _, slip := range slips {
			if _, err := ParseChallenge(slip); err == nil && slip != code {
				t.Errorf("ParseChallenge(%s) gave no error, want one for this slip in %s", slip, code)
			}
		}
	}
}

func FuzzParseChallenge(f *testing.F) {
	f.Add("UFDM-BXYP-SRXX")
	f.Add("UFDM-BXYP-SRXX-AAAA")
	f.Fuzz(func(t *testing.T, typed string) {
		if c, err := ParseChallenge(typed); err == nil {
			if again, err := ParseChallenge(c.String()); err != nil || again != c || c.Start().Phase() == Over {
				t.Errorf("%q read as %v, and that as %v, %v", typed, c, again, err)
			}
		}
	})
}

func TestDaysFollowEachOtherAcrossDaylightSaving(t *testing.T) {
	zone, err := time.LoadLocation("America/New_York")
	if err != nil {
		t.Fatal(err)
	}
	clocksForward := time.Date(2026, 3, 8, 0, 1, 0, 0, zone)
	clocksBack := time.Date(2026, 11, 1, 0, 1, 0, 0, zone)
	for _, change := range []time.Time{clocksForward, clocksBack} {
		late := time.Date(2026, change.Month(), change.Day()+1, 23, 59, 0, 0, zone)
		if DayOf(change.Add(-2*time.Minute)).Next() != DayOf(change) || DayOf(change).Next() != DayOf(late) {
			t.Errorf("DayOf() around %v = %s, %s, %s; want three days in a row",
				change, DayOf(change.Add(-2*time.Minute)), DayOf(change), DayOf(late))
		}
	}
}

// noteAsVersion1 plays the event that notes were first saved as. Only saved games still have it.
func (g *Game) noteAsVersion1(digit int) {
	if g.Phase() == AwaitGuess && g.Setup().Range.Has(digit) {
		g.play(Event{Kind: Noted, Digit: &digit})
	}
}
