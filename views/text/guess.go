package text

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"caicai/engine/guess"
)

func (p *Printer) length(digits int) string { return p.Say("length.n" + ID(strconv.Itoa(digits))) }

// rows lists row numbers for indexes counted from 0.
func (p *Printer) rows(indexes []int) string {
	numbers := make([]string, len(indexes))
	for i, index := range indexes {
		numbers[i] = p.Say("guess.row", index+1)
	}
	return p.List(numbers)
}

// List joins items as a sentence would.
func (p *Printer) List(items []string) string { return p.join(items, "join.list", "join.last") }

func (p *Printer) join(items []string, between, beforeLast ID) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return p.Say(beforeLast, strings.Join(items[:last], p.Say(between)), items[last])
}

// Mode names a mode.
func (p *Printer) Mode(m guess.Mode) string { return p.Say("mode." + ID(m)) }

// Variant names a setup by its mode and by what differs from the classic rules.
func (p *Printer) Variant(s guess.Setup) []string {
	return append([]string{p.Mode(s.Mode)}, p.Differences(s)...)
}

// Differences names what sets a setup apart from the classic rules, whatever its mode.
func (p *Printer) Differences(s guess.Setup) (parts []string) {
	if s.Day != "" {
		parts = append(parts, string(s.Day))
	}
	if s.Strength != "" {
		parts = append(parts, p.Say("strength."+ID(s.Strength)))
	}
	if s.Digits != guess.Classic().Digits {
		parts = append(parts, p.Say("variant.digits", s.Digits))
	}
	if s.Repeats { // The two go in one part, since a header that showed the range alone would mislead.
		parts = append(parts, p.Say("variant.repeats", s.Range))
	} else if s.Range != guess.ZeroToNine {
		parts = append(parts, s.Range.String())
	}
	if s.LeadingZero {
		parts = append(parts, p.Say("variant.leading_zero"))
	}
	if s.Hard {
		parts = append(parts, p.Say("variant.hard"))
	}
	return parts
}

// Guesser names whoever guesses at a side.
func (p *Printer) Guesser(g *guess.Game, side int) string {
	switch {
	case g.Setup().Mode == guess.FriendMode:
		return cmp.Or(g.Names()[side], p.Say("side.player", side+1))
	case g.Boards()[side].Computer:
		return p.Say("side.computer")
	}
	return p.Say("side.you")
}

// NumberPrompt asks for a number.
func (p *Printer) NumberPrompt(r guess.Rules) string {
	prompt := p.Say("guess.prompt", p.length(r.Digits))
	switch {
	case r.Range != guess.ZeroToNine && r.Repeats:
		prompt = p.Say("guess.prompt_range", p.length(r.Digits), r.Range.Lowest(), r.Range.Highest())
	case r.Range != guess.ZeroToNine:
		prompt = p.Say("guess.prompt_different", p.length(r.Digits), r.Range.Lowest(), r.Range.Highest())
	case r.LeadingZero:
		prompt = p.Say("guess.prompt_zero", p.length(r.Digits))
	}
	if r.Repeats {
		return p.Say("guess.prompt_repeats", prompt)
	}
	return prompt
}

// thinkOf asks the player to keep a number in mind.
func (p *Printer) thinkOf(r guess.Rules) string {
	length := p.length(r.Digits)
	low := r.Range.Lowest()
	high := r.Range.Highest()
	switch {
	case r.Repeats && r.BarsLeadingZero():
		return p.sentences(p.Say("guess.think_of_repeats", length, low, high), p.Say("refusal.leading_zero"))
	case r.Repeats:
		return p.Say("guess.think_of_repeats", length, low, high)
	case r.Range != guess.ZeroToNine:
		return p.Say("guess.think_of_range", length, low, high)
	case r.LeadingZero:
		return p.Say("guess.think_of_zero", length)
	}
	return p.Say("guess.think_of", length)
}

