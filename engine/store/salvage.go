package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"caicai/engine/store/internal/pages"
)

// remains is what a damaged file still has of one game.
type remains struct {
	// row is nil if the game's own row is lost.
	row    []pages.Value
	events map[int64]string
}

// The columns of the games table that cannot be derived again.
const (
	updatedColumn = 2
	teachesColumn = 5
	eventsColumn  = 6
	entryColumn   = 7
)

// salvage writes every whole game and setting of a damaged file to an empty
// database, and builds the totals anew. It counts the games that are not whole.
func salvage(path string, db *sql.DB) (lost int, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return 0, err
	}
	games, settings := sortRows(data)
	err = run(db, true, func(tx *transaction) error {
		for name, value := range settings {
			if _, err := tx.Exec("INSERT INTO settings (name, value) VALUES (?, ?)", name, value); err != nil {
				return err
			}
		}
		for _, id := range slices.Sorted(maps.Keys(games)) {
			err := games[id].write(tx, id)
			if errors.Is(err, ErrUnreadable) {
				lost++
			} else if err != nil {
				return err
			}
		}
		if _, err := tx.Exec(rowsToV3); err != nil { // The damaged file may be of an older version.
			return err
		}
		return rebuildTotals(tx)
	})
	return lost, err
}

// sortRows tells the rows of each table apart by their shapes.
func sortRows(data []byte) (games map[ID]*remains, settings map[string]string) {
	games, settings = map[ID]*remains{}, map[string]string{}
	of := func(id int64) *remains {
		if games[ID(id)] == nil {
			games[ID(id)] = &remains{events: map[int64]string{}}
		}
		return games[ID(id)]
	}
	for row := range pages.Rows(data) {
		v := row.Values
		switch {
		case row.HasID && len(v) == entryColumn+1:
			of(row.ID).row = v
		case !row.HasID && len(v) == 3 && v[0].IsInteger && v[1].IsInteger && strings.HasPrefix(v[2].Text, "{"):
			of(v[0].Integer).events[v[1].Integer] = v[2].Text
		case !row.HasID && len(v) == 2 && v[0].IsText && json.Valid([]byte(v[1].Text)):
			settings[v[0].Text] = v[1].Text
		}
	}
	return games, settings
}

// write returns ErrUnreadable unless the game is whole: every event is there,
// and the rules allow each.
func (r *remains) write(tx *transaction, id ID) error {
	if r.row == nil || r.row[eventsColumn].Integer != int64(len(r.events)) {
		return ErrUnreadable
	}
	stored := Entry{ID: id}
	if json.Unmarshal([]byte(r.row[entryColumn].Text), &stored) != nil || !stored.sound() {
		return ErrUnreadable
	}
	events := make([][]byte, len(r.events))
	for seq := range events {
		events[seq] = []byte(r.events[int64(seq)])
	}
	g := Game{ID: id, Origin: stored.Origin, RoomKind: stored.RoomKind}
	if err := stored.table().restore(&g, stored, events); err != nil {
		return unreadable(err)
	}
	entry := g.Entry()
	entry.Updated = time.UnixMilli(r.row[updatedColumn].Integer)
	entry.table().inherit(&entry, stored)
	day, _, err := claimDay(tx, entry)
	if err != nil {
		return err
	}
	return writeGame(tx, entry, day, r.row[teachesColumn].Integer == 1, g.table().events(g), 0)
}
