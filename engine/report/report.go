// Package report keeps the results of a group's room for its host, and writes them out.
package report

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"caicai/engine/reason"
)

// A Report is all that was played in one room. Other programs rely on its JSON, and that of its parts is saved.
type Report struct {
	Summary
	Games []Game `json:"games"`
	Rows  []Row  `json:"rows"`
}

// A Summary is a report's line in a list.
type Summary struct {
	ID      ID        `json:"-"`
	Code    string    `json:"code"`
	Opened  time.Time `json:"opened"`
	Played  int       `json:"played"`
	Players int       `json:"players"`
}

// An ID names a report. A room's code does not, since codes are used again.
type ID string

// NewID names the report of a room.
func NewID(code string, opened time.Time) ID { return ID(fmt.Sprint(code, "-", opened.UnixNano())) }

// parse returns what NewID was given, and whether this is an ID at all.
func (id ID) parse() (code string, opened time.Time, ok bool) {
	code, digits, _ := strings.Cut(string(id), "-")
	nanoseconds, err := strconv.ParseInt(digits, 10, 64)
	return code, time.Unix(0, nanoseconds), err == nil
}

// A Game is one that the room finished.
type Game struct {
	Number int `json:"game"`
	// Kind is the kind of room that it was.
	Kind    string   `json:"kind"`
	Puzzles []Puzzle `json:"puzzles,omitempty"`
	// Unfinished is set while a class plays it, and for good if the program is killed meanwhile.
	Unfinished bool `json:"unfinished,omitempty"`
}

// A Puzzle is one of a puzzle race.
type Puzzle struct {
	Number int `json:"puzzle"`
	Rating int `json:"rating"`
	// Techniques are those of its proof, with the hardest last.
	Techniques []reason.Technique `json:"techniques"`
	// Clues are those that were dealt, before any digits were renamed. A row's Missed leaves them out.
	Clues string `json:"clues,omitempty"`
}

// Hardest returns the technique that it turns on.
func (p Puzzle) Hardest() reason.Technique { return p.Techniques[len(p.Techniques)-1] }

// A Row is how one player did in one game. A figure that the game does not have is nil.
type Row struct {
	Name string `json:"name"`
	Game int    `json:"game"`
	Kind string `json:"kind"`
	// Place is nil for a player who earned none.
	Place   *int `json:"place"`
	Points  int  `json:"points"`
	Guesses *int `json:"guesses"`
	// Answers counts those given to puzzles, right or wrong, and Solved the puzzles solved at the first.
	Answers *int `json:"answers"`
	Solved  *int `json:"solved"`
	Hints   int  `json:"hints"`
	Seconds *int `json:"seconds"`
	Skill   *int `json:"skill"`
	// Missed holds the puzzles that the player came to, and did not solve at the first answer.
	Missed []Puzzle `json:"missed,omitempty"`
	// Given holds every answer or guess, in order. Release 1.2.0 did not save them.
	Given []Answer `json:"given,omitempty"`
}

// An Answer is one that a player gave to a puzzle, or one guess in a race for a number.
type Answer struct {
	// Puzzle is 0 for a guess. Clues are the puzzle's, as this player had them, or the guess's own.
	Puzzle int    `json:"puzzle,omitempty"`
	Clues  string `json:"clues"`
	// Number is empty if the player skipped a puzzle, or their game ended before they had answered it.
	Number string `json:"number"`
	Right  bool   `json:"right"`
	// Skipped tells the first from the second.
	Skipped bool `json:"skipped,omitempty"`
	// Hints and Seconds are those that the puzzle, or the race, had taken by then.
	Hints   int `json:"hints,omitempty"`
	Seconds int `json:"seconds"`
}

// GameOf returns a row's game.
func (r Report) GameOf(row Row) Game {
	if i := slices.IndexFunc(r.Games, func(g Game) bool { return g.Number == row.Game }); i >= 0 {
		return r.Games[i]
	}
	return Game{}
}

// RowsOf returns one game's rows, by place.
func (r Report) RowsOf(game Game) []Row {
	return slices.DeleteFunc(slices.Clone(r.Rows), func(row Row) bool { return row.Game != game.Number })
}

// An Owner is somebody who may open a report: a player's key, or a class.
type Owner string

// Nameless returns what stands for the name of a seat whose own is not to be shown.
func Nameless(seat int) string { return "#" + strconv.Itoa(seat) }

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}
