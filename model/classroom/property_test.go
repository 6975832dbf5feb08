package classroom

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"caicai/engine"
	"caicai/engine/report"
	"caicai/engine/room"
	"caicai/engine/store"
	"caicai/views/text"
)

// A school plays one class at random, through kills, and keeps its own account of what was typed.
type school struct {
	t       *testing.T
	rng     *rand.Rand
	folder  Folder
	puzzles []room.Puzzle

	// isKilled stops the last hub's saves, as a kill would.
	isKilled *atomic.Bool
	hub      *room.Hub
	teacher  *room.Client
	pupils   []*room.Client
	// typed holds each answer with its verdict, by the seat of the pupil who gave it.
	typed map[room.SeatID][]string
	// lessonOf holds the code of the lesson that each answer was given in.
	lessonOf map[string]string
}

type endlessTries struct{}

func (endlessTries) Left() bool { return true }
func (endlessTries) Spend()     {}

// restart opens the class from its file alone.
func (s *school) restart() {
	if s.hub != nil {
		s.isKilled.Store(true)
		s.hub.Close()
	}
	isKilled := new(atomic.Bool)
	keep := func(u report.Update, tried func(error)) {
		if !isKilled.Load() {
			tried(s.folder.Reports.Add(u))
		}
	}
	s.isKilled = isKilled
	s.hub = room.NewHub(room.Limits{}, engine.SeededSource(s.rng.Int64()), keep, slog.New(slog.DiscardHandler))
	class := must(s.folder.Reports.FindClass("7B"))
	if !class.Lesson.GoesOn(time.Now()) {
		class.Lesson = report.Lesson{}
	}
	s.teacher = s.hub.Client(room.Person{Key: string(class.ID.Owner())})
	must(0, s.teacher.Teach(class, must(s.folder.Reports.Scores(class.ID))))
	s.pupils = nil
	for device := range 5 {
		person := room.Person{Device: strconv.Itoa(device), Tries: endlessTries{}, Save: func(store.Game) {}}
		s.pupils = append(s.pupils, s.hub.Client(person))
	}
}

func (s *school) anySeat() room.SeatID {
	members := s.teacher.View().HostView.Members
	return members[s.rng.IntN(len(members))].ID
}

func (s *school) anyName() string {
	return []string{"Mei", "mei", "007", "=1+1", "小明", "Bo", "Cy"}[s.rng.IntN(7)]
}

func (s *school) teachersMove() room.Move {
	seat := s.anySeat()
	moves := []room.Move{
		room.Approve{Player: seat}, room.Approve{Player: seat},
		room.AdmitAll{Players: []room.SeatID{seat, s.anySeat()}},
		room.Enrol{Names: []string{s.anyName()}}, room.Rename{Player: seat, Name: s.anyName()},
		room.Merge{Player: seat, Into: s.anySeat()}, room.Remove{Player: seat},
		room.Prepare{Puzzles: s.puzzles}, room.Start{Puzzles: s.puzzles}, room.Start{Puzzles: s.puzzles},
		room.Transfer{Player: seat, To: s.anySeat()},
		room.Stop{}, room.EndLesson{}, room.HandOver{Player: seat}, room.Close{},
	}
	return moves[s.rng.IntN(len(moves))]
}

func (s *school) teach() {
	move := s.teachersMove()
	if s.teacher.Play(move) != nil {
		return
	}
	switch m := move.(type) {
	case room.Merge:
		s.typed[m.Into] = append(s.typed[m.Into], s.typed[m.Player]...)
		delete(s.typed, m.Player)
	case room.Transfer:
		isTodays := func(line string) bool { return s.lessonOf[line] == s.teacher.View().Code }
		for _, line := range s.typed[m.Player] {
			if isTodays(line) {
				s.typed[m.To] = append(s.typed[m.To], line)
			}
		}
		s.typed[m.Player] = slices.DeleteFunc(s.typed[m.Player], isTodays)
	case room.Remove:
		delete(s.typed, m.Player)
	}
}

func (s *school) learn(pupil *room.Client) {
	v := pupil.View()
	roll := s.rng.IntN(100)
	switch {
	case v.Phase == room.Outside:
		_ = pupil.Join(s.anyName(), s.teacher.View().Code)
	case roll < 4:
		pupil.Drop()
	case roll < 20:
		move := s.teachersMove()
		if _, peekErr := pupil.Peek(s.anySeat()); pupil.Play(move) == nil || peekErr == nil || v.HostView != nil {
			s.t.Fatalf("a pupil has made the move %+v, or seen a board; want only the teacher to", move)
		}
	case v.Puzzles != nil && v.Puzzles.Puzzle != nil:
		s.answer(pupil, v)
	}
}

