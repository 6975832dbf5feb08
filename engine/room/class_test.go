package room

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"caicai/engine/report"
	"caicai/engine/store"
)

// A lesson is a class's room, with what it last saved.
type lesson struct {
	t       *testing.T
	hub     *Hub
	teacher *Client
	saved   report.Update
}

func teach(t *testing.T, class report.Class, scores map[int]report.Earned) *lesson {
	t.Helper()
	l := &lesson{t: t, hub: newHub()}
	t.Cleanup(l.hub.Close)
	l.hub.keep = func(u report.Update, tried func(error)) {
		l.saved = u
		tried(nil)
	}
	l.teacher = l.hub.Client(Person{Key: string(class.ID.Owner())})
	must(t, l.teacher.Teach(class, scores))
	return l
}

// teachNames starts a first lesson with some names on the list.
func teachNames(t *testing.T, names ...string) *lesson {
	t.Helper()
	l := teach(t, report.Class{ID: "a", Name: "7B"}, nil)
	must(t, l.teacher.Play(Enrol{Names: names}))
	return l
}

func (l *lesson) at(device string) *visitor {
	v := &visitor{}
	save := func(g store.Game) { v.history = append(v.history, g) }
	v.Client = l.hub.Client(Person{Device: device, Tries: new(budget(3)), Save: save})
	return v
}

func (l *lesson) join(device, name string) *visitor {
	l.t.Helper()
	v := l.at(device)
	must(l.t, v.Join(name, l.teacher.View().Code))
	return v
}

func (l *lesson) names() (names []string) {
	for _, p := range l.saved.Class.Pupils {
		names = append(names, p.Name)
	}
	return names
}

func TestWithoutTheCodeNobodySeesANameAndANewNameWaitsUnseen(t *testing.T) {
	l := teachNames(t, "Mei")
	stranger := l.at("x")
	_, err := stranger.Roster(l.hub.newCode())
	refused(t, err, NoSuchRoom)
	refused(t, stranger.Join("Mei", l.hub.newCode()), NoSuchRoom)

	mei := l.join("1", "mei")
	rude := l.join("2", "Rude")
	wantPhase(t, mei, Waiting)
	wantPhase(t, rude, AwaitingApproval)
	roster, err := l.at("3").Roster(mei.View().Code)
	isUnseen := len(mei.View().Seated) == 1 && rude.View().Seated == nil
	if err != nil || !slices.Equal(roster.Names, []string{"Mei"}) || !isUnseen {
		t.Errorf("the roster is %+v (%v) and Mei sees %+v, want Mei alone in both", roster, err, mei.View().Seated)
	}
	must(t, l.teacher.Play(Remove{Player: rude.id()}))
	refused(t, rude.View().Lost, TurnedAway)
	if !slices.Equal(l.names(), []string{"Mei"}) {
		t.Errorf("the class is saved with %q, want Mei alone", l.names())
	}
}

func TestANameThatIsConnectedOrASecondNameNeedsTheTeachersYes(t *testing.T) {
	l := teachNames(t, "Mei", "Bo")
	mei := l.join("1", "Mei")
	seat := mei.id()
	double := l.join("2", "Mei")
	must(t, l.teacher.Play(AdmitAll{Players: []SeatID{double.id()}}))
	wantPhase(t, double, AwaitingApproval)
	must(t, l.teacher.Play(Approve{Player: double.id()}))
	refused(t, mei.View().Lost, TakenOver)
	if double.id() != seat {
		t.Errorf("the second window has the seat %d, want Mei's, %d", double.id(), seat)
	}

	double.Drop()
	second := l.join("2", "Bo")
	wantPhase(t, second, AwaitingApproval)
	wantPhase(t, l.join("2", "Mei"), Waiting)

	// A restart does not make the computers new.
	again := teach(t, *l.saved.Class, nil)
	wantPhase(t, again.join("2", "Bo"), AwaitingApproval)
}

func TestALatePupilJoinsTheRaceAndOneWhoDroppedHasTheirPuzzleBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := teachNames(t, "Mei", "Bo", "Cy")
		mei := l.join("1", "Mei")
		l.join("2", "Bo")
		must(t, l.teacher.Play(SetRules{Rules: smallRules(PuzzleRace)}), l.teacher.Play(starting(l.teacher)))
		must(t, mei.solve())
		if given := l.saved.Results[0].Row.Given; !l.saved.Game.Unfinished || len(given) != 1 || !given[0].Right {
			t.Errorf("after one answer the class has saved %+v, want that answer, in a running game", l.saved)
		}
		mei.Drop()
		time.Sleep(3 * GracePeriod)
		if v := l.join("1", "Mei").View(); v.Puzzles.At != 1 || !l.join("3", "Cy").View().Plays {
			t.Errorf("Mei is back at puzzle %d, want the second, and Cy in the race", v.Puzzles.At+1)
		}
	})
}

