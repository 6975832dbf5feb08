package play

import (
	"io"
	"math/rand/v2"

	"caicai/engine"
	"caicai/engine/rps"
	"caicai/engine/rps/opponent"
	"caicai/engine/store"
)

// rememberedRounds is how far back the reader remembers across matches.
const rememberedRounds = 600

func (p *Player) readerRemembers(g store.Game) bool {
	againstReader := g.Kind() == store.MatchKind && g.Match.Setup().Opponent == rps.ReaderRival
	return againstReader && g.Origin != store.Seeded && p.Settings.ReaderRemembers
}

// AttachComputer brings the computer into an unfinished match, and waits for what
// it should remember. It leaves any other game as it is.
func (p *Player) AttachComputer(g store.Game) {
	m := g.Match
	if g.Kind() != store.MatchKind || m.Over() || !m.Setup().Opponent.IsComputer() {
		return
	}
	source := p.sourceFor(g)
	computer := opponent.New(m.Setup().Opponent, m.Habit(), source.Stream("opponent"))
	var nonces io.Reader
	if m.Setup().Opponent == rps.ReaderRival {
		nonces = source.Nonces()
	}
	if p.readerRemembers(g) {
		earlier, _ := p.Store.RememberedRounds(g.ID, rememberedRounds) // It plays without them if it must.
		for _, r := range earlier {
			computer.Observe(r.Opponent, r.Player)
		}
	}
	m.Attach(computer, nonces)
}

// Stream returns a random stream for something other than a game.
func (p *Player) Stream(purpose string) *rand.Rand { return p.source.Stream(purpose) }

// MoveStream returns a random stream for one move of the computer's.
func (p *Player) MoveStream(g store.Game) *rand.Rand { return p.sourceFor(g).Stream("move") }

// sourceFor keeps the seed away from a saved game that counts toward records.
func (p *Player) sourceFor(g store.Game) *engine.Source {
	if p.Seeded() && g.Origin != store.Seeded {
		return engine.NewSource()
	}
	return p.source
}
