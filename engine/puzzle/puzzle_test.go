package puzzle

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

func eachSetup(visit func(name string, s Setup)) {
	for digits := guess.MinDigits; digits <= MaxDigits; digits++ {
		for _, level := range Levels() {
			visit(fmt.Sprint(digits, "-digits-", level), Setup{Level: level, Rules: guess.Rules{Digits: digits}})
		}
	}
}

func TestPuzzlesHaveOneAnswerNoSpareClueAndTheirLevel(t *testing.T) {
	eachSetup(func(name string, setup Setup) {
		t.Run(name, func(t *testing.T) {
			rng := rand.New(rand.NewPCG(1, 1))
			for i := range 2 * (MaxDigits + 1 - setup.Digits) {
				setup.LeadingZero = i%2 == 1
				clues := Deal(setup.Spec(), rng).Clues()
				for spare := range clues {
					if len(setup.Fitting(slices.Delete(slices.Clone(clues), spare, spare+1))) == 1 {
						t.Fatalf("Deal() gives %v, of which clue %d is spare; want none spare", clues, spare+1)
					}
				}
				level := GradeOf(setup.Rules, clues).Level()
				if answers := setup.Fitting(clues); len(answers) != 1 || level != setup.Level {
					t.Fatalf("%v have the answers %v and are %s, want one answer and %s",
						clues, answers, level, setup.Level)
				}
			}
		})
	})
}

func TestPlayAndRestore(t *testing.T) {
	p := Deal(DefaultSetup().Spec(), rand.New(rand.NewPCG(1, 1)))
	want := Result{Setup: p.Setup(), Outcome: Solved, Wrong: 1, Grade: p.Result().Grade}
	p.UndoNotes()
	if p.Enter("1123") == nil || p.Begun() {
		t.Fatal("what is no number counted as an answer")
	}
	if r, ok := errors.AsType[*guess.Refusal](p.Enter(p.Clues()[0].Guess.String())); !ok || r.Row != 1 || p.Over() {
		t.Fatalf("Enter() of the first clue's guess gives %+v, want a refusal for row 1 and play to go on", r)
	}
	p.SetNotes(guess.MarksOf(guess.Grid{In: 2}))
	p.SetNotes(guess.MarksOf(guess.Grid{In: 6}))
	p.UndoNotes()
	err := p.Enter(p.Answer().String())
	if err != nil || p.Notes().In != 2 || p.Result() != want || p.Result().Clean() {
		t.Fatalf("Enter(the answer) = %v with %+v and %v in; want nil with %+v, not clean, and [1] in",
			err, p.Result(), p.Notes().In.List(), want)
	}
	var record Record
	data, err := json.Marshal(p.Record())
	if err := errors.Join(err, json.Unmarshal(data, &record)); err != nil {
		t.Fatal(err)
	}
	if restored, err := Restore(record); err != nil || !reflect.DeepEqual(restored, p) {
		t.Errorf("Restore(%s) = %+v, %v; want %+v", data, restored, err, p)
	}
	record.Events = record.Events[1:]
	if _, err := Restore(record); err == nil {
		t.Error("a puzzle that lacks a clue was restored")
	}
}

func TestACaseIsSavedAndDroppedWithoutWhatWasLearnt(t *testing.T) {
	p := Deal(DefaultSetup().Spec(), rand.New(rand.NewPCG(1, 1)))
	p.ChangeCase(guess.DropCase)
	p.SetNotes(guess.MarksOf(guess.Grid{In: guess.DigitsOf(1)}))
	p.ChangeCase(guess.OpenCase)
	p.SetNotes(guess.MarksOf(guess.Grid{In: guess.DigitsOf(1, 2)}))
	p.ChangeCase(guess.OpenCase)
	p.Learn(guess.Grid{In: guess.DigitsOf(3)})
	for move, want := range map[guess.CaseMove]guess.Digits{
		guess.DropCase: guess.DigitsOf(1, 3),
		guess.KeepCase: guess.DigitsOf(1, 2, 3),
	} {
		restored, err := Restore(p.Record())
		if err != nil {
			t.Fatal(err)
		}
		restored.ChangeCase(move)
		if board := restored.Board(); board.Grid.In != want || board.Supposing {
			t.Errorf("ChangeCase(%s) leaves %+v, want %v in and no open case", move, board, want.List())
		}
		restored.UndoNotes()
		if !reflect.DeepEqual(restored.Board(), p.Board()) {
			t.Errorf("UndoNotes() after %s leaves %+v, want %+v", move, restored.Board(), p.Board())
		}
	}
}

