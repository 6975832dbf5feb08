package text

import (
	"strings"
	"time"

	"caicai/engine/guess"
	"caicai/engine/solver"
	"caicai/engine/store"
)

// Placing is what a finished game is measured against. Each is nil where it is not known or does not apply.
type Placing struct {
	Rating *solver.Rating
	// Line is the solver's own game on the number.
	Line *solver.Line
	// Record is the one that the game has just gone into.
	Record *store.GuessRecord
}

// Praised puts any praise that a game has earned before the sentence about it. The rating may be nil.
func (p *Printer) Praised(sentence string, result guess.Result, rating *solver.Rating) string {
	if rating == nil {
		return sentence
	}
	if praise := result.Praise(rating.Skill, rating.Luck); praise != guess.NoPraise {
		return p.sentences(p.Say("praise."+ID(praise)), sentence)
	}
	return sentence
}

// Place sets a game beside perfect play and the player's record, in a few words each.
func (p *Printer) Place(g *guess.Game, against Placing) (parts []string) {
	const minStreakLength = 3
	board := g.Boards()[0]
	if line := against.Line; line != nil && line.Exact && !board.Evasive {
		parts = append(parts, p.Say("place.perfect", len(line.Turns)))
	} else if line != nil {
		parts = append(parts, p.Say("place.solver", len(line.Turns)))
	}
	if r := against.Rating; r != nil {
		if !r.NoChoice {
			parts = append(parts, p.Say("review.skill", r.Skill))
		}
		if !board.Evasive {
			parts = append(parts, p.Say("review.luck", r.Luck))
		}
	}
	r := against.Record
	switch {
	case r == nil || g.Outcome() != guess.Won:
	case r.IsBest(len(board.Turns)):
		parts = append(parts, p.Say("place.best"))
	case r.Streak >= minStreakLength && g.Setup().Mode != guess.DailyMode: // The daily counts its streak in days.
		parts = append(parts, p.Say("place.streak", r.Streak))
	}
	return parts
}

// Challenger is ToBeat for a finished game, and also says who did better.
func (p *Printer) Challenger(g *guess.Game) string {
	theirs, known := g.Sender()
	if !known {
		return ""
	}
	verdicts := map[int]ID{-1: "challenge.worse", 0: "challenge.level", 1: "challenge.better"}
	return p.sentences(p.ToBeat(g), p.Say(verdicts[g.Attempt().Compare(theirs)]))
}

// ShareChallenge returns an invitation to play a game's number, for a friend who starts the program by a command.
func (p *Printer) ShareChallenge(command string, g *guess.Game, c guess.Challenge) string {
	boast := p.Say("share.missed")
	if attempt := g.Attempt(); attempt.Assisted {
		boast = p.Count("share.found_assisted", attempt.Guesses)
	} else if attempt.Guesses > 0 {
		boast = p.Count("share.found", attempt.Guesses)
	}
	if variant := p.Variant(c.Setup()); len(variant) > 1 {
		boast += "\n" + p.Say("share.rules", strings.Join(variant, p.Say("join.list")))
	}
	return boast + "\n" + command + " guess --challenge " + c.String()
}

// NextDaily says how long it is to the next daily number, rounded up to a minute.
func (p *Printer) NextDaily(wait time.Duration) string {
	minutes := int((wait + time.Minute - 1) / time.Minute)
	if minutes < 60 {
		return p.Say("daily.next_soon", minutes)
	}
	return p.Say("daily.next", minutes/60, minutes%60)
}

// LastChance warns whoever must find the number now, or returns "". In a duel, left is
// how many numbers the computer has to choose from.
func (p *Printer) LastChance(g *guess.Game, left int) string {
	computer := g.Board().Computer
	switch {
	case g.LastChance() && g.Setup().Mode == guess.FriendMode:
		return p.Say("duel.last_chance_named", p.Guesser(g, g.Side()))
	case g.LastChance() && computer:
		return p.Say("duel.last_chance_computer")
	case g.LastChance():
		return p.Say("duel.last_chance")
	case left == 1 && g.Phase() == guess.AwaitGuess:
		return p.Say("duel.it_knows")
	}
	return ""
}

// ToBeat says how the friend who sent a game did. It is empty if their code did not say.
func (p *Printer) ToBeat(g *guess.Game) string {
	theirs, known := g.Sender()
	switch {
	case !known:
		return ""
	case theirs.Guesses == 0:
		return p.Say("challenge.friend_missed")
	case theirs.Assisted:
		return p.Count("challenge.friend_assisted", theirs.Guesses)
	default:
		return p.Count("challenge.friend_took", theirs.Guesses)
	}
}
