//go:build linux

package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"

	"caicai/engine/guess"
	"caicai/engine/store"
)

const (
	crowd, movers = 1000, 200
	loadSeconds   = 30
)

// A robot is a client that reads its frames raw, so that no emulator is timed with them.
type robot struct {
	client *ssh.Client
	keys   io.Writer
	wake   chan struct{}

	mu   sync.Mutex
	seen []byte
}

func (p *robot) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.seen = append(p.seen[max(len(p.seen)-1<<14, 0):], data...)
	select {
	case p.wake <- struct{}{}:
	default:
	}
	return len(data), nil
}

func (p *robot) forget() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.seen = p.seen[:0]
}

// await returns what has come since forget, once that holds a text, or any of several with | between them.
func (p *robot) await(want string) (string, error) {
	for stuck := time.After(timeout); ; {
		p.mu.Lock()
		wasSeen := func(text string) bool { return bytes.Contains(p.seen, []byte(text)) }
		if slices.ContainsFunc(strings.Split(want, "|"), wasSeen) {
			defer p.mu.Unlock()
			return string(p.seen), nil
		}
		p.mu.Unlock()
		select {
		case <-p.wake:
		case <-stuck:
			return "", fmt.Errorf("%q never came", want)
		}
	}
}

// timeKey returns how long after some keys a watcher has had a text.
func (p *robot) timeKey(keys, want string, watcher *robot) (time.Duration, error) {
	watcher.forget()
	start := time.Now()
	_, _ = io.WriteString(p.keys, keys)
	_, err := watcher.await(want)
	return time.Since(start), err
}

func connectRobot(address, name, command, want string) (*robot, error) {
	client, err := ssh.Dial("tcp", address, clientConfig(name))
	if err != nil {
		return nil, err
	}
	session, err := client.NewSession()
	if err != nil {
		return nil, err
	}
	p := &robot{client: client, wake: make(chan struct{}, 1)}
	session.Stdout = p
	p.keys, _ = session.StdinPipe()
	if err = errors.Join(session.RequestPty("xterm-256color", 24, 80, nil), session.Start(command)); err == nil {
		_, err = p.await(want)
	}
	return p, err
}

// inParallel does so many pieces of work, at most some of them at once.
func inParallel(b *testing.B, count, atOnce int, work func(i int) error) {
	b.Helper()
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i := range count {
		group.Go(func() error { return work(i) })
	}
	if err := group.Wait(); err != nil {
		b.Fatal(err)
	}
}

func connectRobots(b *testing.B, c *child, count int, name, command, want string) []*robot {
	b.Helper()
	robots := make([]*robot, count)
	inParallel(b, count, 8, func(i int) (err error) {
		robots[i], err = connectRobot(c.address, fmt.Sprint(name, i), command, want)
		if err == nil {
			b.Cleanup(func() { _ = robots[i].client.Close() })
		}
		return err
	})
	return robots
}

// idleCPU waits until the players' files have been closed, and then covers two rounds of probes.
func idleCPU(b *testing.B, c *child) float64 {
	time.Sleep(7 * time.Second)
	before := c.measure(b, "")
	time.Sleep(loadSeconds * time.Second)
	return 100 * (c.measure(b, "").CPU - before.CPU).Seconds() / loadSeconds
}

