package views

import (
	"caicai/engine"
	"caicai/engine/rps"
	"caicai/views/text"
)

// roundMemos hold the parts of a match's screen. A throw draws seven frames, in which
// only the hands move, and those go through the same six poses every time.
type roundMemos struct {
	scoreboards *memo[scoreboardKey, []string]
	hands       *memo[handsKey, []string]
	throws      *memo[throwsKey, []string]
	meters      *memo[meterKey, string]
}

type (
	scoreboardKey struct {
		width int
		setup rps.Setup
		names engine.Names
		score rps.Score
	}
	handsKey struct {
		width            int
		player, opponent rps.Throw
		left, right      style
		names, words     [2]string
		raised           bool
	}
	throwsKey struct {
		width, height, chosen int
		keys                  text.ThrowKeys
	}
	meterKey struct{ width, read, of int }
)

func newRoundMemos() roundMemos {
	const few = 3
	return roundMemos{
		scoreboards: &memo[scoreboardKey, []string]{size: 1}, hands: &memo[handsKey, []string]{size: rememberedPoses},
		throws: &memo[throwsKey, []string]{size: few}, meters: &memo[meterKey, string]{size: few},
	}
}
