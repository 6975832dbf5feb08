package room

import (
	"slices"
	"time"

	"caicai/engine/report"
)

// The teacher's moves that put right what was done under a wrong name. Of a game that was played under
// both names, the better result counts.
type (
	// Merge makes two pupils one, under the name of Into. A Player who knocks just takes the seat of Into.
	Merge struct {
		move
		Player, Into SeatID
	}
	// Transfer gives one pupil all that another has from this lesson.
	Transfer struct {
		move
		Player, To SeatID
	}
)

func (m Merge) carryOut(r *room) error {
	from := r.seatOf(m.Player)
	into := r.seatOf(m.Into)
	_, isRace := r.game.(raceLike)
	switch {
	case from == nil, into == nil, from == into, !into.isPupil:
		return NotNow
	case from.presence == Knocking:
		from.wants = into
		return r.letIn(from)
	case !from.isPupil:
		return NotNow
	case r.playing && from.position() != notPlaying && (into.position() != notPlaying || !isRace):
		return MergeLater
	}
	into.merged = slices.Concat(into.merged, from.ownSeats())
	r.keepBetterPlace(from, into)
	into.earned.Merge(from.earned)
	into.addUp()
	client := from.client
	r.strike(from, TakenOver)
	from.presence = Gone // The name stays in the results that are on show.
	if client != nil && into.client == nil {
		client.sitAs(into)
	}
	return nil
}

func (m Transfer) carryOut(r *room) error {
	from := r.seatOf(m.Player)
	to := r.seatOf(m.To)
	if r.playing || from == nil || to == nil || from == to || !from.isPupil || !to.isPupil {
		return NotNow
	}
	r.keepBetterPlace(from, to)
	for game, points := range from.earned {
		if game.Lesson == r.reportID() {
			to.earned.Merge(report.Earned{game: points})
			delete(from.earned, game)
		}
	}
	from.addUp()
	to.addUp()
	r.class.transfers = append(slices.Clone(r.class.transfers), report.Transfer{
		From:     from.ownSeats(),
		To:       int(to.id),
		Lesson:   r.reportID(),
		LastGame: r.number,
		Since:    r.opened,
		Until:    time.Now(),
	})
	if to.client == nil { // Then they may well still be sitting under the wrong name.
		r.takeNameBack(from, to)
	}
	return nil
}

// takeNameBack sends whoever has a wrong name back to the door. Their computer may then have the right one
// for the asking, and the wrong one only with the teacher's yes.
func (r *room) takeNameBack(wrong, right *seat) {
	wrong.release(TakenOver)
	wrong.presence = Gone
	isEither := func(id int) bool { return id == int(wrong.id) || id == int(right.id) }
	for device, given := range r.class.devices {
		if slices.Contains(given, int(wrong.id)) {
			others := slices.DeleteFunc(slices.Clone(given), isEither)
			r.class.devices[device] = append(others, int(right.id))
		}
	}
}

// keepBetterPlace gives a pupil the position of their other name in the latest game, unless their own went better.
func (r *room) keepBetterPlace(from, into *seat) {
	other := from.position()
	own := into.position()
	if other == notPlaying || own != notPlaying && into.earned[r.gameID()] >= from.earned[r.gameID()] {
		return
	}
	r.players[other] = into
	if own != notPlaying {
		r.players[own] = from
	}
}
