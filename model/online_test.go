package model

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/leaderboard"
	"caicai/engine/puzzle"
	"caicai/engine/report"
	"caicai/engine/room"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/ui"
)

// A fakeHost has a leaderboard that never changes, and no queue for the solver.
type fakeHost struct{}

func (fakeHost) Deal(day guess.Day) *guess.Game          { return guess.NewPrivateDaily(day, []byte("key")) }
func (fakeHost) DealPuzzle(day guess.Day) *puzzle.Puzzle { return puzzle.Daily(day, []byte("key")) }
func (fakeHost) Post(*store.Store, guess.Day)            {}
func (fakeHost) Release()                                {}
func (fakeHost) Left() bool                              { return true }
func (fakeHost) Spend()                                  {}

func (fakeHost) Leaderboard(*store.Store, guess.Day, string) (leaderboard.Tables, error) {
	ranks := []leaderboard.Rank{
		{Place: 1, Name: "Abcdefghijkl", Found: 30, Guesses: 151},
		{Place: 2, Found: 3, Guesses: 20},
		{Place: 104, Name: "Ann", Found: 1, Guesses: 9, You: true},
	}
	return leaderboard.Tables{Recent: ranks}, nil
}

func (fakeHost) Solve(_ context.Context, _ guess.Rules, work func()) bool {
	work()
	return true
}

func keepNothing(_ report.Update, done func(error)) { done(nil) }

func newHub(t tester) *room.Hub {
	limits := room.Limits{Rooms: 10, PerKey: 10, PerAddress: 10}
	hub := room.NewHub(limits, engine.SeededSource(testSeed), keepNothing, slog.New(slog.DiscardHandler))
	t.Cleanup(hub.Close)
	return hub
}

// visitTo returns the visit of a key holder or, without a user, of a guest.
func visitTo(hub *room.Hub, user string) *play.Visit {
	v := &play.Visit{User: user, Command: "ssh -t -p 2222 192.168.100.200", Host: fakeHost{}}
	if user == "" {
		v.User = "guest"
		v.GuestReason = "server.guest"
	}
	v.Rooms = hub.Client(room.Person{Key: user, Save: func(store.Game) {}, Tries: fakeHost{}})
	return v
}

// A party is a driver on a server, and the others in its room.
type party struct {
	*driver
	hub    *room.Hub
	others []*room.Client
}

func (d *driver) online(user string) *party {
	p := &party{driver: d, hub: newHub(d.t)}
	d.shared.Player.Visit = visitTo(p.hub, user)
	return p
}

// hosting opens a room, and has so many others join it.
func (d *driver) hosting(kind room.Kind, others int) *party {
	p := d.online("Ann")
	d.send(d.request(ui.NewRoom{Rules: room.DefaultRules(kind)})).keys("enter")
	for i := range others {
		p.others = append(p.others, visitTo(p.hub, fmt.Sprint(i)).Rooms)
		p.check(p.others[i].Join([]string{"Bob", "Wwwwwwwwwwww", "Cy"}[i%3], d.shared.Player.Visit.Rooms.View().Code))
	}
	return p
}

// joining comes to Bob's room as a guest.
func (d *driver) joining(kind room.Kind) *party {
	p := d.online("")
	p.others = []*room.Client{visitTo(p.hub, "Bob").Rooms}
	p.check(p.others[0].Open("Bob", room.DefaultRules(kind)))
	d.send(d.request(ui.JoinRoom{Code: p.others[0].View().Code})).keys("enter")
	return p
}

func (p *party) check(err error) *party {
	p.t.Helper()
	p.hearRoom()
	if err != nil {
		p.t.Fatalf("the room answered %v, want no error", err)
	}
	return p
}

func (p *party) other(i int, moves ...room.Move) *party {
	p.t.Helper()
	for _, move := range moves {
		p.check(p.others[i].Play(move))
	}
	return p
}

func (p *party) types(script string) *party {
	p.keys(script)
	return p
}

func enter(typed string) room.Move { return room.Enter{Typed: typed} }

var scissors = room.Throw{Throw: rps.Scissors}

