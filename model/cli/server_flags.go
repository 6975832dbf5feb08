package cli

import (
	"cmp"
	"net"
	"net/netip"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"caicai/engine"
	"caicai/engine/store"
	"caicai/model/server"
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
	case engine.HasOnlyDigits(typed):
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

// serverFlags are those that serve and class share.
type serverFlags struct {
	listen, public address
	folder         path
}

func (f *serverFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().Var(&f.listen, "listen", "")
	cmd.Flags().Var(&f.public, "public", "")
	cmd.Flags().Var(&f.folder, "data", "")
}

// usualServerFolder returns the one in the data folder, or "" if there is no home to put it in.
func (p *program) usualServerFolder() string {
	if home := store.Folder(p.Getenv); home != "" {
		return filepath.Join(home, "server")
	}
	return ""
}

// serverFolder returns the folder that --data gave, or else the usual one.
func (p *program) serverFolder(given path) (string, error) {
	folder := cmp.Or(string(given), p.usualServerFolder())
	if folder == "" {
		return "", runError("serve.no_home")
	}
	return folder, nil
}

// tuneForServing sets the runtime up for many sessions.
func (p *program) tuneForServing() (restore func()) {
	restoreProcs := server.RaiseMaxProcs()
	if p.Getenv("GOGC") != "" {
		return restoreProcs
	}
	restoreGC := server.RaiseGCPercent()
	return func() {
		restoreGC()
		restoreProcs()
	}
}
