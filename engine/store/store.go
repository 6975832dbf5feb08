// Package store keeps games and settings in one SQLite file. It is the only
// code that touches a player's data.
//
// One goroutine does everything, in the order it was asked. Writes return at
// once; reads wait their turn, so they see every write before them.
package store

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"
)

var errClosed = errors.New("the store is closed")

// closeTimeout is how long Close waits for another program's lock.
const closeTimeout = 5 * time.Second

// A job is one transaction. It may be run again from the start.
type job struct {
	writes bool
	// run is nil in a job that only marks a place in the queue.
	run func(*transaction) error
	// saves is set on the save of a game, which a later save of it makes needless.
	saves *Entry
	done  chan error
}

func (j job) supersedes(earlier job) bool {
	return j.saves != nil && earlier.saves != nil && j.saves.ID == earlier.saves.ID
}

// Store is a player's data. It is safe for concurrent use.
type Store struct {
	// These belong to the goroutine that works the queue. fallback is set while
	// the file cannot be used, and always in a store that has no file.
	file     *file
	fallback *memory
	lastTry  time.Time
	readOnly bool
	// quota is the most bytes that the data may take, or 0.
	quota int64

	mu    sync.Mutex
	queue []job
	// running is the job that has left the queue, until it is done.
	running job
	// unsaved holds the writes that only the fallback has, and cause says why.
	unsaved  []job
	cause    WarningKind
	warnings []Warning
	// closing is set once the store is to close. It ends when it need wait no longer.
	closing context.Context

	wake    chan struct{}
	warned  chan struct{}
	stopped chan struct{}
}

// Open returns the store in a folder, without touching it yet. Whatever goes
// wrong later, the store goes on working, in memory while it must, and says so
// in Warnings. An empty folder name means that there is no home folder.
func Open(folder string) *Store { return start(&Store{file: newFile(folder)}) }

// OpenForReading returns a store that leaves its file as it is, however old or
// damaged. It shows what is whole of a damaged one. Writes to it fail.
func OpenForReading(folder string) *Store {
	return start(&Store{file: newFile(folder), readOnly: true})
}

// InMemory returns a store that keeps nothing once it is closed.
func InMemory() *Store { return start(&Store{fallback: newMemory(nil)}) }

// OpenWithQuota is Open for data that may take at most so many bytes. Without a
// folder it is InMemory.
func OpenWithQuota(folder string, quota int64) *Store {
	if folder == "" {
		return start(&Store{fallback: newMemory(nil), quota: quota})
	}
	f := newFile(folder)
	f.options.KeepJournal = true
	return start(&Store{file: f, quota: quota})
}

// Persistent reports whether the store was opened to outlast the program.
func (s *Store) Persistent() bool { return s.file != nil && s.file.folder != "" }

func start(s *Store) *Store {
	s.wake = make(chan struct{}, 1)
	s.warned = make(chan struct{}, 1)
	s.stopped = make(chan struct{})
	go s.work()
	return s
}

// Close waits for every write that was asked for, and tries once more to save
// any that failed. Unsaved then says what was lost.
func (s *Store) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
	defer cancel()
	s.Shutdown(ctx)
}

// Shutdown is Close, but waits for another program's lock only until ctx ends.
func (s *Store) Shutdown(ctx context.Context) {
	s.mu.Lock()
	s.closing = ctx
	s.mu.Unlock()
	signal(s.wake)
	<-s.stopped
}

// Flush waits until every write asked for so far has been tried, or until ctx ends. It
// returns what is not in the file then, whether that has failed or is still waiting.
func (s *Store) Flush(ctx context.Context) Unsaved {
	marker := job{done: make(chan error, 1)}
	s.enqueue(marker) // A store that is closing refuses it, and then stops.
	select {
	case <-marker.done: //nolint:errcheck // A marker runs nothing, so it cannot fail.
	case <-s.stopped:
	case <-ctx.Done():
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.summarise(slices.Concat(s.unsaved, []job{s.running}, s.queue))
}

// hurried reports whether the store is closing, and has been told to wait no longer.
func (s *Store) hurried() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.closing != nil && s.closing.Err() != nil
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// appendJob adds a job to a queue, in place of a last one that it makes needless.
func appendJob(queue []job, j job) []job {
	if last := len(queue) - 1; last >= 0 && j.supersedes(queue[last]) {
		queue = queue[:last]
	}
	return append(queue, j)
}

func (s *Store) enqueue(j job) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing != nil {
		return false
	}
	s.queue = appendJob(s.queue, s.withinQuota(j))
	signal(s.wake)
	return true
}

// withinQuota has a write fail if it takes the data past the quota. SQLite's own limit
// would fail just as a full disk does. A fallback has twice the room, so that it can
// still take the moves that the file cannot.
func (s *Store) withinQuota(j job) job {
	if s.quota == 0 || !j.writes {
		return j
	}
	run := j.run
	j.run = func(tx *transaction) error {
		quota := s.quota
		if s.file != nil && !tx.onFile {
			quota *= 2
		}
		before, err := tx.size()
		if err != nil {
			return err
		}
		if err := run(tx); err != nil {
			return err
		}
		after, err := tx.size()
		if err == nil && after > max(before, quota) {
			return errOverQuota
		}
		return err
	}
	return j
}

func (s *Store) write(run func(*transaction) error) { s.enqueue(job{writes: true, run: run}) }

func (s *Store) wait(j job) error {
	j.done = make(chan error, 1)
	if !s.enqueue(j) {
		return errClosed
	}
	return <-j.done
}

// read returns what a query finds.
func read[T any](s *Store, query func(*transaction) (T, error)) (result T, err error) {
	err = s.wait(job{run: func(tx *transaction) (err error) {
		result, err = query(tx)
		return err
	}})
	return result, err
}

func (s *Store) work() {
	defer close(s.stopped)
	for {
		next, found, closing := s.takeJob()
		switch {
		case found:
			s.complete(next)
		case closing:
			s.finish()
			return
		default:
			s.idle()
		}
	}
}

// takeJob takes the first job off the queue, if there is one.
func (s *Store) takeJob() (next job, found, closing bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	found = len(s.queue) > 0
	if found {
		next = s.queue[0]
		s.queue[0] = job{} // The queue's array would otherwise keep the job's game alive.
		s.queue = s.queue[1:]
	}
	s.running = next
	return next, found, s.closing != nil
}

func (s *Store) complete(j job) {
	var err error
	if j.run != nil {
		err = s.do(j)
	}
	if j.done != nil {
		j.done <- err
	}
}
