package report

import (
	"cmp"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"caicai/engine/names"
	"caicai/engine/sqlitefile"
)

// The limits of a folder's classes.
const (
	MaxClasses = 50
	MaxPupils  = 100
)

// ErrTooManyClasses is the error for one class more than MaxClasses.
var ErrTooManyClasses = errors.New("too many classes")

// A ClassID names a class for good. It is fit to be a file's name.
type ClassID string

// classOwnerPrefix starts no key, since those are in hexadecimal.
const classOwnerPrefix = "class "

// Owner returns the owner of the class's lessons.
func (id ClassID) Owner() Owner { return Owner(classOwnerPrefix + id) }

// A Class is a list of pupils who are remembered from lesson to lesson. Its JSON is a saved format.
type Class struct {
	ID     ClassID `json:"class"`
	Name   string  `json:"name"`
	Pupils []Pupil `json:"pupils"`
	// LastSeat is the highest that has been given. None is given twice.
	LastSeat int    `json:"last_seat"`
	Lesson   Lesson `json:"lesson,omitzero"`
	// Removed holds the seats of pupils who have been, and whose data is to go.
	Removed []int `json:"removed,omitempty"`
	// Transfers holds all that have been made, in order.
	Transfers []Transfer `json:"transfers,omitempty"`
	// Plan is the next game, in a form that this package does not know.
	Plan json.RawMessage `json:"plan,omitempty"`
}

// A Pupil is known by their seat, in every lesson.
type Pupil struct {
	Seat int    `json:"seat"`
	Name string `json:"name"`
	// Merged holds the other seats that have turned out to be theirs.
	Merged []int `json:"merged,omitempty"`
}

// A Lesson is what it takes to go on with one after a restart.
type Lesson struct {
	Code   string    `json:"code"`
	Opened time.Time `json:"opened"`
	Ended  bool      `json:"ended,omitempty"`
	// Devices holds the seats that each computer has been given.
	Devices map[string][]int `json:"devices,omitempty"`
}

// A Transfer gives a pupil what was done under another's name in a lesson, up to then.
type Transfer struct {
	// From holds a pupil's seat, and those that were merged into it.
	From     []int `json:"from"`
	To       int   `json:"to"`
	Lesson   ID    `json:"lesson"`
	LastGame int   `json:"last_game"`
	// Since and Until bound the pupil's own work, on the course and on puzzles, that goes with the results.
	Since time.Time `json:"since"`
	Until time.Time `json:"until"`
}

// GoesOn reports whether a teacher who comes back at some time is still in this lesson.
func (l Lesson) GoesOn(now time.Time) bool {
	const longest = 6 * time.Hour
	return l.Code != "" && !l.Ended && now.Sub(l.Opened).Abs() < longest
}

// Classes returns every class, by name.
func (a *Archive) Classes() ([]Class, error) {
	scan := func(c *Class, rows *sql.Rows) error { return scanJSON(c, rows) }
	return sqlitefile.Collect(a.file, scan, "SELECT class FROM classes ORDER BY class ->> 'name'")
}

// FindClass returns the class whose name looks like this one. The error may be ErrNotFound.
func (a *Archive) FindClass(name string) (Class, error) {
	all, err := a.Classes()
	for _, c := range all {
		if names.Alike(c.Name, name) {
			return c, nil
		}
	}
	return Class{}, cmp.Or(err, ErrNotFound)
}

// AddClass makes a class with no pupils, under a clean name. The error may be ErrTooManyClasses.
func (a *Archive) AddClass(name string) (Class, error) {
	const idLength = 8
	c := Class{ID: ClassID(strings.ToLower(rand.Text()[:idLength])), Name: name}
	return c, a.file.Transact(func(tx *sql.Tx) error {
		var count int
		if err := tx.QueryRow("SELECT count(*) FROM classes").Scan(&count); err != nil {
			return err
		}
		if count >= MaxClasses {
			return ErrTooManyClasses
		}
		_, err := tx.Exec("INSERT INTO classes VALUES (?, ?)", c.ID, encode(c))
		return err
	})
}

// ownedBy selects the reports of the owner in the first parameter.
const ownedBy = "(SELECT report FROM owners WHERE owner = ?1)"

