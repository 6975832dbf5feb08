package course

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/engine/store"
	"caicai/views/text"
)

// eachPage runs a test on a fresh attempt at every page, as it was written and under two renamings.
func eachPage(t *testing.T, test func(t *testing.T, a *Attempt, s script)) {
	for _, l := range Lessons() {
		for index, s := range l.pages {
			for plays := range 3 {
				t.Run(fmt.Sprint(l.name, " page ", index+1, " play ", plays), func(t *testing.T) {
					test(t, newAttempt(l.page(index, renamingFor(l.Number, plays))), s)
				})
			}
		}
	}
}

// reach returns all that follows on a page by some cases alone.
func reach(a *Attempt, cases []reason.Case) guess.Grid {
	turns, known := a.premises()
	known = known.With(a.Rules.Grid())
	for {
		steps := reason.Within(cases, a.Rules, turns, known)
		if len(steps) == 0 {
			return known
		}
		known = known.With(steps[0].Learned)
	}
}

func TestNoPageNeedsACaseThatHasNotBeenShown(t *testing.T) {
	eachPage(t, func(t *testing.T, a *Attempt, s script) {
		goal := together(a.goal).Grid(a.Rules)
		switch {
		case a.Task == Solve && len(a.possible()) != 1:
			t.Fatalf("%v fit, want one", a.possible())
		case a.Task == Solve:
			goal = a.Rules.GridOf(a.possible())
		case a.Task != Note && !a.followsCase():
			return
		}
		if len(a.possible()) == 0 || a.known().Holds(goal) {
			t.Fatalf("the page has %d possible numbers, want some, and a goal that is not yet met", len(a.possible()))
		}
		if !reach(a, a.cases).Holds(goal) {
			t.Errorf("the cases %v do not reach the goal", a.cases)
		}
		givesGoal := func(step reason.Step) bool {
			return step.Case() == s.shows && step.Known.With(step.Learned).Holds(goal)
		}
		if s.shows != "" && !slices.ContainsFunc(a.steps(), givesGoal) {
			t.Errorf("the page claims to show %s, but no one step of that case gives its goal", s.shows)
		}
	})
}

func TestAChoiceHasOneRightOptionAmongSeveral(t *testing.T) {
	eachPage(t, func(t *testing.T, a *Attempt, _ script) {
		right := slices.DeleteFunc(slices.Clone(a.Options), func(o Option) bool { return !o.isRight })
		if a.Task.IsChoice() && (len(right) != 1 || len(a.Options) < 3) {
			t.Errorf("%d of %d options are right, want one of at least three", len(right), len(a.Options))
		}
	})
}

func TestTheBestGuessIsTheOneThatTellsTheNumbersApart(t *testing.T) {
	last := Lessons()[len(Lessons())-1]
	for index, want := range []string{"124", "456", "581", "754", "137"} {
		a := newAttempt(last.page(index, renamingFor(last.Number, 0)))
		if got := a.Options[a.RightOption()].Label(nil); got != want {
			t.Errorf("page %d takes %s, want %s", index+1, got, want)
		}
	}
}

// follow does a page by the way that it shows, and by nothing else.
func follow(t *testing.T, a *Attempt) {
	t.Helper()
	for moves := 0; !a.Done; moves++ {
		if moves == 40 {
			t.Fatalf("the way does not end, at %+v", a.Way())
		}
		a.AskWay()
		way := a.Way()
		switch {
		case a.Task.IsChoice():
			a.Choose(a.RightOption())
		case way.Mark != nil:
			a.SetNotes(way.Mark.on(a.Board().Marks))
		case a.Task.IsMarking() && a.isSupposing():
			a.ChangeCase(guess.DropCase)
		case a.Task.IsMarking():
			a.ChangeCase(guess.OpenCase)
		case way.Words != nil:
			_ = a.Enter(regexp.MustCompile(`\d+`).FindString(way.Words(text.New(text.English))))
		}
	}
}

func TestTheWayThatAPageShowsFinishesIt(t *testing.T) {
	eachPage(t, func(t *testing.T, a *Attempt, _ script) {
		follow(t, a)
		if a.misses > 0 {
			t.Errorf("following the way made %d misses, want none", a.misses)
		}
	})
}

