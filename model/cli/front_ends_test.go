package cli

import (
	"context"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/plain"
	"caicai/model/play"
)

// A move is one thing that a player does, in the keys of each front end. On the full screen they
// are pressed once it shows a text, if one is given, and has been read.
type move struct{ shown, keys, lines string }

func typed(number string) move { return move{keys: number + "\r", lines: number + "\n"} }

// savedEvents waits for a folder's one game to be finished, and returns it as it was saved.
func savedEvents(t *testing.T, folder string) (saved string) {
	t.Helper()
	eventually(t, func() bool {
		data := store.OpenForReading(folder)
		defer data.Close()
		_ = data.EachDecided(func(_ store.Entry, g store.Game) error {
			saved = fmt.Sprintf("%s %s", g.Export().Setup, g.Export().Moves)
			return nil
		})
		return saved != ""
	}, func() string { return "no game was finished in " + folder })
	return saved
}

func TestEveryFrontEndSavesTheSameEvents(t *testing.T) {
	t.Parallel()
	short := guess.Setup{Mode: guess.ClassicMode, Rules: guess.Classic(), Max: 3, Remind: 1}
	medium := puzzle.Setup{Level: puzzle.Medium, Rules: guess.Classic()}
	answer := puzzle.Deal(medium.Spec(), engine.SeededSource(1).Stream("puzzle")).Answer().String()
	hint := move{keys: "\t\tw", lines: "h\nh\n"}
	h := host(t, nil)
	for _, c := range []struct {
		command string
		options play.Options
		moves   []move
	}{
		{
			"rps",
			play.Options{Start: play.AtMatch, RPS: rps.DefaultSetup()},
			[]move{{keys: "hscq", lines: "h\ns\nc\nq\n"}},
		},
		{"guess", play.Options{Start: play.AtBoard, Guess: guess.DefaultSetup()}, []move{
			typed("1234"),
			typed("1123"),
			typed("5367"),
			{keys: "\t\t", lines: "h\nh\n"},
			{shown: "note it", keys: "w"},
			typed(secretOfSeed1()),
		}},
		{"guess --max 3 --remind 1", play.Options{Start: play.AtBoard, Guess: short}, []move{
			typed("1234"),
			typed("5678"),
			{keys: "q", lines: "q\n"},
			{"Give up", "y", "1\n"},
			{"Show the answer", "n", "0\n"},
		}},
		{
			"puzzle --level medium",
			play.Options{Start: play.AtPuzzle, Puzzle: play.NewPuzzle{Setup: medium}},
			[]move{hint, typed("1234"), hint, typed(answer)},
		},
	} {
		t.Run(c.command, func(t *testing.T) {
			t.Parallel()
			command := c.command + " --seed 1"
			var lines strings.Builder
			w := h.open("full "+c.command, command).await("keys")
			for _, m := range c.moves {
				if m.shown != "" {
					w.await(m.shown).read()
				}
				w.press(m.keys)
				lines.WriteString(m.lines)
			}
			fullScreen := savedEvents(t, h.folderOf("full "+c.command))

			h.open("plain "+c.command, command+" --plain").press(lines.String())
			overSSH := savedEvents(t, h.folderOf("plain "+c.command))

			folder := t.TempDir()
			data := store.Open(folder)
			player := play.NewPlayer(c.options, engine.SeededSource(1), data, time.Now)
			_ = plain.Run(context.Background(), strings.NewReader(lines.String()), io.Discard, player)
			data.Close()
			if local := savedEvents(t, folder); local != fullScreen || local != overSSH {
				t.Errorf("plain mode saved\n%s\nover SSH\n%s\nand the full screen\n%s", local, overSSH, fullScreen)
			}
		})
	}
}

func TestPlainModeAsksAKeyHolderForAName(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	for name, c := range map[string]struct{ typed, listed string }{
		"ann": {"Bartholomew Jr\n小明 Li\n", "小明 Li"},
		"bob": {"\n", "bob"},
		"cy":  {"", "anonymous"}, // A script that goes straight to its guess loses nothing.
	} {
		out, _ := h.run(name, "guess --mode daily --plain", c.typed+h.todaysNumber()+"\n")
		contains(t, out, "Which name", "in 1 guess")
		h.open("guest", "").await("Quit").press("jj\x1b[Ck\r").await("1 " + c.listed + " 1")
	}
	if out, _ := h.run("ann", "guess --mode daily --plain", ""); strings.Contains(out, "Which name") {
		t.Errorf("a second daily game printed\n%s\nwant no question about the name", out)
	}
}
