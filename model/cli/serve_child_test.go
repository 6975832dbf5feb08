//go:build linux

package cli

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/model/play"
	"caicai/model/server"
)

// The benchmarks' subject is a process of its own, so that its clients are not measured with it.
const childVariable = "CAICAI_BENCHMARK_CHILD"

// peerVariable may name this package's test binary from another release, whose server is
// then measured with today's load.
const peerVariable = "CAICAI_BENCHMARK_PEER"

func TestMain(m *testing.M) {
	role := os.Getenv(childVariable)
	switch {
	case role == "":
		os.Exit(m.Run())
	case role == "bare":
		runBarePrograms()
	case strings.HasPrefix(role, newClassRole):
		runClass(strings.TrimPrefix(role, newClassRole), 0)
	case strings.HasPrefix(role, oldClassRole):
		runClass(strings.TrimPrefix(role, oldClassRole), 40)
	default:
		runServer(role)
	}
	for requests := bufio.NewScanner(os.Stdin); requests.Scan(); {
		_ = json.NewEncoder(os.Stdout).Encode(measureSelf(requests.Text() == "collect"))
	}
}

type bareModel struct{}

func (bareModel) Init() tea.Cmd                         { return nil }
func (m bareModel) Update(tea.Msg) (tea.Model, tea.Cmd) { return m, nil }
func (bareModel) View() string                          { return "hello" }

// runBarePrograms has them all in one process, which is their cheapest case.
func runBarePrograms() {
	for range crowd {
		go func() {
			options := []tea.ProgramOption{tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithoutSignalHandler()}
			_, _ = tea.NewProgram(bareModel{}, options...).Run()
		}()
	}
	fmt.Println("none")
}

func runServer(folder string) {
	config := server.Config{
		Folder:  folder,
		Limits:  server.DefaultLimits(),
		Log:     slog.New(slog.NewTextHandler(io.Discard, nil)),
		Handler: visitHandler("", play.Appearance{}),
	}
	s, err := server.Open(config)
	if err != nil {
		panic(err)
	}
	server.RaiseMaxProcs()
	server.RaiseGCPercent()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		panic(err)
	}
	go func() {
		ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
		err := s.Serve(ctx, listener)
		stop()
		if err != nil {
			os.Exit(1)
		}
		os.Exit(0)
	}()
	fmt.Println(listener.Addr())
}

type usage struct {
	Goroutines, Descriptors, Heap, Resident float64
	CPU                                     time.Duration
}

func measureSelf(collect bool) (u usage) {
	if collect {
		runtime.GC()
		runtime.GC() // which empties the pools
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used)
	descriptors, _ := os.ReadDir("/proc/self/fd")
	pages, _ := os.ReadFile("/proc/self/statm")
	_, _ = fmt.Sscan(string(pages), new(int), &u.Resident)
	return usage{
		float64(runtime.NumGoroutine()),
		float64(len(descriptors)),
		float64(memory.HeapAlloc),
		u.Resident * float64(os.Getpagesize()),
		time.Duration(used.Utime.Nano() + used.Stime.Nano()),
	}
}

type child struct {
	address  string
	requests io.Writer
	answers  *json.Decoder
	stop     func()
	cmd      *exec.Cmd
}

func startChild(b *testing.B, role string) *child {
	b.Helper()
	cmd := exec.Command(cmp.Or(os.Getenv(peerVariable), os.Args[0]))
	cmd.Env = append(os.Environ(), childVariable+"="+role)
	cmd.Stderr = os.Stderr
	requests, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	answers := bufio.NewReader(out)
	address, _ := answers.ReadString('\n')
	c := &child{strings.TrimSpace(address), requests, json.NewDecoder(answers), func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}, cmd}
	b.Cleanup(c.stop)
	return c
}

func (c *child) measure(b *testing.B, request string) (u usage) {
	b.Helper()
	_, _ = fmt.Fprintln(c.requests, request)
	if err := c.answers.Decode(&u); err != nil {
		b.Fatal(err)
	}
	return u
}
