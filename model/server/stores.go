package server

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"caicai/engine/store"
)

// absentTimeout is how long a room's game is retried for a player who has gone.
const absentTimeout = time.Minute

// An UnsavedError says how much was not saved when the server stopped.
type UnsavedError struct {
	// Players counts those who lost anything, and Games the games that lack their latest moves.
	Players, Games int
}

func (e *UnsavedError) Error() string {
	return fmt.Sprintf("unsaved: %d games, of %d players", e.Games, e.Players)
}

// stores knows every player's store that is open, so that nothing is lost unnoticed.
type stores struct {
	log   *slog.Logger
	quota int64

	mu sync.Mutex
	// players holds the player of each store that has a file.
	players map[*store.Store]string
	// lost counts the unsaved games by player. It is nil until the server is stopping.
	lost map[string]int
}

// open returns the store in a player's folder. A guest has no folder.
func (all *stores) open(player, folder string) *store.Store {
	data := store.OpenWithQuota(folder, all.quota)
	if data.Persistent() {
		all.mu.Lock()
		defer all.mu.Unlock()
		all.players[data] = player
	}
	return data
}

// close closes a store, and logs what it could not save.
func (all *stores) close(data *store.Store) {
	data.Close()
	all.remove(data, data.Unsaved())
}

// remove takes a store off the list, with what it has left unsaved.
func (all *stores) remove(data *store.Store, unsaved store.Unsaved) {
	all.mu.Lock()
	defer all.mu.Unlock()
	player, listed := all.players[data]
	delete(all.players, data)
	if !listed || !unsaved.Any() {
		return
	}
	all.log.Error("not saved",
		"player", player, "games", len(unsaved.Games), "other", unsaved.Other, "cause", unsaved.Cause)
	if all.lost != nil {
		all.lost[player] += len(unsaved.Games)
	}
}

func (all *stores) listed() map[*store.Store]string {
	all.mu.Lock()
	defer all.mu.Unlock()
	return maps.Clone(all.players)
}

func (all *stores) isOpen(player string) bool {
	return slices.Contains(slices.Collect(maps.Values(all.listed())), player)
}

// flush begins the server's stop. It waits until every store has tried all of its writes, or ctx ends.
func (all *stores) flush(ctx context.Context) {
	all.mu.Lock()
	all.lost = map[string]int{}
	all.mu.Unlock()
	for data := range all.listed() {
		data.Flush(ctx)
	}
}

// abandon gives up on the stores that are still open. It returns an *UnsavedError if anything was lost since flush.
func (all *stores) abandon() error {
	now, cancel := context.WithCancel(context.Background())
	cancel()
	for data := range all.listed() {
		all.remove(data, data.Flush(now))
	}
	all.mu.Lock()
	defer all.mu.Unlock()
	if len(all.lost) == 0 {
		return nil
	}
	err := &UnsavedError{Players: len(all.lost)}
	for _, games := range all.lost {
		err.Games += games
	}
	return err
}

// closeSessionStore closes a store that a session has done with. In a class, a merge or a transfer may
// have been waiting for that.
func (s *Server) closeSessionStore(data *store.Store) {
	s.stores.close(data)
	if s.class != nil && data.Persistent() {
		s.class.markStale()
	}
}

// saveWithoutTeaching saves a room's game. The reader learns nothing from a match between people.
func saveWithoutTeaching(data *store.Store, g store.Game) {
	const teaches = false
	data.Save(g, time.Now(), teaches)
}

// saveForAbsent saves a room's game for a player whose session has ended. A store
// retries for as long as it is open, so it is left open for a while if the save fails.
func (s *Server) saveForAbsent(owner dataOwner, g store.Game) {
	data := s.stores.open(owner.name, owner.folder)
	saveWithoutTeaching(data, g)
	s.saves.Go(func() {
		defer s.stores.close(data)
		ctx, cancel := context.WithTimeout(s.sessions, absentTimeout)
		defer cancel()
		for data.Flush(ctx).Any() && ctx.Err() == nil {
			select {
			case <-data.Warned():
			case <-ctx.Done():
			}
		}
	})
}
