package guess

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"caicai/engine"
)

// start returns a game with its secret and a supply of wrong guesses.
func start(setup Setup) (g *Game, secret string, wrong []string) {
	g = New(setup, engine.SeededSource(1).Stream("secret"))
	secret = setup.Random(engine.SeededSource(1).Stream("secret")).String()
	for _, n := range setup.All()[:120] {
		if n.String() != secret {
			wrong = append(wrong, n.String())
		}
	}
	return g, secret, wrong
}

func guessAll(t *testing.T, g *Game, guesses ...string) {
	t.Helper()
	for _, typed := range guesses {
		if err := g.Enter(typed); err != nil {
			t.Fatalf("Enter(%q) = %v, want nil", typed, err)
		}
	}
}

func expect(t *testing.T, g *Game, phase Phase, outcome Outcome) {
	t.Helper()
	if g.Phase() != phase || g.Outcome() != outcome {
		t.Fatalf("phase %d and outcome %q, want %d and %q", g.Phase(), g.Outcome(), phase, outcome)
	}
}

func TestReminderComesOnceAndTheLimitEndsTheGame(t *testing.T) {
	for _, reveal := range []bool{true, false} {
		g, secret, wrong := start(DefaultSetup())
		guessAll(t, g, wrong[:7]...)
		expect(t, g, AskGoOn, Undecided)
		if err := g.Enter(wrong[7]); !errors.Is(err, ErrOutOfTurn) {
			t.Fatalf("a guess during the question: %v", err)
		}
		g.Reply(true)
		guessAll(t, g, wrong[7:9]...)
		expect(t, g, AskReveal, UsedUp)
		if g.Board().Answer.Len() > 0 {
			t.Fatal("the secret is shown before the question is answered")
		}
		g.Reply(reveal)
		expect(t, g, Over, UsedUp)
		if n := g.Board().Answer; (n.Len() > 0) != reveal || (n.String() == secret) != reveal {
			t.Errorf("after Answer(%v) the answer is %q, want %s after true and none after false", reveal, n, secret)
		}
	}
}

func TestARightGuessOnTurnXOrMWins(t *testing.T) {
	for _, setup := range []Setup{DefaultSetup(), DefaultSetup().WithMax(7)} {
		g, secret, wrong := start(setup)
		guessAll(t, g, append(wrong[:6], secret)...)
		expect(t, g, Over, Won)
	}
}

func TestDecliningToGoOnGivesUp(t *testing.T) {
	g, _, wrong := start(DefaultSetup())
	guessAll(t, g, wrong[:7]...)
	g.Reply(false)
	expect(t, g, AskReveal, GaveUp)
}

func TestZeroTurnsOffBothLimits(t *testing.T) {
	setup := DefaultSetup()
	setup.Remind = 0
	setup.Max = 0
	g, _, wrong := start(setup)
	guessAll(t, g, wrong...)
	expect(t, g, AwaitGuess, Undecided)
}

func TestRefusalsCostNoTurn(t *testing.T) {
	g, _, wrong := start(DefaultSetup())
	guessAll(t, g, wrong[0])
	r, ok := errors.AsType[*Refusal](g.Enter(wrong[0]))
	if !ok || r.Reason != AlreadyTried || r.Row != 1 || g.Enter("12345") == nil || len(g.Board().Turns) != 1 {
		t.Errorf("a repeated guess gives %+v and %d turns, want AlreadyTried in row 1 and 1 turn",
			r, len(g.Board().Turns))
	}
}

func TestValidateLimits(t *testing.T) {
	for limits, want := range map[[2]int]error{
		{7, 9}: nil, {0, 1}: nil, {20, 0}: nil, {9, 9}: ErrRemindTooLate, {-1, 9}: ErrSetup, {0, 100}: ErrSetup,
	} {
		t.Run(fmt.Sprint(limits), func(t *testing.T) {
			setup := DefaultSetup()
			setup.Remind = limits[0]
			setup.Max = limits[1]
			if err := setup.Validate(); !errors.Is(err, want) {
				t.Errorf("%v: %v, want %v", limits, err, want)
			}
		})
	}
}

func TestValidate(t *testing.T) {
	with := func(mode Mode, change func(*Setup)) Setup {
		s := NewSetup(mode, Classic())
		if mode == DailyMode {
			s = DailySetup("2026-03-08")
		}
		change(&s)
		return s
	}
	for says, setup := range map[string]Setup{
		`mode is "chess"`:                          with("chess", func(*Setup) {}),
		"digits is 7, but must be from 3 to 6":     with(ClassicMode, func(s *Setup) { s.Digits = 7 }),
		"remind is -1":                             with(ClassicMode, func(s *Setup) { s.Remind = -1 }),
		"max is 100":                               with(ClassicMode, func(s *Setup) { s.Max = 100 }),
		`strength is "easy", but is always ""`:     with(EvilMode, func(s *Setup) { s.Strength = Easy }),
		`strength is "", but must be one of [easy`: with(DuelMode, func(s *Setup) { s.Strength = "" }),
		"hard is true, but is always false in rev": with(ReverseMode, func(s *Setup) { s.Hard = true }),
		"digits is 5, but is always 4 in daily":    with(DailyMode, func(s *Setup) { s.Digits = 5 }),
		`day is "soon"`:                            with(DailyMode, func(s *Setup) { s.Day = "soon" }),
		"only a daily game":                        with(ClassicMode, func(s *Setup) { s.Day = "2026-03-08" }),
	} {
		t.Run(says, func(t *testing.T) {
			if err := setup.Validate(); !errors.Is(err, ErrSetup) || !strings.Contains(err.Error(), says) {
				t.Errorf("Validate() of %+v = %v, want an ErrSetup that says %q", setup, err, says)
			}
		})
	}
}
