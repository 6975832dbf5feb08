package text

import (
	"errors"
	"strconv"

	"caicai/engine/guess"
)

func (p *Printer) length(digits int) string { return p.Say("length.n" + ID(strconv.Itoa(digits))) }

// Prompt asks for a guess.
func (p *Printer) Prompt(r guess.Rules) string {
	if r.LeadingZero {
		return p.Say("guess.prompt_zero", p.length(r.Digits))
	}
	return p.Say("guess.prompt", p.length(r.Digits))
}

// Refusal says why a move was refused.
func (p *Printer) Refusal(err error) string {
	var r *guess.Refusal
	if !errors.As(err, &r) {
		return p.Say("refusal.out_of_turn")
	}
	id := "refusal." + ID(r.Reason)
	switch r.Reason {
	case guess.NotDigit, guess.Repeated:
		return p.Say(id, Safe(string(r.Char)))
	case guess.TooShort, guess.TooLong:
		return p.Say(id, r.Wanted, r.Typed)
	case guess.AlreadyTried:
		return p.Say(id, r.Row, r.Turn.Guess, r.Turn.Clue)
	default:
		return p.Say(id)
	}
}

// Question words the yes-or-no question that a game is asking.
func (p *Printer) Question(g *guess.Game) string {
	if g.Phase() == guess.AskGoOn {
		return p.Count("guess.go_on", g.Setup().Remind)
	}
	if g.Outcome() == guess.UsedUp {
		return p.Ending(g) + "\n" + p.Say("guess.reveal")
	}
	return p.Say("guess.reveal")
}

// Ending says how a game ended.
func (p *Printer) Ending(g *guess.Game) string {
	turns := len(g.Turns())
	if g.Outcome() == guess.Won {
		secret, _ := g.Secret()
		return p.Count("ending.won", turns, secret)
	}
	return p.Count("ending."+ID(g.Outcome()), turns)
}

// Answer gives the secret of a lost game, if the player asked to see it.
func (p *Printer) Answer(g *guess.Game) string {
	if secret, shown := g.Secret(); shown {
		return p.Say("guess.answer", secret)
	}
	return p.Say("guess.hidden")
}

// GuessRules explains a setup, a sentence or two a line.
func (p *Printer) GuessRules(s guess.Setup) []string {
	secret := p.Say("rules.secret", p.length(s.Digits))
	if !s.LeadingZero {
		secret = p.Sentences(secret, p.Say("rules.no_zero"))
	}
	limit := p.Say("rules.no_limit")
	if s.Max > 0 {
		limit = p.Count("rules.limit", s.Max)
	}
	return []string{secret, p.Sentences(limit, p.Say("rules.clues"))}
}

// Example is one worked guess of the rules page.
type Example struct {
	guess.Turn
	Why string
}

// Examples returns a secret and worked guesses against it.
func (p *Printer) Examples() (guess.Number, []Example) {
	secret, _ := guess.Classic().Parse("1234")
	var examples []Example
	for _, typed := range []string{"5678", "4321", "1243", "1234"} {
		n, _ := guess.Classic().Parse(typed)
		turn := guess.Turn{Guess: n, Clue: guess.Score(secret, n)}
		examples = append(examples, Example{turn, p.Say("example.n" + ID(typed))})
	}
	return secret, examples
}

// Progress says which guess a game has come to.
func (p *Printer) Progress(g *guess.Game) string {
	turn, limit := len(g.Turns())+1, g.Setup().Max
	if limit == 0 {
		return p.Say("guess.turn", turn)
	}
	return p.Say("guess.turn_of", min(turn, limit), limit)
}
