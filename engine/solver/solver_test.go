package solver

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"caicai/engine/guess"
)

// exhaustive reports whether to run the slow, full sizes in place of a sample.
func exhaustive() bool { return os.Getenv("CAICAI_EXHAUSTIVE") != "" }

// boardOf plays guesses against a classic secret.
func boardOf(t *testing.T, secret, guesses string) (b guess.Board) {
	t.Helper()
	parse := func(typed string) guess.Number {
		n, err := guess.Classic().Parse(typed)
		if err != nil {
			t.Fatal(err)
		}
		return n
	}
	for typed := range strings.FieldsSeq(guesses) {
		b.Turns = append(b.Turns, guess.Turn{Guess: parse(typed), Clue: guess.Score(parse(secret), parse(typed))})
	}
	b.Answer = parse(secret)
	return b
}

// replayed plays every secret, checking that each guess is legal and follows
// from the clues before it alone.
func replayed(t *testing.T, s Strategy) (total, worst int) {
	t.Helper()
	played := map[string]guess.Number{}
	for _, secret := range s.rules.All() {
		clues := ""
		line := s.Line(secret)
		for _, g := range line {
			if _, err := s.rules.Parse(g.String()); err != nil || played[clues].Len() > 0 && played[clues] != g {
				t.Fatalf("Line() plays %v after %s (%v), want an allowed guess, the same for every secret",
					g, clues, err)
			}
			played[clues] = g
			clues += guess.Score(secret, g).String()
		}
		if line[len(line)-1] != secret {
			t.Fatalf("Line(%v) = %v, want it to end with the secret", secret, line)
		}
		total += len(line)
		worst = max(worst, len(line))
	}
	return total, worst
}

func TestEmbeddedStrategiesReachTheLeastTotals(t *testing.T) {
	t.Parallel()
	for rules, want := range map[guess.Rules][2]int{
		guess.Classic(): {23283, 7}, {Digits: 4, LeadingZero: true}: {26274, 7},
		{Digits: 3}: {3151, 7}, {Digits: 3, LeadingZero: true}: {3575, 7},
		guess.BullsAndCowsPreset.Rules(): {14914, 7}, guess.RepeatsPreset.Rules(): {5625, 6},
	} {
		t.Run(name(rules), func(t *testing.T) {
			s, _ := proven(rules)
			if total, worst := replayed(t, s); [2]int{total, worst} != want {
				t.Errorf("total %d, worst %d; want %v", total, worst, want)
			}
		})
	}
}

func TestAGameOfTheSameSizeHasNoOtherGamesStrategy(t *testing.T) {
	// This game has 720 numbers, as has that of 3 digits with a leading 0.
	if mean, known := PerfectMean(guess.Rules{Digits: 6, Range: guess.OneToSix}); known {
		t.Errorf("PerfectMean(6 digits from 1 to 6) = %v, true; want false", mean)
	}
}

// The totals with a range or repeats are those that the solver mmstrat finds.
func TestProveFromNothing(t *testing.T) {
	t.Parallel()
	games := map[guess.Rules]int{
		{Digits: 3}: 3151, {Digits: 3, LeadingZero: true}: 3575,
		{Digits: 3, Range: guess.OneToSix}: 436, {Digits: 4, Range: guess.OneToSeven}: 3639,
		{Digits: 3, Range: guess.OneToEight, Repeats: true}: 2359, guess.RepeatsPreset.Rules(): 5625,
	}
	if exhaustive() {
		games[guess.Rules{Digits: 4, LeadingZero: true}] = 26274
		games[guess.Rules{Digits: 3, LeadingZero: true, Repeats: true}] = 5242
		games[guess.Rules{Digits: 4, Range: guess.OneToSeven, Repeats: true}] = 11228
		games[guess.BullsAndCowsPreset.Rules()] = 14914
	}
	for rules, want := range games {
		t.Run(name(rules), func(t *testing.T) {
			done := 0.0
			s, err := Prove(t.Context(), rules, func(share float64) { done = share })
			if err != nil {
				t.Fatal(err)
			}
			if total, _ := replayed(t, s); total != want || done != 1 {
				t.Errorf("total %d, want %d; progress ended at %v", total, want, done)
			}
		})
	}
}

func TestLargerGamesAreNotProven(t *testing.T) {
	for _, rules := range []guess.Rules{
		{Digits: 5, Range: guess.OneToSix},
		{Digits: 4, Range: guess.OneToNine, Repeats: true},
	} {
		if _, err := Prove(t.Context(), rules, func(float64) {}); !errors.Is(err, ErrTooLarge) {
			t.Errorf("Prove(%+v) = %v, want ErrTooLarge", rules, err)
		}
	}
}

