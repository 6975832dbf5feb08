package guess

import (
	"encoding/json"
	"math/rand/v2"
	"testing"
)

func randomCell(rng *rand.Rand) Cell { return Cell{Digit: rng.IntN(10), Place: rng.IntN(5) - 1} }

func randomMarks(rng *rand.Rand) (m Marks) {
	for range rng.IntN(12) {
		if rng.IntN(4) == 0 {
			m = m.MarkIn(randomCell(rng))
		} else {
			m = m.CrossOut(randomCell(rng))
		}
	}
	return m
}

func TestNoMarkErasesAnotherAndTwiceIsOnce(t *testing.T) {
	rng := rand.New(rand.NewPCG(29, 1))
	rules := Classic()
	for range 2000 {
		before := randomMarks(rng)
		cell := randomCell(rng)
		for name, mark := range map[string]func(Marks, Cell) Marks{"CrossOut": Marks.CrossOut, "MarkIn": Marks.MarkIn} {
			after := mark(before, cell)
			if !after.Grid(rules).Holds(before.Grid(rules)) || !mark(after, cell).Equal(after) {
				t.Fatalf("%s(%v) on %v = %v, want nothing lost, and no change the second time", name, cell, before,
					after)
			}
		}
		isBare := !before.Crossed.has(cell)
		if got := before.CrossOut(cell).Restore(cell, rules); isBare && !got.Equal(before) {
			t.Fatalf("CrossOut and Restore of %v = %v, want %v back", cell, got, before)
		}
	}
}

func TestRestoreBringsACellBackWhateverStruckIt(t *testing.T) {
	rules := Classic()
	cell := Cell{Digit: 5, Place: 1}
	for name, marks := range map[string]Marks{
		"its own cross":        Marks{}.CrossOut(cell),
		"the whole digit's":    Marks{}.CrossOut(Cell{5, AnyPlace}),
		"another digit placed": Marks{}.MarkIn(Cell{7, 1}),
		"its place elsewhere":  Marks{}.MarkIn(Cell{5, 3}),
	} {
		if got := marks.Restore(cell, rules); !got.IsEmpty() {
			t.Errorf("Restore after %s = %v, want no marks", name, got)
		}
	}
}

func TestWhatAClueSaysOutright(t *testing.T) {
	for clue, want := range map[string]string{
		"1234=0A0B": "1234/1234/1234/1234///",
		"1234=0A2B": "1/2/3/4///",
		"1234=1A0B": "234/134/124/123///",
		"1234=2A2B": "056789/056789/056789/056789///1234",
		"1234=0A4B": "0156789/0256789/0356789/0456789///1234",
		"1234=1A1B": "//////",
	} {
		turns, _ := ReadClues(clue, Classic())
		if got, _ := turns[0].Marks(Classic()).Grid(Classic()).MarshalText(); string(got) != want {
			t.Errorf("the marks of %s strike %s, want %s", clue, got, want)
		}
	}
}

func TestAClueNeverWritesAFalseNote(t *testing.T) {
	rng := rand.New(rand.NewPCG(29, 2))
	for _, rules := range []Rules{Classic(), {Digits: 3}, RepeatsPreset.Rules(), {Digits: 4, Range: OneToSeven}} {
		for range 5000 {
			secret := rules.Random(rng)
			played := rules.Random(rng)
			turn := Turn{played, Score(secret, played)}
			if !turn.Marks(rules).Grid(rules).Allows(secret) {
				t.Fatalf("the marks of %v under %+v rule out %v, which gave that clue", turn, rules, secret)
			}
		}
	}
}

func TestNotesUndoRedoAndAreSavedExactly(t *testing.T) {
	rng := rand.New(rand.NewPCG(29, 3))
	g := New(DefaultSetup(), rng)
	states := []Marks{{}}
	for i := range 40 {
		next := randomMarks(rng).ToggleTick(i)
		g.SetNotes(next)
		states = append(states, next)
	}
	check := func(after string, want Marks) {
		t.Helper()
		data, _ := json.Marshal(g.Record())
		var record Record
		if err := json.Unmarshal(data, &record); err != nil {
			t.Fatal(err)
		}
		restored, err := Restore(record)
		if err != nil || !restored.Board().Marks.Equal(want) || !g.Board().Marks.Equal(want) {
			t.Fatalf("after %s the marks are %v (Restore: %v), want %v", after, g.Board().Marks, err, want)
		}
	}
	for i := len(states) - 2; i >= 0; i-- {
		g.UndoNotes()
		check("undo", states[i])
	}
	for _, want := range states[1:] {
		g.RedoNotes()
		check("redo", want)
	}
	g.UndoNotes()
	g.SetNotes(Marks{})
	g.RedoNotes()
	check("a redo that a change has cut off", Marks{})
}
