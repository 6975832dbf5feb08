package model

import (
	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/model/internal/play"
	"caicai/views/text"
)

// kept is a game with how much of it has gone to the store.
type kept struct {
	store.Game
	saved int
}

func keep(g store.Game) kept { return kept{g, g.Len()} }

func (k *kept) saveFor(p *play.Player) {
	if k.Len() > k.saved {
		k.saved = k.Len()
		p.Save(k.Game)
	}
}

// discard asks before it drops an unfinished game.
func (a *app) discard(e store.Entry, then func()) {
	prompt := text.ID("menu.discard")
	if e.Guess != nil && e.Guess.Setup.Mode == guess.DailyMode {
		prompt = "daily.discard"
	}
	a.confirm("title.discard", prompt, func() {
		a.await(func() callback {
			a.player.Discard(e)
			return then
		})
	})
}
