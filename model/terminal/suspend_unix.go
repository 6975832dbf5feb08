//go:build unix

package terminal

import (
	"io"
	"os"
	"os/signal"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/sys/unix"
)

// CanSuspend reports whether there may be a shell to resume the program. There
// is none if its process group leads the session, as under tmux new caicai.
func CanSuspend() bool {
	session, err := unix.Getsid(0)
	group, groupErr := unix.Getpgid(0)
	return err == nil && groupErr == nil && session != group
}

// Suspend stops the program until it is continued. Unlike tea.Suspend, it does
// not wait for ever if the system ignores the signal.
func Suspend() tea.Cmd { return tea.Exec(suspension{}, nil) }

type suspension struct{}

func (suspension) Run() error {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)
	err := unix.Kill(0, unix.SIGTSTP)
	select {
	case <-continued:
	case <-time.After(200 * time.Millisecond): // By now the program has been stopped and continued, or never will be.
	}
	return err
}

func (suspension) SetStdin(io.Reader)  {}
func (suspension) SetStdout(io.Writer) {}
func (suspension) SetStderr(io.Writer) {}
