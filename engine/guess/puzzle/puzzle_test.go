package puzzle

import (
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
	"caicai/engine/guess/reason"
)

func eachSetup(visit func(name string, s Setup)) {
	for digits := guess.MinDigits; digits <= MaxDigits; digits++ {
		for _, level := range Levels() {
			visit(fmt.Sprint(digits, "-digits-", level), Setup{level, guess.Rules{Digits: digits}})
		}
	}
}

func TestPuzzlesHaveOneAnswerNoSpareClueAndTheirLevel(t *testing.T) {
	eachSetup(func(name string, setup Setup) {
		t.Run(name, func(t *testing.T) {
			rng := rand.New(rand.NewPCG(1, 1))
			for i := range 2 * (MaxDigits + 1 - setup.Digits) {
				setup.LeadingZero = i%2 == 1
				clues := Make(setup, rng).Clues()
				for spare := range clues {
					if len(setup.Fitting(slices.Delete(slices.Clone(clues), spare, spare+1))) == 1 {
						t.Fatalf("%v: clue %d is spare", clues, spare+1)
					}
				}
				known, most := setup.Grid(), 0
				for step := range reason.Steps(setup.Rules, clues) {
					known, most = known.With(step.Learned), max(most, len(step.Clues))
				}
				if answers := setup.Fitting(clues); len(answers) != 1 || known != setup.GridOf(answers) || Levels()[min(most, 3)-1] != setup.Level {
					t.Fatalf("%v: answers %v, steps of up to %d clues", clues, answers, most)
				}
			}
		})
	})
}

func TestPlayAndRestore(t *testing.T) {
	p := MakeLesson(guess.Classic(), rand.New(rand.NewPCG(1, 1)))
	if step, _ := reason.Next(guess.Classic(), p.Clues(), p.Notes()); step.Pattern != reason.NothingRight {
		t.Errorf("the lesson opens with %s", step.Pattern)
	}
	p.UndoNotes()
	if p.Enter("1123") == nil || p.Begun() {
		t.Fatal("what is no number counted as an answer")
	}
	if r, ok := errors.AsType[*guess.Refusal](p.Enter(p.Clues()[0].Guess.String())); !ok || r.Row != 1 || p.Over() {
		t.Fatalf("a wrong answer: %+v", r)
	}
	p.SetNotes(guess.Grid{In: 2})
	p.SetNotes(guess.Grid{In: 6})
	p.UndoNotes()
	if err := p.Enter(p.Answer().String()); err != nil || p.Notes().In != 2 || p.Result() != (Result{DefaultSetup(), Solved, 1, 0}) || p.Result().Clean() {
		t.Fatalf("%v, %+v", err, p.Result())
	}
	var record Record
	data, err := json.Marshal(p.Record())
	if err := errors.Join(err, json.Unmarshal(data, &record)); err != nil {
		t.Fatal(err)
	}
	if restored, err := Restore(record); err != nil || !reflect.DeepEqual(restored, p) {
		t.Errorf("%s: %v", data, err)
	}
	record.Events = record.Events[1:]
	if _, err := Restore(record); err == nil {
		t.Error("a puzzle that lacks a clue was restored")
	}
}

func FuzzRestore(f *testing.F) {
	seed, _ := json.Marshal(Make(Setup{Easy, guess.Rules{Digits: 3}}, rand.New(rand.NewPCG(1, 1))).Record())
	f.Add(strings.Replace(string(seed), "]", `,{"kind":"grid","grid":"01/2/////3"},{"kind":"undo"}]`, 1))
	f.Fuzz(func(t *testing.T, data string) {
		var record Record
		if json.Unmarshal([]byte(data), &record) != nil {
			return
		}
		if p, err := Restore(record); err == nil && guess.RuledOut(p.Answer(), p.Clues()) >= 0 {
			t.Errorf("%s has the answer %v", data, p.Answer())
		}
	})
}

// BenchmarkMake also reports how many steps a puzzle takes, and the share that are bare.
func BenchmarkMake(b *testing.B) {
	eachSetup(func(name string, setup Setup) {
		b.Run(name, func(b *testing.B) {
			rng, steps, bare := rand.New(rand.NewPCG(1, 1)), 0.0, 0.0
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				p := Make(setup, rng)
				times = append(times, time.Since(start))
				for step := range reason.Steps(setup.Rules, p.Clues()) {
					steps++
					if step.Pattern == reason.Bare {
						bare++
					}
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(steps/float64(len(times)), "steps")
			b.ReportMetric(100*bare/steps, "%bare")
		})
	})
}
