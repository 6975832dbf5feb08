package room

import (
	"slices"
	"time"

	"caicai/engine/guess"
	"caicai/engine/names"
	"caicai/engine/store"
)

// Phase is where a seat stands in its room.
type Phase uint8

// The phases.
const (
	// Outside is having no seat.
	Outside Phase = iota
	// AwaitingApproval is waiting for the host to approve one's name.
	AwaitingApproval
	Waiting
	Playing
	Finished
	// Podium ends a group's lesson.
	Podium
)

// SeatID names a seat within its room.
type SeatID int

// Player is what everyone in a room may know of a seat.
type Player struct {
	ID SeatID
	// Name is empty once the host has removed the player.
	Name     string
	Presence Presence
	// Score counts games won or, in a group, points.
	Score          int
	Host, Watching bool
	// Ready is set on one of two who wants the next game.
	Ready bool
	// AwayUntil is when a dropped player's GracePeriod ends, and zero for any other.
	AwayUntil time.Time
}

// View is all that one seat may see. Later play does not change it.
type View struct {
	Phase Phase
	// Lost says why a seat was lost, in phase Outside.
	Lost Refusal
	Code string
	// Rejoin brings a guest back to the seat.
	Rejoin string
	// Reported is set if the room keeps a report.
	Reported bool
	// Class is nil unless the room is a lesson of one.
	Class *ClassView
	// Rules are those of the next game, and Played those of the latest.
	Rules, Played Rules
	You, Host     Player
	// Seated holds everyone in the room, in the order that they came.
	Seated []Player
	// Totals holds everyone who has played, by score. It is empty during a game.
	Totals []Player
	// HostView is set for the host of a group.
	HostView *HostView

	// Number counts the room's games. Players are those in the latest one, and Plays says whether You are among them.
	Number  int
	Players []Player
	Plays   bool
	// Opponent is the other of two. A watcher has the first player's side, and so the second here.
	Opponent Player
	// Ends is when the clock ends the game, if it does.
	Ends  time.Time
	Stall *Stall
	// One of these is set, by the game's kind, unless the seat is waiting. A Bracket may come with a Match.
	Match   *MatchView
	Duel    *DuelView
	Race    *RaceView
	Puzzles *PuzzleView
	Bracket *BracketView
	Notes   guess.Marks
	// Game is a finished game to look back on: the seat's own or, for a watcher of two, the first player's.
	Game *store.Game
}

// A HostView is what only the host of a group sees.
type HostView struct {
	// Members holds everyone that the room remembers, in the order that they came.
	Members           []Member
	Locked, Approving bool
	// ReportErr is why the report is behind, or nil.
	ReportErr error
	// Prepared holds the puzzles of a class's next game, if they have been chosen.
	Prepared []Puzzle
	// CutOff is set in a class whose last race was ended by a kill. It has only the solutions.
	CutOff *PuzzleView
}

// Member returns the one with a seat.
func (v *HostView) Member(id SeatID) (m Member, found bool) {
	if i := slices.IndexFunc(v.Members, func(m Member) bool { return m.ID == id }); i >= 0 {
		return v.Members[i], true
	}
	return m, false
}

// A Member is a Player, with what the host can do for them.
type Member struct {
	Player
	Stuck, MayPeek, MayAdmit bool
	// A Vacant seat may be given to a Newcomer.
	Vacant, Newcomer bool
	// Namesake is the vacant seat whose name a newcomer has given, if there is one.
	Namesake Player
	// Game is their latest, once that is over.
	Game *store.Game

	// The rest is for a class. Knock says why they wait, if they do.
	Knock Knock
	// Former is the pupil whose computer they knock from under a new name, if there is one.
	Former       Player
	Activity     Activity
	EarlierScore int
}

// Rival returns the other of two who are seated to play, or nobody.
func (v View) Rival() Player {
	if i := slices.IndexFunc(v.Seated, func(p Player) bool { return p.ID != v.You.ID && !p.Watching }); i >= 0 {
		return v.Seated[i]
	}
	return Player{}
}

