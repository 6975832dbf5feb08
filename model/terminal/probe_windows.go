package terminal

import (
	"io"
	"os"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/sys/windows"
)

// askLocal is ask for the program's own console. That is asked by a system call,
// since an answer among its input would reach Bubble Tea as so many key presses.
func (p *WidthProbe) askLocal(out io.Writer) {
	console, isFile := out.(*os.File)
	if !isFile || !p.begin() {
		return
	}
	var info windows.ConsoleScreenBufferInfo // If the call fails, this says that the sample is not wide.
	_, _ = console.WriteString(drawSample)
	_ = windows.GetConsoleScreenBufferInfo(windows.Handle(console.Fd()), &info)
	_, _ = console.WriteString(ansi.EraseEntireLine)
	go p.Answer(sampleRow, int(info.CursorPosition.X)+1) // The renderer is waiting for this call to return.
}
