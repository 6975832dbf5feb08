//go:build linux

package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"strconv"
	"strings"
	"testing"
	"time"

	"caicai/engine/guess"
	"caicai/engine/reason"
	"caicai/engine/report"
	"caicai/engine/room"
	"caicai/model/classroom"
	"caicai/model/play"
	"caicai/model/server"
	"caicai/views/text"
)

// The roles of a child that teaches a class, from its first lesson or after a year of them.
const (
	newClassRole = "class "
	oldClassRole = "year "
)

func pupilName(i int) string { return fmt.Sprintf("Pupil %03d", i) }

// fullClass makes a class of 100, and gives it so many lessons of three games with five answers each.
func fullClass(folder classroom.Folder, lessons int) (report.Class, error) {
	class, err := folder.Reports.AddClass("7B")
	for i := range report.MaxPupils {
		class.Pupils = append(class.Pupils, report.Pupil{Seat: i + 1, Name: pupilName(i)})
	}
	class.LastSeat = report.MaxPupils
	err = errors.Join(err, folder.Reports.Add(report.Update{Class: &class}))
	const clues = "6542=1A1B 6750=0A0B 9256=0A2B 2530=0A2B 5420=0A2B"
	for i := range 3 * lessons {
		opened := time.Now().AddDate(0, 0, -7*(1+i/3)).Truncate(time.Hour)
		u := report.Update{
			ID: report.NewID("123456", opened), Code: "123456", Opened: opened, Class: &class,
			Owners: []report.Owner{class.ID.Owner()}, Names: map[int]string{},
			Game: &report.Game{Number: 1 + i%3, Kind: "puzzle"},
		}
		row := report.Row{Game: u.Game.Number, Kind: u.Game.Kind, Points: 1, Solved: new(5)}
		for n := 1; n <= 5; n++ {
			asked := report.Puzzle{Number: n, Techniques: reason.Learnable(), Clues: clues}
			u.Game.Puzzles = append(u.Game.Puzzles, asked)
			given := report.Answer{Puzzle: n, Clues: clues, Number: "1234", Right: true, Seconds: 60}
			row.Given = append(row.Given, given)
		}
		for _, p := range class.Pupils {
			u.Results = append(u.Results, report.Result{Seat: p.Seat, Row: row})
			u.Names[p.Seat] = p.Name
		}
		err = errors.Join(err, folder.Reports.Add(u))
	}
	return class, err
}

// runClass serves a class, and prints its address and its code. Its teacher starts a race once everyone is in.
func runClass(path string, lessons int) {
	check := func(err error) {
		if err != nil {
			panic(err)
		}
	}
	folder, err := classroom.Open(path)
	check(err)
	class, err := fullClass(folder, lessons)
	check(err)
	folder.Close()
	s, err := server.Open(server.Config{
		Folder:  path,
		Limits:  server.ClassLimits(),
		Log:     slog.New(slog.DiscardHandler),
		Handler: visitHandler("", play.Appearance{}),
	})
	check(err)
	server.RaiseMaxProcs()
	server.RaiseGCPercent()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(err)
	visit, err := s.Teach(class, listener.Addr(), text.New(text.English))
	check(err)
	go func() { check(s.Serve(context.Background(), listener)) }()
	go func() {
		teacher := visit.Rooms
		for len(teacher.View().Seated) < report.MaxPupils {
			<-teacher.Changed()
		}
		var start room.Start
		rules := teacher.View().Rules.Puzzles
		for i := range rules.Count {
			start.Puzzles = append(start.Puzzles, rules.Deal(start.Puzzles, rand.New(rand.NewPCG(1, uint64(i)))))
		}
		check(teacher.Play(start))
		// Each rename has the whole workbook written again, as the end of a game does.
		for i := 0; lessons > 0; i++ {
			time.Sleep(5 * time.Second)
			check(teacher.Play(room.Rename{Player: 1, Name: strconv.Itoa(i)}))
		}
	}()
	fmt.Println(listener.Addr(), visit.Rooms.View().Code)
}

// BenchmarkClass has 100 pupils each answer once a second. After a year, the workbook is being written meanwhile.
func BenchmarkClass(b *testing.B) {
	numbers := guess.Classic().All()
	for name, role := range map[string]string{"first lesson": newClassRole, "after a year": oldClassRole} {
		b.Run(name, func(b *testing.B) {
			c := startChild(b, role+b.TempDir())
			address, code, _ := strings.Cut(c.address, " ")
			robots := make([]*robot, report.MaxPupils)
			inParallel(b, len(robots), 8, func(i int) (err error) {
				robots[i], err = connectRobot(address, fmt.Sprint("guest", i), "join "+code, "Pick your name")
				if err != nil {
					return err
				}
				b.Cleanup(func() { _ = robots[i].client.Close() })
				_, err = robots[i].timeKey(pupilName(i)+"\r", "Are you", robots[i])
				time.Sleep(400 * time.Millisecond) // A question takes no key before it could have been read.
				_, _ = io.WriteString(robots[i].keys, "y")
				return err
			})
			inParallel(b, len(robots), len(robots), func(i int) error {
				_, err := robots[i].await("puzzle 1 of")
				return err
			})
			time.Sleep(time.Second)
			// Nearly every answer is wrong, and each is saved and is news to the whole room.
			eachSecond(b, c, len(robots), loadSeconds, func(i, second int) (time.Duration, error) {
				typed := numbers[second].String()
				return robots[i].timeKey("\x15"+typed+"\r", typed+"|puzzle 2 of", robots[i])
			})
		})
	}
}

// BenchmarkWorkbook writes that of 100 pupils after 40 lessons, which has 60,000 answers.
func BenchmarkWorkbook(b *testing.B) {
	folder, err := classroom.Open(b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	defer folder.Close()
	class, err := fullClass(folder, 40)
	for err == nil && b.Loop() {
		err = folder.WriteWorkbook(class, text.New(text.English)).Err
	}
	if err != nil {
		b.Fatal(err)
	}
}