// Prompt asks for whatever a game is waiting to have typed.
func (p *Printer) Prompt(g *guess.Game) string {
	friends := g.Setup().Mode == guess.FriendMode
	number := p.NumberPrompt(g.Setup().Rules)
	phase := g.Phase()
	switch {
	case phase == guess.AwaitSecret && friends:
		return p.Say("guess.secret_for", p.Guesser(g, 1-g.Side()), p.Guesser(g, g.Side())) + "\n" + number
	case phase == guess.AwaitSecret:
		return p.Say("guess.own_secret") + "\n" + number
	case phase == guess.AwaitComputer:
		return p.Say("guess.thinking")
	case phase == guess.AwaitClue && len(g.Board().Turns) == 0:
		return p.thinkOf(g.Setup().Rules) + "\n" + p.Say("guess.clue_for", g.Board().Proposed)
	case phase == guess.AwaitClue:
		return p.Say("guess.clue_for", g.Board().Proposed)
	case phase == guess.AwaitCorrection:
		conflict := ID("guess.conflict")
		if len(g.Board().Conflict) == 2 {
			conflict = "guess.conflict_two"
		}
		said := p.Say(conflict, p.rows(g.Board().Conflict))
		if remedy, fits := g.Setup().Remedy(g.Board().Turns); fits {
			said = p.sentences(said, p.Say("solve.fits_with", p.Setting(remedy)))
		}
		return said + "\n" + p.Say("guess.correct")
	case friends:
		return p.Say("join.label", p.Guesser(g, g.Side()), number)
	}
	return number
}

// Progress says which guess a game has come to.
func (p *Printer) Progress(g *guess.Game) string {
	turn := len(g.Board().Turns) + 1
	limit := g.Setup().Max
	if g.Outcome() != guess.Undecided { // There is no next guess.
		turn = max(turn-1, 1)
	}
	return p.Turn(turn, limit)
}

// Turn names a guess, out of a limit if there is one.
func (p *Printer) Turn(turn, limit int) string {
	if limit == 0 {
		return p.Say("guess.turn", turn)
	}
	return p.Say("guess.turn_of", min(turn, limit), limit)
}

// Refusal says why a move was refused.
func (p *Printer) Refusal(err error) string {
	r, ok := errors.AsType[*guess.Refusal](err)
	if !ok {
		return p.Say("refusal.out_of_turn")
	}
	id := "refusal." + ID(r.Reason)
	switch r.Reason {
	case guess.NotDigit, guess.OutOfRange:
		return p.Say(id, Safe(strings.ToUpper(string(r.Char))), r.Range.Lowest(), r.Range.Highest())
	case guess.Repeated:
		return p.Say(id, string(r.Char))
	case guess.OtherGuess:
		return p.Say(id, r.Turn.Guess)
	case guess.TooManyClues:
		return p.Say(id, r.Wanted)
	case guess.TooShort, guess.TooLong, guess.MixedLengths:
		if r.Typed == 0 {
			return p.Say("refusal.empty", r.Wanted)
		}
		return p.Say(id, r.Wanted, r.Typed)
	case guess.AlreadyTried:
		return p.Say(id, r.Row, r.Turn.Guess, r.Turn.Clue)
	case guess.AgainstClue:
		return p.Say(id, p.Misfit(r))
	case guess.ImpossibleClue:
		return p.Say(id, r.Turn.Clue, r.Turn.Guess)
	default:
		return p.Say(id)
	}
}

// Misfit says which clue a number breaks, and what that guess would have scored against it.
func (p *Printer) Misfit(r *guess.Refusal) string {
	if r.Number.Len() == 0 {
		return p.Say("refusal.misfit_unnamed", r.Row, r.Turn.Guess, r.Turn.Clue)
	}
	wouldScore := guess.Score(r.Number, r.Turn.Guess)
	return p.Say("refusal.misfit", p.number(r.Number), r.Row, p.number(r.Turn.Guess), wouldScore, r.Turn.Clue)
}

// Question words the yes-or-no question that a game is asking.
func (p *Printer) Question(g *guess.Game) string {
	switch {
	case g.Phase() == guess.AskGoOn:
		return p.Count("guess.go_on", g.Setup().Remind)
	case g.Outcome() == guess.GaveUp:
		return p.Say("guess.reveal")
	}
	return p.Ending(g) + "\n" + p.Say("guess.reveal")
}

// Ending says how a game ended.
func (p *Printer) Ending(g *guess.Game) string {
	first := g.Boards()[0]
	outcome := g.Outcome()
	turns := len(first.Turns)
	friends := g.Setup().Mode == guess.FriendMode
	switch {
	case friends && outcome == guess.Won:
		return p.Count("ending.friend_won", turns, p.Guesser(g, 0))
	case friends && outcome == guess.Lost:
		return p.Count("ending.friend_won", turns, p.Guesser(g, 1))
	case outcome == guess.Walkover:
		return p.Say("ending.walkover", p.Guesser(g, 1), p.Guesser(g, 0))
	case friends && outcome == guess.GaveUp:
		return p.Say("ending.friend_gave_up", p.Guesser(g, g.Resigner()))
	case friends && outcome == guess.UsedUp:
		return p.Say("ending.neither")
	case outcome == guess.GaveUp && turns == 0:
		return p.Say("ending.gave_up_at_once")
	case outcome == guess.Won && g.Setup().Mode == guess.DuelMode:
		return p.sentences(p.Say("ending.duel_won"), p.Count("ending.won", turns, first.Answer))
	case outcome == guess.Won || outcome == guess.Found:
		return p.Count("ending."+ID(outcome), turns, first.Answer)
	case outcome == guess.Misscored:
		return p.Say("ending.misscored", first.Answer)
	}
	return p.Count("ending."+ID(outcome), turns)
}

