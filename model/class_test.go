package model

import (
	"strings"
	"testing"

	"caicai/engine/report"
	"caicai/engine/room"
	"caicai/engine/store"
	"caicai/model/classroom"
	"caicai/model/play"
)

// A fakeClass is the server's part in a class. Its pupils' data is in memory.
type fakeClass struct {
	t        tester
	stores   map[room.SeatID]*store.Store
	workbook classroom.Workbook
}

func (c *fakeClass) Become(seat room.SeatID) *store.Store {
	if c.stores[seat] == nil {
		c.stores[seat] = inMemory(c.t)
	}
	return c.stores[seat]
}

func (c *fakeClass) Workbook() classroom.Workbook { return c.workbook }

// A lesson is a party in a class, of which the driver is the teacher or a pupil.
type lesson struct {
	*party
	class   *fakeClass
	teacher *room.Client
}

func (d *driver) inClass(names ...string) *lesson {
	l := &lesson{party: d.online("Ann"), class: &fakeClass{t: d.t, stores: map[room.SeatID]*store.Store{}}}
	l.teacher = l.hub.Client(room.Person{Key: "class"})
	l.check(l.teacher.Teach(report.Class{ID: "a", Name: "7B"}, nil))
	l.check(l.teacher.Play(room.Enrol{Names: names}))
	return l
}

func (l *lesson) client(device string) *room.Client {
	return l.hub.Client(room.Person{Device: device, Save: func(store.Game) {}, Tries: fakeHost{}})
}

// arrive has others come under some names.
func (l *lesson) arrive(names ...string) *lesson {
	for _, name := range names {
		pupil := l.client(name)
		l.others = append(l.others, pupil)
		l.check(pupil.Join(name, l.teacher.View().Code))
	}
	return l
}

var pupilNames = []string{"Mei", "Arjun", "007", "Wwwwwwwwwwww", "Bo", "Cy"}

// teaching has a class whose pupils are all in.
func (d *driver) teaching() *lesson {
	l := d.inClass(pupilNames...)
	visit := d.shared.Player.Visit
	visit.Rooms = l.teacher
	visit.Teacher = l.class
	d.beginAgain()
	return l.arrive(pupilNames...)
}

// atDoor has a pupil come to a class with its code.
func (d *driver) atDoor() *lesson {
	l := d.inClass(pupilNames...)
	player := d.shared.Player
	player.Visit.Rooms = l.client("own")
	player.Visit.Pupil = l.class
	player.Options.RoomCode = l.teacher.View().Code
	d.beginAgain()
	return l
}

// beginAgain has a driver begin as it would have with the visit that it now has.
func (d *driver) beginAgain() {
	d.send(taskDone{from: d.top(), result: settingsRead{d.shared.Player.Settings}})
}

func (l *lesson) solves(other int) *lesson {
	l.other(other, enter(l.others[other].View().Puzzles.Puzzle.Fresh().Answer().String()))
	return l
}

// racing has a race under way, in which Cy is stuck and Bo has solved nothing.
func (l *lesson) racing() *lesson {
	l.keys("enter")
	l.solves(0).solves(0).solves(1).solves(2).solves(3)
	for _, clue := range l.others[5].View().Puzzles.Puzzle.Clues()[:2] {
		_ = l.others[5].Play(enter(clue.Guess.String())) // It is wrong on purpose.
	}
	l.hearRoom()
	return l
}

func classScenes() []scene {
	return []scene{
		{"a class waits", play.AtMenu, func(d *driver) { d.teaching().arrive("New") }},
		{"the teacher's list", play.AtMenu, func(d *driver) { d.teaching().racing().arrive("New").keys("p") }},
		{"the projector", play.AtMenu, func(d *driver) { d.teaching().racing() }},
		{"a class's podium", play.AtMenu, func(d *driver) {
			d.teaching().racing().keys("e y").button("room.overall").button("class.end").keys("y")
		}},
		{"a class's puzzles", play.AtMenu, func(d *driver) { d.teaching().button("title.puzzle") }},
		{"a pupil's name", play.AtMenu, func(d *driver) { d.atDoor() }},
		{"a pupil waits", play.AtMenu, func(d *driver) { d.atDoor().keys("down enter y") }},
	}
}

func TestTheProjectorNeverShowsWhoIsWrongStuckOrLast(t *testing.T) {
	l := drive(t, testOptions(play.AtMenu)).teaching().racing()
	l.see("Mei", "2 right first time", "1 stuck: p").notSee("Cy").notSee("Bo").notSee("wrong")
	l.keys("p").see("not for the projector", "▸ Cy", "stuck", "2 wrong").keys("esc e y")
	l.see("Mei").notSee("Cy").button("room.overall").see("Mei").notSee("Cy").notSee("Wwww")
}

func TestTheTeacherAdmitsOnlyTheNamesThatTheyHaveRead(t *testing.T) {
	l := drive(t, testOptions(play.AtMenu)).teaching().arrive("Dee")
	l.see("1 at the door").notSee("Dee").keys("p enter").see("Dee")
	l.arrive("Rude").keys("y")
	dee := l.others[6].View().Phase
	rude := l.others[7].View().Phase
	if dee != room.Waiting || rude != room.AwaitingApproval {
		t.Errorf("Dee is in phase %v and the later one in %v, want only Dee in", dee, rude)
	}
}

