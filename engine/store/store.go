// Package store keeps games and settings in one SQLite file. It is the only
// code that touches the data folder.
//
// One goroutine does everything, in the order it was asked. Writes return at
// once; reads wait their turn, so they see every write before them.
package store

import (
	"database/sql"
	"errors"
	"slices"
	"sync"
)

var errClosed = errors.New("the store is closed")

// A job is one transaction.
type job struct {
	writes bool
	run    func(*sql.Tx) error
	// game is set on a save, which a later save of that game makes needless.
	game ID
	done chan error
}

// Store is a player's data. It is safe for concurrent use.
type Store struct {
	// file and saved belong to the goroutine that works the queue.
	file  file
	saved map[ID]position

	mu       sync.Mutex
	wake     *sync.Cond
	queue    []job
	closing  bool
	troubles []Trouble

	troubled chan struct{}
	stopped  chan struct{}
}

// Open returns the store in a folder, without touching it yet. Whatever goes
// wrong later, the store goes on working, in memory if it must, and says so in
// Troubles. An empty folder name means that there is no home folder.
func Open(folder string) *Store { return start(file{folder: folder}) }

// InMemory returns a store that keeps nothing once it is closed.
func InMemory() *Store { return start(file{inMemory: true}) }

// Lasts reports whether the store was opened to outlast the program.
func (s *Store) Lasts() bool { return s.file.folder != "" }

func start(f file) *Store {
	s := &Store{file: f, saved: map[ID]position{}, troubled: make(chan struct{}, 1), stopped: make(chan struct{})}
	s.wake = sync.NewCond(&s.mu)
	go s.work()
	return s
}

// Close waits for every write that was asked for.
func (s *Store) Close() {
	s.mu.Lock()
	s.closing = true
	s.mu.Unlock()
	s.wake.Signal()
	<-s.stopped
}

func (s *Store) enqueue(j job) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing {
		return false
	}
	if last := len(s.queue) - 1; last >= 0 && j.game != 0 && s.queue[last].game == j.game {
		s.queue = s.queue[:last]
	}
	s.queue = append(s.queue, j)
	s.wake.Signal()
	return true
}

func (s *Store) write(run func(*sql.Tx) error) { s.enqueue(job{writes: true, run: run}) }

func (s *Store) wait(j job) error {
	j.done = make(chan error, 1)
	if !s.enqueue(j) {
		return errClosed
	}
	return <-j.done
}

// read returns what a query finds. The query may be run again from the start.
func read[T any](s *Store, query func(*sql.Tx) (T, error)) (result T, err error) {
	err = s.wait(job{run: func(tx *sql.Tx) (err error) {
		result, err = query(tx)
		return err
	}})
	return result, err
}

func (s *Store) next() (job, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(s.queue) == 0 {
		if s.closing {
			return job{}, false
		}
		s.wake.Wait()
	}
	j := s.queue[0]
	s.queue = slices.Delete(s.queue, 0, 1)
	return j, true
}

func (s *Store) work() {
	defer close(s.stopped)
	defer s.file.close()
	for j, ok := s.next(); ok; j, ok = s.next() {
		err := s.do(j)
		if j.done != nil {
			j.done <- err
		}
	}
}

// do runs a job, and again after each step down: from a damaged file to a fresh
// one, and from any file to memory.
func (s *Store) do(j job) error {
	const mostFiles = 4
	for tried := 1; ; tried++ {
		before := s.saved[j.game]
		err := s.file.transact(j)
		if err == nil || s.file.inMemory {
			return err
		}
		s.saved[j.game] = before
		if !j.writes && errors.Is(err, ErrUnreadable) {
			return err // one bad game is no reason to give up the rest
		}
		if !s.file.leaveDamage && tried < mostFiles && s.file.damaged(err) {
			var path string
			if path, err = s.file.setAside(); err == nil {
				s.report(Trouble{Kind: SetAside, Path: path})
				continue
			}
		}
		if tried < mostFiles && (errors.Is(err, errMoved) || s.file.moved()) {
			continue // another copy has set it aside, and told its own player
		}
		s.report(troubleOf(err, s.file.path()))
		s.file.close()
		s.file.inMemory = true
	}
}
