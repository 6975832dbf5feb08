package guess

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"
)

func TestARefusedNumberNamesItsRemedy(t *testing.T) {
	six := Rules{Digits: 4, Range: OneToSix}
	for _, c := range []struct {
		rules Rules
		typed string
		want  Remedy
	}{
		{Classic(), "1123", Remedy{Option: RepeatsOption}},
		{Classic(), "0123", Remedy{Option: LeadingZeroOption}},
		{six, "1278", Remedy{RangeOption, OneToEight}},
		{six, "0123", Remedy{RangeOption, ZeroToNine}},
		{six, "12345", Remedy{Option: DigitsOption}},
		{Rules{Digits: 6}, "112345", Remedy{}},
		{Rules{Digits: 5, Repeats: true}, "112345", Remedy{}},
	} {
		t.Run(fmt.Sprintf("%s under %+v", c.typed, c.rules), func(t *testing.T) {
			_, err := c.rules.Parse(c.typed)
			refusal, _ := errors.AsType[*Refusal](err)
			if got, ok := refusal.Remedy(); ok != (c.want != Remedy{}) || ok && got != c.want {
				t.Errorf("Remedy() = %+v, %v; want %+v", got, ok, c.want)
			}
		})
	}
}

func TestCluesThatNothingFitsNameTheirRemedy(t *testing.T) {
	for _, c := range []struct {
		rules Rules
		clues string
		want  Remedy
	}{
		{Classic(), "1234=0A0B 5678=0A0B", Remedy{Option: RepeatsOption}},
		{Rules{Digits: 4, Range: OneToSix}, "1234=0A1B", Remedy{RangeOption, OneToSeven}},
		{Classic(), "1234=3A1B", Remedy{}},
	} {
		t.Run(c.clues, func(t *testing.T) {
			turns, _ := ReadClues(c.clues, c.rules)
			if got, ok := c.rules.Remedy(turns); ok != (c.want != Remedy{}) || ok && got != c.want {
				t.Errorf("Remedy(%v) = %+v, %v; want %+v", turns, got, ok, c.want)
			}
		})
	}
}

func TestRulesThatCannotBePlayedAreRefused(t *testing.T) {
	daily := DailySetup("2026-12-25")
	daily.Repeats = true
	for _, s := range []Setup{
		daily, NewSetup(ClassicMode, Rules{Digits: 6, Repeats: true}), NewSetup(EvilMode, Rules{Digits: 4, Range: 99}),
		NewSetup(ClassicMode, Rules{Digits: 4, Range: OneToNine, LeadingZero: true}),
	} {
		if err := s.Validate(); !errors.Is(err, ErrSetup) {
			t.Errorf("Validate() of %+v = %v, want ErrSetup", s, err)
		}
	}
}

// A setup's JSON is the key of its record, so that of an older setup must never change.
func TestTheJSONOfASetup(t *testing.T) {
	for rules, want := range map[Rules]string{
		Classic(): `{"mode":"classic","digits":4,"leading_zero":false,"hard":false,"remind":7,"max":9}`,
		RepeatsPreset.Rules(): `{"mode":"classic","digits":4,"leading_zero":false,"range":"1-6","repeats":true,` +
			`"hard":false,"remind":6,"max":8}`,
	} {
		got, _ := json.Marshal(NewSetup(ClassicMode, rules))
		var back Setup
		if err := json.Unmarshal(got, &back); string(got) != want || err != nil || back.Rules != rules {
			t.Errorf("Marshal() = %s, which reads back as %+v, %v; want %s and the same rules", got, back, err, want)
		}
	}
}

func TestEveryGameHasACodeAndCanBeRestored(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, rules := range everyRules(MaxDigits) {
		hardest := NewSetup(DuelMode, rules)
		hardest.Strength = Perfect
		hardest.Hard = true
		hardest.Remind = MaxLimit - 1
		hardest.Max = MaxLimit
		for _, g := range []*Game{
			New(NewSetup(ClassicMode, rules), rng),
			New(NewSetup(EvilMode, rules), rng),
			deal(hardest, rules.Nth(rules.Count()-1)),
		} {
			made, offered := g.Challenge()
			read, err := ParseChallenge(made.String())
			if !offered || err != nil || read != made || read.Start().sides[0].secret != g.sides[0].secret {
				t.Fatalf("ParseChallenge(%v) = %+v, %v; want the game of %+v with its secret",
					made, read, err, g.Setup())
			}
			entered := g.Enter(rules.Random(rng).String())
			saved, _ := json.Marshal(g.Record())
			var record Record
			decoded := json.Unmarshal(saved, &record)
			if _, err := Restore(record); errors.Join(entered, decoded, err) != nil {
				t.Fatalf("playing and restoring %s gives %v, want nil", saved, errors.Join(entered, decoded, err))
			}
		}
	}
}

func TestOtherRulesBringTheirOwnLimits(t *testing.T) {
	own := DefaultSetup().WithMax(20)
	if got := own.WithRules(LeadingZeroPreset.Rules()); got.Max != 20 {
		t.Errorf("WithRules() of a game of the same size has Max %d, want the player's own 20", got.Max)
	}
	if got := own.WithRules(Rules{Digits: 6}.WithRepeats(true)); got.Digits != 5 || got.Remind != 10 || got.Max != 12 {
		t.Errorf("WithRules(6 digits with repeats) = %+v, want Digits 5, Remind 10 and Max 12", got)
	}
}
