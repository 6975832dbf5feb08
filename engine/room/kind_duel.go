package room

import (
	"time"

	"caicai/engine/guess"
	"caicai/engine/report"
	"caicai/engine/store"
)

// Duel has two people seek each other's number, with equal turns.
const Duel Kind = "duel"

func duelDescriptor() Descriptor {
	return Descriptor{
		Kind:            Duel,
		MinPlayers:      2,
		MaxPlayers:      2,
		alternatesFirst: true,
		Scoring:         HeadToHead,
		Plays:           store.GuessKind,
		usual:           Rules{Kind: Duel, Guess: guess.NewSetup(guess.FriendMode, guess.Classic())},
		validate:        validateGuess,
		newTable:        newDuelTable,
	}
}

func newDuelTable(d deal) table {
	t := &duelTable{game: guess.New(d.rules.Guess, d.source.Stream("secret"))}
	t.game.SetNames(namesOfTwo(d.players))
	return t
}

// DuelView is one side of a duel. A watcher has the first, without its secret.
type DuelView struct {
	Own, Other guess.Board
	// Secret is the number that the seat has set, and Early a guess that waits for its turn.
	Secret, Early guess.Number
	// Begun is set once both secrets are.
	Begun, YourTurn, LastChance bool
}

type duelTable struct {
	game    *guess.Game
	secrets [2]guess.Number
	// early holds a secret or a guess that came before its turn.
	early [2]guess.Number
	wait  wait
}

func (t *duelTable) play(position int, move Move) error {
	if _, claims := move.(Claim); claims {
		return t.wait.claim(t, position)
	}
	m, isEntry := move.(Enter)
	board := t.game.Boards()[position]
	isSecret := t.game.Phase() == guess.AwaitSecret
	hasNothingToEnter := board.Solved() || isSecret && t.secrets[position].Len() > 0
	if !isEntry || hasNothingToEnter {
		return NotNow
	}
	n, err := board.Check(t.game.Setup().Rules, m.Typed) // An empty board takes any number that could be a secret.
	if err != nil {
		return err
	}
	t.early[position] = n
	if isSecret {
		t.secrets[position] = n
	}
	wasAwaited := isSecret || position == t.game.SideToType()
	err = t.playEarly()
	if wasAwaited {
		t.wait = wait{position: t.game.SideToType(), until: time.Now().Add(GuessTimeout)}
	}
	return err
}

// playEarly plays the numbers that wait, for as long as it is their turn.
func (t *duelTable) playEarly() error {
	for !t.over() {
		next := t.game.SideToType()
		n := t.early[next]
		if n.Len() == 0 {
			return nil
		}
		t.early[next] = guess.Number{}
		if err := t.game.Enter(n.String()); err != nil {
			return err
		}
	}
	return nil
}

func (t *duelTable) forfeit(position int) { t.game.Forfeit(position) }

func (t *duelTable) over() bool { return t.game.Outcome() != guess.Undecided }

func (t *duelTable) inPlay(int) bool { return !t.over() }

func (t *duelTable) show(position int, v *View) {
	boards := t.game.Boards()
	side := max(position, 0)
	v.Duel = &DuelView{Own: boards[side], Other: boards[1-side]}
	if t.game.Phase() == guess.AwaitGuess {
		v.Duel.Begun = true
		v.Duel.YourTurn = t.game.SideToType() == side
		v.Duel.LastChance = t.game.LastChance()
	}
	if position == notPlaying {
		return
	}
	v.Duel.Secret = t.secrets[position]
	if v.Duel.Begun {
		v.Duel.Early = t.early[position]
	}
	if !t.over() {
		v.Stall = t.wait.seenBy(position)
	}
}

func (t *duelTable) alarms() []time.Time { return t.wait.alarms() }

func (t *duelTable) results() []report.Row {
	outcome := t.game.Outcome()
	return resultsOfTwo(outcome == guess.Won || outcome == guess.Walkover, outcome == guess.Lost || outcome == guess.GaveUp)
}

func (t *duelTable) gamesOf(position int) []store.Game {
	if len(t.game.Boards()[0].Turns) == 0 {
		return nil
	}
	return []store.Game{{Guess: t.game.SeenFrom(position)}}
}
