// Package play is what the full-screen and the plain front end share: one
// player's settings, games and tally, and what their keys mean.
package play

import (
	"time"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/store"
	guessview "caicai/views/guess"
	"caicai/views/text"
)

// Player is one person from launch to exit. It belongs to one goroutine, which
// may lend it to another for one call at a time of the methods that wait for
// the store: ReadSettings, AttachComputer, ReadEnding, Discard, Erase and an Opening's Open.
//
// During such a call the owner may read the fields and call Seeded, Today,
// Language, Keys and Offers, none of which touches what the call changes.
// Every other method must wait until it has returned. Store is safe for
// concurrent use at all times.
type Player struct {
	Options  Options
	Settings store.Settings
	Store    *store.Store
	Now      func() time.Time
	// Visit is nil unless the player is on a server.
	Visit *Visit
	// Recordless is set in plain mode when nothing is saved, as in a pipe. A script may
	// be typing there, so it is asked nothing about a streak and shown no records.
	Recordless bool
	// SkipLockWait is set by a second Ctrl+C: the player will not wait for a locked file.
	SkipLockWait bool
	// LastShared is the text that the player last asked to pass on. The goodbye prints it.
	LastShared string
	// ClassToHost is the name of a class that the player has left the menu to teach.
	ClassToHost string

	source *engine.Source
	// played holds the score of each game moved in since launch.
	played map[store.ID]tally
	// daily is the finished daily game to print on exit.
	daily       *guessview.DailyResult
	keptSolving keptSolving
	// Prepared is the next rated puzzle, if that has been dealt already.
	Prepared PreparedPuzzle
	// warningsTold counts the warnings that NewWarnings has returned.
	warningsTold int
	// chinese is the Chinese that SwitchLanguage last left.
	chinese text.Language
}

// NewPlayer returns a player with default settings.
func NewPlayer(options Options, source *engine.Source, data *store.Store, now func() time.Time) *Player {
	return &Player{
		Options:  options,
		Settings: options.Apply(store.DefaultSettings()),
		Store:    data,
		Now:      now,
		source:   source,
		played:   map[store.ID]tally{},
	}
}

// Seeded reports whether the games come from a seed.
func (p *Player) Seeded() bool { return p.source.Seeded() }

// Today returns the player's date.
func (p *Player) Today() guess.Day { return guess.DayOf(p.Now()) }

// ReadSettings waits for the saved settings. A seeded run keeps only the
// Preferences, so that the same keys play the same game on every machine.
func (p *Player) ReadSettings() store.Settings {
	s := p.Store.Settings()
	if p.Seeded() {
		kept := s.Preferences
		s = store.DefaultSettings()
		s.Preferences = kept
	}
	return p.Options.Apply(s)
}

// Change changes settings and saves them. The store makes the same change to the saved ones, on its
// own goroutine, so the function must read nothing but its argument and values that no longer change.
func (p *Player) Change(change func(*store.Settings)) {
	before := p.Settings
	change(&p.Settings)
	if p.Settings != before {
		p.Store.ChangeSettings(change)
	}
	if before.ReaderRemembers && !p.Settings.ReaderRemembers {
		p.Store.Forget()
	}
}

// remember is Change for what a seeded run must not leave behind.
func (p *Player) remember(change func(*store.Settings)) {
	if p.Seeded() {
		change(&p.Settings)
	} else {
		p.Change(change)
	}
}

// Language returns the language in use.
func (p *Player) Language() text.Language { return text.Language(p.Settings.Language) }

// Keys returns the keys that throw.
func (p *Player) Keys() text.ThrowKeys {
	if p.Settings.Keys == store.InitialKeys {
		return text.ThrowKeys{"r", "p", "s"}
	}
	return text.ThrowKeys{"h", "c", "s"}
}

// SwitchKeys changes to the other set of keys that throw.
func (p *Player) SwitchKeys() {
	keys := store.InitialKeys
	if p.Settings.Keys == store.InitialKeys {
		keys = store.ClassicKeys
	}
	p.Change(func(s *store.Settings) { s.Keys = keys })
}

// NewWarnings returns the store's warnings that the player has not been told of yet. A visitor is told no path.
func (p *Player) NewWarnings() []store.Warning {
	untold := p.Warnings()[p.warningsTold:]
	p.warningsTold += len(untold)
	return untold
}

// Warnings returns all of the store's warnings, as the player may know them.
func (p *Player) Warnings() []store.Warning {
	warnings := p.Store.Warnings()
	for i := range warnings {
		if p.Visit != nil {
			warnings[i].Path = ""
		}
	}
	return warnings
}

// OtherLanguage returns English while a Chinese is in use. Otherwise it returns the Chinese that the
// player is likeliest to read.
func (p *Player) OtherLanguage() text.Language {
	switch {
	case p.Language() != text.English:
		return text.English
	case p.chinese != "":
		return p.chinese
	case p.Options.Defaults.Language == text.TraditionalChinese:
		return text.TraditionalChinese
	}
	return text.Chinese
}

// SwitchLanguage changes to OtherLanguage.
func (p *Player) SwitchLanguage() {
	other := p.OtherLanguage()
	if other == text.English {
		p.chinese = p.Language()
	}
	p.Change(func(s *store.Settings) { s.Language = string(other) })
}
