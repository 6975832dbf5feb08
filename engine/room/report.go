package room

import (
	"cmp"
	"math"
	"slices"
	"time"

	"caicai/engine/guess"
	"caicai/engine/report"
)

// A Keeper saves updates to reports, in order. It is called with the hub's lock held, and must not wait.
// It calls tried after each try at an update, either before it returns or later on any one goroutine. It
// may drop an update that a later one supersedes.
type Keeper func(u report.Update, tried func(error))

// A saveResult is how the latest try at saving went. update counts those that the room has sent.
type saveResult struct {
	update int
	err    error
}

// saveTimeout is the longest that a room holds a game's results back for the sake of its report.
const saveTimeout = time.Second

// addOwner lets a group's host open the report from now on, if they have a key. Earlier hosts still can.
func (r *room) addOwner() {
	owner := report.Owner(r.host.key)
	if r.kind().Hosted && owner != "" && !slices.Contains(r.owners, owner) {
		r.owners = append(r.owners, owner)
		r.reportChange()
	}
}

// isReported reports whether anybody could open a report. If not, none is kept.
func (r *room) isReported() bool { return len(r.owners) > 0 }

func (r *room) reportID() report.ID { return report.NewID(r.code, r.opened) }

func (r *room) update() report.Update {
	u := report.Update{
		ID: r.reportID(), Code: r.code, Address: r.opener.address, Opened: r.opened,
		Owners: slices.Clone(r.owners), Names: map[int]string{},
	}
	for _, s := range r.seatsWhere(func(s *seat) bool { return s.hasPlayed || s.position() != notPlaying }) {
		u.Names[int(s.id)] = s.name
		if s.presence == Barred { // The name may be why they were removed.
			u.Names[int(s.id)] = report.Nameless(int(s.id))
		}
	}
	if r.class != nil {
		u.Class = r.savedClass()
	}
	return u
}

// reportChange passes on a new name or owner.
func (r *room) reportChange() {
	if r.class != nil {
		r.saveClass()
	} else if r.updatesSent > 0 {
		r.hub.keep(r.update(), func(error) {}) // Only a game that is not saved needs telling.
	}
}

// withGame adds the latest game to an update, as it stands.
func (r *room) withGame(u report.Update) report.Update {
	u.Game = &report.Game{Number: r.number, Kind: string(r.played.Kind), Unfinished: r.playing}
	if g, ok := r.game.(*puzzleGame); ok {
		u.Game.Puzzles = g.summaries()
	}
	for position, row := range r.game.results() {
		s := r.players[position]
		if r.class != nil && !s.isPupil { // They have been removed, and their results with them.
			continue
		}
		row.Game = u.Game.Number
		row.Kind = u.Game.Kind
		result := report.Result{Seat: int(s.id), Row: row}
		if g := s.finished; g != nil && g.Guess != nil && g.Guess.Outcome() != guess.GaveUp {
			// Giving up early would leave little to waste.
			result.Played = new(g.Guess.Record())
		}
		u.Results = append(u.Results, result)
	}
	place := func(r report.Result) int { return *cmp.Or(r.Row.Place, new(math.MaxInt32)) }
	slices.SortStableFunc(u.Results, func(a, b report.Result) int { return place(a) - place(b) })
	return u
}

// reportGame adds the game that has just finished to the report. The room holds its results back until they have
// reached the disk, so that no result that was shown is lost in a crash.
func (r *room) reportGame() {
	r.heldUntil = time.Now().Add(saveTimeout)
	r.heldFor = r.updatesSent + 1
	r.send(r.withGame(r.update()))
}

// send gives the Keeper an update, and has the room followed up whenever a try at it is news.
func (r *room) send(u report.Update) {
	r.updatesSent++
	sent := r.updatesSent
	isAwaited := r.holdsResults()
	r.hub.keep(u, func(err error) {
		before := r.lastSave.Swap(&saveResult{sent, err})
		hadFailed := before != nil && before.err != nil
		if isAwaited || hadFailed != (err != nil) {
			go r.hub.refresh(r) // The hub's lock is still held if the Keeper has answered at once.
		}
	})
}

// reportErr returns why the report is behind, or nil.
func (r *room) reportErr() error {
	if last := r.lastSave.Load(); last != nil {
		return last.err
	}
	return nil
}

// holdsResults reports whether the latest game is over, but may not be shown so yet. No move is taken meanwhile.
func (r *room) holdsResults() bool { return !r.heldUntil.IsZero() }

// checkSave lets the results out once the Keeper has tried to save them, or has taken too long.
func (r *room) checkSave(now time.Time) {
	last := r.lastSave.Load()
	wasTried := last != nil && last.update >= r.heldFor
	if r.holdsResults() && (wasTried || isDue(r.heldUntil, now)) {
		r.heldUntil = time.Time{}
		r.awardPoints()
	}
}