// racing has a race under way, in which some have finished.
func (d *driver) racing(others int, watching bool) *party {
	p := d.hosting(room.Race, others)
	first := 1
	if watching {
		d.keys("right right enter left left")
		first = 0
	}
	p.types("enter").other(0, enter("1234"), enter(raceSecret(first))).other(1, enter("1234"), enter("1235"))
	return p.other(2, room.GiveUp{})
}

// puzzling has a puzzle race under way. The first of the others is stuck, and every second
// one after them has solved a puzzle.
func (d *driver) puzzling(others int, watching bool) *party {
	p := d.hosting(room.PuzzleRace, others)
	if watching {
		d.keys("right right enter left left")
	}
	d.keys("enter")
	first := p.others[0].View().Puzzles.Puzzle.Fresh()
	for _, clue := range first.Clues()[:2] {
		_ = p.others[0].Play(enter(clue.Guess.String())) // It is wrong on purpose.
	}
	for i := 1; i < others; i += 2 {
		p.other(i, enter(p.others[i].View().Puzzles.Puzzle.Fresh().Answer().String()))
	}
	return p
}

// knockingOut watches a knockout in which one match has ended.
func (d *driver) knockingOut(players int) *party {
	p := d.hosting(room.Knockout, players).types("right right enter left left enter")
	opponent := slices.IndexFunc(p.others, func(c *room.Client) bool { return c.View().Match != nil })
	return p.other(opponent, room.GiveUp{})
}

// watching comes third to a room for two.
func (d *driver) watching(kind room.Kind) *party {
	p := d.online("Ann")
	p.others = []*room.Client{visitTo(p.hub, "Bob").Rooms, visitTo(p.hub, "Cy").Rooms}
	p.check(p.others[0].Open("Bob", room.DefaultRules(kind)))
	p.check(p.others[1].Join("Cy", p.others[0].View().Code))
	d.send(d.request(ui.JoinRoom{Code: p.others[0].View().Code})).keys("enter")
	return p
}

func onlineScenes() []scene {
	const lobby = "down down down down"
	duel := func(d *driver) *party { return d.hosting(room.Duel, 1).types("1234 enter").other(0, enter("5678")) }
	return []scene{
		{"hosting", play.AtMenu, pressing(lobby + " enter")},
		{"lobby", play.AtMenu, func(d *driver) { d.online("Ann").keys(lobby + " enter") }},
		{"your name", play.AtMenu, func(d *driver) { d.online("Ann").keys(lobby + " enter down enter") }},
		{"wrong room code", play.AtMenu, func(d *driver) { d.online("").keys(lobby + " enter enter 123456 enter") }},
		{"leaderboard", play.AtMenu, func(d *driver) {
			d.online("Ann").send(d.request(ui.Leaderboard{})).keys("right")
		}},
		{"waiting for a friend", play.AtMenu, func(d *driver) { d.hosting(room.Match, 0) }},
		{"waiting for a class", play.AtMenu, func(d *driver) { d.hosting(room.Race, 40) }},
		{"waiting for the host", play.AtMenu, func(d *driver) { d.joining(room.Race) }},
		{"the other is ready", play.AtMenu, func(d *driver) {
			d.joining(room.Match).types("h").other(0, scissors, scissors)
		}},
		{"a countdown", play.AtMenu, func(d *driver) {
			p := d.hosting(room.Match, 1).types("h")
			p.others[0].Drop()
			d.now = time.Now()
			d.hearRoom()
		}},
		{"a room's match won", play.AtMenu, func(d *driver) {
			d.hosting(room.Match, 1).types("h").other(0, scissors).types("h").other(0, scissors, room.Rematch{}).
				keys("enter")
		}},
		{"setting a secret", play.AtMenu, func(d *driver) { d.joining(room.Duel).keys("12") }},
		{"a duel apart", play.AtMenu, func(d *driver) {
			duel(d).types("5670 enter").other(0, enter("4321")).keys("5671 enter 5672 enter n 0")
		}},
		{"a duel apart won", play.AtMenu, func(d *driver) { duel(d).types("5678 enter").other(0, enter("4321")) }},
		{"racing", play.AtMenu, func(d *driver) { d.racing(20, false).keys("1234 enter 56") }},
		{"a small race watched", play.AtMenu, func(d *driver) { d.racing(4, true) }},
		{"a full race watched", play.AtMenu, func(d *driver) { d.racing(99, true) }},
		{"a race over", play.AtMenu, func(d *driver) {
			d.racing(5, false).guesses(raceSecret(0)).keys("e y")
		}},
		{"a puzzle race", play.AtMenu, func(d *driver) { d.puzzling(3, false).keys("n 1 enter 5") }},
		{"a puzzle race watched", play.AtMenu, func(d *driver) { d.puzzling(9, true) }},
		{"a puzzle race over", play.AtMenu, func(d *driver) { d.puzzling(9, true).keys("e y") }},
		{"its solutions", play.AtMenu, func(d *driver) { d.puzzling(3, true).keys("e y").button("results.solution") }},
		{"a room's options", play.AtMenu, func(d *driver) { d.hosting(room.PuzzleRace, 1).button("menu.options") }},
		{"players", play.AtMenu, func(d *driver) { d.puzzling(4, true).keys("p") }},
		{"one player", play.AtMenu, func(d *driver) { d.puzzling(4, true).keys("p enter") }},
		{"a pupil's board", play.AtMenu, func(d *driver) { d.puzzling(4, true).keys("p enter enter y") }},
		{"overall", play.AtMenu, func(d *driver) { d.puzzling(40, true).keys("e y").button("room.overall") }},
		{"podium", play.AtMenu, func(d *driver) {
			d.puzzling(9, true).keys("e y").button("room.overall").button("room.end_lesson")
		}},
		{"a small bracket", play.AtMenu, func(d *driver) { d.knockingOut(6) }},
		{"a full bracket", play.AtMenu, func(d *driver) { d.knockingOut(60) }},
		{"a match watched", play.AtMenu, func(d *driver) {
			d.watching(room.Match).other(0, scissors).other(1, room.Throw{}).other(0, scissors)
		}},
		{"a duel watched", play.AtMenu, func(d *driver) {
			d.watching(room.Duel).other(0, enter("1234")).other(1, enter("5678")).other(0, enter("1023"))
		}},
	}
}

