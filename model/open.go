package model

import (
	"reflect"

	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/internal/play"
)

// begin goes to the screen that the command line asked for.
func (a *app) begin(options play.Options) {
	switch options.Start {
	case play.AtMatch:
		a.startMatch(options.RPS)
	case play.AtBoard:
		a.startGame(options.Guess)
	case play.AtDaily:
		a.openDaily()
	case play.AtChallenge:
		a.open(a.player.Accept(options.Challenge))
	case play.AtMenu:
		a.top().screen.(refresher).refresh()
	}
}

func (a *app) startMatch(setup rps.Setup) { a.open(a.player.NewMatch(setup)) }

func (a *app) startGame(setup guess.Setup) { a.open(a.player.NewGuess(setup)) }

func (a *app) openDaily() { fetch(a, a.player.Daily, a.open) }

func (a *app) openSaved(id store.ID) {
	fetch(a, func() (store.Game, error) { return a.player.Store.Load(id) }, a.open)
}

// open plays a game on, or shows its results over the current screen. A game
// that is still as it was left gets its old screen back, with whatever was
// typed or sealed there.
func (a *app) open(g store.Game) {
	switch finished := g.Entry().Finished; {
	case finished && g.Match != nil:
		a.showMatchResults(g.Match)
	case finished:
		a.showGameResults(g.Guess)
	case g.Match != nil:
		if a.round != nil && a.round.ID == g.ID && reflect.DeepEqual(a.round.Match.Record(), g.Match.Record()) {
			a.show(a.round)
			return
		}
		a.await(func() callback {
			a.player.Seat(g)
			return func() {
				a.round = &roundScreen{app: a, kept: keep(g)}
				a.show(a.round)
			}
		})
	default:
		if a.board == nil || a.board.ID != g.ID || !reflect.DeepEqual(a.board.Guess.Record(), g.Guess.Record()) {
			a.board = &boardScreen{app: a, kept: keep(g), field: a.newField()}
		}
		a.show(a.board)
		a.board.resume()
	}
}
