package store

import (
	"encoding/json"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/rps"
)

// KeySet names the keys that throw.
type KeySet string

// The key sets.
const (
	ClassicKeys KeySet = "hsc"
	InitialKeys KeySet = "rps"
)

// Preferences are the settings that a seeded run keeps. None of them may change what a key does in a seeded game,
// so that the same keys play the same game on every machine.
type Preferences struct {
	// Language and Theme are empty until they are chosen. The store does not know their values.
	Language  string `json:"language"`
	Theme     string `json:"theme"`
	ASCII     Choice `json:"ascii"`
	Animation bool   `json:"animation"`
	// ReaderRemembers lets the reader learn from earlier matches.
	ReaderRemembers bool `json:"reader_remembers"`
	// HadFirstGame is set once a game of guess the number has been finished.
	HadFirstGame bool `json:"had_first_game"`
	// ReaderTalks has the reader say what it expected, and the habits that it sees.
	ReaderTalks bool `json:"reader_talks"`
	// Friends holds the names last given by two people at one keyboard.
	Friends engine.Names `json:"friends"`
	// Name is what the others on a server call the player. It is empty until it is first needed.
	Name string `json:"name"`
}

// Settings is what the player has chosen. Each field, and each of the Preferences, is a row of its own in the file.
// A seeded run takes the defaults for all but the Preferences.
type Settings struct {
	Preferences
	Keys KeySet `json:"keys"`
	// The last setup of each game, and whether its rules need no showing: they
	// have been seen, or it has been played to the end.
	RPS           rps.Setup    `json:"rps"`
	Guess         guess.Setup  `json:"guess"`
	FinishedRPS   bool         `json:"finished_rps"`
	FinishedGuess bool         `json:"finished_guess"`
	Puzzle        puzzle.Setup `json:"puzzle"`
	// Lessons holds those of the course that have been finished. HadLesson is set once any has been begun.
	Lessons   Lessons       `json:"lessons"`
	HadLesson bool          `json:"had_lesson"`
	Course    LessonRecords `json:"course"`
	// KnowsGame is set once a new player has declined the course.
	KnowsGame bool `json:"knows_game"`
	// AutoNotes has the program note what follows from one clue at a time.
	AutoNotes bool `json:"auto_notes"`
}

// DefaultSettings returns a new player's settings.
func DefaultSettings() Settings {
	return Settings{
		Preferences: Preferences{Animation: true, ReaderRemembers: true, ReaderTalks: true},
		Keys:        ClassicKeys,
		RPS:         rps.DefaultSetup(),
		Guess:       guess.DefaultSetup(),
		Puzzle:      puzzle.DefaultSetup(),
	}
}

// Settings returns the saved settings, with defaults for any that are missing
// or make no sense.
func (s *Store) Settings() Settings {
	settings, err := read(s, readSettings)
	if err != nil { // The error is in Warnings.
		return DefaultSettings()
	}
	return settings
}

func readSettings(tx *transaction) (Settings, error) {
	settings := DefaultSettings()
	defaults := DefaultSettings()
	// Each row becomes a JSON object of its own, so that a bad one spoils no other.
	const query = "SELECT '{' || json_quote(name) || ':' || value || '}' FROM settings"
	objects, err := collect(tx, scanValue[[]byte], query)
	for _, object := range objects {
		_ = json.Unmarshal(object, &settings) // A bad one keeps its default.
	}
	if settings.RPS.Validate() != nil {
		settings.RPS = defaults.RPS
	}
	if settings.Guess.Validate() != nil || settings.Guess.Mode == guess.DailyMode {
		settings.Guess = defaults.Guess
	}
	if settings.Puzzle.Validate() != nil {
		settings.Puzzle = defaults.Puzzle
	}
	if settings.Keys != InitialKeys {
		settings.Keys = ClassicKeys
	}
	settings.Friends = settings.Friends.Clean()
	settings.Name, _ = engine.CleanName(settings.Name)
	return settings, err
}

// PeekSettings returns the settings in a folder. It waits for no lock, and leaves the
// file as it is, however old or damaged.
func PeekSettings(folder string) Settings {
	settings := DefaultSettings()
	if folder == "" {
		return settings
	}
	_ = newFile(folder).read(func(tx *transaction) error { // If it fails, the defaults will do.
		_, err := format().Version(tx)
		if err == nil {
			settings, err = readSettings(tx)
		}
		return err
	})
	return settings
}

// ChangeSettings makes a change to the settings as the file has them, so that nothing that another copy has
// saved meanwhile is written over. The change is made later, on another goroutine, and perhaps more than once.
func (s *Store) ChangeSettings(change func(*Settings)) {
	s.write(func(tx *transaction) error {
		before, err := readSettings(tx)
		if err != nil {
			return err
		}
		after := before
		change(&after)
		_, err = tx.Exec(`
			INSERT OR REPLACE INTO settings (name, value)
			SELECT key, ?2 -> key FROM json_each(?2) WHERE ?2 -> key IS NOT ?1 -> key`, encode(before), encode(after))
		return err
	})
}
