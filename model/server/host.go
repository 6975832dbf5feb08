package server

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"caicai/engine/guess"
	"caicai/engine/leaderboard"
	"caicai/engine/puzzle"
	"caicai/engine/store"
)

// host is the play.Host of one session.
type host struct {
	*connection
	session context.Context
	posts   sync.WaitGroup
	// posting has posts take turns, so that an older name cannot overwrite a newer one.
	posting sync.Mutex

	dataMu sync.Mutex
	// data is the session's store, and nil once that has been released.
	data *store.Store
	// owner is whose store that is. It is zero for a guest.
	owner dataOwner
}

// A dataOwner is a player whose data is saved, by their name in the log and their folder.
type dataOwner struct{ name, folder string }

// use changes the session's store.
func (h *host) use(data *store.Store, owner dataOwner) {
	h.dataMu.Lock()
	defer h.dataMu.Unlock()
	h.data = data
	h.owner = owner
}

func (h *host) Deal(day guess.Day) *guess.Game {
	if h.player != "" && day == guess.DayOf(time.Now()) {
		h.server.logBoard(h.server.board.Begin(h.player, day))
	}
	return guess.NewPrivateDaily(day, h.server.dailyKey)
}

func (h *host) DealPuzzle(day guess.Day) *puzzle.Puzzle { return puzzle.Daily(day, h.server.dailyKey) }

func (h *host) Post(data *store.Store, day guess.Day) {
	h.posts.Go(func() {
		h.posting.Lock()
		defer h.posting.Unlock()
		h.server.protect(func() { h.server.post(h.player, data, day) })
	})
}

func (h *host) Release() {
	h.posts.Wait()
	h.dataMu.Lock()
	defer h.dataMu.Unlock()
	h.data = nil
}

// saveRoomGame uses the session's own store while it can, so that a failure is
// retried, and the player is told of it, just as in a solo game.
func (h *host) saveRoomGame(g store.Game) {
	h.dataMu.Lock()
	defer h.dataMu.Unlock()
	switch {
	case h.data != nil:
		saveWithoutTeaching(h.data, g)
	case h.owner.folder != "":
		h.server.saveForAbsent(h.owner, g)
	}
}

func (h *host) Leaderboard(data *store.Store, today guess.Day, nameless string) (leaderboard.Tables, error) {
	if h.player != "" {
		h.server.post(h.player, data, today)
	}
	tables, err := h.server.board.Tables(h.player, today, nameless)
	h.server.logBoard(err)
	return tables, err
}

// post copies a player's attempt at a day from their store, which is what judges it.
func (s *Server) post(player string, data *store.Store, day guess.Day) {
	saved, err := data.Overview(day)
	if err != nil { // The player is told of any failure of their store.
		return
	}
	s.logBoard(s.board.Rename(player, data.Settings().Name))
	if saved.Daily != nil {
		s.logBoard(s.board.Record(player, *saved.Daily))
	}
}

func (s *Server) logBoard(err error) {
	if err != nil {
		s.Log.Error("cannot use the leaderboard", "error", err)
	}
}

// recoverLeaderboard takes in the results that were saved, but not yet posted, when the server was last killed.
func (s *Server) recoverLeaderboard(ctx context.Context) {
	attempts, err := s.board.Undecided()
	s.logBoard(err)
	for i := 0; i < len(attempts) && ctx.Err() == nil; i++ {
		data := store.Open(s.playerFolder(attempts[i].Player))
		s.post(attempts[i].Player, data, attempts[i].Day)
		data.Close()
	}
}

// lanes keep the solver's work on small games, which takes milliseconds, from
// waiting behind that on large ones, which takes seconds.
type lanes struct{ small, large *semaphore.Weighted }

func newLanes(width int) lanes {
	return lanes{semaphore.NewWeighted(int64(width)), semaphore.NewWeighted(int64(width))}
}

func (l lanes) of(rules guess.Rules) *semaphore.Weighted {
	const largestSmallGame = 5040
	if rules.Count() > largestSmallGame {
		return l.large
	}
	return l.small
}

// Solve lets each connection have one piece of work in the server's queue, so that they take turns.
func (h *host) Solve(ctx context.Context, rules guess.Rules, work func()) bool {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(h.session, cancel)()
	for _, lane := range []*semaphore.Weighted{h.solvers.of(rules), h.server.solvers.of(rules)} {
		if lane.Acquire(ctx, 1) != nil {
			return false
		}
		defer lane.Release(1)
	}
	work()
	return true
}
