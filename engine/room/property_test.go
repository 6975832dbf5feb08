package room

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/report"
	"caicai/engine/rps"
	"caicai/engine/store"
)

// smallRules end soon under random play.
func smallRules(kind Kind) Rules {
	rules := DefaultRules(kind)
	switch kind {
	case Duel, Race:
		rules = rules.WithGuess(rules.Guess.WithRules(guess.Rules{Digits: 3}).WithMax(4))
	case PuzzleRace:
		rules.Puzzles.Count = 2
		rules.Puzzles.Setup.Digits = 3
		rules.Puzzles.Hints = true
	case Knockout:
		rules.Match.FirstTo = 1
	case Match:
	}
	return rules
}

func actAtRandom(rng *rand.Rand, c *Client, kind Kind, codes []string) error {
	// Few numbers are in play, so that a duel's are often found.
	number := func() string { return guess.Rules{Digits: 3}.Nth(rng.IntN(6)).String() }
	v := c.View()
	roll := rng.IntN(100)
	switch {
	case v.Phase == Outside && (len(codes) == 0 || roll < 10):
		return c.Open("host", smallRules(kind))
	case v.Phase == Outside:
		return c.Join(fmt.Sprint("player", roll), codes[len(codes)-1-rng.IntN(min(len(codes), 6))])
	case roll < 2:
		c.Drop()
	case roll < 3:
		c.Quit()
	case roll < 4:
		c.Leave()
	case roll < 7:
		time.Sleep(GracePeriod / 2)
	case roll < 20:
		return directAtRandom(rng, c)
	case roll < 40:
		other := kind.Alternatives()[rng.IntN(len(kind.Alternatives()))]
		start := starting(c)
		moves := []Move{
			GiveUp{}, Rematch{}, Rematch{}, start, start, Claim{}, Skip{}, Hint{}, Watch{},
			SetRules{Rules: smallRules(kind)}, SetRules{Rules: smallRules(other)},
		}
		return c.Play(moves[rng.IntN(len(moves))])
	case v.Match != nil:
		return c.Play(Throw{Throw: rps.Throw(rng.IntN(3))})
	case v.Puzzles != nil && v.Puzzles.Puzzle != nil && roll < 70:
		return c.Play(Enter{Typed: v.Puzzles.Puzzle.Fresh().Answer().String()})
	default:
		return c.Play(Enter{Typed: number()})
	}
	return nil
}

var errUsurped = errors.New("somebody has used the powers of a host who has not given them")

// directAtRandom tries one of the host's actions, whether or not the client is the host.
func directAtRandom(rng *rand.Rand, c *Client) error {
	a := SeatID(rng.IntN(7))
	b := SeatID(rng.IntN(7))
	moves := hostMoves(a, b)
	before := c.View()
	_, peekErr := c.Peek(a)
	err := c.Play(moves[rng.IntN(len(moves))])
	if before.HostView == nil && (err == nil || peekErr == nil) {
		return errUsurped
	}
	return err
}

// numbersIn finds every number that a value holds, however deep.
func numbersIn(v reflect.Value) (numbers []guess.Number) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			return numbersIn(v.Elem())
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			numbers = append(numbers, numbersIn(v.Index(i))...)
		}
	case reflect.Struct:
		if n, ok := reflect.TypeAssert[guess.Number](v); ok && n.Len() > 0 {
			return []guess.Number{n}
		}
		for field, value := range v.Fields() {
			if field.IsExported() {
				numbers = append(numbers, numbersIn(value)...)
			}
		}
	default:
	}
	return numbers
}

