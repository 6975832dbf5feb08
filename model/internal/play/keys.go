package play

import (
	"strings"

	"caicai/engine/rps"
	"caicai/views/text"
)

// ThrowFor returns the throw that a folded key or word stands for.
func ThrowFor(keys text.ThrowKeys, typed string) (rps.Throw, bool) {
	switch typed {
	case keys[rps.Rock], "r", "1", "rock", "石头", "锤子":
		return rps.Rock, true
	case keys[rps.Scissors], "2", "scissors", "剪刀":
		return rps.Scissors, true
	case keys[rps.Paper], "3", "paper", "布":
		return rps.Paper, true
	}
	return 0, false
}

// Reply is what text entered at a yes-or-no question amounts to.
type Reply uint8

// The replies.
const (
	Unclear Reply = iota
	Yes
	No
	// NextGuess means yes, and is itself the next guess.
	NextGuess
)

// ReadReply reads folded text entered at a question. Only "go on?" accepts a
// guess, and passes its count of digits; other questions pass 0.
func ReadReply(typed string, guessDigits int) Reply {
	switch typed {
	case "1", "y", "yes", "是":
		return Yes
	case "0", "n", "no", "否":
		return No
	}
	if guessDigits > 0 && len(typed) >= guessDigits && strings.Trim(typed, "0123456789") == "" {
		return NextGuess
	}
	return Unclear
}
