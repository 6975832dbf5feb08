package guess

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"caicai/engine"
)

// The patterns below are matched against folded text.
const (
	// punctuation is whatever is not a digit, a Latin letter or a Chinese character.
	punctuation = `[^0-9a-z\x{3400}-\x{9fff}]`
	// namedCount is a count and what it counts: 1a, 2 cows.
	namedCount = `(\d)[ \t]*(bulls?|cows?|strikes?|balls?|[abcs])`
	namedClue  = namedCount + `(?:[ \t,、/+&-]*(?:and ?)?` + namedCount + `)?`
	bareClue   = `(\d)[ \t,;"、/+-]*(\d)`
	anyClue    = `(?:` + namedClue + `|` + bareClue + `)`
	// A markedRow is a row's number with something to show that it is one: #1, 1., 第1次.
	markedRow = `(?:(?:第|#|no\.?|guess|round|row|try) *\d{1,2} *[次轮輪回条條步]?|\d{1,2}[.、):])`
	bar       = `[│|]`
)

// lazyPattern keeps compiling out of the program's start.
func lazyPattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

//nolint:gochecknoglobals // read-only
var (
	cluePattern = lazyPattern(`^` + punctuation + `*` + anyClue + punctuation + `*$`)
	// A guess written digit by digit needs a named clue, to show where it ends.
	turnPattern = lazyPattern(`^` + punctuation + `*?(?:` + markedRow + punctuation + `*)?` +
		`(?:(?P<guess>\d{3,})` + punctuation + `+(?P<clue>` + anyClue + `)|(?P<guess>\d(?: \d){2,})` + punctuation + `+(?P<clue>` + namedClue + `))\b`)
	// A row's bare number is only taken for one at the start of a line or of an item.
	bareRowPattern = lazyPattern(`^(?:` + punctuation + `*[\n,;])?[ \t|]*\d{1,2}([ \t,;|]+)\d{3}`)
	// A row copied from the board may have pegs, and whatever stood beside it.
	boardRowPattern = lazyPattern(`^` + punctuation + `*?` + bar + ` *[\d↑↓^v]+ *` + bar + ` *(?P<guess>(?:\d[ x×+●○*o]*){3,})` + bar +
		` *(?P<clue>\da\db)(?:[ │|]+[●○·*o.]+ *` + bar + `)?`)
	// The rest of a copied board: its borders, its heading and its empty rows.
	boardLinePattern = lazyPattern(`^ *(?:[╭├╰]─|\+--|` + bar + ` *(?:#|\d+) *` + bar + `\D*` + bar + `\D*` + bar + `\D*` + bar + `)`)
	// A spreadsheet may write 1234 as 1.234 or 1 234, which looks like a row's number and a guess.
	thousandsPattern = lazyPattern(`^` + punctuation + `*((\d)[. ]\d{3})\b`)
	guessPattern     = lazyPattern(`\d{3,}`)
	blankPattern     = lazyPattern(`^` + punctuation + `*$`)
)

// ParseClue reads 1A2B as people write it: also 2B1A, 12, 1,2, 1A for 1A0B,
// 1B2C for bulls and cows, and 1S2B for strikes and balls. The error is a *Refusal.
func ParseClue(typed string) (Clue, error) {
	m := cluePattern().FindStringSubmatch(engine.FoldNumber(typed))
	if m == nil {
		return Clue{}, &Refusal{Reason: NotClue}
	}
	if m[5] != "" {
		return Clue{m[5][0] - '0', m[6][0] - '0'}, nil
	}
	// A lone b is for misplaced digits, unless it stands beside cows.
	inPlace := func(name, other string) bool {
		return name == "a" || name[0] == 's' || strings.HasPrefix(name, "bull") || name == "b" && strings.HasPrefix(other, "c")
	}
	first, second := m[1][0]-'0', uint8(0)
	if m[3] != "" {
		if second = m[3][0] - '0'; inPlace(m[2], m[4]) == inPlace(m[4], m[2]) {
			return Clue{}, &Refusal{Reason: NotClue}
		}
	}
	if inPlace(m[2], m[4]) {
		return Clue{first, second}, nil
	}
	return Clue{second, first}, nil
}

// ParseClueFor is ParseClue for a known guess, which the text may repeat, as in
// 2468=1A2B. The error is a *Refusal.
func (r Rules) ParseClueFor(guess Number, typed string) (Clue, error) {
	turns, err := ReadClues(typed, r)
	switch {
	case err != nil || len(turns) != 1:
		return ParseClue(typed)
	case turns[0].Guess != guess:
		return Clue{}, &Refusal{Reason: OtherGuess, Turn: Turn{Guess: guess}}
	}
	return turns[0].Clue, nil
}

// ClueError is a part of a list of clues that cannot be read.
type ClueError struct {
	// Typed is that part, exactly as it was given.
	Typed string
	Err   error
}

func (e *ClueError) Error() string { return fmt.Sprintf("%q: %v", e.Typed, e.Err) }

// Unwrap returns the *Refusal that says what is wrong.
func (e *ClueError) Unwrap() error { return e.Err }