// checkSecrets has a seat's view hold no number but those that it, or in a duel anybody, has
// played, and no throw but its own.
func checkSecrets(s *seat, v View) error {
	var allowed []guess.Number
	position := s.position()
	switch t := s.room.game.(type) {
	case *duelGame:
		allowed = numbersIn(reflect.ValueOf([][]guess.Turn{t.duel.Boards()[0].Turns, t.duel.Boards()[1].Turns}))
		if position != notPlaying {
			allowed = append(allowed, t.secrets[position], t.early[position])
		}
	case *raceGame:
		if position != notPlaying {
			own, _ := t.race.Board(position)
			allowed = numbersIn(reflect.ValueOf(own.Turns))
		}
	case *puzzleGame:
		if v.Puzzles.All != nil || position == notPlaying && v.Puzzles.Puzzle != nil {
			return errors.New("a puzzle is in view too soon")
		}
	case *matchGame:
		if showsOthersThrow(t, position, v) {
			return errors.New("a throw is not the seat's own")
		}
	case *knockoutGame:
		if b, side := boutOf(t.round(), position); v.Match != nil && showsOthersThrow(b.match, side, v) {
			return errors.New("a throw is not the seat's own")
		}
	}
	for _, n := range numbersIn(reflect.ValueOf(v)) {
		if !slices.Contains(allowed, n) {
			return fmt.Errorf("%v is in view", n)
		}
	}
	showsGame := func(m Member) bool { return m.Game != nil || m.MayPeek && v.Plays }
	if v.Game != nil || v.HostView != nil && slices.ContainsFunc(v.HostView.Members, showsGame) {
		return errors.New("a game is in view before it is over")
	}
	return nil
}

func showsOthersThrow(t *matchGame, side int, v View) bool {
	thrown := v.Match.Thrown
	return thrown != nil && (side == notPlaying || *thrown != t.thrown[side] || !t.match.Ready()[side])
}

// checkAgreement has two views of a finished game tell one story.
func checkAgreement(a, b View) error {
	switch {
	case !reflect.DeepEqual(a.Seated, b.Seated):
	case a.Race != nil:
		if reflect.DeepEqual(a.Race.Standings, b.Race.Standings) && a.Race.Answer.Len() > 0 == a.Plays {
			return nil
		}
	case a.Puzzles != nil:
		isSameOrder := reflect.DeepEqual(a.Puzzles.Standings, b.Puzzles.Standings)
		if isSameOrder && slices.Equal(a.Puzzles.Missed, b.Puzzles.Missed) {
			return nil
		}
	case a.Bracket != nil:
		if reflect.DeepEqual(a.Bracket, b.Bracket) {
			return nil
		}
	case !a.Plays || !b.Plays:
		return nil
	case a.Game == nil || b.Game == nil:
		if a.Game == b.Game {
			return nil
		}
	case a.Match != nil:
		mine, _ := a.Game.Match.Result()
		if theirs, _ := b.Game.Match.Result(); theirs == [...]rps.Outcome{rps.Tie, rps.Loss, rps.Win}[mine] {
			return nil
		}
	default:
		opposite := map[guess.Outcome]guess.Outcome{
			guess.Won: guess.Lost, guess.Lost: guess.Won, guess.GaveUp: guess.Walkover, guess.Walkover: guess.GaveUp,
			guess.Drawn: guess.Drawn, guess.UsedUp: guess.UsedUp,
		}
		if opposite[a.Game.Guess.Outcome()] == b.Game.Guess.Outcome() {
			return nil
		}
	}
	return fmt.Errorf("%+v disagrees with %+v", a, b)
}

// A ledger holds every update to the reports. It is guarded by the hub's lock.
type ledger map[report.ID][]report.Update

// checkReport has a group's report agree with the scores, the names and the standings that its players see.
func (l ledger) checkReport(r *room, v View) error {
	updates := l[r.update().ID]
	if r.opener.key == "" { // Its report, if it has one, lacks the games before a key holder became the host.
		return nil
	}
	points := map[int]int{}
	var latest []report.Result
	for _, u := range updates {
		for _, result := range u.Results {
			points[result.Seat] += result.Row.Points
		}
		if u.Game != nil {
			latest = u.Results
		}
	}
	for _, p := range v.Totals {
		if points[int(p.ID)] != p.Score || updates[len(updates)-1].Names[int(p.ID)] != p.Name {
			return fmt.Errorf("%+v has %d points in the report", p, points[int(p.ID)])
		}
	}
	for i, result := range latest {
		racer := -1
		place := 0
		switch {
		case v.Race != nil:
			racer = v.Race.Standings[i].Racer
			place = v.Race.Standings[i].Place
		case v.Puzzles != nil:
			racer = v.Puzzles.Standings[i].Racer
			place = v.Puzzles.Standings[i].Place
		}
		if place > 0 && (int(v.Players[racer].ID) != result.Seat || *result.Row.Place != place) {
			return fmt.Errorf("place %d is %+v in the report", place, result)
		}
	}
	return nil
}

