package online

import (
	"caicai/engine/guess"
	"caicai/model/ui"
	"caicai/views"
	guessview "caicai/views/guess"
	onlineview "caicai/views/online"
)

// The values of a board's Turn.
const noTurn, ownTurn, otherTurn = -1, 0, 1

type duelGame struct{ *roomScreen }

func (g duelGame) newStage() ui.Screen {
	if !g.view.Plays {
		return g.c.NewDocument(g.watched, nil)
	}
	return g.newBoard(g)
}

// watched draws the duel for somebody who has no part in it.
func (g duelGame) watched() views.Page {
	v := g.view
	look := g.c.Look
	b := onlineview.Board{
		Title:  look.Text.Say(g.title()),
		Setup:  v.Played.Guess,
		Boards: []guess.Board{v.Duel.Own, v.Duel.Other},
		Captions: []string{
			v.Players[0].Name,
			v.Players[1].Name,
		},
		Turn:    otherTurn,
		Message: look.Text.Say("room.you_watch"),
	}
	if !v.Duel.Begun {
		b.Turn = noTurn
	} else if v.Duel.YourTurn {
		b.Turn = ownTurn
	}
	return b.Page(look)
}

func (g duelGame) inPlay() bool { return g.view.Plays }

func (g duelGame) results(choices views.Choices) views.Page {
	saved := g.view.Game
	if saved == nil {
		return g.unplayed(choices)
	}
	return guessview.Results{Game: saved.Guess, Entry: saved.Entry(), Choices: choices}.Page(g.c.Look)
}

func (g duelGame) board() guess.Board { return g.view.Duel.Own }

func (g duelGame) takesNotes() bool { return g.view.Duel.Begun }

func (g duelGame) describe(b *onlineview.Board) {
	duel := g.view.Duel
	look := g.c.Look
	name := g.view.Opponent.Name
	caption := name
	if duel.Secret.Len() > 0 {
		caption = look.Text.Say("guess.hunting", name, duel.Secret)
	}
	b.Boards = append(b.Boards, duel.Other)
	b.Captions = []string{look.Text.Say("side.you"), caption}
	b.Turn = otherTurn
	switch {
	case duel.Secret.Len() == 0:
		b.Turn = noTurn
		b.Prompt = look.Text.Say("room.secret_for", name) + "\n" + b.Prompt
	case !duel.Begun:
		b.Turn = noTurn
		b.Prompt = ""
		b.Message = look.Text.Say("room.waiting_for_secret", name)
	case duel.Own.Solved():
		b.Prompt = ""
		b.Message = look.Text.Say("room.their_last_chance", name)
	case duel.YourTurn && duel.LastChance:
		b.Turn = ownTurn
		b.Message = look.Text.Say("duel.last_chance")
	case duel.YourTurn:
		b.Turn = ownTurn
		b.Message = look.Text.Say("room.your_turn")
	case duel.Early.Len() > 0:
		b.Message = look.Text.Say("room.early", duel.Early, name)
	default:
		b.Message = look.Text.Say("room.their_turn", name)
	}
}