func (r *room) view(s *seat) View {
	v := View{
		Phase:  r.phaseOf(s),
		Code:   r.code,
		Rules:  r.rules,
		Played: r.played,
		You:    s.player(),
		Host:   r.host.player(),
		Number: r.number,
	}
	if r.class != nil {
		v.Class = &ClassView{Name: r.class.name, EarlierScore: s.earlierScore}
	}
	if v.Phase == AwaitingApproval {
		return v
	}
	v.Rejoin = s.rejoinCode()
	v.Reported = r.isReported()
	if s.isGroupHost() {
		v.HostView = r.hostView()
	}
	v.Seated = players(r.seatsWhere(func(s *seat) bool { return s.inRoom() && s.id != TeacherSeat }))
	if !r.playing {
		v.Totals = players(r.seatsWhere(func(s *seat) bool { return s.hasPlayed && s.presence != Barred }))
		slices.SortStableFunc(v.Totals, func(a, b Player) int { return b.Score - a.Score })
	}
	if v.Phase != Waiting && r.game != nil { // A lesson that was stopped can still end with its podium.
		r.showGame(s, &v)
	}
	return v
}

func (r *room) showGame(s *seat, v *View) {
	position := s.position()
	v.Players = players(r.players)
	v.Plays = position != notPlaying
	v.Ends = r.ends()
	v.Notes = s.notes
	v.Game = s.finished
	if r.kind().Scoring == HeadToHead {
		if position > 0 {
			slices.Reverse(v.Players)
		}
		v.Opponent = v.Players[1]
		v.Game = r.players[max(position, 0)].finished
	}
	r.game.show(position, v)
}

func (r *room) hostView() *HostView {
	v := &HostView{Locked: r.locked, Approving: r.approving, ReportErr: r.reportErr()}
	if r.class != nil {
		v.Prepared = r.class.prepared
		v.CutOff = r.class.cutOff
	}
	race, isRace := r.game.(raceLike)
	vacant := r.seatsWhere((*seat).isVacant)
	for _, s := range r.seats {
		m := Member{
			Player:       s.player(),
			MayPeek:      r.host.mayPeekAt(s),
			MayAdmit:     r.mayAdmit(s),
			Vacant:       s.isVacant(),
			Newcomer:     s.isNewcomer(),
			Knock:        s.knock(),
			Activity:     s.activity,
			EarlierScore: s.earlierScore,
		}
		m.Name = s.name
		if r.class != nil && s.presence == Knocking && m.Knock == NewName {
			if former := r.formerPupil(s.client); former != nil {
				m.Former = former.player()
			}
		}
		if !r.holdsResults() {
			m.Game = s.finished
		}
		m.Stuck = isRace && s.presence == Here && s.inPlay() && isDue(race.stuckAt(s.position()), time.Now())
		// A guest who comes back under their old name finds it taken by their own vacant seat, and has a number
		// added to it. So only a newcomer whose name was changed can have a namesake.
		if m.Newcomer && s.name != s.givenName {
			isNamesake := func(other *seat) bool { return names.Alike(other.name, s.givenName) }
			if i := slices.IndexFunc(vacant, isNamesake); i >= 0 {
				m.Namesake = vacant[i].player()
			}
		}
		v.Members = append(v.Members, m)
	}
	return v
}

func players(seats []*seat) []Player {
	all := make([]Player, len(seats))
	for i, s := range seats {
		all[i] = s.player()
	}
	return all
}

func (s *seat) player() Player {
	p := Player{
		ID:        s.id,
		Presence:  s.presence,
		Score:     s.score,
		Host:      s == s.room.host,
		Watching:  s.watching,
		Ready:     s.ready,
		AwayUntil: s.awayUntil,
	}
	if s.presence != Barred {
		p.Name = s.shownName()
	}
	return p
}