func checkRooms(h *Hub, reports ledger) (err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.rooms {
		seated := r.seatsWhere((*seat).inRoom)
		for _, s := range seated {
			first := r.view(seated[0])
			v := r.view(s)
			if (v.HostView != nil) != (s == r.host && r.kind().Hosted) {
				err = errors.Join(err, errUsurped)
			}
			switch {
			case v.Phase == Playing:
				err = errors.Join(err, checkSecrets(s, v))
			case v.Phase == Finished && r.kind().Hosted:
				err = errors.Join(err, checkAgreement(first, v), reports.checkReport(r, v))
			case v.Phase == Finished && first.Phase == Finished && s != seated[0]:
				err = errors.Join(err, checkAgreement(first, v))
			}
		}
	}
	return err
}

func restorable(g store.Game) (err error) {
	switch g.Kind() {
	case store.MatchKind:
		_, err = rps.Restore(g.Match.Record())
	case store.GuessKind:
		_, err = guess.Restore(g.Guess.Record())
	case store.PuzzleKind:
		_, err = puzzle.Restore(g.Puzzle.Record())
	}
	if !g.Entry().Finished {
		return errors.New("a kept game is not finished")
	}
	return err
}

// crowd has players act at random, each batch of them on a goroutine of its own, and returns the games that were kept.
func crowd(t *testing.T, seed uint64, kind Kind, batches int) (kept int) {
	h := newHub()
	reports := ledger{}
	h.keep = func(u report.Update, done func(error)) {
		reports[u.ID] = append(reports[u.ID], u)
		done(nil)
	}
	var players sync.WaitGroup
	for batch := range batches {
		players.Go(func() {
			rng := rand.New(rand.NewPCG(seed, uint64(batch)))
			var clients []*Client
			var codes []string
			for _, key := range []string{"a", "a", "b", "", ""} {
				clients = append(clients, h.Client(Person{Key: key, Tries: new(budget(1000)), Save: func(g store.Game) {
					kept++
					if restorable(g) != nil {
						t.Errorf("seed %d: %v", seed, restorable(g))
					}
				}}))
			}
			for range 400 {
				c := clients[rng.IntN(len(clients))]
				if err := actAtRandom(rng, c, kind, codes); errors.Is(err, Broken) || errors.Is(err, errUsurped) {
					t.Errorf("%s, seed %d: %v", kind, seed, err)
				}
				if err := checkRooms(h, reports); err != nil {
					t.Errorf("seed %d: %v", seed, err)
					break
				}
				for _, code := range []string{c.View().Code, c.View().Rejoin} {
					if code != "" && !slices.Contains(codes, code) {
						codes = append(codes, code)
					}
				}
			}
			for _, c := range clients {
				c.Drop()
			}
		})
	}
	players.Wait()
	time.Sleep(EmptyTimeout + time.Second)
	if openRooms(h) > 0 {
		t.Errorf("seed %d: %d rooms outlast their players", seed, openRooms(h))
	}
	return kept
}

// With one batch a seed repeats exactly. With three, the race detector has something to see.
func TestRandomJoinsMovesAndDrops(t *testing.T) {
	for _, kind := range Kinds() {
		kept := 0
		for seed := range uint64(16) {
			synctest.Test(t, func(t *testing.T) { kept += crowd(t, seed, kind, 1+int(seed%2)*2) })
		}
		if kept < 80 {
			t.Errorf("only %d games of %s came to an end", kept, kind)
		}
	}
}
