package cli

import (
	"os"
	"strings"

	"github.com/charmbracelet/x/term"

	"caicai/engine"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/views/text"
)

// options gathers the flags that every command has, and the environment.
func (p *program) options() play.Options {
	// A usage error stops the parser, maybe before it has come to --lang.
	for i, arg := range p.args {
		if value, ok := strings.CutPrefix(arg, "--lang="); ok {
			_ = p.lang.Set(value)
		} else if arg == "--lang" && i+1 < len(p.args) {
			_ = p.lang.Set(p.args[i+1])
		}
	}
	options := play.Options{Flags: play.Appearance{Language: p.lang.value, Theme: p.theme.value}, Defaults: p.defaults}
	options.Defaults.Language = p.systemLanguage()
	if p.flags.Changed("ascii") {
		options.Flags.ASCII = store.Chosen(p.ascii)
	}
	return options
}

func (p *program) systemLanguage() text.Language {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale := p.Getenv(name); locale != "" {
			return text.Match(locale)
		}
	}
	locale, _ := p.Locale() // An unknown locale means English.
	return text.Match(locale)
}

// settings returns the settings for a command that plays no game. The saved ones are read
// only for a terminal, so that a script's output does not depend on them.
func (p *program) settings() store.Settings {
	saved := store.DefaultSettings()
	if asTerminal(p.Out) != nil {
		saved = store.PeekSettings(store.Folder(p.Getenv))
	}
	return p.options().Apply(saved)
}

func (p *program) printer() *text.Printer {
	if p.language != "" {
		return text.New(p.language)
	}
	return text.New(text.Language(p.settings().Language))
}

// visit is nil unless the command line came to a server.
func (p *program) visit() *play.Visit {
	if p.visitor == nil {
		return nil
	}
	return p.visitor.Visit
}

func (p *program) source() *engine.Source {
	if p.seed.given {
		return engine.SeededSource(p.seed.value)
	}
	return engine.NewSource()
}

// asTerminal returns a stream's file if it is a terminal, or else nil.
func asTerminal[Stream any](stream Stream) *os.File {
	if file, ok := any(stream).(*os.File); ok && term.IsTerminal(file.Fd()) {
		return file
	}
	return nil
}

// canRedraw reports whether a terminal may be sent more than lines of text.
func (p *program) canRedraw() bool { return !p.plain && p.Getenv("TERM") != "dumb" }

// writesToTerminal reports whether standard output is one, here or over SSH.
func (p *program) writesToTerminal() bool {
	if p.visitor != nil {
		return p.visitor.Sizes != nil
	}
	return asTerminal(p.Out) != nil
}

// workbookOnTerminal is the error for a workbook that would only fill a terminal with noise.
func (p *program) workbookOnTerminal() error {
	line := strings.Join(append([]string{play.PipedProgram(p.visit())}, p.args...), " ")
	return usageError("usage.workbook_on_terminal", text.Safe(line))
}