func TestNoRacersScreenShowsTheSecretWhileOthersPlay(t *testing.T) {
	secret := raceSecret(0)
	p := drive(t, testOptions(play.AtMenu)).racing(4, false)
	p.notSee("1235").keys("tab").see("Standings").notSee("1235").keys("tab tab tab").notSee("fit the clues")
	p.guesses(secret).see("You found it in 1 guess").notSee(secret)
	p.other(1, room.GiveUp{}).other(3, room.GiveUp{}).see("The answer is "+secret, "Place: 1 of 5").
		button("results.review").see("1 " + secret + " 4A0B")
}

func TestEscInARoomAsksFirst(t *testing.T) {
	p := drive(t, testOptions(play.AtMenu)).hosting(room.Match, 1)
	p.atOnce("h").keys("esc").atOnce("y").see("forfeits this game").keys("esc").see("Waiting for Bob")
	p.keys("esc y").see("Play together")
	if p.others[0].View().Phase != room.Finished {
		t.Error("the other still waits")
	}
}

func TestARematchCallsARacerBackFromTheirReview(t *testing.T) {
	p := drive(t, testOptions(play.AtMenu)).joining(room.Race).other(0, room.Start{}).types("1234 enter").
		other(0, room.Stop{})
	p.button("results.review").see("review")
	p.other(0, room.Start{}).see("guess 1 of 9").keys("12")
	p.other(0, room.Remove{Player: 2}).see("The host has removed you", "Play together")
}

func TestNotesOutlastADrop(t *testing.T) {
	p := drive(t, testOptions(play.AtMenu)).racing(4, false).types("n 7 enter")
	notes := p.shared.Player.Visit.Rooms.View().Notes.Grid(guess.Classic())
	code := p.others[0].View().Code
	p.shared.Player.Visit.Rooms.Drop()
	again := prepare(t, testOptions(play.AtMenu), engine.NewSource(), p.shared.Player.Store)
	again.shared.Player.Visit = visitTo(p.hub, "Ann")
	p.shared.Player.Store.ChangeSettings(func(s *store.Settings) { s.Name = "Ann" })
	again.launch().see("guess 1 of 9", "join "+code, "1st")
	if notes.Mark(7, guess.Classic()) != guess.MarkedOut {
		t.Errorf("the notes are %+v, want 7 marked out", notes)
	}
}

