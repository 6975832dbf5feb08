package cluelist

import "slices"

// A role is what a count counts.
type role uint8

const (
	noRole role = iota
	inPlaceRole
	misplacedRole
	// letterBRole is that of the letter B, until its company shows which of those two it has.
	letterBRole
	totalRole
	// rightRole is that of a heading such as "correct". It is the total beside a count of digits in place,
	// and the digits in place beside a count of misplaced ones.
	rightRole
)

// A name is what a notation calls one of its two counts.
type name struct {
	role role
	// b is the role that the letter B has in that notation, if the name tells.
	b role
}

// nameOf returns the zero name for a word that is none. These are the same in every language.
func nameOf(word string) name {
	switch word {
	case "a", "s", "h", "strike", "strikes", "hit", "hits", "eat", "eats":
		return name{role: inPlaceRole, b: misplacedRole}
	case "ball", "balls", "blow", "blows", "bite", "bites":
		return name{role: misplacedRole, b: misplacedRole}
	case "bull", "bulls", "black", "blacks":
		return name{role: inPlaceRole, b: inPlaceRole}
	case "c", "w", "cow", "cows", "white", "whites":
		return name{role: misplacedRole, b: inPlaceRole}
	case "fermi", "fermis":
		return name{role: inPlaceRole}
	case "pico", "picos":
		return name{role: misplacedRole}
	case "b":
		return name{role: letterBRole}
	}
	return name{}
}

func (t token) isName() bool { return t.name.role != noRole }

// isLetterName reports whether a token is a name of one letter, which could also be a speaker or an article.
func (t token) isLetterName() bool { return t.isName() && len(t.text) == 1 }

// namesCount reports whether a token can only be speaking of one of the two counts.
func (t token) namesCount() bool {
	return t.isName() && !t.isLetterName() || t.meaning == inPlace || t.meaning == misplaced
}

type count struct {
	value int
	name  name
}

type clue struct{ inPlace, misplaced int }

// maxCount is the most that one digit can write.
const maxCount = 9

// resolve returns the clue that some counts make. One that is left out is 0. It fails if they cannot all be true.
func (r reply) resolve(loneB role) (c clue, ok bool) {
	b := loneB
	if len(r.counts) > 1 {
		b = roleOfB(r.counts)
	}
	values := map[role]int{}
	for _, count := range r.counts {
		if count.name.role == letterBRole {
			values[b] = count.value
		} else {
			values[count.name.role] = count.value
		}
	}
	inPlace, hasInPlace := values[inPlaceRole]
	misplaced, hasMisplaced := values[misplacedRole]
	total, hasTotal := values[totalRole]
	if right, hasRight := values[rightRole]; hasRight && hasInPlace {
		total = right
		hasTotal = true
	} else if hasRight {
		inPlace = right
		hasInPlace = true
	}
	switch {
	case !hasTotal:
		total = inPlace + misplaced
	case !hasMisplaced:
		misplaced = total - inPlace
	case !hasInPlace:
		inPlace = total - misplaced
	}
	ok = len(values) == len(r.counts) && inPlace+misplaced == total
	return clue{inPlace, misplaced}, ok && min(inPlace, misplaced) >= 0 && max(inPlace, misplaced) <= maxCount
}

// roleOfB returns the role that the counts of one clue suggest for the letter B, or noRole.
func roleOfB(counts []count) role {
	has := func(r role) bool {
		return slices.ContainsFunc(counts, func(c count) bool { return c.name.role == r })
	}
	switch {
	case !has(letterBRole) || len(counts) == 1:
		return counts[0].name.b
	case has(misplacedRole): // A B beside another count has the role that the other leaves free.
		return inPlaceRole
	}
	return misplacedRole
}

// roleOfLoneB returns what a B that stands alone counts in a list: digits in place beside bulls and cows
// or black and white, and otherwise misplaced ones. It is letterBRole if the list could mean either.
func (r *reader) roleOfLoneB() role {
	hints := map[role]bool{}
	onlyPegs := true
	for _, row := range r.rows {
		for _, reply := range row.replies {
			hints[roleOfB(reply.counts)] = true
			if reply.hasLoneB() && reply.form != letterPegForm {
				onlyPegs = false
			}
		}
	}
	if names := r.heading.names(); len(names) > 0 {
		hints[roleOfB(countsOf(names, make([]int, len(names))))] = true
	}
	switch {
	case hints[inPlaceRole] && hints[misplacedRole]:
		return letterBRole
	case hints[inPlaceRole]:
		return inPlaceRole
	case hints[misplacedRole]:
		return misplacedRole
	case onlyPegs || r.mentionsBulls: // BB is more often two black pegs than 0A2B.
		return letterBRole
	}
	return misplacedRole
}

func countsOf(names []name, values []int) []count {
	counts := make([]count, len(names))
	for i := range counts {
		counts[i] = count{values[i], names[i]}
	}
	return counts
}
