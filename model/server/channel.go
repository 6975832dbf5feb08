package server

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"

	"caicai/model/terminal"
)

// The bounds on what a channel may ask for before its session.
const (
	maxVariables      = 32
	maxVariableLength = 128
	maxCommandLength  = 1024
)

// A request is what a channel has asked for, up to its shell or command.
type request struct {
	command string
	environ terminal.Environ
	// sizes is nil unless there is a terminal. It holds only the latest size.
	sizes chan terminal.Size
	size  terminal.Size
}

// serveChannel answers a channel's requests, as RFC 4254 has them in section 6, until it closes.
func (c *connection) serveChannel(ctx context.Context, opening ssh.NewChannel) {
	channel, requests, err := opening.Accept()
	if err != nil {
		return
	}
	ctx, end := context.WithCancelCause(ctx)
	var r request
	var ended chan struct{} // It is nil until the session starts.
	for asked := range requests {
		started := ended != nil
		starts := !started && (asked.Type == "shell" || asked.Type == "exec")
		ok := r.take(asked, started)
		_ = asked.Reply(ok, nil) // It fails only once the channel has closed.
		if starts && ok {
			ended = make(chan struct{})
			go func(r request) {
				defer close(ended)
				c.runSession(ctx, end, channel, r)
			}(r)
		}
	}
	end(nil)
	if ended != nil {
		<-ended
	}
}

// take adds one thing that a channel asks for to the request, and returns false
// if that is refused. Anything unknown is refused: subsystems, agents and X11 among them.
func (r *request) take(asked *ssh.Request, started bool) bool {
	switch {
	case asked.Type == "window-change":
		var window struct{ Columns, Rows, Width, Height uint32 }
		return r.sizes != nil && ssh.Unmarshal(asked.Payload, &window) == nil && r.resize(window.Columns, window.Rows)
	case started:
	case asked.Type == "pty-req":
		var pty struct {
			Term                         string
			Columns, Rows, Width, Height uint32
			Modes                        string
		}
		if ssh.Unmarshal(asked.Payload, &pty) == nil {
			r.sizes = make(chan terminal.Size, 1)
			r.size = terminal.Size{Width: 80, Height: 24}
			r.set("TERM", pty.Term)
			return r.resize(pty.Columns, pty.Rows)
		}
	case asked.Type == "env":
		var variable struct{ Name, Value string }
		if ssh.Unmarshal(asked.Payload, &variable) == nil && isDisplayVariable(variable.Name) {
			return r.set(variable.Name, variable.Value)
		}
	case asked.Type == "exec":
		var exec struct{ Command string }
		err := ssh.Unmarshal(asked.Payload, &exec)
		r.command = exec.Command
		return err == nil
	case asked.Type == "shell":
		return true
	}
	return false
}

func isDisplayVariable(name string) bool {
	return slices.Contains([]string{"LANG", "LC_ALL", "LC_MESSAGES", "COLORTERM", "COLORFGBG", "NO_COLOR"}, name)
}

func (r *request) set(name, value string) bool {
	fits := len(r.environ) < maxVariables && len(value) <= maxVariableLength
	if fits {
		r.environ = append(r.environ, name+"="+strings.Clone(value))
	}
	return fits
}

// resize ignores a dimension of zero, as RFC 4254 asks in section 6.2.
func (r *request) resize(columns, rows uint32) bool {
	if columns > 0 {
		r.size.Width = int(min(columns, maxWindowWidth))
	}
	if rows > 0 {
		r.size.Height = int(min(rows, maxWindowHeight))
	}
	select {
	case <-r.sizes:
	default:
	}
	r.sizes <- r.size
	return true
}
