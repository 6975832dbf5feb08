package room

import (
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/report"
	"caicai/engine/rps"
	"caicai/engine/store"
)

type budget int

func (b *budget) Left() bool { return *b > 0 }

func (b *budget) Spend() { *b-- }

type visitor struct {
	*Client
	history []store.Game
}

func newHub() *Hub { return hubWith(Limits{Rooms: 3, PerKey: 3, PerAddress: 4}) }

func hubWith(limits Limits) *Hub {
	keepNothing := func(_ report.Update, done func(error)) { done(nil) }
	return NewHub(limits, engine.SeededSource(1), keepNothing, slog.New(slog.DiscardHandler))
}

// openRooms takes the lock, since a timer may close a room at any time.
func openRooms(h *Hub) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.rooms)
}

func arrive(h *Hub, key string) *visitor {
	v := &visitor{}
	save := func(g store.Game) { v.history = append(v.history, g) }
	v.Client = h.Client(Person{Key: key, Tries: new(budget(3)), Save: save})
	return v
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, want Refusal) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

// meet seats Ann, who has a key, and Bob, a guest.
func meet(t *testing.T, kind Kind) (h *Hub, ann, bob *visitor) {
	t.Helper()
	h = newHub()
	t.Cleanup(h.Close)
	ann = arrive(h, "ann")
	bob = arrive(h, "")
	must(t, ann.Open("Ann", DefaultRules(kind)), bob.Join("Bob", ann.View().Code))
	return h, ann, bob
}

func TestAMatchAndItsRematch(t *testing.T) {
	_, ann, bob := meet(t, Match)
	must(t, ann.Play(Throw{Throw: rps.Paper}), ann.Play(Throw{Throw: rps.Rock}))
	if v := bob.View().Match; !v.OtherReady || v.Thrown != nil || len(v.Rounds) > 0 {
		t.Fatalf("Bob's View().Match = %+v, want Ann ready and no throw shown", v)
	}
	must(t, bob.Play(Throw{Throw: rps.Paper}), bob.Play(Throw{Throw: rps.Paper}), ann.Play(Throw{Throw: rps.Rock}))
	for v, want := range map[*visitor]rps.Outcome{ann: rps.Loss, bob: rps.Win} {
		result, _ := v.history[0].Match.Result()
		if result != want || v.View().Phase != Finished || v.history[0].Origin != store.Room {
			t.Errorf("%s has the result %v, want %v in a finished room's game", v.View().You.Name, result, want)
		}
	}
	must(t, ann.Play(Rematch{}))
	if !bob.View().Players[1].Ready || ann.View().Phase != Finished {
		t.Error("one alone began a rematch")
	}
	must(t, bob.Play(Rematch{}))
	if v := bob.View(); v.Phase != Playing || v.Number != 2 || v.Players[0].Score != 1 || v.Players[1].Score != 0 {
		t.Errorf("after both asked again, View() = %+v, want game 2 in play at 1 to 0", v)
	}
}

func TestADuelTakesMovesInAnyOrderAndKeepsTurnsEqual(t *testing.T) {
	_, ann, bob := meet(t, Duel)
	must(t, bob.Play(Enter{Typed: "５６７８"}))
	refused(t, bob.Play(Enter{Typed: "1234"}), NotNow)
	must(t, ann.Play(Enter{Typed: "1234"}), bob.Play(Enter{Typed: "1235"}))
	if v := bob.View().Duel; v.Early.String() != "1235" || len(v.Own.Turns) > 0 || v.YourTurn {
		t.Fatalf("View().Duel = %+v, want 1235 waiting for its turn", v)
	}
	must(t, ann.Play(Enter{Typed: "5679"}), ann.Play(Enter{Typed: "5678"}))
	if v := bob.View().Duel; !v.LastChance || !v.YourTurn || v.Own.Answer.Len() > 0 {
		t.Fatalf("View().Duel = %+v, want a last chance, with the answer hidden", v)
	}
	ann.Leave() // having found the number, she loses nothing by it
	must(t, bob.Play(Enter{Typed: "1236"}))
	if ann.history[0].Guess.Outcome() != guess.Won || bob.history[0].Guess.Outcome() != guess.Lost {
		t.Error("Ann did not win")
	}
}

func TestTheFirstMoveOfADuelAlternates(t *testing.T) {
	_, ann, bob := meet(t, Duel)
	for game, first := range []*visitor{ann, bob, ann} {
		must(t, ann.Play(Enter{Typed: "1234"}), bob.Play(Enter{Typed: "5678"}))
		if !first.View().Duel.YourTurn {
			t.Errorf("%s is not first in game %d", first.View().You.Name, game+1)
		}
		must(t, ann.Play(GiveUp{}), ann.Play(Rematch{}), bob.Play(Rematch{}))
	}
}