// The totals of the two small games come from always playing the guess of most entropy.
// Ties go to a guess that could win, and then to the lowest.
func TestEstimatesDoAsWellAsTheEntropyRule(t *testing.T) {
	t.Parallel()
	games := map[guess.Rules]int{
		{Digits: 5, Range: guess.OneToSeven}:              12407,
		{Digits: 5, Range: guess.OneToSix, Repeats: true}: 37087,
	}
	if exhaustive() {
		games[guess.Rules{Digits: 5, LeadingZero: true}] = 173016
		games[guess.Rules{Digits: 4, LeadingZero: true, Repeats: true}] = 56195
		games[guess.Rules{Digits: 5, Range: guess.OneToEight, Repeats: true}] = 179797
	}
	for rules, maxTotal := range games {
		t.Run(name(rules), func(t *testing.T) {
			s, err := Whole(t.Context(), rules, func(float64) {})
			if err != nil {
				t.Fatal(err)
			}
			if total, _ := replayed(t, s); total > maxTotal {
				t.Errorf("total %d, want at most %d", total, maxTotal)
			}
		})
	}
}

func TestTheUsualLimitLeavesTheSolverAGuessToSpare(t *testing.T) {
	t.Parallel()
	maxNumbers := 720
	if exhaustive() {
		maxNumbers = 2000
	}
	for digits := guess.MinDigits; digits <= guess.MaxDigits; digits++ {
		for _, digitRange := range guess.Ranges() {
			for _, repeats := range []bool{false, true} {
				rules := guess.Rules{Digits: digits, Range: digitRange, Repeats: repeats}
				setup := guess.NewSetup(guess.ClassicMode, rules)
				if setup.Count() > maxNumbers {
					continue
				}
				s, _ := Whole(t.Context(), setup.Rules, func(float64) {})
				if _, worst := replayed(t, s); worst >= setup.Max {
					t.Errorf("Whole(%+v) takes up to %d guesses, want under the limit of %d", rules, worst, setup.Max)
				}
			}
		}
	}
}

func TestARenamedOpeningWithRepeatsStaysInTheBook(t *testing.T) {
	rules := guess.RepeatsPreset.Rules()
	turns, _ := guess.ReadClues("6645=0A1B", rules)
	n, found := At(rules, guess.Board{Turns: turns}).fromBook()
	if _, err := rules.Parse(n.String()); !found || err != nil {
		t.Errorf("fromBook() after %v = %v, %v (%v); want an allowed guess", turns, n, found, err)
	}
}

func TestReverseFindsEveryNumberWithinSeven(t *testing.T) {
	t.Parallel()
	rules := guess.Rules{Digits: 3}
	want := 3151
	if exhaustive() {
		rules = guess.Classic()
		want = 23283
	}
	setup := guess.NewSetup(guess.ReverseMode, rules)
	total := 0
	var play func(guess.Board)
	play = func(b guess.Board) {
		move := Move(setup, b, nil)
		clues := map[guess.Clue]bool{}
		for _, secret := range setup.Fitting(b.Turns) {
			total++
			turn := guess.Turn{Guess: move, Clue: guess.Score(secret, move)}
			if len(b.Turns) == 7 {
				t.Fatalf("Move() has not found %v after %v, want it within 7 guesses", secret, b.Turns)
			}
			if !turn.Wins() && !clues[turn.Clue] {
				clues[turn.Clue] = true
				play(guess.Board{Turns: append(slices.Clip(b.Turns), turn)})
			}
		}
	}
	play(guess.Board{})
	if total != want {
		t.Errorf("total %d, want %d", total, want)
	}
}

func TestAnyOpeningWithoutZeroStaysInTheBook(t *testing.T) {
	if _, found := At(guess.Classic(), boardOf(t, "1290", "5978")).fromBook(); !found {
		t.Error("5978 is off the book")
	}
	if _, found := At(guess.Classic(), boardOf(t, "1290", "5078")).fromBook(); found {
		t.Error("5078 is in the book, though its 0 is unlike any other digit")
	}
}

func TestAdviceIsLegalAndRepeatable(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(2, 2))
	positions := 18
	if exhaustive() {
		positions = 90
	}
	for i := range positions {
		rules := guess.Rules{Digits: 3 + i%3, LeadingZero: i%2 == 0}
		if i >= positions/2 {
			rules = rules.WithRange(guess.Ranges()[i/3%5]).WithRepeats(i%4 > 0)
		}
		board := somePosition(rules, rng)
		board.Hard = i%5 == 0
		p := At(rules, board)
		best := p.Best()
		slices.Reverse(board.Turns)
		_, err := rules.Parse(best.Guess.String())
		again := At(rules, board).Best()
		breaksHardMode := board.Hard && guess.RuledOut(best.Guess, board.Turns) >= 0
		if err != nil || again != best || breaksHardMode {
			t.Fatalf("Best() on %+v = %v (%v), and %v with the turns reversed; want the same allowed guess",
				board, best, err, again)
		}
	}
}

