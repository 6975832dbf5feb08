package ui

import (
	"errors"

	"caicai/engine/room"
	"caicai/views"
	"caicai/views/text"
)

// RoomRefusal says why a room did not take something.
func RoomRefusal(look *views.Look, err error) string {
	if refusal, ok := errors.AsType[room.Refusal](err); ok {
		return look.Text.Say("room_refusal." + text.ID(refusal))
	}
	return look.Text.Refusal(err)
}