func TestARematchWaitsForAPlayerWhoIsAwayAndHasCleanNotes(t *testing.T) {
	h, ann, bob := meet(t, Duel)
	must(t, ann.Play(Note{Marks: guess.MarksOf(guess.Grid{In: guess.DigitsOf(1)})}), ann.Play(GiveUp{}),
		ann.Play(Rematch{}))
	ann.Drop()
	must(t, bob.Play(Rematch{}))
	if bob.View().Phase != Finished {
		t.Fatal("a game began without Ann")
	}
	ann = arrive(h, "ann")
	must(t, ann.Join("", bob.View().Code))
	if v := ann.View(); v.Phase != Playing || !v.Notes.IsEmpty() {
		t.Errorf("View() = %+v, want a game in play with no notes", v)
	}
}

func TestOnlyAScoreBetweenTwoEndsWithANewcomer(t *testing.T) {
	for kind, want := range map[Kind]int{Match: 0, Duel: 0, Race: 2} {
		h, ann, bob := meet(t, kind)
		if kind.Descriptor().Hosted {
			must(t, ann.Play(Start{}), ann.findSecret())
		}
		bob.Leave()
		won := ann.View().You.Score
		must(t, arrive(h, "cy").Join("Cy", ann.View().Code))
		if kept := ann.View().You.Score; won == 0 || kept != want {
			t.Errorf("%s: a score of %d became %d", kind, won, kept)
		}
	}
}

func TestWhoMayDoWhat(t *testing.T) {
	for _, kind := range Kinds() {
		h, ann, bob := meet(t, kind)
		hosted := kind.Descriptor().Hosted
		cy := arrive(h, "cy")
		must(t, cy.Join("Cy", ann.View().Code))
		if cy.View().You.Watching == hosted {
			t.Errorf("%s seats a third as %+v", kind, cy.View().You)
		}
		for _, move := range hostMoves(ann.View().You.ID, cy.View().You.ID) {
			refused(t, bob.Play(move), NotNow)
		}
		refused(t, cy.Play(SetRules{Rules: DefaultRules(kind)}), NotNow)
		refused(t, ann.Play(Remove{Player: ann.View().You.ID}), NotNow)
		if hosted {
			must(t, ann.Play(starting(ann)))
		}
		refused(t, ann.Play(SetRules{Rules: DefaultRules(kind)}), NotNow)
		must(t, ann.Play(GiveUp{}))
		_ = ann.Play(Stop{}) // A game of two is over already.
		for _, next := range Kinds() {
			err := ann.Play(SetRules{Rules: DefaultRules(next)})
			if (err == nil) != (next.Descriptor().Hosted == hosted) {
				t.Errorf("%s changes to %s with %v", kind, next, err)
			}
		}
	}
}

// hostMoves returns one of each, about some seats.
func hostMoves(a, b SeatID) []Move {
	return []Move{
		Start{}, Stop{}, EndLesson{}, Close{}, Lock{On: a%3 == 0}, ApproveNames{On: a%3 == 1},
		Approve{Player: a}, Remove{Player: a}, Rename{Player: a, Name: "New"}, Admit{Player: a},
		GiveSeat{Seat: a, To: b}, HandOver{Player: a}, Watch{On: true},
	}
}

var dealt = sync.OnceValue(func() (puzzles []Puzzle) {
	rules := PuzzleRules{Setup: puzzle.Setup{Level: puzzle.Easy, Rules: guess.Rules{Digits: 3}}}
	rng := rand.New(rand.NewPCG(1, 1))
	for range MaxPuzzles {
		puzzles = append(puzzles, rules.Deal(puzzles, rng))
	}
	return puzzles
})

// starting returns the Start that a host's room needs.
func starting(host interface{ View() View }) Start {
	return Start{Puzzles: dealt()[:host.View().Rules.Puzzles.Count]}
}

func TestAGameIsSavedWithItsRoomsKind(t *testing.T) {
	_, ann, bob := meet(t, Race)
	must(t, ann.Play(Start{}), bob.Play(Enter{Typed: "1023"}), ann.Play(Stop{}))
	if len(ann.history) != 0 || bob.history[0].RoomKind != "race" {
		t.Errorf("the histories are %+v and %+v, want none and one race", ann.history, bob.history)
	}
}

func TestADroppedPlayerHasAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, ann, bob := meet(t, Match)
		code := ann.View().Code
		rejoin := bob.View().Rejoin
		must(t, ann.Play(Throw{Throw: rps.Rock}), bob.Play(Throw{Throw: rps.Paper}))
		ann.Drop()
		if bob.Quit().Code != rejoin {
			t.Fatal("Ctrl+C lost a game")
		}
		time.Sleep(GracePeriod - time.Second)
		ann = arrive(h, "ann")
		bob = arrive(h, "")
		refused(t, bob.Join("Bob", code), SeatKept)
		if held, _ := ann.Held(); held != (HeldSeat{Code: code, Away: true, Awaited: true}) {
			t.Fatalf("Held() = %+v, want the seat in %s, away and awaited", held, code)
		}
		must(t, ann.Join("", code), bob.Join("", rejoin))
		time.Sleep(2 * GracePeriod)
		bob.Drop()
		if ann.View().Phase != Playing || !ann.View().Players[1].AwayUntil.Equal(time.Now().Add(GracePeriod)) {
			t.Fatalf("View() = %+v, want the game in play and Bob awaited for a minute", ann.View())
		}
		time.Sleep(GracePeriod + time.Second)
		if result, _ := ann.View().Game.Match.Result(); result != rps.Win || len(bob.history) != 1 {
			t.Errorf("Ann has the result %v and Bob %d games, want a win and 1", result, len(bob.history))
		}
		ann.Leave()
		if openRooms(h) > 0 {
			t.Error("an empty room stays")
		}
	})
}

func TestAKeyTakesItsSeatBackFromAFrozenConnection(t *testing.T) {
	h, ann, _ := meet(t, Duel)
	again := arrive(h, "ann")
	must(t, again.Join("", ann.View().Code))
	if ann.View().Lost != TakenOver || again.View().You.Name != "Ann" {
		t.Errorf("the old client's View() = %+v, want its seat taken over", ann.View())
	}
}

func TestAKeyHasOneSeatInARoom(t *testing.T) {
	for _, by := range []string{"the room's code", "a guest's rejoin code"} {
		t.Run(by, func(t *testing.T) {
			h, ann, bob := meet(t, Race)
			code := ann.View().Code
			if by != "the room's code" {
				code = bob.View().Rejoin
			}
			again := arrive(h, "ann")
			must(t, again.Join("Other", code))
			v := again.View()
			tookOver := v.You.Name == "Ann" && ann.View().Lost == TakenOver
			if len(v.Seated) != 2 || !tookOver || bob.View().Phase != Waiting {
				t.Errorf("View() = %+v, want Ann's seat taken over, and Bob's left alone", v)
			}
		})
	}
}

func TestARemovedKeyCannotBorrowARejoinCode(t *testing.T) {
	h, ann, bob := meet(t, Race)
	cy := arrive(h, "cy")
	must(t, cy.Join("Cy", ann.View().Code))
	must(t, ann.Play(Remove{Player: cy.View().You.ID}))
	refused(t, arrive(h, "cy").Join("", bob.View().Rejoin), Removed)
}

func TestTheLimitsOnRoomsForAKeyAndAnAddress(t *testing.T) {
	h := hubWith(Limits{Rooms: 9, PerKey: 1, PerAddress: 3})
	open := func(key, address string) error {
		return h.Client(Person{Key: key, Address: address}).Open("Host", DefaultRules(Duel))
	}
	must(t, open("ann", "school"))
	refused(t, open("ann", "home"), TooManyOwn)
	must(t, open("", "school"), open("", "school"))
	refused(t, open("bob", "school"), TooManyHere)
	must(t, open("bob", "home"))
}

func TestAnEmptyRoomThatNeverPlayedKeepsNobodyOut(t *testing.T) {
	h := newHub()
	t.Cleanup(h.Close)
	alone := arrive(h, "cy")
	must(t, alone.Open("Cy", DefaultRules(Match)))
	if kept := alone.Quit(); kept.Code != "" || openRooms(h) > 0 {
		t.Errorf("%d rooms are open, and %+v is kept", openRooms(h), kept)
	}
	for range 10 {
		must(t, alone.Open("Cy", DefaultRules(Race)))
		alone.Drop()
	}
	must(t, arrive(h, "ann").Open("Ann", DefaultRules(Race)))
}

