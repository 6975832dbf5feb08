package text

import "caicai/engine/guess"

// Scoring says what each digit of a guess earns against a secret, and the clue that this makes.
func (p *Printer) Scoring(secret, tried guess.Number) string {
	earned := [...]ID{"course.earns_nothing", "course.earns_a", "course.earns_b"}
	var clauses []string
	for place := range tried.Len() {
		clauses = append(clauses, p.Say(earned[guess.Credits(secret, tried)[place]], p.digit(tried.Digit(place))))
	}
	credits := p.join(clauses, "join.phrase", "course.last_phrase")
	return p.Say("course.scoring", tried, credits, guess.Score(secret, tried))
}
