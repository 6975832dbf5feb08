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
	"caicai/engine/rps"
	"caicai/engine/store"
)

// smallRules end soon under random play.
func smallRules(kind Kind) Rules {
	rules := UsualRules(kind)
	if kind != Match {
		rules = rules.WithGuess(rules.Guess.WithRules(guess.Rules{Digits: 3}).WithMax(4))
	}
	return rules
}

func actAtRandom(rng *rand.Rand, c *Client, kind Kind, codes []string) error {
	// Few numbers are in play, so that a duel's are often found.
	number := func() string { return guess.Rules{Digits: 3}.Nth(rng.IntN(6)).String() }
	roll := rng.IntN(100)
	switch {
	case c.View().Phase == Outside && (len(codes) == 0 || roll < 10):
		return c.Open("host", smallRules(kind))
	case c.View().Phase == Outside:
		return c.Join("player", codes[len(codes)-1-rng.IntN(min(len(codes), 6))])
	case roll < 2:
		c.Drop()
	case roll < 3:
		c.Quit()
	case roll < 4:
		c.Leave()
	case roll < 5:
		time.Sleep(Grace / 2)
	case roll < 30:
		return c.Play([]Move{GiveUp{}, Rematch{}, Rematch{}, Start{}, Start{}, Stop{}, Watch{roll%2 == 0}, Remove{SeatID(roll % 5)}, SetRules{smallRules(kind)}}[rng.IntN(9)])
	case kind == Match:
		return c.Play(Throw{rps.Throw(rng.IntN(3))})
	default:
		return c.Play(Enter{number()})
	}
	return nil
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

// checkSecrets has a seat's view hold no number but those that it, or in a duel the other, has played.
func checkSecrets(s *seat, v View) error {
	var allowed []guess.Number
	position := slices.Index(s.room.players, s)
	switch t := s.room.table.(type) {
	case *duelTable:
		allowed = append(numbersIn(reflect.ValueOf([][]guess.Turn{t.game.Boards()[0].Turns, t.game.Boards()[1].Turns})), t.secrets[position], t.early[position])
	case *raceTable:
		if position >= 0 {
			own, _ := t.race.Board(position)
			allowed = numbersIn(reflect.ValueOf(own.Turns))
		}
	case *matchTable:
		if thrown := v.Match.Thrown; thrown != nil && (*thrown != t.thrown[position] || !t.match.Ready()[position]) {
			return errors.New("a throw is not the seat's own")
		}
	}
	for _, n := range numbersIn(reflect.ValueOf(v)) {
		if !slices.Contains(allowed, n) {
			return fmt.Errorf("%v is in view", n)
		}
	}
	if v.Game != nil {
		return errors.New("a game is in view before it is over")
	}
	return nil
}

// checkAgreement has two views of a finished game tell one story.
func checkAgreement(a, b View) error {
	switch {
	case !reflect.DeepEqual(a.Seated, b.Seated):
	case a.Race != nil:
		if reflect.DeepEqual(a.Race, b.Race) && a.Race.Answer.Len() > 0 {
			return nil
		}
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

func checkRooms(h *Hub) (err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.rooms {
		first := r.view(r.host())
		for _, s := range r.seats {
			if v := r.view(s); v.Phase == Playing {
				err = errors.Join(err, checkSecrets(s, v))
			} else if v.Phase == Finished && first.Phase == Finished && s != r.host() {
				err = errors.Join(err, checkAgreement(first, v))
			}
		}
	}
	return err
}

func restorable(g store.Game) (err error) {
	if g.Match != nil {
		_, err = rps.Restore(g.Match.Record())
	} else {
		_, err = guess.Restore(g.Guess.Record())
	}
	if !g.Entry().Finished {
		return errors.New("a kept game is not finished")
	}
	return err
}

// crowd has players act at random, each batch of them on a goroutine of its own, and returns the games that were kept.
func crowd(t *testing.T, seed uint64, kind Kind, batches int) (kept int) {
	h := newHub()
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
				if errors.Is(actAtRandom(rng, c, kind, codes), Broken) {
					t.Errorf("seed %d: a room panicked", seed)
				}
				if err := checkRooms(h); err != nil {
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
	time.Sleep(Grace + time.Second)
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.rooms) > 0 {
		t.Errorf("seed %d: %d rooms outlast their players", seed, len(h.rooms))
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