func TestALessonGoesOnWithItsCodeItsPointsAndItsPuzzles(t *testing.T) {
	l := teachNames(t, "Mei")
	must(t, l.teacher.Play(Prepare{Puzzles: dealt()[:3]}))
	scores := map[int]report.Earned{1: {{Lesson: l.saved.ID, Number: 2}: 4, {Lesson: "earlier", Number: 5}: 30}}
	again := teach(t, *l.saved.Class, scores)
	mei := again.join("1", "Mei")
	if v := mei.View(); v.Code != l.teacher.View().Code || v.You.Score != 4 || v.Class.EarlierScore != 30 {
		t.Errorf("Mei's View() = %+v, want the same code, 4 points and 30 from before", v)
	}
	must(t, again.teacher.Play(EndLesson{}))
	if !again.saved.Class.Lesson.Ended {
		t.Error("after the podium the lesson is saved as going on, want it ended")
	}
	must(t, again.teacher.Play(Start{}))
	if v := mei.View(); v.Number != 3 || v.Played.Puzzles.Count != 3 || v.Puzzles.Puzzle.Grade() != dealt()[0].Grade() {
		t.Errorf("Mei's View() = %+v, want game 3, with the 3 puzzles that were prepared", v)
	}
}

func TestAClassHoldsAHundredPupils(t *testing.T) {
	var names []string
	for i := range report.MaxPupils - 1 {
		names = append(names, fmt.Sprint("Pupil ", i))
	}
	l := teachNames(t, names...)
	refused(t, l.teacher.Play(Enrol{Names: []string{"Mei", "Bo"}}), ClassFull)
	mei := l.join("1", "Mei")
	bo := l.join("2", "Bo")
	must(t, l.teacher.Play(Approve{Player: mei.id()}))
	refused(t, l.teacher.Play(Approve{Player: bo.id()}), ClassFull)
	refused(t, l.at("3").Join("Cy", mei.View().Code), ClassFull)
	if len(l.names()) != report.MaxPupils {
		t.Errorf("the class has %d pupils, want %d", len(l.names()), report.MaxPupils)
	}
}

func TestATeacherNeverPlaysAndNeverHandsTheClassOver(t *testing.T) {
	l := teachNames(t, "Mei")
	mei := l.join("1", "Mei")
	for _, move := range []Move{Watch{}, HandOver{Player: mei.id()}, Close{}} {
		refused(t, l.teacher.Play(move), NotNow)
	}
	l.teacher.Leave()
	mei.Leave()
	if l.teacher.View().HostView == nil || mei.View().Phase != Waiting {
		t.Error("going to the menu has cost a seat, want both kept")
	}
}

func TestAPupilWhoPlayedUnderTwoNamesKeepsOnlyTheBetterResult(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := teachNames(t, "Eve", "Evie")
		eve := l.join("1", "Eve")
		evie := l.join("2", "Evie")
		must(t, l.teacher.Play(SetRules{Rules: smallRules(PuzzleRace)}), l.teacher.Play(starting(l.teacher)))
		must(t, eve.solve(), evie.solve(), evie.solve())
		_ = l.teacher.Play(Stop{}) // This is refused if the race is over already.
		synctest.Wait()
		best := evie.View().You.Score
		must(t, l.teacher.Play(Merge{Player: evie.id(), Into: eve.id()}))
		v := eve.View()
		if first := v.Players[v.Puzzles.Standings[0].Racer]; best != 2 || v.You.Score != best || first.Name != "Eve" {
			t.Errorf("Eve has %d points and %s is first, want her first with Evie's %d", v.You.Score, first.Name, best)
		}
	})
}

func TestLongNamesAreKeptWholeAndShownShort(t *testing.T) {
	l := teachNames(t, "Christopher Robinson", "Christopher Roberts")
	roberts := l.join("1", "christopher roberts")
	if got := roberts.View().You; got.ID != 2 || got.Name != "C Roberts" || l.names()[1] != "Christopher Roberts" {
		t.Errorf("Roberts is %+v and the register %q, want the second pupil, shown as C Roberts", got, l.names())
	}
}

