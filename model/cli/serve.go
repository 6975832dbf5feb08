package cli

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"caicai/engine"
	"caicai/engine/store"
	"caicai/model/server"
	"caicai/views/text"
)

const (
	defaultHost = "127.0.0.1"
	defaultPort = "2222"
	maxPlayers  = 100_000
)

// An address is a flag that takes a host, a port, or both.
type address struct {
	host, port string
}

func (a *address) Set(typed string) error {
	typed = strings.ReplaceAll(engine.Squeeze(typed), "。", ".")
	host, port, err := net.SplitHostPort(typed)
	switch {
	case err == nil:
	case strings.Trim(typed, "0123456789") == "":
		host = a.host
		port = typed
	default:
		host = strings.Trim(typed, "[]")
	}
	_, portErr := strconv.ParseUint(cmp.Or(port, defaultPort), 10, 16)
	_, ipErr := netip.ParseAddr(host)
	isHostName := strings.Trim(host, "abcdefghijklmnopqrstuvwxyz0123456789-_.") == ""
	if typed == "" || portErr != nil || ipErr != nil && !isHostName {
		return errNotAccepted
	}
	*a = address{host, port}
	return nil
}

func (a *address) String() string { return "" }

func (a *address) Type() string { return "ADDRESS" }

func (p *program) serveCommand() *cobra.Command {
	listen := address{host: defaultHost}
	public := address{}
	var folder string
	var admins keyFile
	var players integer
	cmd := &cobra.Command{
		Use:         "serve",
		Annotations: withoutSeed(),
		Args:        noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if home := store.Folder(p.Getenv); folder == "" && home == "" {
				return runError("serve.no_home")
			} else if folder == "" {
				folder = filepath.Join(home, "server")
			}
			options := p.options()
			defaults := options.Flags
			defaults.Language = cmp.Or(defaults.Language, options.Defaults.Language)
			log := server.NewLogWriter(p.Err)
			defer log.Close()
			config := server.Config{
				Folder:  folder,
				Host:    public.host,
				Port:    public.port,
				Limits:  server.DefaultLimits(),
				Log:     slog.New(slog.NewTextHandler(log, nil)),
				Handler: visitHandler(p.Version, defaults),
			}
			config.Limits.Players = players.or(config.Limits.Players)
			var err error
			config.Admins, err = admins.read()
			if err != nil {
				return err
			}
			defer server.RaiseMaxProcs()()
			if p.Getenv("GOGC") == "" {
				defer server.RaiseGCPercent()()
			}
			return p.serve(cmd.Context(), config, net.JoinHostPort(listen.host, cmp.Or(listen.port, defaultPort)))
		},
	}
	cmd.Flags().Var(&listen, "listen", "")
	cmd.Flags().Var(&public, "public", "")
	cmd.Flags().Var((*path)(&folder), "data", "")
	cmd.Flags().Var(&admins, "admin", "")
	cmd.Flags().Var(players.named("N").within(1, maxPlayers), "max-players", "")
	return cmd
}

// A path is a flag that takes a folder.
type path string

func (p *path) Set(typed string) error {
	*p = path(typed)
	if typed == "" {
		return errNotAccepted
	}
	return nil
}

func (p *path) String() string { return "" }

func (p *path) Type() string { return "FOLDER" }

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
