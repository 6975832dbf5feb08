package cluelist

import (
	"slices"
	"strings"
	"unicode"

	"caicai/engine"
)

// A role is what a count counts.
type role uint8

const (
	// unknown is the role of the letter B, until its company shows which it has.
	unknown role = iota
	inPlaceRole
	misplacedRole
	// rightRole is a heading such as "correct". Beside a count of digits in place, it is the total.
	rightRole
)

// A name is what a notation calls one of its two counts.
type name struct {
	role role
	// b is the role that the letter B has in that notation, if the name tells.
	b role
}

// nameOf takes a word that namePattern matches.
func nameOf(word string) name {
	switch word {
	case "a", "s", "h", "strike", "strikes", "hit", "hits":
		return name{role: inPlaceRole, b: misplacedRole}
	case "ball", "balls", "blow", "blows":
		return name{role: misplacedRole, b: misplacedRole}
	case "bull", "bulls", "black", "blacks":
		return name{role: inPlaceRole, b: inPlaceRole}
	case "c", "w", "cow", "cows", "white", "whites":
		return name{role: misplacedRole, b: inPlaceRole}
	}
	return name{role: unknown}
}

// A form is how a reply is written.
type form uint8

const (
	// letterForm is 1A2B, or half of it, and bareForm is 1 2.
	letterForm form = iota
	bareForm
	// pegForm has a letter or a symbol for each right digit.
	pegForm
	// wordForm is every other: other names, a sentence, or cells under headings.
	wordForm
)

// A reply is a clue as it was written: one count or two.
type reply struct {
	counts []count
	form   form
}

type count struct {
	value int
	name  name
}

func replyOf(f form, inPlace, misplaced int) reply {
	return reply{[]count{{inPlace, name{role: inPlaceRole}}, {misplaced, name{role: misplacedRole}}}, f}
}

func (r reply) names() (names []name) {
	for _, c := range r.counts {
		names = append(names, c.name)
	}
	return names
}

// renamed gives each count the name of its heading.
func (r reply) renamed(names []name) reply {
	counts := slices.Clone(r.counts)
	for i := range counts {
		counts[i].name = names[i]
	}
	if names[0].role == inPlaceRole {
		return reply{counts, r.form}
	}
	return reply{counts, wordForm}
}

func (r reply) isPlain() bool { return r.form == letterForm || r.form == bareForm }

func (r reply) hasLoneB() bool { return len(r.counts) == 1 && r.counts[0].name.role == unknown }

// hintAtB returns the role that the names of one clue suggest for the letter B.
func hintAtB(names []name) role {
	b := slices.IndexFunc(names, func(n name) bool { return n.role == unknown })
	switch {
	case len(names) == 0:
		return unknown
	case b < 0 || len(names) != 2:
		return names[0].b
	}
	// A B beside another count has the role that the other leaves free.
	switch names[1-b].role {
	case inPlaceRole, rightRole:
		return misplacedRole
	case misplacedRole:
		return inPlaceRole
	default:
		return unknown
	}
}

// resolve returns the two counts. One that is left out is 0. It fails if both count
// the same thing, or if a row of pegs is longer than a digit could count.
func (r reply) resolve(loneB role) (inPlace, misplaced int, ok bool) {
	b := loneB
	if len(r.counts) > 1 {
		b = hintAtB(r.names())
	}
	values := map[role]int{}
	for _, c := range r.counts {
		if c.name.role == unknown {
			values[b] = c.value
		} else {
			values[c.name.role] = c.value
		}
	}
	inPlace, hasInPlace := values[inPlaceRole]
	misplaced = values[misplacedRole]
	right, hasRight := values[rightRole]
	switch {
	case hasRight && hasInPlace:
		misplaced = right - inPlace
	case hasRight:
		inPlace = right
	}
	return inPlace, misplaced, len(values) == len(r.counts) && misplaced >= 0 && max(inPlace, misplaced) <= 9
}

const (
	longNames   = `bulls?|cows?|strikes?|balls?|blacks?|whites?|hits?|blows?`
	namePattern = `(` + longNames + `|[abchsw])`
	between     = `[ \t,、/+&-]*(?:and ?)?`
	countFirst  = `(\d)[ \t]*[个個]?` + namePattern + `(?: ?pegs?)?`
	nameFirst   = namePattern + `[ :=]*(\d)`
	bareCount   = `(\d)(?:\.0+)?`

	fullPegs, hollowPegs, noPegs = "●⚫🟩", "○⚪🟨", "·⬜⬛"
)

