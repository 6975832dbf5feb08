package plain

import (
	"cmp"
	"slices"

	"caicai/engine"
)

// askName asks what the leaderboard should call a visitor. A script does not expect the
// question, so a line that is a move is kept for the game, and the name waits for another day.
func (c *console) askName() {
	offered := c.player.Visit.User
	for {
		c.print(c.Say("name.for_leaderboard"))
		if offered != "" {
			c.print(c.Say("plain.offered_name", offered))
		}
		typed, ok := c.readWith(c.in.NextAsTyped)
		if !ok {
			return
		}
		if isMove(typed) {
			c.unread = engine.Squeeze(typed)
			return
		}
		name, fits := engine.CleanName(typed)
		name = cmp.Or(name, offered)
		if !fits {
			c.print(c.Say("name.too_long", engine.MaxNameWidth, engine.MaxNameWidth/2))
		} else if name != "" {
			c.player.Rename(name)
			return
		}
	}
}

func isMove(typed string) bool {
	typed = engine.FoldNumber(typed)
	isNumber := typed != "" && engine.HasOnlyDigits(typed)
	return isNumber || slices.Contains([]string{"h", "i", "?", "q"}, typed)
}
