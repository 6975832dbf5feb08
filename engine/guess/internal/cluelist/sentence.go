package cluelist

import "strings"

// longestSentence bounds the work on a line that is no sentence at all. It is in bytes.
const longestSentence = 300

// An understanding is how far a sentence was understood.
type understanding uint8

const (
	notUnderstood understanding = iota
	// placesUnsaid is a sentence such as "one digit is right".
	placesUnsaid
	understood
)

// readSentence reads a clue in words, for a guess of so many digits. Every word must be
// known, and together they must have one of a few shapes, so that nothing is guessed at.
func (l *lexicon) readSentence(sentence string, digits int) (reply, understanding) {
	if len(sentence) > longestSentence {
		return reply{}, notUnderstood
	}
	shape, n := shapeOf(l.split(sentence), digits)
	var inPlace, misplaced int
	switch shape {
	case "Z", "0", "0R", "*W":
	case "#R":
		if n[0] > 0 {
			return reply{}, placesUnsaid
		}
	case "*R":
		return reply{}, placesUnsaid
	case "#RP", "#P":
		inPlace = n[0]
	case "#RM", "#M", "#R0P":
		misplaced = n[0]
	case "*RP", "*P":
		inPlace = digits
	case "*RM":
		misplaced = digits
	case "#R#P", "#RO#P", "#R#OP", "#R#PTM", "#RO#PTM", "#R#OPTM":
		inPlace, misplaced = n[1], n[0]-n[1]
	case "#RO#M", "#R#OM", "#R#MTP", "#RO#MTP", "#R#OMTP":
		inPlace, misplaced = n[0]-n[1], n[1]
	case "#P#M", "#RP#RM", "#RP#M":
		inPlace, misplaced = n[0], n[1]
	case "#M#P", "#RM#RP", "#RM#P":
		inPlace, misplaced = n[1], n[0]
	case "#R#P#M", "#RO#P#M":
		inPlace, misplaced = n[1], n[2]
		if n[0] != inPlace+misplaced {
			return reply{}, notUnderstood
		}
	default:
		return reply{}, notUnderstood
	}
	// "None is in its place" leaves open how many are right.
	saysTooLittle := (shape == "#P" || shape == "#M" || shape == "#RP" || shape == "#RM") && n[0] == 0
	if saysTooLittle || inPlace < 0 || misplaced < 0 {
		return reply{}, notUnderstood
	}
	return replyOf(wordForm, inPlace, misplaced), understood
}

// shapeOf returns the letters of a sentence's meanings, in their simplest form, and its numbers in order.
// "Two digits are right, but not in place" has the shape #RM.
func shapeOf(phrases []phrase, digits int) (shape string, numbers []int) {
	var letters []byte
	for i, p := range phrases {
		nextToAll := i > 0 && phrases[i-1].meaning == all || i+1 < len(phrases) && phrases[i+1].meaning == all
		switch {
		case p.meaning != number:
			letters = append(letters, byte(p.meaning))
		case p.value == digits && nextToAll && len(numbers) == 0 && i < 2: // "All three" is just "all".
		default:
			letters = append(letters, byte(number))
			numbers = append(numbers, p.value)
		}
	}
	shape = strings.NewReplacer("NR", "W", "NP", "M", "NB", "?", "B", "").Replace(string(letters))
	// That the other digits are wrong, or that all of the right ones are in place, adds nothing.
	shape = strings.TrimSuffix(strings.TrimSuffix(shape, "T*W"), "TW")
	return strings.NewReplacer("R*O", "R", "R*", "R", "0O", "0", "*O", "*", "**", "*").Replace(shape), numbers
}
