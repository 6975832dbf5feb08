package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"caicai/engine/sqlitefile"
)

// remains is what a damaged file still has of one game.
type remains struct {
	// row is nil if the game's own row is lost.
	row    []sqlitefile.Value
	events map[int64]string
}

// The columns of the games table that cannot be derived again.
const (
	updatedColumn = 2
	teachesColumn = 5
	eventsColumn  = 6
	entryColumn   = 7
)

// A Loss is what could not be saved from a damaged file.
type Loss struct {
	// Games counts the games that were found, but not whole.
	Games int
	// MoreGames is set if others may have gone without a trace.
	MoreGames bool
	// Settings is set if any setting has gone. The course's progress is among them.
	Settings bool
}

// salvage writes every whole game and setting of a damaged file to an empty
// database, and builds the totals anew. It notes in the loss what is left out.
func (l *Loss) salvage(sqlTx *sql.Tx, file sqlitefile.Remains) error {
	tx := &transaction{Tx: sqlTx}
	games, settings := sortRows(file.Rows)
	// Either of these tables names every game.
	l.MoreGames = slices.Contains(file.Broken, "games") && slices.Contains(file.Broken, "events")
	l.Settings = slices.Contains(file.Broken, "settings") || len(settings) < file.Counts["settings"]
	for name, value := range settings {
		if _, err := tx.Exec("INSERT INTO settings (name, value) VALUES (?, ?)", name, value); err != nil {
			return err
		}
	}
	for _, id := range slices.Sorted(maps.Keys(games)) {
		err := games[id].write(tx, id)
		if errors.Is(err, ErrUnreadable) {
			l.Games++
		} else if err != nil {
			return err
		}
	}
	if _, err := tx.Exec(rowsToV3); err != nil { // The damaged file may be of an older version.
		return err
	}
	return rebuildTotals(tx)
}

// sortRows tells the rows of each table apart by their shapes.
func sortRows(rows []sqlitefile.Row) (games map[ID]*remains, settings map[string]string) {
	games = map[ID]*remains{}
	settings = map[string]string{}
	of := func(id int64) *remains {
		if games[ID(id)] == nil {
			games[ID(id)] = &remains{events: map[int64]string{}}
		}
		return games[ID(id)]
	}
	const integer = sqlitefile.Integer
	const text = sqlitefile.Text
	for _, row := range rows {
		v := row.Values
		switch {
		case row.HasID && len(v) == entryColumn+1:
			of(row.ID).row = v
		case !row.HasID && row.Is(integer, integer, text) && strings.HasPrefix(v[2].Text, "{"):
			of(v[0].Integer).events[v[1].Integer] = v[2].Text
		case !row.HasID && row.Is(text, text) && json.Valid([]byte(v[1].Text)):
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
	g := Game{ID: id, Origin: stored.Origin, RoomKind: stored.RoomKind, RetryOf: stored.RetryOf}
	if err := stored.handler().restore(&g, stored, events); err != nil {
		return unreadable(err)
	}
	entry := g.Entry()
	entry.Updated = time.UnixMilli(r.row[updatedColumn].Integer)
	entry.ForkOf = stored.ForkOf
	entry.inherit(stored)
	day, _, err := claimDay(tx, entry)
	if err != nil {
		return err
	}
	teaches := r.row[teachesColumn].Integer == 1
	return writeGame(tx, entry, day, teaches, g.handler().events(g), 0)
}
