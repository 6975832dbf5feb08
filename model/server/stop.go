package server

import (
	"context"
	"errors"
	"time"
)

// A server that is stopping has until saveWithin to save, and until giveUpAfter for
// everything. A client that does not take its goodbye is cut off after hangUpAfter.
const (
	saveWithin  = 4 * time.Second
	giveUpAfter = 4500 * time.Millisecond
	hangUpAfter = 3 * time.Second
)

// ErrReportsUnsaved says that some results had not reached the disk when the server stopped.
var ErrReportsUnsaved = errors.New("some results are not in their reports")

// stop takes no more keys, saves, and only then says goodbye: on a busy machine,
// hundreds of goodbyes would take the time that saving needs.
func (s *Server) stop() error {
	giveUp := time.After(giveUpAfter)
	saving, cancel := context.WithTimeout(context.Background(), saveWithin)
	defer cancel()
	s.stopping.Store(true)
	s.Log.Info("stopping")
	s.rooms.StopGroupGames()
	s.stores.flush(saving)

	s.endSessions(Stopping)
	saved := make(chan struct{})
	go func() {
		s.visitors.Wait()
		s.rooms.Close()
		close(s.roomsClosed)
		s.saves.Wait()
		close(saved)
	}()
	var closeErr error
	select {
	case <-saved:
		if s.class != nil { // The pupils have gone, so this has all that they did.
			s.class.writeWorkbook()
		}
		closeErr = errors.Join(s.board.Close(), s.reports.Close())
	case <-giveUp:
		s.Log.Warn("shutdown timed out", "open_sessions", s.openSessions.Load())
	}
	lost := s.stores.abandon()
	if unsaved, ok := errors.AsType[*UnsavedError](lost); ok {
		s.Log.Error("stopped with moves unsaved", "players", unsaved.Players, "games", unsaved.Games)
	}
	if s.reportsLost.Load() {
		lost = errors.Join(lost, ErrReportsUnsaved)
	}
	return errors.Join(lost, closeErr)
}
