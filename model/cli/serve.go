package cli

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"caicai/model/server"
	"caicai/views/text"
)

const (
	defaultHost = "127.0.0.1"
	defaultPort = "2222"
	maxPlayers  = 100_000
)

func (p *program) serveCommand() *cobra.Command {
	f := serverFlags{listen: address{host: defaultHost}}
	var admins keyFile
	var players integer
	cmd := &cobra.Command{
		Use:         "serve",
		Annotations: withoutSeed(),
		Args:        noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			folder, err := p.serverFolder(f.folder)
			if err != nil {
				return err
			}
			options := p.options()
			defaults := options.Flags
			defaults.Language = cmp.Or(defaults.Language, options.Defaults.Language)
			log := server.NewLogWriter(p.Err)
			defer log.Close()
			config := server.Config{
				Folder:  folder,
				Host:    f.public.host,
				Port:    f.public.port,
				Limits:  server.DefaultLimits(),
				Log:     slog.New(slog.NewTextHandler(log, nil)),
				Handler: visitHandler(p.Version, defaults),
			}
			config.Limits.Players = players.or(config.Limits.Players)
			config.Admins, err = admins.read()
			if err != nil {
				return err
			}
			defer p.tuneForServing()()
			return p.serve(cmd.Context(), config, net.JoinHostPort(f.listen.host, cmp.Or(f.listen.port, defaultPort)))
		},
	}
	f.addTo(cmd)
	cmd.Flags().Var(&admins, "admin", "")
	cmd.Flags().Var(players.named("N").within(1, maxPlayers), "max-players", "")
	return cmd
}

// A keyFile is a flag that takes a file of public keys.
type keyFile struct{ path }

func (f *keyFile) Type() string { return "FILE" }

// read returns the players that the file names, or none if the flag was not given.
func (f *keyFile) read() ([]string, error) {
	if f.path == "" {
		return nil, nil
	}
	encoded, err := os.ReadFile(string(f.path))
	if err != nil {
		return nil, runError("serve.cannot_read_admins", err)
	}
	// An error in decoding needs no check here, because it leaves a line that does not parse as a key.
	keys, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), encoded)
	players, err := server.ParseAdmins(keys)
	line, isBadLine := errors.AsType[*server.KeyLineError](err)
	switch {
	case isBadLine && line.Option != "":
		return nil, runError("serve.admin_option", f.path, line.Line, line.Option)
	case isBadLine:
		return nil, runError("serve.admin_line", f.path, line.Line)
	case len(players) == 0:
		return nil, runError("serve.no_admins", f.path)
	}
	return players, nil
}

func (p *program) serve(ctx context.Context, config server.Config, addr string) error {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return runError("serve.cannot_listen", err)
	}
	defer func() { _ = listener.Close() }()
	s, err := server.Open(config)
	if err != nil {
		return runError("serve.cannot_open", err)
	}
	t := p.printer()
	bound := listener.Addr().(*net.TCPAddr)
	reach := t.Say("serve.open")
	if bound.IP.IsLoopback() {
		reach = t.Say("serve.private", bound.Port)
	}
	// The server runs whether or not anybody reads this.
	_ = p.print(
		t.Say("serve.ready"),
		"",
		"  "+s.Command(bound),
		"",
		t.Say("serve.fingerprint", s.Fingerprint()),
		t.Say("serve.data", text.Safe(config.Folder)),
		reach,
		t.Say("serve.stop"),
	)
	config.Log.Info("listening", "address", bound.String())
	return stopError(s.Serve(ctx, listener))
}

// stopError words what a server could not save when it stopped.
func stopError(err error) error {
	if errors.Is(err, server.ErrReportsUnsaved) {
		return runError("serve.reports_unsaved")
	}
	if unsaved, ok := errors.AsType[*server.UnsavedError](err); ok {
		return runError("serve.unsaved", unsaved.Players, unsaved.Games)
	}
	return err
}
