package guess

import (
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestHardRefusalNamesTheClue(t *testing.T) {
	setup := DefaultSetup()
	setup.Hard = true
	g, secret, _ := start(setup)
	guessAll(t, g, "1235") // shares no digit with the secret
	if r, ok := errors.AsType[*Refusal](g.Enter("1678")); !ok || r.Reason != AgainstClue || r.Row != 1 {
		t.Errorf("Enter(1678) after 1235 gives %+v, want AgainstClue in row 1", r)
	}
	guessAll(t, g, secret)
}

func TestEvilKeepsTheMostNumbersAliveAndNeverLies(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 10 {
		g, _, _ := start(NewSetup(EvilMode, Classic()).WithMax(4))
		for g.Phase() == AwaitGuess {
			alive := Classic().Fitting(g.Board().Turns)
			n := alive[rng.IntN(len(alive))]
			sizes := map[Clue]int{}
			largest := 0
			for _, secret := range alive {
				sizes[Score(secret, n)]++
				largest = max(largest, sizes[Score(secret, n)])
			}
			guessAll(t, g, n.String())
			if left := len(Classic().Fitting(g.Board().Turns)); left != largest {
				t.Fatalf("the evasive clues %v leave %d numbers, want %d", g.Board().Turns, left, largest)
			}
		}
		g.Reply(true)
		if b := g.Board(); b.Answer.Len() == 0 || b.Misscored() != nil {
			t.Fatalf("the answer after %v is %q, want one that fits every clue", b.Turns, b.Answer)
		}
	}
}

func TestEvilConcedesOnlyTheLastNumber(t *testing.T) {
	a := number(t, "1234")
	b := number(t, "1243")
	two := evasiveClue([]Number{a, b}, a)
	one := evasiveClue([]Number{a}, a)
	if two != (Clue{2, 2}) || one != (Clue{4, 0}) {
		t.Errorf("evasiveClue() = %v with two numbers left and %v with one, want 2A2B and 4A0B", two, one)
	}
}

func TestReverse(t *testing.T) {
	g, _, _ := start(NewSetup(ReverseMode, Classic()))
	g.ComputerGuess(number(t, "1234"))
	if r, ok := errors.AsType[*Refusal](g.Enter("3A1B")); !ok || r.Reason != ImpossibleClue {
		t.Fatalf("Enter(3A1B) gives %+v, want ImpossibleClue", r)
	}
	guessAll(t, g, "0A0B")
	g.ComputerGuess(number(t, "1567"))
	guessAll(t, g, "4A0B")
	expect(t, g, AwaitCorrection, Undecided)
	g.TakeBack()
	expect(t, g, AwaitClue, Undecided)
	guessAll(t, g, "0A4B", "5678")
	expect(t, g, Over, Misscored)
	if b := g.Board(); !slices.Equal(b.Conflict, []int{0, 1}) || !slices.Equal(b.Misscored(), []int{1}) {
		t.Errorf("Conflict = %v and Misscored() = %v, want [0 1] and [1]", b.Conflict, b.Misscored())
	}
}

func TestTwoBoardsGetEqualTurns(t *testing.T) {
	for _, c := range []struct {
		first, second string
		phase         Phase
		outcome       Outcome
	}{
		{"5678", "1234", Over, Drawn}, {"5678", "1235", AskReveal, Won},
		{"5679", "1234", AskReveal, Lost}, {"5679", "1235", AskReveal, UsedUp},
	} {
		t.Run(fmt.Sprintf("%+v", c), func(t *testing.T) {
			g, _, _ := start(NewSetup(FriendMode, Classic()).WithMax(1))
			guessAll(t, g, "1234", "5678", c.first)
			expect(t, g, AwaitGuess, Undecided)
			guessAll(t, g, c.second)
			expect(t, g, c.phase, c.outcome)
		})
	}
}

func TestTheComputersBoardHoldsNoSecret(t *testing.T) {
	g, _, wrong := start(NewSetup(DuelMode, Classic()))
	guessAll(t, g, "5678", wrong[0])
	expect(t, g, AwaitComputer, Undecided)
	if b := g.Board(); !b.Computer || b.Answer.Len() > 0 || g.OwnSecret().String() != "5678" {
		t.Errorf("Board() = %+v and OwnSecret() = %v, want the computer's board with no answer, and 5678",
			b, g.OwnSecret())
	}
}

func TestHintsMarkAGameAndNotesDoNot(t *testing.T) {
	g, _, wrong := start(DefaultSetup())
	for _, digit := range []int{1, 2, 2, 3, 3, 3, 77} {
		g.noteAsVersion1(digit)
	}
	for range 5 {
		g.Hint() // free, before the first guess
	}
	if want := [10]Mark{1: MarkedOut, 2: MarkedIn}; g.Board().Notes != want || g.Assisted() || g.HintWouldMark() {
		t.Errorf("Notes = %v, Assisted() = %v, HintWouldMark() = %v; want %v, false, false",
			g.Board().Notes, g.Assisted(), g.HintWouldMark(), want)
	}
	step := g.Board().Hint
	guessAll(t, g, wrong[0])
	if step != GuessHint || g.Board().Hint != NoHint || !g.HintWouldMark() {
		t.Errorf("Hint = %d before a guess and %d after, and HintWouldMark() = %v; want %d, %d and true",
			step, g.Board().Hint, g.HintWouldMark(), GuessHint, NoHint)
	}
	g.Hint()
	if !g.Assisted() {
		t.Error("a hint after a guess left no mark")
	}
}

func TestAHiddenAnswerCanBeRevealedLater(t *testing.T) {
	for _, mode := range []Mode{ClassicMode, EvilMode} {
		t.Run(string(mode), func(t *testing.T) {
			g, _, wrong := start(NewSetup(mode, Classic()))
			guessAll(t, g, wrong[0])
			g.Reveal()
			if g.Board().Answer.Len() > 0 {
				t.Fatal("revealed during play")
			}
			g.GiveUp()
			g.Reply(false)
			g.Reveal()
			restored, err := Restore(g.Record())
			if err != nil {
				t.Fatalf("Restore(%+v) = %v, want nil", g.Record(), err)
			}
			if board := restored.Board(); restored.Concealed() || board.Answer.Len() == 0 || board.Misscored() != nil {
				t.Errorf("after Reveal(), Concealed() = %v and the answer is %q; want false and one that fits %v",
					restored.Concealed(), board.Answer, board.Turns)
			}
		})
	}
}

func TestConflictIsASmallestOne(t *testing.T) {
	rules := Rules{Digits: 3}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 60 {
		secret := rules.Random(rng)
		turns := make([]Turn, 6)
		for i := range turns {
			turns[i].Guess = rules.Random(rng)
			turns[i].Clue = Score(secret, turns[i].Guess)
		}
		turns[0].Clue = Score(rules.Random(rng), turns[0].Guess)
		subset := func(mask uint) (chosen []Turn) {
			for i, turn := range turns {
				if mask>>i&1 == 1 {
					chosen = append(chosen, turn)
				}
			}
			return chosen
		}
		smallest := 0
		for mask := range uint(1) << len(turns) {
			size := bits.OnesCount(mask)
			isSmaller := smallest == 0 || size < smallest
			if isSmaller && len(rules.Fitting(subset(mask))) == 0 {
				smallest = size
			}
		}
		got := rules.Conflict(turns)
		mask := uint(0)
		for _, i := range got {
			mask |= 1 << i
		}
		if len(got) != smallest || got != nil && len(rules.Fitting(subset(mask))) > 0 {
			t.Fatalf("Conflict(%v) = %v, want %d turns that no number fits", turns, got, smallest)
		}
	}
}

func TestParseClue(t *testing.T) {
	for typed, want := range map[string]string{
		"1A2B": "1A2B", "１ａ ２ｂ": "1A2B", "12": "1A2B", "2b1a": "1A2B", "2B": "0A2B", "4a": "4A0B",
		"": "", "1": "", "123": "", "1a2": "", "1a1a": "", "1a2b3": "",
	} {
		t.Run(typed, func(t *testing.T) {
			if c, err := ParseClue(typed); (err == nil) != (want != "") || err == nil && c.String() != want {
				t.Errorf("%q: %v, %v; want %q", typed, c, err, want)
			}
		})
	}
}

func FuzzParseClue(f *testing.F) {
	f.Add("1a2b")
	f.Fuzz(func(t *testing.T, typed string) {
		if c, err := ParseClue(typed); err == nil {
			if again, err := ParseClue(c.String()); err != nil || again != c {
				t.Errorf("%q read as %v, and that as %v, %v", typed, c, again, err)
			}
		}
	})
}

func TestHardModeBindsThePlayerButNotTheComputer(t *testing.T) {
	setup := NewSetup(DuelMode, Classic())
	setup.Hard = true
	g, _, _ := start(setup)
	boards := g.Boards()
	if !boards[0].Hard || boards[1].Hard {
		t.Errorf("Hard = %v for the player and %v for the computer, want true and false",
			boards[0].Hard, boards[1].Hard)
	}
}
