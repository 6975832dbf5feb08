package ui

import (
	"unicode"

	"caicai/engine"
	"caicai/model/play"
	"caicai/model/terminal/input"
	"caicai/views/text"
)

// words gathers what an input method sends, a character at a time, into the
// names of throws. An Enter straight after belongs to the word, and must not
// throw once more.
type words struct {
	// pending is the start of a name.
	pending string
	// last is the latest whole word, which may also be the start of a longer name.
	last string
	// threw says that the last word was a throw.
	threw bool
	// inWord is set if the key being handled came from an input method, and afterWord if the one before it did.
	inWord, afterWord bool
}

// nextKey is called before each key.
func (w *words) nextKey() {
	w.afterWord = w.inWord
	w.inWord = false
	if !w.afterWord {
		w.pending = ""
	}
}

// add returns a key, or the word that it completes. whole is false if more may come.
func (w *words) add(k input.Key) (typed string, whole bool) {
	typed = k.String()
	isFullStop := engine.FoldNumber(typed) == ""
	_, lengthensName := play.ThrowFor(text.ThrowKeys{}, w.last+typed)
	if w.afterWord && (isFullStop || w.threw && lengthensName) {
		w.inWord = true
		return "", false
	}
	w.threw = false
	w.inWord = k.Runes[0] > unicode.MaxASCII
	if !w.inWord {
		return typed, true
	}
	if play.BeginsThrow(w.pending + typed) {
		typed = w.pending + typed
	}
	if _, isThrow := play.ThrowFor(text.ThrowKeys{}, typed); !isThrow && play.BeginsThrow(typed) {
		w.pending = typed
		return "", false
	}
	w.pending = ""
	w.last = typed
	return typed, true
}
