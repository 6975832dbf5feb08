package model

import (
	"flag"
	"maps"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"pgregory.net/rapid"

	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/views/text"
)

// TestMain fixes rapid's seed; -rapid.seed=0 draws a fresh one.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func (d *driver) randomStep(t *rapid.T) {
	switch rapid.IntRange(0, 9).Draw(t, "kind") {
	case 0:
		d.resize(rapid.IntRange(1, 130).Draw(t, "width"), rapid.IntRange(1, 40).Draw(t, "height"))
	case 1:
		if rapid.Bool().Draw(t, "large") {
			d.resize(rapid.IntRange(108, 130).Draw(t, "width"), rapid.IntRange(30, 50).Draw(t, "height"))
		} else {
			d.resize(rapid.IntRange(40, 90).Draw(t, "width"), rapid.IntRange(12, 26).Draw(t, "height"))
		}
	case 2:
		d.send(pasted(rapid.StringN(0, 8, -1).Draw(t, "paste")))
	case 3:
		d.guesses(guess.Classic().Nth(rapid.IntRange(0, 40).Draw(t, "guess")).String())
	case 4:
		d.wait().keys("enter")
	case 5, 6:
		d.keys(rapid.SampledFrom(slices.Sorted(maps.Keys(namedKeys))).Draw(t, "key"))
	default:
		letters := rapid.RuneFrom([]rune("hscrgpiqynjkalduxtwv+0123?Ｈ５猜✌"))
		d.send(burst(rapid.StringOfN(letters, 1, 3, -1).Draw(t, "burst")))
	}
	d.quitting = false // go on as if the player had changed their mind
}

var brokenMessage = regexp.MustCompile(`%!v?\(`)

func (d *driver) checkFits() {
	view := d.View()
	if width, height := lipgloss.Size(view); width > d.width || height > d.height {
		d.t.Fatalf("%dx%d in a %dx%d window:\n%s", width, height, d.width, d.height, view)
	}
	if brokenMessage.MatchString(view) {
		d.t.Fatalf("a broken message:\n%s", view)
	}
}

func TestRandomKeysAndSizes(t *testing.T) {
	secret := firstSecret(guess.Classic())
	folder := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		starts := []play.Start{play.AtMenu, play.AtDaily, play.AtMatch, play.AtBoard, play.AtPuzzle}
		options := testOptions(rapid.SampledFrom(starts).Draw(t, "start"))
		options.Flags.Language = rapid.SampledFrom(text.Languages()).Draw(t, "language")
		options.Flags.ASCII = store.Chosen(rapid.Bool().Draw(t, "ascii"))
		mode := rapid.SampledFrom(slices.Delete(guess.Modes(), 1, 2)).Draw(t, "mode")
		options.Guess = guess.NewSetup(mode, guess.Classic())
		if rapid.Bool().Draw(t, "other rules") {
			options.Guess = options.Guess.WithRules(guess.Rules{
				Digits:  rapid.IntRange(3, 4).Draw(t, "digits"),
				Range:   rapid.SampledFrom(guess.Ranges()).Draw(t, "range"),
				Repeats: rapid.Bool().Draw(t, "repeats"),
			})
		}
		options.RPS = rps.Setup{
			Opponent: rapid.SampledFrom(rps.Rivals()).Draw(t, "rival"),
			FirstTo:  rapid.IntRange(0, 3).Draw(t, "first to"),
		}
		d := drive(t, options)
		d.shared.Abilities.ExportFolder = folder
		var first *guess.Game
		for range 80 {
			d.randomStep(t)
			d.checkFits()
			if d.match() != nil {
				if s := d.match().Score(); s.Wins+s.Losses+s.Ties != len(d.match().Rounds()) {
					t.Fatalf("Score() = %+v, want it to add up to %d rounds", s, len(d.match().Rounds()))
				}
			}
			if first == nil && d.game() != nil {
				first = d.game()
			}
			// A hint or the computer's own guess may hit on the secret by chance.
			if first != nil && first.Phase() != guess.Over && first.Setup().Mode == guess.ClassicMode &&
				first.Setup().Rules == guess.Classic() && !first.Assisted() {
				d.notSee(secret)
			}
		}
	})
}