func TestTheTeacherPastesAListAndTheirOwnPuzzles(t *testing.T) {
	l := drive(t, testOptions(play.AtMenu)).teaching()
	list := "Name\n1. Dee\n2. Alexander Hamilton\n3. " + strings.Repeat("Bo", 17)
	l.keys("p").send(pasted(list)).see("Dee, Alexander Hamilton", "Cut to fit: 1").keys("y")
	l.see("Alexander Hamilton", "away").keys("esc").button("title.puzzle").see("Puzzle 5")
	l.send(pasted("725=0A3B 541=1A0B\n\n123=1A0B")).see("Puzzle 2", "numbers fit")
	l.send(pasted("725=0A3B 541=1A0B\n7285=0A4B 5741=2A0B")).see("read: 2").keys("y").notSee("Puzzle 3").keys("esc")
	l.see("2 chosen puzzles").keys("left left enter")
	if got := l.others[0].View().Puzzles.Puzzle.Clues(); len(got) != 2 || got[0].Guess.Len() != 3 {
		t.Errorf("a pupil has the clues %v, want the teacher's first puzzle, renamed", got)
	}
}

func TestOneKeyDoesNotStopAClass(t *testing.T) {
	for _, key := range []string{"q", "ctrl+c"} {
		l := drive(t, testOptions(play.AtMenu)).teaching()
		l.keys(key).see("Stop the class?")
		if l.quitting {
			t.Errorf("%s has stopped the class, want a question first", key)
		}
		l.keys("ctrl+c")
		if !l.quitting {
			t.Errorf("Ctrl+C at the question after %s has not stopped the class", key)
		}
	}
}

func TestTheTeacherIsToldThatTheWorkbookIsOpen(t *testing.T) {
	l := drive(t, testOptions(play.AtMenu)).teaching()
	l.class.workbook = classroom.Workbook{Path: "marks-7B-new.xlsx", IsHeld: true}
	l.see("close the workbook")
}

func TestAPupilHasNothingButTheDoorUntilTheyAreIn(t *testing.T) {
	l := drive(t, testOptions(play.AtMenu)).atDoor()
	l.keys("esc esc").see("Pick your name").keys("Dee enter").see("will let you in")
	l.check(l.teacher.Play(room.Remove{Player: l.shared.Player.Visit.Rooms.View().You.ID}))
	l.see("did not let that name in").keys("ar enter").see("Are you Arjun?").keys("y").see("Hello, Arjun!")
	l.keys("esc").see("Back to class").notSee("Play together").more("title.settings").notSee("Erase")
}

func TestAPupilsOwnWorkIsSeenByTheTeacherAndGivesWayToAGame(t *testing.T) {
	l := visitWith(t, inMemory(t), play.AtMenu).atDoor()
	l.keys("down enter y").button("course.title").keys("enter enter")
	want := room.Activity{Kind: room.InLesson, Lesson: 1, Page: 2}
	if got := l.teacher.View().HostView.Members[1].Activity; got != want {
		t.Errorf("the teacher sees %+v, want %+v", got, want)
	}
	l.keys("esc").button("puzzle.for_you").keys("12")

	l.check(l.teacher.Play(room.SetRules{Rules: room.DefaultRules(room.Race)})).check(l.teacher.Play(room.Start{}))
	l.see("guess 1 of 9", "has started a game").keys("esc").see("Finish this game first")
	if !l.class.stores[1].Settings().HadLesson {
		t.Error("the lesson is not in the pupil's own data")
	}
	l.check(l.teacher.Play(room.Remove{Player: 1}))
	if !l.quitting {
		t.Error("a pupil who has been removed is still in the program")
	}
}

func TestAMergedPupilGoesOnWithTheOtherNamesData(t *testing.T) {
	l := drive(t, testOptions(play.AtMenu)).atDoor()
	l.keys("down enter y").see("Hello, Mei!")
	l.check(l.teacher.Play(room.Merge{Player: 1, Into: 2})).see("Hello, Arjun!")
	if l.shared.Player.Store != l.class.stores[2] {
		t.Error("the session still has Mei's data, want Arjun's")
	}
}

func TestTheMenuListsStartsAndDeletesClasses(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu))
	d.shared.Abilities.ServerFolder = t.TempDir()
	folder, err := classroom.Open(d.shared.Abilities.ServerFolder)
	if err == nil {
		_, err = folder.Reports.AddClass("7B")
	}
	if err != nil {
		t.Fatal(err)
	}
	folder.Close()
	d.choose("title.together").choose("class.host").see("7B", "0 pupils").keys("x").see("Delete 7B").keys("y").
		notSee("7B")
	d.choose("class.new").keys("8C enter")
	if got := d.shared.Player.ClassToHost; got != "8C" || !d.quitting {
		t.Errorf("the menu leaves %q to be taught, want 8C", got)
	}
}

func TestEnterAloneTakesNobodysNameAndAWrongOneCanBeTakenBack(t *testing.T) {
	l := drive(t, testOptions(play.AtMenu)).atDoor()
	l.keys("enter").see("your own name").keys("down enter").see("Are you Mei?").keys("y").see("Hello, Mei!")
	l.arrive("Mei")
	l.check(l.teacher.Play(room.Approve{Player: l.others[len(l.others)-1].View().You.ID}))
	l.hearRoom()
	l.see("Pick your own", "Pick your name")
	if l.shared.Player.Store != l.class.stores[0] {
		t.Error("back at the door, the pupil still has a pupil's data open")
	}
}

func TestTheTeacherGivesALessonsResultsToThePupilWhoEarnedThem(t *testing.T) {
	l := drive(t, testOptions(play.AtMenu)).teaching().racing()
	l.keys("e y p down down enter").choose("class.transfer").see("who really played")
	earned := l.others[0].View().You.Score
	l.keys("end up enter").see("Give all that Mei has", "Cy").keys("y")
	mei := l.others[0].View().You.Score
	cy := l.others[5].View().You.Score
	if mei != 0 || cy != earned || earned == 0 {
		t.Errorf("Mei has %d points and Cy %d, want none and the %d that were won", mei, cy, earned)
	}
}
