package play

import (
	"context"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/leaderboard"
	"caicai/engine/puzzle"
	"caicai/engine/report"
	"caicai/engine/room"
	"caicai/engine/solver"
	"caicai/engine/store"
	"caicai/views/text"
)

// Visit is what a player on a server has beside their store.
type Visit struct {
	// User is the SSH user name, made fit to be a name. It is empty if that names no person.
	User string
	// GuestReason says why nothing is saved. It is empty for a player with a key.
	GuestReason text.ID
	// Command is the line that reaches the server, as in "ssh -t -p 2222 example.org".
	Command string
	Rooms   *room.Client
	Host    Host
	Reports *report.Archive
	// Announcements brings an administrator's words.
	Announcements <-chan string
	// Kept is the seat that the player has quit and may return to.
	Kept room.KeptSeat

	// In a class, one of these two is set.
	Pupil   PupilHost
	Teacher TeacherHost
	// Lost is why a pupil's session has ended, if their seat was taken from them.
	Lost room.Refusal
}

// Invitation returns the line that joins by a code.
func (v *Visit) Invitation(code string) string { return v.Command + " join " + code }

// PipedProgram returns the start of a command whose output can go to a file. Without a visit, it runs on this machine.
func PipedProgram(v *Visit) string {
	if v == nil {
		return "caicai"
	}
	return strings.Replace(v.Command, " -t", "", 1)
}

// Host is what a server does for a player.
type Host interface {
	// Deal returns a day's game, on the server's own number. It may wait.
	Deal(day guess.Day) *guess.Game
	// DealPuzzle returns the server's own puzzle for a day. It is solver work.
	DealPuzzle(day guess.Day) *puzzle.Puzzle
	// Post has the leaderboard take the player's name, and their attempt at a day. It returns at once.
	Post(data *store.Store, day guess.Day)
	// Release waits for every Post, and leaves the player's store alone from then on, so that it can close.
	Release()
	// Leaderboard waits for the tables, with the player's own result in them.
	// It lists a player who has no name as nameless.
	Leaderboard(data *store.Store, today guess.Day, nameless string) (leaderboard.Tables, error)
	// Solve runs solver work under some rules when its turn comes, and reports whether
	// that was before ctx or the session ended.
	Solve(ctx context.Context, rules guess.Rules, work func()) bool
}

// Solve runs solver work, and reports whether it did. On a server that waits its
// turn; without a visit it runs at once. It may be called on any goroutine.
func (v *Visit) Solve(ctx context.Context, rules guess.Rules, work func()) bool {
	if v != nil {
		return v.Host.Solve(ctx, rules, work)
	}
	work()
	return true
}

// Queue is Solve for the engine's use.
func (v *Visit) Queue(ctx context.Context) solver.Queue {
	return func(rules guess.Rules, work func()) bool { return v.Solve(ctx, rules, work) }
}

// Command returns the line that starts the program where the player is playing it.
func (p *Player) Command() string {
	if p.Visit != nil {
		return p.Visit.Command
	}
	return "caicai"
}

// Ranked reports whether the player's daily games go to a leaderboard.
func (p *Player) Ranked() bool {
	return p.Visit != nil && p.Visit.GuestReason == "" && !p.Visit.InClass()
}

// Rename sets what the others on a server call the player.
func (p *Player) Rename(name string) {
	p.Change(func(s *store.Settings) { s.Name = name })
	if p.Ranked() {
		p.Visit.Host.Post(p.Store, p.Today())
	}
}

// Erase deletes all of the player's data, and their name on any leaderboard. It waits
// for the store, and reports whether the data is gone from the disk.
func (p *Player) Erase() bool {
	erased := p.Store.Erase()
	if p.Ranked() {
		p.Visit.Host.Post(p.Store, p.Today())
	}
	return erased
}

// post tells the leaderboard when a daily game is first saved in a run, and when it is decided.
func (p *Player) post(e store.Entry, first bool) {
	if p.Ranked() && HasResultToShare(e) && (first || e.Guess.Outcome != guess.Undecided) {
		p.Visit.Host.Post(p.Store, e.Guess.Setup.Day)
	}
}

func (p *Player) dealDaily(day guess.Day) *guess.Game {
	if p.Visit != nil {
		return p.Visit.Host.Deal(day)
	}
	return guess.New(guess.DailySetup(day), nil)
}

// FindReport returns the report of a room that the player has hosted.
func (v *Visit) FindReport(code string) (report.Summary, error) {
	return v.Reports.Find(v.Rooms.Owner(), code)
}

// ReadReport returns the whole of a report. It waits for any skill that is still to be worked out.
func (v *Visit) ReadReport(ctx context.Context, s report.Summary) (report.Report, error) {
	// On a full disk the skills cannot be saved, and the rest is still worth having.
	_ = v.Reports.Rate(s.ID, v.Queue(ctx))
	return v.Reports.Read(s)
}

// SolvesClues reports whether the player may bring clues of their own. On a server those could be a running race's.
func (p *Player) SolvesClues() bool { return p.Visit == nil }
