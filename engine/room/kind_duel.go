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
		newGame:         newDuelGame,
	}
}

func newDuelGame(spec gameSpec) game {
	g := &duelGame{duel: guess.New(spec.rules.Guess, spec.source.Stream("secret"))}
	g.duel.SetNames(namesOfTwo(spec.players))
	return g
}

// DuelView is one side of a duel. A watcher has the first, without its secret.
type DuelView struct {
	Own, Other guess.Board
	// Secret is the number that the seat has set, and Early a guess that waits for its turn.
	Secret, Early guess.Number
	// Begun is set once both secrets are.
	Begun, YourTurn, LastChance bool
}

type duelGame struct {
	duel    *guess.Game
	secrets [2]guess.Number
	// early holds a secret or a guess that came before its turn.
	early [2]guess.Number
	wait  wait
}

func (g *duelGame) play(position int, move Move) error {
	if _, claims := move.(Claim); claims {
		return g.wait.claim(g, position)
	}
	m, isEntry := move.(Enter)
	board := g.duel.Boards()[position]
	isSecret := g.duel.Phase() == guess.AwaitSecret
	hasNothingToEnter := board.Solved() || isSecret && g.secrets[position].Len() > 0
	if !isEntry || hasNothingToEnter {
		return NotNow
	}
	n, err := board.Check(g.duel.Setup().Rules, m.Typed) // An empty board takes any number that could be a secret.
	if err != nil {
		return err
	}
	g.early[position] = n
	if isSecret {
		g.secrets[position] = n
	}
	wasAwaited := isSecret || position == g.duel.SideToType()
	err = g.playEarly()
	if wasAwaited {
		g.wait = wait{position: g.duel.SideToType(), until: time.Now().Add(GuessTimeout)}
	}
	return err
}

// playEarly plays the numbers that wait, for as long as it is their turn.
func (g *duelGame) playEarly() error {
	for !g.over() {
		next := g.duel.SideToType()
		n := g.early[next]
		if n.Len() == 0 {
			return nil
		}
		g.early[next] = guess.Number{}
		if err := g.duel.Enter(n.String()); err != nil {
			return err
		}
	}
	return nil
}

func (g *duelGame) forfeit(position int) { g.duel.Forfeit(position) }

func (g *duelGame) over() bool { return g.duel.Outcome() != guess.Undecided }

func (g *duelGame) inPlay(int) bool { return !g.over() }

func (g *duelGame) show(position int, v *View) {
	boards := g.duel.Boards()
	side := max(position, 0)
	v.Duel = &DuelView{Own: boards[side], Other: boards[1-side]}
	if g.duel.Phase() == guess.AwaitGuess {
		v.Duel.Begun = true
		v.Duel.YourTurn = g.duel.SideToType() == side
		v.Duel.LastChance = g.duel.LastChance()
	}
	if position == notPlaying {
		return
	}
	v.Duel.Secret = g.secrets[position]
	if v.Duel.Begun {
		v.Duel.Early = g.early[position]
	}
	if !g.over() {
		v.Stall = g.wait.seenBy(position)
	}
}

func (g *duelGame) alarms() []time.Time { return g.wait.alarms() }

func (g *duelGame) results() []report.Row {
	outcome := g.duel.Outcome()
	firstWon := outcome == guess.Won || outcome == guess.Walkover
	secondWon := outcome == guess.Lost || outcome == guess.GaveUp
	return resultsOfTwo(firstWon, secondWon)
}

func (g *duelGame) gamesOf(position int) []store.Game {
	if len(g.duel.Boards()[0].Turns) == 0 {
		return nil
	}
	return []store.Game{{Guess: g.duel.SeenFrom(position)}}
}