func TestAPupilWhoComesBackUnderANewNameCanBeGivenTheirOwnSeatInTheGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := teachNames(t, "Ben", "Mei")
		ben := l.join("1", "Ben")
		mei := l.join("2", "Mei")
		must(t, l.teacher.Play(SetRules{Rules: smallRules(PuzzleRace)}), l.teacher.Play(starting(l.teacher)))
		must(t, ben.solve())
		seat := ben.id()
		ben.Drop()
		if roster, err := l.at("1").Roster(mei.View().Code); err != nil || roster.Own != "Ben" {
			t.Errorf("Roster() on Ben's computer = %+v, %v; want it to offer Ben", roster, err)
		}
		benny := l.join("1", "Benny")
		members := l.teacher.View().HostView.Members
		if former := members[len(members)-1].Former; former.ID != seat {
			t.Errorf("the teacher is told that Benny's computer was that of %+v, want Ben", former)
		}
		must(t, l.teacher.Play(Merge{Player: benny.id(), Into: seat}))
		if v := benny.View(); v.You.Name != "Ben" || v.Puzzles.At != 1 || len(v.Players) != 2 {
			t.Errorf("Benny has the view %+v, want Ben's, at the second puzzle of a race of two", v)
		}
		refused(t, l.teacher.Play(Rename{Player: mei.id(), Name: "ben"}), NameTaken)
	})
}

func TestAWrongNameIsMergedIntoAnAbsentPupilsInTheMiddleOfARace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := teachNames(t, "Gus", "Rude", "Mei")
		rude := l.join("1", "Rude")
		mei := l.join("2", "Mei")
		must(t, l.teacher.Play(SetRules{Rules: smallRules(PuzzleRace)}), l.teacher.Play(starting(l.teacher)))
		must(t, rude.solve())
		refused(t, l.teacher.Play(Merge{Player: rude.id(), Into: mei.id()}), MergeLater)
		must(t, l.teacher.Play(Merge{Player: rude.id(), Into: 1}))
		if v := rude.View(); v.You.Name != "Gus" || v.Puzzles.At != 1 || l.saved.Results[0].Seat != 1 {
			t.Errorf("the view is %+v, want Gus at the second puzzle, and the answer saved as his", v)
		}

		afterKill := teach(t, *l.saved.Class, nil)
		if kept := afterKill.teacher.View().HostView.CutOff.All; len(kept) != mei.View().Played.Puzzles.Count {
			t.Errorf("after a kill the teacher has %d puzzles, want those of the game that was running", len(kept))
		}
	})
}

func TestAnImpostorsAnswersCanBeDroppedWhenTheRealPupilComes(t *testing.T) {
	l := teachNames(t, "Hana", "Ella")
	impostor := l.join("1", "Hana")
	must(t, l.teacher.Play(SetRules{Rules: smallRules(PuzzleRace)}), l.teacher.Play(starting(l.teacher)))
	must(t, impostor.Play(Skip{}))
	hana := l.join("2", "Hana")
	must(t, l.teacher.Play(Displace{Player: hana.id()}))
	if given := l.saved.Results[0].Row.Given; hana.View().Puzzles.At != 0 || given != nil {
		t.Errorf("Hana is at %+v with the answers %+v, want her at the start with none", hana.View().Puzzles, given)
	}
	wantPhase(t, l.join("1", "Ella"), Playing)
}

func TestAPupilWhoseResultsAreGivenToThemPicksTheirOwnNameUnasked(t *testing.T) {
	l := teachNames(t, "George", "Fang")
	impostor := l.join("1", "George")
	must(t, l.teacher.Play(SetRules{Rules: smallRules(PuzzleRace)}), l.teacher.Play(starting(l.teacher)))
	must(t, impostor.solve(), l.teacher.Play(Stop{}), l.teacher.Play(Transfer{Player: 1, To: 2}))
	refused(t, impostor.View().Lost, TakenOver)
	wantPhase(t, l.join("1", "George"), AwaitingApproval)
	if v := l.join("1", "Fang").View(); v.You.Name != "Fang" || v.You.Score != 1 {
		t.Errorf("the computer has the seat %+v, want Fang's, with the point that it won", v.You)
	}
}

func TestASkippedPuzzleIsToldFromOneThatTheGamesEndCutOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := teachNames(t, "Mei")
		mei := l.join("1", "Mei")
		must(t, l.teacher.Play(SetRules{Rules: smallRules(PuzzleRace)}), l.teacher.Play(starting(l.teacher)))
		must(t, mei.Play(Skip{}))
		time.Sleep(time.Minute)
		must(t, l.teacher.Play(Stop{}))
		if given := l.saved.Results[0].Row.Given; len(given) != 2 || !given[0].Skipped || given[1].Skipped {
			t.Errorf("the class has saved the answers %+v, want a skip and then none", given)
		}
	})
}
