package store

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"caicai/engine/sqlitefile"
)

// While the file cannot be used, a copy of it in memory stands in. Every write
// goes to that copy and also joins a list, which is played to the file as soon
// as that works again. So earlier games stay readable, and no move is dropped.

const (
	// lockTimeout is how long a job waits for another program's lock. It is
	// short, so that the player hears of one within a second.
	lockTimeout = 700 * time.Millisecond
	// busyFactor is how many times longer it waits while the file keeps changing.
	busyFactor = 10
	// retryEvery is the time between tries at a file that has failed.
	retryEvery = time.Second
)

func (s *Store) inOutage() bool { return s.fallback != nil && s.file != nil && !s.readOnly }

func (s *Store) do(j job) error {
	if j.writes && s.readOnly {
		return fs.ErrPermission
	}
	isAwaitedWrite := j.writes && j.done != nil
	if s.inOutage() && (isAwaitedWrite || time.Since(s.lastTry) >= retryEvery) {
		_ = s.catchUp() // If it fails, the fallback takes this job too.
	}
	if s.fallback == nil {
		err := s.onFile(j, lockTimeout)
		if err == nil || !j.writes && isQueryError(err) {
			return err
		}
		if err := s.startFallback(err); err != nil {
			return err
		}
	}
	return s.onFallback(j)
}

// isQueryError reports whether a read's error is about what was asked for, and says
// nothing against the file as a whole.
func isQueryError(err error) bool {
	isBadQuery := sqlitefile.Code(err) == sqlite3.SQLITE_ERROR && !errors.Is(err, sqlitefile.ErrMigration)
	return errors.Is(err, ErrUnreadable) || isBadQuery
}

// onFile runs a job on the file. It waits a while for a lock, and repairs damage.
func (s *Store) onFile(j job, timeout time.Duration) error {
	repaired := false
	firstTry := time.Now()
	start := firstTry
	for {
		warnings, err := s.file.transact(j, s.readOnly)
		mayWait := isBusy(err) && !s.hurried()
		switch {
		case mayWait && time.Since(start) < timeout:
			continue
		case mayWait && time.Since(firstTry) < busyFactor*timeout && s.file.changedSince(start):
			start = time.Now() // Other copies are taking their turns, so the lock is not stuck.
			continue
		case err == nil:
			s.warn(warnings...)
			return nil
		case repaired || !mayBeDamage(err):
			return err
		case s.readOnly && s.file.damaged():
			return sqlitefile.ErrDamaged
		case s.readOnly:
			return err
		}
		// Run again even if nothing was wrong: another copy may have repaired it meanwhile.
		warnings, err = s.file.repair()
		s.warn(warnings...)
		if err != nil {
			return err
		}
		repaired = true
	}
}

// startFallback brings in the fallback, after an error from the file. A store that
// only reads has no use for one that lacks the file's games.
func (s *Store) startFallback(cause error) error {
	// The version is asked before anything else, so it can hide damage.
	if errors.Is(cause, errOlder) && s.file.damaged() {
		cause = sqlitefile.ErrDamaged
	}
	fallback := newMemory(maps.Clone(s.file.positions))
	warning := s.warningFor(cause)
	var err error
	if sqlitefile.IsDamage(cause) {
		warning.Loss, err = fallback.salvageOf(s.file)
	} else {
		err = fallback.copyOf(s.file) // If that fails, it starts empty.
	}
	if s.readOnly && err != nil {
		s.warn(warning)
		return cause
	}
	if !errors.Is(cause, errOlder) {
		s.warn(warning)
	}
	s.fallback = fallback
	s.lastTry = time.Now()
	s.setUnsaved(nil, warning.Kind)
	return nil
}

func (s *Store) onFallback(j job) error {
	if !s.inOutage() {
		return s.fallback.transact(j)
	}
	// A write that is waited for is told that it failed, and so must not happen later.
	if j.writes && j.done == nil {
		unsaved := slices.DeleteFunc(slices.Clone(s.unsaved), j.supersedes)
		s.setUnsaved(append(unsaved, j), s.cause)
	}
	return s.fallback.transact(job{writes: j.writes, run: func(tx *transaction) error {
		err := j.run(tx)
		// A game that is loaded here, with nothing unsaved, stands where it does in the file.
		for id, at := range tx.moved {
			if !slices.ContainsFunc(s.unsaved, job{saves: &Entry{ID: id}}.supersedes) {
				s.file.positions[id] = at
			}
		}
		return err
	}})
}

// catchUp plays the unsaved writes to the file and, if they all go in, goes
// back to using it.
func (s *Store) catchUp() error {
	defer func() { s.lastTry = time.Now() }()
	// The last job only reads, so that there is always one to try the file with.
	jobs := append(slices.Clone(s.unsaved), job{run: func(*transaction) error { return nil }})
	for i, j := range jobs {
		if err := s.onFile(j, 0); err != nil {
			s.setUnsaved(s.unsaved[i:], s.warningFor(err).Kind)
			return err
		}
	}
	s.fallback.close()
	s.fallback = nil
	s.setUnsaved(nil, "")
	return nil
}

// idle waits for the next job. During an outage it keeps trying the file, and otherwise it closes that after a while.
func (s *Store) idle() {
	var retry, unused <-chan time.Time
	if s.file != nil && s.file.conn != nil {
		unused = time.After(lingerFor)
	}
	if s.inOutage() && s.Persistent() {
		retry = time.After(retryEvery)
	}
	select {
	case <-s.wake:
	case <-unused:
		s.file.close()
	case <-retry:
		_ = s.catchUp() // The next try will come.
	}
}

// finish makes the last tries before the store closes. Only a lock is worth waiting out.
func (s *Store) finish() {
	for s.inOutage() && len(s.unsaved) > 0 {
		if !isBusy(s.catchUp()) || s.hurried() {
			break
		}
	}
	if s.fallback != nil {
		s.fallback.close()
	}
	if s.file != nil {
		s.file.close()
	}
}

func (s *Store) setUnsaved(unsaved []job, cause WarningKind) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if (len(unsaved) == 0) != (len(s.unsaved) == 0) || cause != s.cause {
		signal(s.warned)
	}
	s.unsaved = unsaved
	s.cause = cause
}

// Unsaved is what has not reached the file yet or, once the store is closed, never will.
type Unsaved struct {
	// Games have moves that are not in the file.
	Games []Entry
	// Other is set if anything else is missing, such as a change of settings.
	Other bool
	// Cause is "" while the file is in use.
	Cause WarningKind
}

// Any reports whether anything is unsaved.
func (u Unsaved) Any() bool { return u.Other || len(u.Games) > 0 }

// Unsaved returns the writes that have failed so far, and are being retried.
func (s *Store) Unsaved() Unsaved {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.summarise(s.unsaved)
}

// summarise lists what some jobs would write, each game once and as it last stood.
func (s *Store) summarise(jobs []job) Unsaved {
	u := Unsaved{Cause: s.cause}
	for i, j := range jobs {
		superseded := slices.ContainsFunc(jobs[i+1:], j.supersedes)
		switch {
		case !j.writes, superseded:
		case j.saves == nil:
			u.Other = true
		default:
			u.Games = append(u.Games, *j.saves)
		}
	}
	return u
}