// ReadClues reads a list of guesses with their clues, as people write or paste
// one. If rules.Digits is 0, the guesses set the length. The error is a *ClueError.
func ReadClues(typed string, rules Rules) ([]Turn, error) {
	list, free := newClueList(typed), rules.Digits == 0
	var turns []Turn
	for list.skipHeadings(len(turns) == 0); !blankPattern().MatchString(list.rest()); list.skipHeadings(false) {
		if typed, doubtful := list.doubtfulRow(); doubtful {
			return nil, &ClueError{typed, &Refusal{Reason: NotClue}}
		}
		digits, clue, quote := list.next()
		if free && len(turns) == 0 {
			rules.Digits = max(min(len(digits), rules.MostDigits()), MinDigits)
		}
		var turn Turn
		var err error
		switch turn.Clue, err = ParseClue(clue); {
		case err != nil:
		case len(turns) == MaxClues:
			err = &Refusal{Reason: TooManyClues, Wanted: MaxClues}
		case len(turns) > 0 && len(digits) != rules.Digits:
			err = &Refusal{Reason: MixedLengths, Typed: len(digits), Wanted: rules.Digits}
		default:
			turn.Guess, err = rules.Parse(digits)
		}
		if err != nil {
			return nil, &ClueError{quote, err}
		}
		turns = append(turns, turn)
	}
	if turns == nil && !blankPattern().MatchString(list.folded) { // a heading over nothing
		return nil, &ClueError{strings.TrimSpace(typed), &Refusal{Reason: NotClue}}
	}
	return turns, nil
}

// A clueList is a reading position in folded text, which can still quote the original.
type clueList struct {
	typed, folded string
	// origin holds, for each byte of folded and for its end, the offset in typed.
	origin []int
	at     int
	// row is the last number that could be a row's or a thousands digit, or 0.
	row byte
}

func newClueList(typed string) *clueList {
	var folded []byte
	var origin []int
	for offset, r := range typed {
		plain := strings.Map(engine.FoldNumeral, engine.Fold(string(r)))
		if r == '\r' {
			plain = "\n"
		} else if r != '\n' && unicode.IsSpace(r) {
			plain = " "
		}
		folded = append(folded, plain...)
		for range len(plain) {
			origin = append(origin, offset)
		}
	}
	return &clueList{typed: typed, folded: string(folded), origin: append(origin, len(typed))}
}

func (l *clueList) rest() string { return l.folded[l.at:] }

func (l *clueList) line() string {
	line, _, _ := strings.Cut(l.rest(), "\n")
	return line
}

// original returns the next bytes of folded text as they were typed.
func (l *clueList) original(bytes int) string { return l.typed[l.origin[l.at]:l.origin[l.at+bytes]] }

// skipHeadings passes blank lines, the frame of a copied board and, above the
// first clue, lines without a digit.
func (l *clueList) skipHeadings(above bool) {
	for l.rest() != "" {
		line := l.line()
		heading := above && !strings.ContainsFunc(l.original(len(line)), unicode.IsDigit) && !turnPattern().MatchString(line)
		if !heading && !blankPattern().MatchString(line) && !boardLinePattern().MatchString(line) {
			return
		}
		l.at = min(l.at+len(line)+1, len(l.folded))
	}
}

// doubtfulRow returns what comes next if it looks like thousands, and is out of step as a row.
func (l *clueList) doubtfulRow() (typed string, doubtful bool) {
	m := thousandsPattern().FindStringSubmatchIndex(l.rest())
	if m == nil {
		return "", false
	}
	last := l.row
	l.row = l.rest()[m[4]]
	return l.typed[l.origin[l.at+m[2]]:l.origin[l.at+m[3]]], last != 0 && l.row != last+1
}

// next takes one guess with its clue. If there is none here, the clue is empty.
func (l *clueList) next() (digits, clue, quote string) {
	if digits, clue, quote, ok := l.take(boardRowPattern()); ok {
		if !boardRowPattern().MatchString(l.line()) {
			l.at += len(l.line())
		}
		return digits, clue, quote
	}
	start := l.at
	if m := bareRowPattern().FindStringSubmatchIndex(l.rest()); m != nil {
		if l.at == 0 || l.folded[l.at-1] == '\n' || strings.ContainsAny(l.rest()[:m[2]], ",;") {
			l.at += m[3]
		}
	}
	if digits, clue, quote, ok := l.take(turnPattern()); ok {
		return digits, clue, quote
	}
	l.at = start
	l.at += len(l.rest()) - len(strings.TrimLeft(l.rest(), " ,;、"))
	item, _, _ := strings.Cut(l.line(), ";")
	if guesses := guessPattern().FindAllStringIndex(item, 2); len(guesses) == 2 {
		item = strings.TrimRight(item[:guesses[1][0]], " ,、")
	}
	return "", "", strings.TrimSpace(l.original(len(item)))
}

func (l *clueList) take(pattern *regexp.Regexp) (digits, clue, quote string, ok bool) {
	m := pattern.FindStringSubmatchIndex(l.rest())
	if m == nil {
		return "", "", "", false
	}
	from, to := 0, 0
	for i, name := range pattern.SubexpNames() {
		switch start, end := m[2*i], m[2*i+1]; {
		case start >= 0 && name == "guess":
			from = start
			digits = strings.Join(strings.FieldsFunc(l.rest()[start:end], func(r rune) bool { return r < '0' || r > '9' }), "")
		case start >= 0 && name == "clue":
			to, clue = end, l.rest()[start:end]
		}
	}
	quote = l.typed[l.origin[l.at+from]:l.origin[l.at+to]]
	l.at += m[1]
	return digits, clue, quote, true
}
