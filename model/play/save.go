package play

import "caicai/engine/store"

// Save writes a game after a move. One in which nobody has moved is not saved.
func (p *Player) Save(g store.Game) {
	if g.Begun() {
		p.ForceSave(g)
	}
}

// ForceSave writes a game, moved in or not.
func (p *Player) ForceSave(g store.Game) {
	entry := g.Entry()
	if g.Origin == store.Practice {
		return
	}
	_, savedBefore := p.played[g.ID]
	p.played[g.ID] = tallyOf(entry)
	p.Store.Save(g, p.Now(), p.readerRemembers(g))
	p.post(entry, !savedBefore)
	if entry.Finished {
		p.LearnRules(g.Kind())
	}
	if entry.Finished && g.Kind() == store.GuessKind {
		p.remember(func(s *store.Settings) { s.HadFirstGame = true })
	}
}

// saveWithoutTeaching only writes a game. The reader learns nothing from it, and the tally stays as it is.
func (p *Player) saveWithoutTeaching(g store.Game) {
	const teachesReader = false
	p.Store.Save(g, p.Now(), teachesReader)
}

// Discard drops an unfinished or unreadable game, and may wait. Some games count
// even so, such as the one attempt at a daily number; discarding those gives them up.
func (p *Player) Discard(e store.Entry) {
	if e.Binding() {
		if g, err := p.Store.Load(e.ID); err == nil {
			g.Abandon()
			p.saveWithoutTeaching(g)
			return
		}
	}
	p.Store.Discard(e.ID)
}

// IsSideline reports whether a game is played over the screen that it came from, and goes back there.
func IsSideline(g store.Game) bool { return g.Origin == store.Practice }