func TestARaceOfAHundredWithAHostWhoWatches(t *testing.T) {
	h, host, first := meet(t, Race)
	code := host.View().Code
	racers := []*visitor{first}
	must(t, host.Play(Watch{On: true}))
	for len(racers) < MaxRacers {
		racers = append(racers, arrive(h, fmt.Sprint(len(racers))))
		must(t, racers[len(racers)-1].Join("十二个字节长\x1b[2J", code))
	}
	refused(t, arrive(h, "").Join("late", code), Full)
	refused(t, host.Play(Watch{}), Full)
	refused(t, first.Play(Start{}), NotNow)
	names := map[string]bool{}
	for _, p := range host.View().Seated {
		if clean, whole := engine.CleanName(p.Name); clean != p.Name || !whole || names[p.Name] {
			t.Fatalf("the name %q", p.Name)
		}
		names[p.Name] = true
	}
	must(t, host.Play(Start{}), host.Play(Remove{Player: racers[1].View().You.ID}))
	refused(t, racers[1].View().Lost, Removed)
	refused(t, arrive(h, "1").Join("back", code), Removed)
	must(t, racers[2].Play(Enter{Typed: "1234"}), racers[2].findSecret(), first.findSecret())
	if v := first.View(); v.Race.Board != nil || v.Game != nil || v.Race.Answer.Len() > 0 || len(first.history) > 0 {
		t.Fatalf("the secret is out: %+v", v.Race)
	}
	must(t, host.Play(Stop{}))
	v := host.View()
	scoresFit := v.Players[0].Score == 100 && v.Players[2].Score == 99
	answer := first.View().Race.Answer.String()
	if v.Phase != Finished || answer != raceSecret(0) || !scoresFit || len(first.history) != 1 {
		t.Errorf("View().Race = %+v, want it over with each racer's answer, and scores of 100 and 99", v.Race)
	}
}

func TestLimitsOnRoomsAndWrongCodes(t *testing.T) {
	h, ann, _ := meet(t, Race)
	must(t, arrive(h, "").Open("a", DefaultRules(Duel)), arrive(h, "").Open("b", DefaultRules(Match)))
	refused(t, arrive(h, "").Open("c", DefaultRules(Match)), TooManyRooms)
	guesser := arrive(h, "")
	code := ann.View().Code
	refused(t, guesser.Join("", "12345"), BadCode)
	refused(t, guesser.Join("", h.newCode()), NoSuchRoom)
	refused(t, guesser.Join("", h.newCode()), NoSuchRoom)
	refused(t, guesser.Join("", h.newCode()), NoSuchRoom)
	refused(t, guesser.Join("", code), TooManyTries)
}

func TestTheRejoinCodeOnAProjectorTakesNoSeat(t *testing.T) {
	h := newHub()
	host := arrive(h, "")
	must(t, host.Open("Teacher", DefaultRules(Race)))
	refused(t, arrive(h, "").Join("", host.View().Rejoin), SeatInUse)
}

func TestAPanicEndsOneRoom(t *testing.T) {
	h, ann, bob := meet(t, Match)
	other := arrive(h, "")
	must(t, other.Open("Cy", DefaultRules(Duel)), ann.Play(Throw{Throw: rps.Throw(7)}))
	refused(t, bob.Play(Throw{Throw: rps.Rock}), Broken)
	if ann.View().Lost != Broken || other.View().Phase != Waiting {
		t.Errorf("after a panic, View() = %+v, want only this room broken", ann.View())
	}
}

func FuzzParseCode(f *testing.F) {
	for _, typed := range []string{"123456", "１２３ ４５６\r\n", "123456－654321", "一二三四五六。"} {
		if _, err := ParseCode(typed); err != nil {
			f.Errorf("%q: %v", typed, err)
		}
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		code, err := ParseCode(typed)
		again, _ := ParseCode(code)
		isCode := len(code)%CodeLength == 0 && strings.Trim(code, "0123456789") == ""
		if again != code || err == nil && !isCode {
			t.Errorf("ParseCode(%q) = %q, want whole groups of digits that parse to themselves", typed, code)
		}
	})
}

// Drawn freely, two of 99 codes are the same in one room of 200.
func TestNoTwoGuestsHaveTheSameRejoinCode(t *testing.T) {
	h := newHub()
	t.Cleanup(h.Close)
	for range 600 {
		host := arrive(h, "host")
		must(t, host.Open("Host", DefaultRules(Race)))
		_, code := host.Whereabouts()
		taken := map[string]bool{}
		for range MaxRacers - 1 {
			guest := arrive(h, "")
			r := h.rooms[code]
			s := &seat{room: r}
			r.seats = append(r.seats, s) // Joining would spend most of its time on comparing names.
			guest.take(s)
			if taken[s.rejoinCode()] {
				t.Fatalf("two guests have the rejoin code %s", s.rejoinCode())
			}
			taken[s.rejoinCode()] = true
		}
		must(t, host.Play(Close{}))
	}
}
