// Package text words everything the program says, in English and Chinese.
package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"caicai/engine/guess"
)

// ID names a message: its section and key in the catalogs.
type ID string

// Printer words messages in one language. It is safe for concurrent use.
type Printer struct {
	lang    Language
	catalog catalog
	tag     language.Tag
	// markedZero is 0 unless the digits that an explanation speaks of are to be marked.
	markedZero rune
}

// printers loads each language's catalog when it is first wanted. A catalog
// never changes once loaded, so every player in the process shares it.
var printers = func() map[Language]func() *Printer { //nolint:gochecknoglobals // read-only
	loaders := map[Language]func() *Printer{}
	for _, lang := range Languages() {
		loaders[lang] = sync.OnceValue(func() *Printer { return load(lang) })
	}
	return loaders
}()

// New returns the printer of one of Languages.
func New(lang Language) *Printer { return printers[lang]() }

func load(lang Language) *Printer {
	return &Printer{lang: lang, catalog: readCatalog(lang), tag: language.Make(string(lang))}
}

// Language returns the one that the printer speaks.
func (p *Printer) Language() Language { return p.lang }

// Marking returns a printer that writes the digits which its explanations speak of as the ten
// characters from zero on, so that they can be told from counts and the numbers of clues.
func (p *Printer) Marking(zero rune) *Printer {
	marking := *p
	marking.markedZero = zero
	return &marking
}

// isOnScreen reports whether explanations are for a screen, which marks their digits and lights their clues.
func (p *Printer) isOnScreen() bool { return p.markedZero != 0 }

// digit words a digit that an explanation speaks of.
func (p *Printer) digit(digit int) string { return p.marked(strconv.Itoa(digit)) }

// number words a number that an explanation speaks of.
func (p *Printer) number(n guess.Number) string { return p.marked(n.String()) }

func (p *Printer) marked(digits string) string {
	if !p.isOnScreen() {
		return digits
	}
	return strings.Map(func(digit rune) rune { return digit - '0' + p.markedZero }, digits)
}

// Say words a message, filling it in as fmt.Sprintf does.
func (p *Printer) Say(id ID, args ...any) string {
	if len(args) == 0 {
		return p.catalog.message(id).Other
	}
	return fmt.Sprintf(p.catalog.message(id).Other, args...)
}

// Count is Say for a message whose form depends on its first argument, n.
func (p *Printer) Count(id ID, n int, args ...any) string {
	m := p.catalog.message(id)
	format := m.Other
	if m.One != "" && plural.Cardinal.MatchPlural(p.tag, max(n, -n), 0, 0, 0, 0) == plural.One {
		format = m.One
	}
	return fmt.Sprintf(format, append([]any{n}, args...)...)
}

// Lines words a message of several lines.
func (p *Printer) Lines(id ID, args ...any) []string {
	return strings.Split(p.Say(id, args...), "\n")
}

// Words returns the words that a player may type for something, in every language
// that some typed text could be in. The screen's own language does not matter.
func Words(id ID, typed string) (words []string) {
	for _, lang := range languagesOf(typed) {
		words = append(words, strings.Fields(New(lang).Say(id))...)
	}
	return words
}

// languagesOf returns those that some typed text could be in. Text in ASCII spares loading the others.
func languagesOf(typed string) []Language {
	if utf8.RuneCountInString(typed) == len(typed) {
		return []Language{English}
	}
	return Languages()
}

// sentences sets one sentence after another.
func (p *Printer) sentences(first, second string) string {
	return p.Say("join.sentences", first, second)
}

// percent words part of whole as a rounded percentage.
func percent(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%d%%", (200*part+whole)/(2*whole))
}

// Safe makes text from outside fit to print: nothing in it can steer a terminal.
func Safe(outside string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return '?'
	}, outside)
}

// Excerpt is Safe for echoing what was typed: it also cuts long text short.
func Excerpt(typed string) string { return excerpt(typed, 40) }

func excerpt(typed string, longest int) string {
	if chars := []rune(typed); len(chars) > longest {
		typed = string(chars[:longest]) + "..."
	}
	return Safe(typed)
}

// MaxListed is how many names a question has room for.
const MaxListed = 40

// Abridged lists some names, or as many as a question has room for.
func (p *Printer) Abridged(names []string) string {
	if len(names) > MaxListed {
		names = append(slices.Clone(names[:MaxListed]), "...")
	}
	return strings.Join(names, p.Say("join.list"))
}

// Capitalised returns a text with a capital first letter.
func Capitalised(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if first == utf8.RuneError {
		return s
	}
	return string(unicode.ToTitle(first)) + s[size:]
}
