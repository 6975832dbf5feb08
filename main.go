// Caicai (猜猜) plays rock-paper-scissors and guess the number in a terminal.
package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/jeandeaual/go-locale"

	"caicai/model/cli"
)

// release is in the source so that every kind of install knows it. The
// archives take their names from it.
const release = "1.3.0"

func main() {
	interrupts := make(chan os.Signal, 2)
	stopping := []os.Signal{os.Interrupt, syscall.SIGTERM}
	signal.Notify(interrupts, stopping...)
	if !signal.Ignored(syscall.SIGHUP) { // It is ignored under nohup.
		stopping = append(stopping, syscall.SIGHUP)
	}
	signal.Ignore(syscall.SIGPIPE) // The write fails instead, and the last moves are still saved.
	ctx, stop := signal.NotifyContext(context.Background(), stopping...)
	system := cli.System{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr,
		Getenv: os.Getenv, Locale: locale.GetLocale, Now: time.Now, Version: version(), Interrupts: interrupts,
	}
	code := cli.Run(ctx, system, os.Args[1:])
	stop()
	os.Exit(code)
}

// version adds the commit to the release, where the build recorded one.
func version() string {
	info, _ := debug.ReadBuildInfo()
	for _, setting := range cmp.Or(info, &debug.BuildInfo{}).Settings {
		if setting.Key == "vcs.revision" {
			return fmt.Sprintf("%s (%.7s)", release, setting.Value)
		}
	}
	return release
}
