package play

import (
	"slices"
	"strings"
	"unicode"

	"caicai/engine"
	"caicai/engine/rps"
	"caicai/views/text"
)

// ThrowFor returns the throw that a folded key or word stands for.
func ThrowFor(keys text.ThrowKeys, typed string) (rps.Throw, bool) {
	typed = engine.FoldNumber(typed)
	switch typed {
	case "":
		return 0, false
	case keys[rps.Rock], "r", "1":
		return rps.Rock, true
	case keys[rps.Scissors], "2":
		return rps.Scissors, true
	case keys[rps.Paper], "3":
		return rps.Paper, true
	}
	for t, id := range throwWords() {
		if slices.Contains(text.Words(id, typed), typed) {
			return rps.Throw(t), true
		}
	}
	return 0, false
}

// BeginsThrow reports whether more typing could make text the name of a throw.
func BeginsThrow(typed string) bool {
	beginsWithTyped := func(word string) bool { return strings.HasPrefix(word, typed) }
	return slices.ContainsFunc(throwWords(), func(id text.ID) bool {
		return slices.ContainsFunc(text.Words(id, typed), beginsWithTyped)
	})
}

// MeansQuit reports whether text is the key q, or a word that stands for it.
func MeansQuit(typed string) bool {
	typed = engine.FoldNumber(typed)
	return slices.Contains(text.Words("typed.quit", typed), typed)
}

// IsZhuyin reports whether text is Zhuyin letters alone, which is what letter keys send in that input mode.
func IsZhuyin(typed string) bool {
	const toneMarks = "ˊˇˋ˙"
	isOther := func(r rune) bool { return !unicode.Is(unicode.Bopomofo, r) && !strings.ContainsRune(toneMarks, r) }
	return typed != "" && !strings.ContainsFunc(typed, isOther)
}

// throwWords is indexed by rps.Throw.
func throwWords() []text.ID { return []text.ID{"typed.rock", "typed.paper", "typed.scissors"} }

// Reply is what text entered at a yes-or-no question amounts to.
type Reply uint8

// The replies.
const (
	Unclear Reply = iota
	Yes
	No
	// NextGuess means yes, and is itself the next guess.
	NextGuess
	// ThirdChoice is the answer that a few questions have beside yes and no.
	ThirdChoice
)

// ReadReply reads folded text entered at a question. Only "go on?" accepts a
// guess, and passes its count of digits; other questions pass 0.
func ReadReply(typed string, guessDigits int) Reply {
	typed = strings.TrimRight(engine.FoldNumber(typed), "!")
	switch {
	case typed == "":
	case typed == "1" || slices.Contains(text.Words("typed.yes", typed), typed):
		return Yes
	case typed == "0" || slices.Contains(text.Words("typed.no", typed), typed):
		return No
	case typed == "2":
		return ThirdChoice
	case guessDigits > 0 && len(typed) >= guessDigits && engine.HasOnlyDigits(typed):
		return NextGuess
	}
	return Unclear
}