// Aftermath says what the end of a game leaves open: the answers that were not found,
// or the clues that were wrong.
func (p *Printer) Aftermath(g *guess.Game) (lines []string) {
	for side, b := range g.Boards() {
		for _, i := range b.Misscored() {
			turn := b.Turns[i]
			trueClue := guess.Score(b.Answer, turn.Guess)
			lines = append(lines, p.Say("guess.misscored", i+1, turn.Guess, trueClue, turn.Clue))
		}
		if b.Computer || b.Solved() {
			continue
		}
		line := p.Say("guess.hidden")
		if b.Answer.Len() > 0 {
			line = p.Say("guess.answer", b.Answer)
		}
		if g.Setup().Mode == guess.FriendMode && b.Answer.Len() > 0 {
			line = p.Say("guess.secret_of", p.Guesser(g, 1-side), b.Answer)
		}
		lines = append(lines, line)
	}
	return slices.Compact(lines)
}

// GuessRules explains a setup, a sentence or two a line.
func (p *Printer) GuessRules(s guess.Setup) (lines []string) {
	if s.Mode != guess.ClassicMode {
		lines = append(lines, p.Say("mode_about."+ID(s.Mode)))
	}
	clues := p.Say("rules.clues")
	if s.Max > 0 {
		clues = p.sentences(p.Count("rules.limit", s.Max), clues)
	}
	lines = append(lines, p.secretRule(s.Rules))
	if s.Hard {
		lines = append(lines, p.Say("setup.hard_about"))
	}
	return append(lines, clues)
}

func (p *Printer) secretRule(r guess.Rules) string {
	secret := ""
	length := p.length(r.Digits)
	low := r.Range.Lowest()
	high := r.Range.Highest()
	switch {
	case r.Repeats:
		secret = p.Say("rules.secret_repeats", length, low, high)
	case r.Range != guess.ZeroToNine:
		secret = p.Say("rules.secret_range", length, low, high)
	default:
		secret = p.Say("rules.secret", length)
	}
	if r.BarsLeadingZero() {
		secret = p.sentences(secret, p.Say("rules.no_zero"))
	}
	if r.Repeats {
		return p.sentences(secret, p.Say("rules.matched_once"))
	}
	return secret
}

// Example is one worked guess of the rules page.
type Example struct {
	guess.Turn
	Why string
}

// Examples returns a secret and worked guesses against it. They have four digits,
// and otherwise obey the rules.
func (p *Printer) Examples(r guess.Rules) (secret guess.Number, examples []Example) {
	guesses := []guess.Number{
		guess.Spell(5, 6, 7, 8),
		guess.Spell(4, 3, 2, 1),
		guess.Spell(2, 1, 3, 4), // Its As come last, so that the pegs are seen not to follow the places.
		guess.Spell(1, 2, 3, 4),
	}
	switch {
	case r.Repeats:
		guesses = []guess.Number{
			guess.Spell(4, 5, 6, 6),
			guess.Spell(1, 1, 1, 1),
			guess.Spell(3, 1, 1, 1),
			guess.Spell(1, 1, 2, 3),
		}
	case !r.Range.Has(8):
		guesses[0] = guess.Spell(3, 4, 5, 6)
	}
	secret = guesses[len(guesses)-1]
	for _, n := range guesses {
		turn := guess.Turn{Guess: n, Clue: guess.Score(secret, n)}
		examples = append(examples, Example{turn, p.Say("example.n" + ID(n.String()))})
	}
	return secret, examples
}

// ExampleHeading introduces the examples, and owns up to their length where the game has another.
func (p *Printer) ExampleHeading(r guess.Rules, secret guess.Number) string {
	if r.Digits != secret.Len() {
		return p.Say("rules.example_four", secret)
	}
	return p.Say("rules.example", secret)
}
