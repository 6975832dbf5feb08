package server

import (
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"caicai/engine/guess"
	"caicai/engine/report"
)

// maxUnrated bounds the reports that wait for their skills.
const maxUnrated = 1024

var errPanicked = errors.New("saving panicked")

// saveReports saves the rooms' updates in order, until there are no more rooms to send any.
func (s *Server) saveReports() {
	unrated := make(chan report.ID, maxUnrated)
	defer close(unrated)
	s.saves.Go(func() {
		for id := range unrated {
			s.protect(func() { s.rateReport(s.sessions, id) })
			if s.class != nil {
				s.class.markStale()
			}
		}
	})
	complaints := rate.Sometimes{Interval: time.Minute}
	unsaved := s.reportQueue.Run(s.roomsClosed, func(u report.Update) error {
		err := errPanicked
		s.protect(func() { err = s.reports.Add(u) })
		if err != nil {
			complaints.Do(func() { s.Log.Error("cannot save a report", "error", err) })
			return err
		}
		if u.Class != nil {
			s.class.noteSaved(u)
		}
		hasGameToRate := slices.ContainsFunc(u.Results, func(r report.Result) bool { return r.Played != nil })
		if hasGameToRate && len(unrated) < cap(unrated) { // Whatever is left unrated is rated when it is read.
			unrated <- u.ID
		}
		return nil
	})
	if unsaved > 0 {
		s.Log.Error("stopped with reports unsaved", "updates", unsaved)
		s.reportsLost.Store(true)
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
