//go:build !windows

package terminal

import "io"

// askLocal is ask for the program's own terminal.
func (p *WidthProbe) askLocal(out io.Writer) { p.ask(out) }