func TestEveryMarkIsTakenOnlyIfItFollows(t *testing.T) {
	english := text.New(text.English)
	eachPage(t, func(t *testing.T, fresh *Attempt, _ script) {
		if fresh.Task != Note || fresh.isSupposing() {
			return
		}
		possible := fresh.possible()
		for i := range 2 * 10 * 4 {
			mark := Mark{Cell: guess.Cell{Digit: i % 10, Place: i/10%4 - 1}, In: i >= 40}
			a := newAttempt(fresh.Page)
			marks := mark.on(a.Board().Marks)
			a.SetNotes(marks)
			a.Settle()
			against := slices.DeleteFunc(slices.Clone(possible), marks.Grid(a.Rules).Allows)
			reply := a.Reply(english)
			isNamed := func(n guess.Number) bool { return strings.Contains(reply, "could be "+n.String()) }
			switch {
			case len(against) == 0 && a.misses > 0:
				t.Fatalf("%+v follows, but got %q", mark, reply)
			case len(against) > 0 && (!slices.ContainsFunc(against, isNamed) || a.known() != fresh.known()):
				t.Fatalf("%+v got %q, want it refused with a number that it rules out", mark, reply)
			case marks.Equal(fresh.Board().Marks) && !strings.Contains(reply, "already"):
				t.Fatalf("%+v was made already, but got %q", mark, reply)
			}
		}
	})
}

func TestPagesAreShortAndSpeakOfTheSameDigitsInEveryLanguage(t *testing.T) {
	const maxWords = 30
	braced := regexp.MustCompile(`\{\d+\}`)
	for _, l := range Lessons() {
		for index := range l.pages {
			id := text.ID(fmt.Sprint("lesson_page.", l.name, "_", index+1))
			digitsIn := func(lang text.Language) []string {
				found := braced.FindAllString(text.New(lang).Say(id), -1)
				return slices.Compact(slices.Sorted(slices.Values(found)))
			}
			if said := text.New(text.English).Say(id); len(strings.Fields(said)) > maxWords || said[0] == '%' {
				t.Errorf("%s is %q, want at most %d words", id, said, maxWords)
			}
			for _, lang := range text.Languages() {
				if got := digitsIn(lang); !slices.Equal(got, digitsIn(text.English)) {
					t.Errorf("%s speaks of %v in %s, want %v", id, got, lang, digitsIn(text.English))
				}
			}
		}
	}
}

func TestStarsAndThePageAreSavedAndAReplayRenames(t *testing.T) {
	l := Lessons()[0]
	var s store.Settings
	play := func(pages, misses int) *Run {
		r := Start(l, s)
		for ; pages > 0; pages-- {
			a := r.Attempt()
			for ; misses > 0 && a.misses < missesBeforeWay; misses-- {
				a.Choose((a.RightOption() + 1) % len(a.Options))
			}
			a.Choose(a.RightOption())
			r.Progress()(&s)
			r.At = min(r.At+1, r.Pages()-1)
		}
		return r
	}
	first := play(2, 4)
	if r := Start(l, s); r.At != 2 || l.Stars(s) != 0 || r.Attempt().Secret != first.Attempt().Secret {
		t.Errorf("a lesson that was left opens at page %d with %d stars, want the same page 2, and none", r.At,
			l.Stars(s))
	}
	for _, c := range []struct{ pages, misses, earned, kept int }{{4, 2, 1, 1}, {6, 1, 3, 3}, {6, 2, 2, 3}} {
		r := play(c.pages, c.misses)
		if r.Stars() != c.earned || l.Stars(s) != c.kept {
			t.Errorf("%+v earned %d stars and kept %d", c, r.Stars(), l.Stars(s))
		}
	}
	if again := Start(l, s); again.At != 0 || again.Attempt().Secret.String() == l.pages[0].secret {
		t.Errorf("a replay opens at page %d with %v, want page 0 and other digits", again.At, again.Attempt().Secret)
	}
}

func TestLessonsOfRelease120StayFinished(t *testing.T) {
	for number, name := range []text.ID{"clue", "notes", "count", "places", "other_digits", "swap", "add_up",
		"suppose", "guess"} {
		s := store.Settings{Lessons: store.Lessons(0).With(number + 1)}
		i := slices.IndexFunc(Lessons(), func(l Lesson) bool { return l.Stars(s) == 1 })
		if i < 0 || Lessons()[i].name != name || Finished(s) != 1 {
			t.Errorf("lesson %d marks the one at %d as finished, want only %s", number+1, i, name)
		}
	}
}

func TestFirstPuzzlesNeedOnlyTheFirstPart(t *testing.T) {
	rng := engine.SeededSource(30).Stream("puzzle")
	rules := guess.Rules{Digits: 3}
	for range 50 {
		p := puzzle.DealWithin(FirstCases(), rules, rng)
		a := newAttempt(Page{Rules: rules, clues: p.Clues()})
		if _, isSolved := reach(a, FirstCases()).Number(rules.Digits); !isSolved || p.Result().Rated() {
			t.Errorf("%v is rated, or needs more than %v", p.Clues(), FirstCases())
		}
	}
}
