package text

import (
	"caicai/engine/guess"
	"caicai/engine/store"
)

// Warning says what went wrong with the saved data. It names no file if the
// warning has no path.
func (p *Printer) Warning(w store.Warning) string {
	switch w.Kind {
	case store.SetAside:
		if w.Path == "" {
			return p.sentences(p.Say("trouble.set_aside_unnamed"), p.Loss(w.Loss))
		}
		return p.Say("trouble.set_aside", Safe(w.Path), p.Loss(w.Loss))
	case store.Fork:
		return p.Say("trouble.fork")
	case store.Erased:
		return p.Say("trouble.erased")
	case store.NoHome, store.Newer: // No retry is likely to mend these.
		return p.Say("trouble.no_saving", p.Cause(w.Kind))
	default:
		return p.Say("trouble.not_saving", p.Cause(w.Kind))
	}
}

// Cause says why the saved file cannot be used.
func (p *Printer) Cause(kind store.WarningKind) string { return p.Say("cause." + ID(kind)) }

// Loss says what could not be saved from a damaged file.
func (p *Printer) Loss(loss store.Loss) string {
	var sentences []string
	if loss.Games > 0 {
		sentences = append(sentences, p.NotWhole(loss.Games))
	}
	if loss.MoreGames {
		sentences = append(sentences, p.Say("trouble.more_games"))
	}
	if loss.Settings {
		sentences = append(sentences, p.Say("trouble.settings_lost"))
	}
	if sentences == nil {
		return p.Say("trouble.all_whole")
	}
	return p.paragraph(sentences...)
}

// NotWhole says how many games could not be read.
func (p *Printer) NotWhole(games int) string { return p.Count("trouble.not_whole", games) }

// Lost says what could not be saved in the end, a line for each thing.
func (p *Printer) Lost(u store.Unsaved) []string {
	const maxGames = 5
	if !u.Any() {
		return nil
	}
	lines := []string{p.Say("trouble.lost", p.Cause(u.Cause))}
	for _, e := range u.Games[:min(len(u.Games), maxGames)] {
		lines = append(lines, "  "+p.Say("trouble.lost_game", p.Title(e), p.Standing(e)))
	}
	if len(u.Games) > maxGames {
		lines = append(lines, "  "+p.Say("trouble.lost_more", len(u.Games)-maxGames))
	}
	if u.Other {
		lines = append(lines, "  "+p.Say("trouble.lost_other"))
	}
	return lines
}

// Title names a saved game's game.
func (p *Printer) Title(e store.Entry) string { return p.Say("title." + ID(e.Kind())) }

// Details names a saved game's setup, and what keeps it out of the records.
func (p *Printer) Details(e store.Entry) []string { return append(p.Setup(e), p.Marks(e)...) }

// Setup names a saved game's setup.
func (p *Printer) Setup(e store.Entry) []string {
	switch e.Kind() {
	case store.MatchKind:
		return p.MatchVariant(e.Match.Setup)
	case store.GuessKind:
		if e.RoomKind != "" {
			return append([]string{p.Say("variant." + ID(e.RoomKind))}, p.Differences(e.Guess.Setup)...)
		}
		return p.Variant(e.Guess.Setup)
	case store.PuzzleKind:
		return p.PuzzleVariant(e.Puzzle.Setup)
	}
	return nil
}

// Marks names what keeps a saved game out of the records.
func (p *Printer) Marks(e store.Entry) (marks []string) {
	if e.Kind() == store.GuessKind && e.Guess.Result().Assisted || e.Kind() == store.PuzzleKind && e.Puzzle.Hints > 0 {
		marks = append(marks, p.Say("variant.assisted"))
	}
	return append(marks, p.Origin(e.Origin)...)
}

// Origin names an origin that keeps a game out of the records.
func (p *Printer) Origin(o store.Origin) []string {
	if o == store.Dealt || o == store.Lesson { // A lesson's puzzle is named by its lesson.
		return nil
	}
	return []string{p.Say("origin." + ID(o))}
}

// Standing says in a few words how a saved game ended, or how far it has come.
func (p *Printer) Standing(e store.Entry) string {
	switch e.Kind() {
	case store.MatchKind:
		return p.matchStanding(e.Match, e.Finished)
	case store.GuessKind:
		if UnfinishedRace(e) {
			return p.Say("race.stopped")
		}
		return p.guessStanding(e.Guess, e.Origin)
	case store.PuzzleKind:
		return p.puzzleStanding(e.Puzzle)
	}
	return ""
}

func (p *Printer) matchStanding(m *store.MatchEntry, finished bool) string {
	if !finished {
		return p.Say("rps.round", m.Rounds.Sum()+1)
	}
	if m.Cracked != "" {
		return p.Say("standing.cracked", m.Rounds.Sum())
	}
	if m.Forfeiter != nil {
		return p.Say("standing.forfeit", p.Outcome(m.Forfeiter.Forfeits()))
	}
	if m.Abandoned {
		return p.Say("standing.abandoned", m.Rounds.Wins, m.Rounds.Losses)
	}
	return p.Say("standing.match", p.Outcome(m.Rounds.Outcome()), m.Rounds.Wins, m.Rounds.Losses)
}

func (p *Printer) guessStanding(g *store.GuessEntry, origin store.Origin) string {
	friends := g.Setup.Mode == guess.FriendMode && origin != store.Room
	switch { // In a room the first board is the player's.
	case g.Outcome == guess.Undecided:
		return p.Say("guess.turn", g.Guesses+1)
	case friends && g.Outcome == guess.Won:
		return p.Say("standing.friend", 1)
	case friends && g.Outcome == guess.Lost:
		return p.Say("standing.friend", 2)
	case g.Outcome == guess.Won || g.Outcome == guess.Found:
		return p.Say("standing."+ID(g.Outcome), g.Guesses)
	}
	return p.Say("standing." + ID(g.Outcome))
}

// Unshared says what another copy of the program has done to a finished game's result, or returns "".
func (p *Printer) Unshared(e store.Entry) string {
	switch {
	case e.Kind() != store.GuessKind:
	case e.Origin == store.Forked && e.Guess.Setup.Mode == guess.DailyMode:
		return p.Say("daily.fork")
	case e.Guess.Spoiled:
		return p.Say("daily.spoiled")
	}
	return ""
}

// UnfinishedRace reports whether a saved game is a race that ended early. That need not
// have been the player's doing, so it is not called giving up.
func UnfinishedRace(e store.Entry) bool {
	isRace := e.Origin == store.Room && e.Kind() == store.GuessKind && e.Guess.Setup.Mode.Solo()
	return isRace && e.Guess.Outcome == guess.GaveUp
}