func FuzzRestore(f *testing.F) {
	small := Deal(Setup{Level: Easy, Rules: guess.Rules{Digits: 3}}.Spec(), rand.New(rand.NewPCG(1, 1)))
	seed, _ := json.Marshal(small.Record())
	f.Add(strings.Replace(string(seed), "]", `,{"kind":"grid","grid":"01/2/////3"},{"kind":"undo"}]`, 1))
	f.Fuzz(func(t *testing.T, data string) {
		var record Record
		if json.Unmarshal([]byte(data), &record) != nil {
			return
		}
		if p, err := Restore(record); err == nil && guess.RuledOut(p.Answer(), p.Clues()) >= 0 {
			t.Errorf("Restore(%s) has the answer %v, want one that fits its clues", data, p.Answer())
		}
	})
}

// BenchmarkSolution times a whole solution. It also reports its length, and the puzzles that suppose or
// try every number.
func BenchmarkSolution(b *testing.B) {
	eachSetup(func(name string, setup Setup) {
		b.Run(name, func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			var times []time.Duration
			var lengths []int
			uses := map[reason.Pattern]float64{}
			for b.Loop() {
				clues := Deal(setup.Spec(), rng).Clues()
				start := time.Now()
				steps := slices.Collect(reason.Steps(setup.Rules, clues))
				times = append(times, time.Since(start))
				lengths = append(lengths, len(steps))
				for _, pattern := range []reason.Pattern{reason.Supposition, reason.Bare} {
					if slices.ContainsFunc(steps, func(s reason.Step) bool { return s.Pattern == pattern }) {
						uses[pattern]++
					}
				}
			}
			b.ReportMetric(percentile(times, 99).Seconds()*1000, "p99-ms")
			b.ReportMetric(float64(percentile(lengths, 50)), "median-steps")
			b.ReportMetric(100*uses[reason.Supposition]/float64(len(times)), "%suppose")
			b.ReportMetric(100*uses[reason.Bare]/float64(len(times)), "%bare")
		})
	})
}

func percentile[T cmp.Ordered](values []T, percent int) T {
	return slices.Sorted(slices.Values(values))[len(values)*percent/100]
}

func TestTheNextLevelIsOfferedAfterFiveCleanSolves(t *testing.T) {
	for _, c := range []struct {
		level  Level
		streak int
		want   Level
	}{{Easy, 4, Easy}, {Easy, 5, Medium}, {Medium, 5, Hard}, {Hard, 5, Hard}} {
		wantOffer := c.want != c.level
		if got, offered := c.level.Next(c.streak); got != c.want || offered != wantOffer {
			t.Errorf("%s.Next(%d) = %s, %v; want %s, %v", c.level, c.streak, got, offered, c.want, wantOffer)
		}
	}
}

func TestOnlyAGradedPuzzleThatIsNotADailyIsRated(t *testing.T) {
	grade := Grade{Points: 1000}
	for result, want := range map[Result]bool{
		{Grade: grade}: true,
		{Grade: grade, Setup: Setup{Day: "2026-12-21"}}: false,
		{}: false,
	} {
		if got := result.Rated(); got != want {
			t.Errorf("Rated() of %+v = %v, want %v", result, got, want)
		}
	}
}