// answer gives the pupil's own answer or a neighbour's, which must be wrong.
func (s *school) answer(pupil *room.Client, v room.View) {
	neighbour := s.pupils[s.rng.IntN(len(s.pupils))].View()
	source := v
	if neighbour.Puzzles != nil && neighbour.Puzzles.Puzzle != nil && neighbour.Puzzles.At == v.Puzzles.At {
		source = neighbour
	}
	isOwn := source.You.ID == v.You.ID
	number := source.Puzzles.Puzzle.Fresh().Answer().String()
	if isRight := pupil.Play(room.Enter{Typed: number}) == nil; isRight != isOwn {
		s.t.Fatalf("%s is taken: %v, want that only of the pupil's own answer", number, isRight)
	}
	clues := strings.Trim(fmt.Sprint(v.Puzzles.Puzzle.Clues()), "[]")
	line := clues + "|" + number + map[bool]string{true: "|right", false: "|wrong"}[isOwn]
	if isOwn || !slices.Contains(s.typed[v.You.ID], line) { // The same wrong answer counts once.
		s.typed[v.You.ID] = append(s.typed[v.You.ID], line)
		s.lessonOf[line] = v.Code
	}
}

// checkWorkbook holds the workbook against what was typed, and against the points on the teacher's screen.
func (s *school) checkWorkbook() (answers int) {
	written := s.folder.WriteWorkbook(must(s.folder.Reports.FindClass("7B")), text.New(text.English))
	book := must(excelize.OpenFile(must(written.Path, written.Err)))
	defer func() { _ = book.Close() }()
	got := map[string][]string{}
	for _, row := range must(book.GetRows("Answers"))[1:] {
		if row[5] != "" {
			got[row[1]] = append(got[row[1]], strings.Join(row[4:7], "|"))
			answers++
		}
	}
	marks := must(book.GetRows("Marks"))
	total := slices.Index(marks[0], "Total points")
	pupils := slices.DeleteFunc(s.teacher.View().HostView.Members, func(m room.Member) bool {
		return m.Host || m.Presence == room.Knocking
	})
	if len(marks)-1 != len(pupils) {
		s.t.Fatalf("the marks are %q, want a row for each of %+v", marks, pupils)
	}
	for i, m := range pupils {
		want := slices.Sorted(slices.Values(s.typed[m.ID]))
		if !slices.Equal(slices.Sorted(slices.Values(got[m.Name])), want) {
			s.t.Fatalf("the workbook has the answers %q for %s, want %q", got[m.Name], m.Name, want)
		}
		if row := marks[i+1]; row[0] != m.Name || row[total] != strconv.Itoa(m.Score+m.EarlierScore) {
			s.t.Fatalf("the marks have the row %q, want %s with %d", row, m.Name, m.Score+m.EarlierScore)
		}
	}
	return answers
}

func TestRandomLessonsWithKills(t *testing.T) {
	rules := room.DefaultRules(room.PuzzleRace).Puzzles
	var puzzles []room.Puzzle
	for i := range rules.Count {
		puzzles = append(puzzles, rules.Deal(puzzles, rand.New(rand.NewPCG(1, uint64(i)))))
	}
	answers := 0
	for seed := range uint64(6) {
		rng := rand.New(rand.NewPCG(seed, 1))
		s := &school{t: t, rng: rng, folder: open(t), puzzles: puzzles, typed: map[room.SeatID][]string{}}
		s.lessonOf = map[string]string{}
		must(s.folder.Reports.AddClass("7B"))
		s.restart()
		for range 500 {
			roll := rng.IntN(100)
			switch {
			case roll < 1:
				s.restart()
				answers += s.checkWorkbook()
			case roll < 25:
				s.teach()
			default:
				s.learn(s.pupils[rng.IntN(len(s.pupils))])
			}
		}
		_ = s.teacher.Play(room.Stop{})
		answers += s.checkWorkbook()
		s.hub.Close()
	}
	if answers < 200 {
		t.Errorf("only %d answers were checked, want the lessons to get further", answers)
	}
}