// DeleteClass deletes a class with all of its lessons.
func (a *Archive) DeleteClass(id ClassID) error {
	return a.file.Transact(func(tx *sql.Tx) error {
		b := &batch{tx: tx}
		b.execute("DELETE FROM reports WHERE id IN "+ownedBy, id.Owner())
		b.execute("DELETE FROM classes WHERE id = ?", id)
		return b.err
	})
}

// saveClass saves a class, and has all of its lessons follow any change to its pupils.
func (b *batch) saveClass(c Class) {
	pupils := encode(c.Pupils)
	var isUnchanged bool
	if b.err == nil {
		const query = "SELECT EXISTS (SELECT * FROM classes WHERE id = ? AND class -> 'pupils' = json(?))"
		b.err = b.tx.QueryRow(query, c.ID, pupils).Scan(&isUnchanged)
	}
	hasTransferred := b.transfer(c)
	b.execute("INSERT OR REPLACE INTO classes VALUES (?, ?)", c.ID, encode(c))
	if isUnchanged && !hasTransferred {
		return
	}
	owner := c.ID.Owner()
	for _, p := range c.Pupils {
		for _, merged := range p.Merged {
			b.execute("UPDATE results SET seat = ?2 WHERE seat = ?3 AND report IN "+ownedBy, owner, p.Seat, merged)
		}
	}
	b.execute(`
		DELETE FROM results
		WHERE seat NOT IN (SELECT value ->> 'seat' FROM json_each(?2) WHERE type = 'object') AND report IN `+ownedBy,
		owner, pupils)
	b.execute("DELETE FROM names WHERE report IN "+ownedBy, owner)
	b.execute(`
		INSERT OR IGNORE INTO names
		SELECT report, seat, value ->> 'name' FROM json_each(?2) JOIN results ON seat = value ->> 'seat'
		WHERE report IN `+ownedBy, owner, pupils)
}

// transfer carries out those of a class's transfers that the file lacks, and reports whether there were any.
func (b *batch) transfer(c Class) bool {
	const countSaved = "SELECT coalesce(sum(json_array_length(class, '$.transfers')), 0) FROM classes WHERE id = ?"
	saved := len(c.Transfers)
	if b.err == nil && saved > 0 {
		b.err = b.tx.QueryRow(countSaved, c.ID).Scan(&saved)
	}
	pending := c.Transfers[min(saved, len(c.Transfers)):]
	for _, t := range pending {
		b.execute(`
			UPDATE results SET seat = ?
			WHERE report = ? AND result ->> 'game' <= ? AND seat IN (SELECT value FROM json_each(?))`,
			t.To, t.Lesson, t.LastGame, encode(t.From))
	}
	return len(pending) > 0
}

// A GameID names one game of one lesson.
type GameID struct {
	Lesson ID
	Number int
}

// Earned holds a pupil's points from each game that they played.
type Earned map[GameID]int

// Merge adds what the pupil earned under another name. Of a game that they played twice, the better result counts.
func (e Earned) Merge(other Earned) {
	for game, points := range other {
		e[game] = max(e[game], points)
	}
}

// Scores returns what each seat of a class has earned.
func (a *Archive) Scores(id ClassID) (map[int]Earned, error) {
	type result struct {
		game         GameID
		seat, points int
	}
	scan := func(r *result, rows *sql.Rows) error {
		return rows.Scan(&r.game.Lesson, &r.game.Number, &r.seat, &r.points)
	}
	results, err := sqlitefile.Collect(a.file, scan,
		"SELECT report, result ->> 'game', seat, result ->> 'points' FROM results WHERE report IN "+ownedBy, id.Owner())
	scores := map[int]Earned{}
	for _, r := range results {
		if scores[r.seat] == nil {
			scores[r.seat] = Earned{}
		}
		scores[r.seat].Merge(Earned{r.game: r.points})
	}
	return scores, err
}

// LessonSummaries lists a class's lessons, newest first.
func (a *Archive) LessonSummaries(id ClassID) ([]Summary, error) {
	return a.summaries("id IN "+ownedBy, id.Owner())
}

// Lessons returns the whole report of each of a class's lessons, oldest first.
func (a *Archive) Lessons(id ClassID) (lessons []Report, err error) {
	summaries, err := a.LessonSummaries(id)
	if err != nil {
		return nil, err
	}
	for _, s := range slices.Backward(summaries) {
		lesson, err := a.Read(s)
		if err != nil {
			return nil, err
		}
		lessons = append(lessons, lesson)
	}
	return lessons, nil
}