func TestANewConnectionIsOfferedItsKeysSeat(t *testing.T) {
	for name, start := range map[string]play.Start{"the menu": play.AtMenu, "another game": play.AtMatch} {
		t.Run(name, func(t *testing.T) {
			frozen := drive(t, testOptions(play.AtMenu)).hosting(room.Match, 1).types("h").other(0, scissors)
			connect := func() *driver {
				d := prepare(t, testOptions(start), engine.NewSource(), frozen.shared.Player.Store)
				d.shared.Player.Visit = visitTo(frozen.hub, "Ann")
				return d.launch().see("You still have a seat")
			}
			connect().keys("n").see("Rock Paper Scissors").notSee("seat")
			frozen.hearRoom().wait().see("rounds 1")
			connect().keys("enter").wait().see("Bob", "rounds 1")
			frozen.hearRoom().see("Your seat has moved")
		})
	}
}

func TestAVisitorsChallengeIsAnSSHLine(t *testing.T) {
	d := drive(t, testOptions(play.AtBoard)).online("Ann").guesses(firstSecret(guess.Classic()))
	d.button("results.challenge").see("ssh -t -p 2222 192.168.100.200 guess --challenge").notSee("caicai guess")
}

func TestAServersDailyHasANameAndNoChallengeCode(t *testing.T) {
	d := prepare(t, testOptions(play.AtDaily), engine.NewSource(), inMemory(t))
	d.online("Ann").launch().see("Which name", "Ann").keys("enter").guesses("1234 " + d.secret()).see("Leaderboard")
	local := guess.New(d.game().Setup(), nil).Record().Events[0].Number
	if _, offered := d.shared.Player.Challenge(d.played(store.GuessKind)); offered || d.secret() == local.String() {
		t.Error("the number can be had elsewhere")
	}
}

func TestAGuestWhoHostsSeesTheirCodeOnlyWhenTheyAskForIt(t *testing.T) {
	p := drive(t, testOptions(play.AtMenu)).online("")
	p.send(p.request(ui.NewRoom{Rules: room.DefaultRules(room.Race)})).keys("enter")
	v := p.shared.Player.Visit.Rooms.View()
	p.notSee(v.Rejoin).see("ctrl+r", "no report")
	p.check(visitTo(p.hub, "Bob").Rooms.Join("Bob", v.Code)).keys("enter").see("To join").notSee(v.Rejoin)
	p.send(tea.KeyMsg{Type: tea.KeyCtrlR}).see(v.Rejoin).keys("esc q y esc").see("Another player becomes its host")
}

func TestALoginThatTheRoomHasIsNotOffered(t *testing.T) {
	p := drive(t, testOptions(play.AtMenu)).online("Ann")
	other := visitTo(p.hub, "Bob").Rooms
	p.check(other.Open("ann", room.DefaultRules(room.Race)))
	p.send(p.request(ui.JoinRoom{Code: other.View().Code})).see("call you").notSee("Ann").keys("Jo enter").
		see("keeps your name and results")
}

func TestAPuzzleRaceFromAPlayersSide(t *testing.T) {
	p := drive(t, testOptions(play.AtMenu)).hosting(room.PuzzleRace, 1)
	p.button("menu.options").set("title.puzzle", "2").set("puzzle_race.hints", "on").keys("enter left enter")
	rooms := p.shared.Player.Visit.Rooms
	p.see("puzzle 1 of 2").keys("tab tab w").guesses(rooms.View().Puzzles.Puzzle.Fresh().Answer().String()).
		see("Right!", "puzzle 2 of 2")
	if notes := rooms.View().Notes; !notes.IsEmpty() {
		t.Errorf("the last puzzle's notes are still there: %+v", notes)
	}
	p.keys("s y").see("You got 1 of 2")
	p.other(0, room.GiveUp{}).button("results.solution").keys("enter end").see("The number is")
}

func TestAKnockoutFromAPlayersSide(t *testing.T) {
	p := drive(t, testOptions(play.AtMenu)).hosting(room.Knockout, 3).types("enter")
	opponent := int(p.shared.Player.Visit.Rooms.View().Opponent.ID) - 2
	p.types("h").other(opponent, scissors).types("h").other(opponent, scissors).wait().see("Ann wins").keys("enter").
		see("You are through")
}

