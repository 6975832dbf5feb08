package cluelist

import "strings"

// sentenceAt returns the known words that some tokens start with, as far as their line goes.
func sentenceAt(tokens []token) []token {
	line := firstLine(tokens)
	for i, t := range line {
		numbersNextRow := i > 0 && t.isDigit() && (t.hasHash || t.hasRowMark() && t.after != "." && i == len(line)-1)
		if t.meaning == noMeaning && t.kind != symbolToken || t.meaning == hedge || numbersNextRow {
			return line[:i]
		}
	}
	return line
}

// parseSentence reads a clue in words, for a guess of so many digits. The words must have one of
// a few shapes, so that nothing is guessed at. If they have, the fault is empty.
func parseSentence(sentence []token, digits int) (reply, Fault) {
	shape, n := shapeOf(sentence, digits)
	var c clue
	switch shape {
	case "Z", "0", "0R", "*W":
	case "#R":
		if n[0] > 0 {
			return reply{}, Unplaced
		}
	case "*R":
		return reply{}, Unplaced
	case "#RP", "#P", "#RPR":
		c.inPlace = n[0]
	case "#RM", "#M", "#R0P", "#RPW":
		c.misplaced = n[0]
	case "*RP", "*P":
		c.inPlace = digits
	case "*RM":
		c.misplaced = digits
	case "#R#P", "#RP#", "#RO#RP", "#RO#P", "#R#OP", "#R#PTM", "#RO#PTM", "#R#OPTM":
		c = clue{n[1], n[0] - n[1]}
	case "#RO#M", "#R#OM", "#R#MTP", "#RO#MTP", "#R#OMTP":
		c = clue{n[0] - n[1], n[1]}
	case "#P#M", "#RP#RM", "#RP#M", "P#M#":
		c = clue{n[0], n[1]}
	case "#M#P", "#RM#RP", "#RM#P", "M#P#":
		c = clue{n[1], n[0]}
	case "#R#P#M", "#RO#P#M":
		c = clue{n[1], n[2]}
		if n[0] != c.inPlace+c.misplaced {
			return reply{}, Unclear
		}
	default:
		return reply{}, Unclear
	}
	// "None is in its place" leaves open how many are right.
	saysTooLittle := len(n) == 1 && n[0] == 0 && shape != "#R"
	if saysTooLittle || c.inPlace < 0 || c.misplaced < 0 {
		return reply{}, Unclear
	}
	return newReply(sentenceForm, sentence, c.counts()), ""
}

// shapeOf returns the letters of a sentence's meanings, in their simplest form, and its numbers in order.
// "Two digits are right, but not in place" has the shape #RM.
func shapeOf(sentence []token, digits int) (shape string, numbers []int) {
	for _, t := range sentence {
		if t.meaning == filler || t.kind == symbolToken {
			continue
		}
		shape += string(t.meaning)
		if t.meaning == number {
			numbers = append(numbers, t.value)
		}
	}
	// Of three digits, "all three" is just "all", and "none of the three" is just "none".
	if len(numbers) > 0 && numbers[0] == digits {
		for _, start := range []string{"*#", "#*", "0#", "0O#", "#Z", "#0R"} {
			if strings.HasPrefix(shape, start) {
				shape = strings.Replace(shape, "#", "", 1)
				numbers = numbers[1:]
				break
			}
		}
	}
	// Chinese may put the verb first, as in 对了一个.
	if rest, found := strings.CutPrefix(shape, "R#"); found {
		shape = "#R" + rest
	}
	shape = strings.NewReplacer("NR", "W", "NP", "M", "NB", "?", "B", "").Replace(shape)
	// That the other digits are wrong, or that all of the right ones are in place, adds nothing.
	shape = strings.TrimSuffix(strings.TrimSuffix(shape, "T*W"), "TW")
	return strings.NewReplacer("R*O", "R", "R*", "R", "0O", "0", "*O", "*", "**", "*").Replace(shape), numbers
}