func BenchmarkServeIdle(b *testing.B) {
	for _, name := range []string{"key", "guest"} {
		b.Run(name, func(b *testing.B) {
			c := startChild(b, b.TempDir())
			empty := c.measure(b, "")
			// Without a seed, 1234 would be somebody's secret in one run of five.
			for _, p := range connectRobots(b, c, crowd, name, "guess --seed 1", "Enter four") {
				if _, err := p.timeKey("1234\r", "guess 2", p); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric((c.measure(b, "").Resident-empty.Resident)/crowd/1e6, "MB/player")
			cpu := idleCPU(b, c)
			c.stop()
			bare := idleCPU(b, startChild(b, "bare"))
			b.ReportMetric(cpu, "%cpu")
			b.ReportMetric(bare, "bare-%cpu")
			b.ReportMetric(cpu/bare, "ratio")
		})
	}
}

// eachSecond has each of some players move once a second, and reports the times that those moves return.
func eachSecond(b *testing.B, c *child, players, seconds int, move func(player, second int) (time.Duration, error)) {
	b.Helper()
	var mu sync.Mutex
	var times []time.Duration
	before := c.measure(b, "")
	start := time.Now()
	inParallel(b, players, players, func(player int) error {
		offset := rand.N(time.Second)
		for second := range seconds {
			time.Sleep(time.Until(start.Add(offset + time.Duration(second)*time.Second)))
			took, err := move(player, second)
			if err != nil {
				return err
			}
			mu.Lock()
			times = append(times, took)
			mu.Unlock()
		}
		return nil
	})
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	cpu := c.measure(b, "").CPU - before.CPU
	b.ReportMetric(100*cpu.Seconds()/time.Since(start).Seconds(), "%cpu")
	b.ReportMetric(cpu.Seconds()*1000/float64(len(times)), "cpu-ms/move")
}

// meetInRooms seats robots in rooms of a size. The first of each is its host.
func meetInRooms(b *testing.B, c *child, kind string, rooms, size int) []*robot {
	b.Helper()
	robots := make([]*robot, rooms*size)
	inParallel(b, rooms, 4, func(room int) (err error) {
		command := "new " + kind
		for i := room * size; i < (room+1)*size && err == nil; i++ {
			robots[i], err = connectRobot(c.address, fmt.Sprint("key", i), command, "call you")
			if err != nil {
				return err
			}
			b.Cleanup(func() { _ = robots[i].client.Close() })
			_, err = robots[i].timeKey("\r", " join ", robots[i])
			seen, _ := robots[i].await("esc")
			command = regexp.MustCompile(`join \d{6}`).FindString(seen)
		}
		return err
	})
	return robots
}

// begin has a room's host start its game, and waits until everyone has been shown a text.
func begin(b *testing.B, robots []*robot, want string) {
	b.Helper()
	_, _ = io.WriteString(robots[0].keys, "\r")
	inParallel(b, len(robots), len(robots), func(i int) error {
		_, err := robots[i].await(want)
		return err
	})
}

// BenchmarkServeKey has some move while the rest of 1,000 are connected. Every setting is
// the default, animation among them.
func BenchmarkServeKey(b *testing.B) {
	numbers := guess.Rules{Digits: 4}.All()
	runWith := func(name string, players int, measure func(b *testing.B, c *child)) {
		b.Run(name, func(b *testing.B) {
			const pests = 3
			c := startChild(b, b.TempDir())
			connectRobots(b, c, crowd-players-pests, "guest", "", "Quit")
			measure(b, c)
		})
	}
	run := func(name string, measure func(b *testing.B, c *child)) { runWith(name, movers, measure) }
	for _, players := range []int{movers, 2 * movers} {
		throws := func(b *testing.B, c *child) {
			robots := connectRobots(b, c, players, "key", "rps --opponent reader", "Make your")
			eachSecond(b, c, players, loadSeconds, func(i, _ int) (time.Duration, error) {
				return robots[i].timeKey("h", "One,", robots[i])
			})
		}
		guesses := func(b *testing.B, c *child) {
			robots := connectRobots(b, c, players, "key", "guess --max 0 --remind 0 --seed 1", "Enter four")
			eachSecond(b, c, players, loadSeconds, func(i, second int) (time.Duration, error) {
				return robots[i].timeKey(numbers[second].String()+"\r", fmt.Sprint("guess ", second+2), robots[i])
			})
		}
		runWith(fmt.Sprint(players, " throw"), players, throws)
		runWith(fmt.Sprint(players, " guess"), players, guesses)
		runWith(fmt.Sprint(players, " guess beside pests"), players, func(b *testing.B, c *child) {
			pester(b, c)
			guesses(b, c)
		})
	}
	run("other side", func(b *testing.B, c *child) {
		robots := meetInRooms(b, c, "rps --endless", movers/2, 2)
		eachSecond(b, c, movers/2, loadSeconds, func(room, _ int) (time.Duration, error) {
			first := robots[2*room]
			second := robots[2*room+1]
			ready, err := first.timeKey("h", "is ready", second)
			time.Sleep(300 * time.Millisecond)
			played, otherErr := second.timeKey("s", "One,", first)
			return max(ready, played), errors.Join(err, otherErr)
		})
	})
	run("races of 100", func(b *testing.B, c *child) {
		robots := meetInRooms(b, c, "race --digits 6 --max 0", 2, 100)
		_, _ = io.WriteString(robots[0].keys, "\r")
		_, _ = io.WriteString(robots[100].keys, "\r")
		time.Sleep(2 * time.Second)
		eachSecond(b, c, movers, loadSeconds, func(i, second int) (time.Duration, error) {
			typed := guess.Rules{Digits: 6}.Nth(second).String() + "\r"
			return robots[i].timeKey(typed, fmt.Sprint("guess ", second+2), robots[i])
		})
	})
	run("puzzle race of 100", func(b *testing.B, c *child) {
		robots := meetInRooms(b, c, "puzzle --count 20 --time 10m", 1, 100)
		begin(b, robots, "puzzle 1 of")
		// Nearly every answer is wrong, which is news to the whole room. The reason why names it.
		eachSecond(b, c, len(robots), loadSeconds, func(i, second int) (time.Duration, error) {
			typed := numbers[second].String()
			return robots[i].timeKey("\x15"+typed+"\r", typed+"|puzzle 2 of", robots[i])
		})
	})
	run("knockout of 64", func(b *testing.B, c *child) {
		robots := meetInRooms(b, c, "knockout --first-to 99", 1, 64)
		begin(b, robots, "Make your")
		// Each throws once a second, and so in turn with their opponent. The first of the two then
		// waits, and the second starts the count.
		eachSecond(b, c, len(robots), loadSeconds, func(i, second int) (time.Duration, error) {
			return robots[i].timeKey([]string{"h", "s", "c"}[(i+second)%3], "Waiting for|One,", robots[i])
		})
	})
}

// pester has one visitor flood keys, one ask for 6-digit hints and one stop reading, until the benchmark ends.
func pester(b *testing.B, c *child) {
	flooder := connectRobots(b, c, 1, "flooder", "rps --opponent reader", "Make your")[0]
	go func() {
		for err := error(nil); err == nil; {
			_, err = io.WriteString(flooder.keys, strings.Repeat("hsc", 1000))
		}
	}()
	hinter := connectRobots(b, c, 1, "hinter", "guess --digits 6 --mode evil --max 0 --remind 0", "Enter six")[0]
	go func() {
		for i, err := 0, error(nil); err == nil; i++ {
			_, err = io.WriteString(hinter.keys, guess.Rules{Digits: 6}.Nth(i).String()+"\r\t\t\t")
			time.Sleep(300 * time.Millisecond)
		}
	}()
	sleeper := connectRobots(b, c, 1, "sleeper", "rps", "Make your")[0]
	sleeper.mu.Lock()
	b.Cleanup(sleeper.mu.Unlock)
	go func() {
		for err := error(nil); err == nil; time.Sleep(20 * time.Millisecond) {
			_, err = io.WriteString(sleeper.keys, "h")
		}
	}()
}

// BenchmarkServeStop sends SIGTERM while 500 players throw as fast as they are answered, which
// keeps both cores busy. It reports the rounds that a player was shown and that were not saved.
func BenchmarkServeStop(b *testing.B) {
	const players = 500
	folder := b.TempDir()
	c := startChild(b, folder)
	shown := make([]int, players)
	var playing sync.WaitGroup
	for i, p := range connectRobots(b, c, players, "key", "rps", "Make your") {
		playing.Go(func() {
			for start := time.Now(); time.Since(start) < loadSeconds*time.Second; shown[i]++ {
				if _, err := p.timeKey("h", fmt.Sprint("rounds ", shown[i]+1), p); err != nil {
					return
				}
			}
		})
	}
	time.Sleep(10 * time.Second)
	start := time.Now()
	_ = c.cmd.Process.Signal(syscall.SIGTERM)
	_ = c.cmd.Wait()
	b.ReportMetric(time.Since(start).Seconds(), "s")
	b.ReportMetric(float64(c.cmd.ProcessState.ExitCode()), "exit-code")
	playing.Wait()
	lost := 0
	for i, rounds := range shown {
		data := store.OpenForReading((&hosted{folder: folder}).folderOf(fmt.Sprint("key", i)))
		if saved, _ := data.Overview(""); saved.Match != nil {
			rounds -= saved.Match.Match.Rounds.Sum()
		}
		data.Close()
		lost += max(rounds, 0)
	}
	b.ReportMetric(float64(lost), "lost-rounds")
}

// BenchmarkServeChurn has 10,000 connections come and go in every way, and reports what they leave behind.
func BenchmarkServeChurn(b *testing.B) {
	c := startChild(b, b.TempDir())
	churn := func(count int) usage {
		inParallel(b, count, 8, func(i int) error {
			name := fmt.Sprint([]string{"key", "guest"}[i%2], i%200)
			command := "rps"
			want := "Make your"
			if i%25 == 1 {
				command = "new race"
				want = "caicai"
			}
			p, err := connectRobot(c.address, name, command, want)
			if err != nil {
				return err
			}
			_, _ = io.WriteString(p.keys, "\r")
			if i%3 == 0 {
				_, err = p.timeKey("\x03", "Goodbye", p)
			}
			return errors.Join(err, p.client.Close())
		})
		time.Sleep(65 * time.Second) // for the seats that are kept
		return c.measure(b, "collect")
	}
	before := churn(100) // which loads what is loaded once
	after := churn(10_000)
	b.Logf("before: %+v\nafter:  %+v", before, after)
	b.ReportMetric(after.Goroutines-before.Goroutines, "more-goroutines")
	b.ReportMetric(after.Descriptors-before.Descriptors, "more-descriptors")
	b.ReportMetric((after.Heap-before.Heap)/1e6, "more-heap-MB")
}