func TestReview(t *testing.T) {
	board := boardOf(t, "1243", "1234 5678 2134 1243")
	got := Review(guess.Classic(), board)
	for i, want := range []Verdict{
		{Before: 4536, After: 6, Skill: 100, Luck: 100},
		{Before: 6, After: 6, Skill: 0, Luck: 50, RuledOutBy: 1},
		{Before: 6, After: 1, Skill: 100, Luck: 75},
		{Before: 1, After: 1, Skill: 100, Luck: 50},
	} {
		want.Turn = got[i].Turn
		want.Best = got[i].Best
		want.fortune = got[i].fortune
		want.Outlook = got[i].Outlook
		want.BestOutlook = got[i].BestOutlook
		want.Retested = got[i].Retested
		if got[i] != want || !got[i].Best.Exact {
			t.Errorf("row %d: %#v, want %#v", i+1, got[i], want)
		}
	}
	// The second guess has only digits that are out, so it leaves all six numbers whichever is the secret.
	wasted := got[1]
	leavesAll := wasted.Outlook == Outlook{Worst: 6, Mean: 6}
	if !leavesAll || wasted.BestOutlook.Worst >= 6 || wasted.Retested != guess.DigitsOf(5, 6, 7, 8) {
		t.Errorf("Review()[1] = %+v, want it to leave all 6, the best guess fewer, and 5 to 8 retested", wasted)
	}
	if row, _ := Costliest(got); row != 1 || Rate(got) != (Rating{Skill: 75, Luck: 100}) {
		t.Errorf("Costliest() = %d and Rate() = %+v, want 1, and skill 75 with luck 100", row, Rate(got))
	}
}

func TestReviewKeepsADeclinedAnswerHidden(t *testing.T) {
	board := boardOf(t, "1243", "1234 2134 5678")
	board.Answer = guess.Number{}
	for _, v := range Review(guess.Classic(), board) {
		if v.Best.Guess.String() == "1243" {
			t.Errorf("Review() gives %+v, want no best guess that is the hidden answer 1243", v)
		}
	}
}

func meanGuesses(rules guess.Rules, strength guess.Strength, games int) float64 {
	setup := guess.NewSetup(guess.DuelMode, rules)
	rng := rand.New(rand.NewPCG(3, 3))
	setup.Strength = strength
	total := 0
	for range games {
		secret := setup.Random(rng)
		board := guess.Board{}
		for !board.Solved() {
			move := Move(setup, board, rng)
			board.Turns = append(board.Turns, guess.Turn{Guess: move, Clue: guess.Score(secret, move)})
		}
		total += len(board.Turns)
	}
	return float64(total) / float64(games)
}

func TestStrengthsAreInOrder(t *testing.T) {
	t.Parallel()
	games := []guess.Rules{
		guess.Classic(), guess.RepeatsPreset.Rules(), {Digits: 3}, {Digits: 6, Range: guess.OneToSix},
	}
	for _, rules := range games {
		t.Run(name(rules), func(t *testing.T) {
			easy := meanGuesses(rules, guess.Easy, 30)
			medium := meanGuesses(rules, guess.Medium, 30)
			perfect := meanGuesses(rules, guess.Perfect, 30)
			if easy < 1.3*perfect || easy > 11.5 || medium >= easy || medium <= perfect || perfect > 5.8 {
				t.Errorf("mean guesses: easy %.1f, medium %.1f, perfect %.1f; "+
					"want them falling, easy from 1.3 times perfect to 11.5, and perfect at most 5.8",
					easy, medium, perfect)
			}
		})
	}
}

func TestEveryClassicHintAfterOneOrTwoGuessesIsProvenAndNoGuessOutscoresIt(t *testing.T) {
	rules := guess.Classic()
	rng := rand.New(rand.NewPCG(2, 2))
	for range 40 {
		board := somePosition(rules, rng)
		board.Turns = board.Turns[:min(len(board.Turns), 2)]
		p := At(rules, board)
		advice := p.Best()
		best := p.skill(advice.Guess, advice)
		if !advice.Exact || best != 100 {
			t.Fatalf("Best() after %v = %+v with skill %d, want an exact one with 100", board.Turns, advice, best)
		}
		// The estimate is the likeliest to look better than it is.
		if other := p.skill(estimate(rules, rules.All(), p.remaining), advice); other > best {
			t.Errorf("skill() of an estimate after %v = %d, want at most %d", board.Turns, other, best)
		}
	}
}

func TestWithFewNumbersLeftSkillCountsTheGuessesThatFollow(t *testing.T) {
	rules := guess.Classic()
	turns, _ := guess.ReadClues("9081=2A1B 9018=1A2B 2031=0A1B", rules)
	p := At(rules, guess.Board{Turns: turns})
	// The 8 numbers take 19 guesses in all from 1450, and 21 from 9480, which the estimate cannot tell apart.
	for typed, want := range map[string]int{"1450": 100, "9480": 75, "9081": 0} {
		played, _ := rules.Parse(typed)
		if got := p.skill(played, p.Best()); got != want {
			t.Errorf("skill(%s) = %d, want %d", typed, got, want)
		}
	}
}
