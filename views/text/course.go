package text

import (
	"regexp"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

// writtenDigits finds the digits in a lesson's words that are renamed when it is played again: {459}.
var writtenDigits = regexp.MustCompile(`\{\d+\}`)

// Renamed words a page of a lesson.
func (p *Printer) Renamed(id ID, rename func(digits string) string) string {
	return writtenDigits.ReplaceAllStringFunc(p.Say(id), func(braced string) string {
		return p.marked(rename(braced[1 : len(braced)-1]))
	})
}

// Credit names what a digit earns.
func (p *Printer) Credit(c guess.Credit) string {
	return [...]string{guess.NoCredit: p.Say("course.nothing"), guess.CreditA: "A", guess.CreditB: "B"}[c]
}

func (p *Printer) earning(secret, tried guess.Number, place int) string {
	earned := [...]ID{"course.earns_nothing", "course.earns_a", "course.earns_b"}
	return p.Say(earned[guess.Credits(secret, tried)[place]], p.digit(tried.Digit(place)))
}

// Earning says what one digit of a guess earns against a secret, and why.
func (p *Printer) Earning(secret, tried guess.Number, place int) string {
	return p.Say("join.sentence", p.earning(secret, tried, place))
}

// Scoring says what each digit of a guess earns against a secret, and the clue that this makes.
func (p *Printer) Scoring(secret, tried guess.Number) string {
	var clauses []string
	for place := range tried.Len() {
		clauses = append(clauses, p.earning(secret, tried, place))
	}
	return p.Say("course.scoring", p.join(clauses, "join.phrase", "course.last_phrase"), guess.Score(secret, tried))
}

// WhyNot tells a beginner why a number cannot be the secret, forward from the clue that it breaks.
func (p *Printer) WhyNot(n guess.Number, broken guess.Turn) string {
	shared := guess.Digits(n.DigitSet() & broken.Guess.DigitSet())
	var unmoved []guess.Cell
	for place := range n.Len() {
		if n.Digit(place) == broken.Guess.Digit(place) {
			unmoved = append(unmoved, guess.Cell{Digit: n.Digit(place), Place: place})
		}
	}
	as := int(broken.Clue.A)
	var why string
	switch {
	case n == broken.Guess:
		why = p.Say("course.why_tried", broken.Clue)
	case total(broken) == 0:
		why = p.ofDigits("course.why_out", shared, broken.Guess)
	case shared.Len() != total(broken):
		right := p.inWords(total(broken))
		why = p.Count("course.why_count", total(broken), broken.Guess, right, p.inWords(shared.Len()))
	case as == 0:
		why = p.Say("course.why_no_a", broken.Guess, p.claim(reason.Claim{NotAt: unmoved}))
	default:
		why = p.Count("course.why_as", as, broken.Guess, p.inWords(as), p.inWords(len(unmoved)))
	}
	return p.Say("course.why_not", p.number(n), why)
}

// CouldBe answers a mark that does not follow with a number that the secret could be, and what is true of that.
func (p *Printer) CouldBe(n guess.Number, holds reason.Claim) string {
	switch {
	case holds.In != 0:
		return p.Say("course.could_have", p.number(n), p.digits(holds.In))
	case holds.Out != 0:
		return p.Say("course.could_lack", p.number(n), p.digits(holds.Out))
	}
	return p.Say("course.could_be", p.number(n), p.claim(holds))
}

// Splitting says how well a guess tells some numbers apart. worst is the most of them that give it one clue.
func (p *Printer) Splitting(played guess.Number, left []guess.Number, worst int) string {
	const maxListed = 4
	if len(left) > maxListed {
		return p.Say("course.leaves_up_to", p.number(played), worst, len(left))
	}
	gives := func(secret guess.Number) string {
		return p.Say("course.would_give", secret, guess.Score(secret, played))
	}
	verdict := ID("course.poor_guess")
	if worst == 1 {
		verdict = "course.good_guess"
	}
	return p.Say(verdict, p.number(played), p.join(each(left, gives), "join.clause", "join.last_clause"))
}
