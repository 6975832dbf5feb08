// Package cli holds the commands and their flags.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"caicai/model/play"
	"caicai/model/server"
	"caicai/views"
	"caicai/views/text"
)

// System is everything the commands take from the process.
type System struct {
	In       io.Reader
	Out, Err io.Writer
	Getenv   func(string) string
	// Locale asks the operating system for its language.
	Locale  func() (string, error)
	Now     func() time.Time
	Version string
	// Interrupts, if it is set, receives every Ctrl+C and SIGTERM, and has a buffer of two. The
	// first also ends Run's context; another stops it waiting for a locked file.
	Interrupts <-chan os.Signal
}

// Exit codes.
const (
	exitFailure = 1
	exitUsage   = 2
	// exitBrokenPipe is what a shell reports of a program that SIGPIPE ended.
	exitBrokenPipe = 141
)

// A failure is an error that is worded when it is shown, once the language is known.
type failure struct {
	code  int
	words func(*text.Printer) string
}

func (f failure) Error() string { return f.words(text.New(text.English)) }

func usageError(id text.ID, args ...any) error {
	return failure{exitUsage, func(t *text.Printer) string { return t.Say(id, args...) }}
}

func runError(id text.ID, args ...any) error {
	return failure{exitFailure, func(t *text.Printer) string { return t.Say(id, args...) }}
}

// A double-click on Windows should start the game, not have cobra say that this
// is a command line tool.
func init() { cobra.MousetrapHelpText = "" }

// program is one run of the command line.
type program struct {
	System
	// visitor is nil unless the command line came to a server.
	visitor *server.Session
	// defaults are a server's flags, for its visitors.
	defaults play.Appearance
	// language is the player's own, once a game has read it.
	language text.Language
	// hosting holds the flags for any class that the player goes on to teach.
	hosting serverFlags
	args    []string
	flags   *pflag.FlagSet
	lang    languageFlag
	theme   choice[views.Theme]
	seed    integer
	ascii   bool
	plain   bool
}

// Run runs the command line and returns the exit code. Ending ctx asks the
// command to stop cleanly.
func Run(ctx context.Context, sys System, args []string) int {
	p := &program{System: sys, args: args}
	return p.exit(p.root().ExecuteContext(ctx))
}

// exit says what went wrong, if anything did, and returns the exit code.
func (p *program) exit(err error) int {
	if err == nil || errors.Is(err, errDone) {
		return 0
	}
	if errors.Is(err, syscall.EPIPE) { // The reader has had enough, as head does.
		return exitBrokenPipe
	}
	code := exitFailure
	message := err.Error()
	if f, ok := errors.AsType[failure](err); ok {
		code = f.code
		message = f.words(p.printer())
	}
	p.warn("caicai: " + text.Safe(message))
	return code
}

func (p *program) root() *cobra.Command {
	root := p.menuCommand()
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		if err := p.printVersion(); err != nil {
			return err
		}
		if p.visitor != nil && cmd.Name() != "help" {
			root.ResetCommands() // The other commands' flags would be a third of an idle visitor's heap.
		}
		return refuseUnusedFlag(cmd)
	}
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.SetArgs(append([]string{}, p.args...)) // Cobra would take nil to mean os.Args.
	root.SetIn(p.In)
	root.SetOut(p.Out)
	root.SetErr(p.Err)
	root.SetFlagErrorFunc(flagError)

	p.lang.among = text.Languages()
	p.theme.among = views.Themes()
	flags := root.PersistentFlags()
	p.flags = flags
	flags.Var(&p.lang, "lang", "")
	flags.Var(&p.theme, "theme", "")
	flags.BoolVar(&p.ascii, "ascii", false, "")
	flags.BoolVar(&p.plain, "plain", false, "")
	flags.Var(p.seed.named("N"), "seed", "")
	flags.Bool("version", false, "")

	root.CompletionOptions.DisableDefaultCmd = p.visitor != nil
	if p.visitor != nil {
		root.AddCommand(p.visitorCommands()...)
	} else {
		root.AddCommand(p.localCommands()...)
		completeFlags(root)
	}
	p.installHelp(root)
	return root
}

func (p *program) localCommands() []*cobra.Command {
	return []*cobra.Command{
		p.rpsCommand(),
		p.guessCommand(),
		p.puzzleCommand(),
		p.classCommand(),
		p.localReportCommand(),
		p.serveCommand(),
		p.solveCommand(),
		p.botCommand(),
		p.statsCommand(),
		p.exportCommand(),
	}
}

// errDone ends a command early, with success.
var errDone = errors.New("done")

// printVersion answers --version after any command. Cobra's own flag works only at the root.
func (p *program) printVersion() error {
	if asked, _ := p.flags.GetBool("version"); !asked {
		return nil
	}
	return cmp.Or(p.print("caicai "+p.Version), errDone)
}

func (p *program) print(lines ...string) error {
	_, err := io.WriteString(p.Out, strings.Join(lines, "\n")+"\n")
	return err
}

// warn writes to standard error. If that fails, there is nowhere left to say so.
func (p *program) warn(lines ...string) {
	for _, line := range lines {
		_, _ = fmt.Fprintln(p.Err, line)
	}
}

// stoppable runs work that may block on a stream. That cannot be cancelled, so
// a signal leaves it behind.
func (p *program) stoppable(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	run := func(work func()) { work() }
	if p.visitor != nil {
		run = p.visitor.Protect
	}
	go run(func() { done <- work() })
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return runError("usage.stopped")
	}
}