//nolint:gochecknoglobals // They are read-only.
var (
	countFirstPattern = lazyPattern(`^` + countFirst + `(?:` + between + countFirst + `)?\b`)
	nameFirstPattern  = lazyPattern(`^(?:` + nameFirst + between + nameFirst + `|([ab])(\d))\b`)
	barePattern       = lazyPattern(`^` + bareCount + `[ \t,;"、/+-]*` + bareCount + `\b`)
	letterPegsPattern = lazyPattern(`^[abcw](?: ?[abcw])*\b`)
)

// A notation reads a reply at the start of a text. It returns the reply's length in bytes, or 0 if there is none.
type notation func(s string) (r reply, length int)

// readCountsFirst reads 1A2B or 1 bull 2 cows.
func readCountsFirst(s string) (reply, int) {
	return readNamed(countFirstPattern().FindStringSubmatch(s))
}

// readNamesFirst reads A1B2.
func readNamesFirst(s string) (reply, int) {
	return readNamed(nameFirstPattern().FindStringSubmatch(s))
}

// readNamed takes a match whose groups come in pairs, of a count and its name in either order.
func readNamed(match []string) (reply, int) {
	if match == nil {
		return reply{}, 0
	}
	r := reply{form: letterForm}
	for pair := range slices.Chunk(match[1:], 2) {
		if pair[0] == "" {
			continue
		}
		digit, word := min(pair[0], pair[1]), max(pair[0], pair[1]) // Digits sort before letters.
		r.counts = append(r.counts, count{int(digit[0] - '0'), nameOf(word)})
		if word != "a" && word != "b" {
			r.form = wordForm
		}
	}
	return r, len(match[0])
}

// readBare reads 1 2 or 12.
func readBare(s string) (reply, int) {
	match := barePattern().FindStringSubmatch(s)
	if match == nil {
		return reply{}, 0
	}
	return replyOf(bareForm, int(match[1][0]-'0'), int(match[2][0]-'0')), len(match[0])
}

// readLetterPegs reads BWW or bcc.
func readLetterPegs(s string) (reply, int) {
	pegs := letterPegsPattern().FindString(s)
	r := reply{form: pegForm}
	for _, letter := range []string{"a", "b", "c", "w"} {
		if n := strings.Count(pegs, letter); n > 0 {
			r.counts = append(r.counts, count{n, nameOf(letter)})
		}
	}
	if len(r.counts) > 2 {
		return reply{}, 0
	}
	return r, len(pegs)
}

// readSymbolPegs reads ●○○ or ····, from among the punctuation that a text starts with.
func readSymbolPegs(s string) (reply, int) {
	punctuation, _ := cutPunctuation(s)
	countOf := func(symbols string) (n int) {
		for _, symbol := range symbols {
			n += strings.Count(punctuation, string(symbol))
		}
		return n
	}
	if strings.ContainsFunc(punctuation, isStrangePeg) {
		return reply{}, 0
	}
	inPlace, misplaced := countOf(fullPegs), countOf(hollowPegs)
	if inPlace+misplaced == 0 && countOf(noPegs) < groupLength {
		return reply{}, 0
	}
	return replyOf(pegForm, inPlace, misplaced), len(strings.TrimRight(punctuation, " \t,;#(|"))
}

// isStrangePeg reports whether a character could be a peg of some other colour, which would change what the known ones mean.
func isStrangePeg(r rune) bool {
	return unicode.Is(unicode.So, r) && !strings.ContainsRune(fullPegs+hollowPegs+noPegs+"│", r)
}

// ReadClue reads one clue on its own, in any notation but a sentence.
func ReadClue(typed string) (inPlace, misplaced int, ok bool) {
	folded := engine.FoldNumber(typed)
	r, length := readSymbolPegs(folded)
	if !isBlank(folded) {
		folded = strings.TrimFunc(folded, isPunctuation)
		r, length = readAny(folded, readCountsFirst, readBare, readNamesFirst, readLetterPegs)
	}
	if length == 0 || !isBlank(folded[length:]) || r.hasLoneB() && r.form == pegForm {
		return 0, 0, false
	}
	return r.resolve(misplacedRole)
}

// readAny returns the reply of the first notation that finds one.
func readAny(s string, notations ...notation) (reply, int) {
	for _, read := range notations {
		if r, length := read(s); length > 0 {
			return r, length
		}
	}
	return reply{}, 0
}