func TestWatchersOfTwoSeeTheResultsAndMayTakeAFreePlace(t *testing.T) {
	p := drive(t, testOptions(play.AtMenu)).watching(room.Duel).other(0, enter("1234")).other(1, enter("5678"))
	p.see("You are watching").notSee("1234").notSee("5678")
	p.other(0, enter("5678")).other(1, enter("1023")).see("Bob").notSee("You win")
	p.others[1].Leave()
	p.other(0, room.Rematch{}).button("room.play").see("Set a number for Bob")
}

func TestAGuestIsShownTheirRejoinCodeInTheSmallestWindow(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).send(tea.WindowSizeMsg{Width: 40, Height: 12})
	d.joining(room.Match).see(d.shared.Player.Visit.Rooms.View().Rejoin[room.CodeLength+1:])
}

func TestARaceThatEndsEarlyIsNotCalledGivingUp(t *testing.T) {
	p := drive(t, testOptions(play.AtMenu)).joining(room.Race).other(0, room.Start{}).types("1234 enter").
		other(0, room.Stop{})
	entry := p.shared.Player.Visit.Rooms.View().Game.Entry()
	parts := append(p.shared.Look.Text.Details(entry), p.shared.Look.Text.Standing(entry))
	if got := p.shared.Look.Dotted(parts...); got != "race · room · did not finish" {
		t.Errorf("the game is listed as %q, want \"race · room · did not finish\"", got)
	}
	fiveDigits := guess.NewSetup(guess.ClassicMode, guess.Rules{Digits: 5})
	p.other(0, room.SetRules{Rules: room.DefaultRules(room.Race).WithGuess(fiveDigits)}).see("Next: 5 digits")
	p.keys("enter").see("Waiting for Bob")
	p.other(0, room.Start{}).notSee("Waiting for Bob")
}

func TestAForfeitBeforeAnyMoveNamesTheWinner(t *testing.T) {
	drive(t, testOptions(play.AtMenu)).hosting(room.Duel, 1).other(0, room.GiveUp{}).see("Ann wins")
}

func TestAGuestWhoComesBackUnderTheirNameIsOfferedTheirSeat(t *testing.T) {
	p := drive(t, testOptions(play.AtMenu)).hosting(room.Race, 1)
	code := p.others[0].View().Code
	first := visitTo(p.hub, "").Rooms
	again := visitTo(p.hub, "").Rooms
	p.check(first.Join("Jo", code)).keys("enter")
	first.Drop()
	p.check(again.Join("Jo", code)).see("1 late").keys("p a").see("Give Jo(2) the seat of Jo?").keys("enter")
	if v := again.View(); v.You.Name != "Jo" || v.Race.Board == nil {
		t.Errorf("View() = %+v, want Jo's seat and board", v)
	}
}

// A countingHost counts the turns that are taken at the solver.
type countingHost struct {
	fakeHost
	turns int
}

func (h *countingHost) Solve(_ context.Context, _ guess.Rules, work func()) bool {
	h.turns++
	work()
	return true
}

func TestARacesPuzzlesAreDealtATurnEachAndOnlyIfItCanStart(t *testing.T) {
	for others, want := range []int{0, room.DefaultRules(room.PuzzleRace).Puzzles.Count} {
		p := drive(t, testOptions(play.AtMenu)).hosting(room.PuzzleRace, others)
		host := &countingHost{}
		p.shared.Player.Visit.Host = host
		p.button("room.start")
		if host.turns != want {
			t.Errorf("with %d others, Start took %d turns at the solver, want %d", others, host.turns, want)
		}
		if others == 0 {
			p.see(p.shared.Say("room_refusal.too_few"))
		}
	}
}

func TestAServersMenuTakesNobodysClues(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).online("Ann")
	d.pick("title.puzzle").see(d.say("level_short.easy")).notSee(d.say("puzzle.given"))
	d.choose("title.more").see(d.say("title.history")).notSee(d.say("title.helper"))
}

// raceSecret returns the secret of a position in the first race of a seeded hub.
func raceSecret(position int) string {
	race := guess.NewRace(guess.DefaultSetup(), position+1, engine.SeededSource(testSeed).Stream("secret"))
	for racer := range position + 1 {
		race.GiveUp(racer)
	}
	return race.Game(position).Board().Answer.String()
}
