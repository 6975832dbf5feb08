// Caicai (猜猜) plays rock-paper-scissors and guess the number in a terminal.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/jeandeaual/go-locale"

	"caicai/model/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	system := cli.System{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr,
		Getenv: os.Getenv, Locale: locale.GetLocale, Now: time.Now, Version: version(),
	}
	code := cli.Run(ctx, system, os.Args[1:])
	stop()
	os.Exit(code)
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "(devel)"
}
