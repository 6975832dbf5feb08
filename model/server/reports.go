package server

import (
	"context"
	"errors"

	"caicai/engine/guess"
	"caicai/engine/report"
)

// maxWaitingUpdates bounds the updates to reports that wait for the disk.
const maxWaitingUpdates = 1024

var (
	errBacklog  = errors.New("too many updates wait to be saved")
	errPanicked = errors.New("saving panicked")
)

// A reportUpdate is one on its way to the archive.
type reportUpdate struct {
	report.Update
	done func(error)
}

// keepReport is the rooms' Keeper.
func (s *Server) keepReport(u report.Update, done func(error)) {
	select {
	case s.reportUpdates <- reportUpdate{u, done}:
	default:
		s.Log.Error("cannot save a report", "error", errBacklog)
		done(errBacklog)
	}
}

// saveReports saves the updates in order, until there are no more rooms to send any.
func (s *Server) saveReports() {
	unrated := make(chan report.ID, maxWaitingUpdates)
	defer close(unrated)
	s.saves.Go(func() {
		for id := range unrated {
			s.protect(func() { s.rateReport(s.sessions, id) })
		}
	})
	for u := range s.reportUpdates {
		err := errPanicked
		s.protect(func() { err = s.reports.Add(u.Update) })
		if err != nil {
			s.Log.Error("cannot save a report", "error", err)
		}
		s.protect(func() { u.done(err) })
		if len(unrated) < cap(unrated) { // Whatever is left unrated is rated when it is read.
			unrated <- u.ID
		}
	}
}

// rateReport works out a report's skills ahead of time, taking turns with the visitors' own solver work.
func (s *Server) rateReport(ctx context.Context, id report.ID) {
	err := s.reports.Rate(id, func(rules guess.Rules, work func()) bool {
		lane := s.solvers.of(rules)
		if lane.Acquire(ctx, 1) != nil {
			return false
		}
		defer lane.Release(1)
		work()
		return true
	})
	if err != nil {
		s.Log.Error("cannot rate a report", "error", err)
	}
}
