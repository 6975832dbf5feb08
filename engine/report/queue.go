package report

import (
	"errors"
	"slices"
	"sync"
	"time"
)

const (
	// maxWaiting bounds the updates that wait for the disk.
	maxWaiting = 1024
	retryEvery = time.Second
)

// ErrBacklog is what an update gets if too many wait already.
var ErrBacklog = errors.New("too many updates wait to be saved")

// A Queue saves updates in order, and tries one that fails again until it succeeds. It is safe for concurrent use.
type Queue struct {
	mu      sync.Mutex
	waiting []queued
	wake    chan struct{}
}

type queued struct {
	Update
	tried func(error)
}

// NewQueue returns an empty queue. Nothing is saved until Run is called.
func NewQueue() *Queue { return &Queue{wake: make(chan struct{}, 1)} }

// Keep queues an update in place of any that it supersedes, and returns at once. tried is called after each try.
func (q *Queue) Keep(u Update, tried func(error)) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = slices.DeleteFunc(q.waiting, func(earlier queued) bool { return u.Supersedes(earlier.Update) })
	if len(q.waiting) >= maxWaiting {
		tried(ErrBacklog)
		return
	}
	q.waiting = append(q.waiting, queued{u, tried})
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

// Run saves updates until stop is closed and each that is left has had a last try. It returns how
// many it could not save then. An update that is refused with ErrFull is not tried again.
func (q *Queue) Run(stop <-chan struct{}, save func(Update) error) (unsaved int) {
	isStopping := false
	for {
		next, found := q.take()
		if !found && isStopping {
			return unsaved
		}
		if !found {
			select {
			case <-q.wake:
			case <-stop:
				isStopping = true
			}
			continue
		}
		err := save(next.Update)
		next.tried(err)
		switch {
		case err == nil, errors.Is(err, ErrFull):
		case isStopping:
			unsaved++
		default:
			q.putBack(next)
			select {
			case <-time.After(retryEvery):
			case <-stop:
				isStopping = true
			}
		}
	}
}

func (q *Queue) take() (next queued, found bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.waiting) == 0 {
		return next, false
	}
	next = q.waiting[0]
	q.waiting = slices.Delete(q.waiting, 0, 1)
	return next, true
}

// putBack returns an update to the head of the queue, unless it has been superseded meanwhile.
func (q *Queue) putBack(failed queued) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !slices.ContainsFunc(q.waiting, func(later queued) bool { return later.Supersedes(failed.Update) }) {
		q.waiting = slices.Insert(q.waiting, 0, failed)
	}
}
