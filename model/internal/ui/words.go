package ui

import (
	"unicode"

	"caicai/engine"
	"caicai/model/internal/input"
	"caicai/model/internal/play"
)

// words gathers what an input method sends, a character at a time, into the
// names of throws. An Enter straight after belongs to the word, and must not
// throw once more.
type words struct {
	// pending is the start of a name.
	pending string
	// threw says that the last word was a throw.
	threw bool
	// thisKey and lastKey say which keys came from an input method.
	thisKey, lastKey bool
}

func (w *words) nextKey() {
	if w.thisKey, w.lastKey = false, w.thisKey; !w.lastKey {
		w.pending = ""
	}
}

// add returns a key, or the word that it completes. whole is false if more may come.
func (w *words) add(k input.Key) (typed string, whole bool) {
	typed = k.String()
	if w.lastKey && engine.FoldNumber(typed) == "" { // a full stop after the word
		w.thisKey = true
		return "", false
	}
	if w.thisKey, w.threw = k.Runes[0] > unicode.MaxASCII, false; !w.thisKey {
		return typed, true
	}
	if play.BeginsThrow(w.pending + typed) {
		typed = w.pending + typed
	}
	if _, isThrow := play.ThrowFor([3]string{}, typed); !isThrow && play.BeginsThrow(typed) {
		w.pending = typed
		return "", false
	}
	w.pending = ""
	return typed, true
}

// end takes an Enter. It reports whether that ends a word, and if the word threw.
func (w *words) end() (ends, threw bool) { return w.lastKey, w.threw }
