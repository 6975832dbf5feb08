package report

import (
	"database/sql"
	"encoding/json"

	"caicai/engine/guess"
	"caicai/engine/solver"
	"caicai/engine/sqlitefile"
)

// Rate works out the skills that a report still lacks, for as long as the solver runs them.
// That takes seconds for a class, so a game is saved first and rated afterwards.
func (a *Archive) Rate(id ID, queue solver.Queue) error {
	type unrated struct {
		row    int64
		record []byte
	}
	scan := func(u *unrated, rows *sql.Rows) error { return rows.Scan(&u.row, &u.record) }
	const selectNext = "SELECT rowid, unrated FROM results WHERE report = ? AND unrated IS NOT NULL LIMIT 1"
	for {
		next, err := sqlitefile.Collect(a.file, scan, selectNext, id)
		if len(next) == 0 {
			return err
		}
		var skill *int // It stays nil if the game cannot be read.
		if game, err := restore(next[0].record); err == nil {
			rules := game.Setup().Rules
			if !queue(rules, func() { skill = solver.RateBoard(rules, game.Board()).ShownSkill() }) {
				return nil
			}
		}
		err = a.file.Exec(`
			UPDATE results SET result = json_set(result, '$.skill', ?), unrated = NULL
			WHERE rowid = ? AND report = ?`, skill, next[0].row, id)
		if err != nil {
			return err
		}
	}
}

func restore(encoded []byte) (*guess.Game, error) {
	var record guess.Record
	if err := json.Unmarshal(encoded, &record); err != nil {
		return nil, err
	}
	return guess.Restore(record)
}
