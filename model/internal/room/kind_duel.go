package room

import (
	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/store"
)

// Duel has two people seek each other's number, with equal turns.
const Duel Kind = "duel"

func duelDescriptor() Descriptor {
	return Descriptor{
		Kind:            Duel,
		MostPlayers:     2,
		alternatesFirst: true,
		Scoring:         HeadToHead,
		Plays:           store.GuessKind,
		usual:           Rules{Kind: Duel, Guess: guess.NewSetup(guess.FriendMode, guess.Classic())},
		validate:        validateGuess,
		newTable:        newDuelTable,
	}
}

func newDuelTable(rules Rules, players []*seat, source *engine.Source) table {
	t := &duelTable{game: guess.New(rules.Guess, source.Stream("secret"))}
	t.game.SetNames(namesOfTwo(players))
	return t
}

// DuelView is one side of a duel.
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
}

func (t *duelTable) play(position int, move Move) error {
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
	return t.playEarly()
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

func (t *duelTable) show(position int, v *View) {
	boards := t.game.Boards()
	v.Duel = &DuelView{Own: boards[position], Other: boards[1-position], Secret: t.secrets[position]}
	if t.game.Phase() == guess.AwaitGuess {
		v.Duel.Begun = true
		v.Duel.YourTurn = t.game.SideToType() == position
		v.Duel.LastChance = t.game.LastChance()
		v.Duel.Early = t.early[position]
	}
}

func (t *duelTable) points() []int {
	outcome := t.game.Outcome()
	return pointsOfTwo(outcome == guess.Won || outcome == guess.Walkover, outcome == guess.Lost || outcome == guess.GaveUp)
}

func (t *duelTable) gameOf(position int) (store.Game, bool) {
	if len(t.game.Boards()[0].Turns) == 0 {
		return store.Game{}, false
	}
	return store.Game{Guess: t.game.SeenFrom(position)}, true
}
