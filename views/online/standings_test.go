package online

import (
	"strings"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/room"
	"caicai/views"
	"caicai/views/text"
)

func TestANoticeLeavesTheButtonsInView(t *testing.T) {
	const notice = "The host has left, and you are the host now. " +
		"Start when everyone is here, or leave the room to them."
	for _, size := range [][2]int{{40, 12}, {40, 18}, {80, 24}} {
		l := views.Uncoloured(text.New(text.English), true).Sized(size[0], size[1])
		page := Unplayed(l, "Race", "", views.Choices{Labels: []string{"Rematch", "Menu"}})
		frame, _ := l.Frame(page, 0, notice, "")
		if !strings.Contains(frame, "Rematch") || !strings.Contains(frame, "The host has left") {
			t.Errorf("at %v:\n%s", size, frame)
		}
	}
}

func TestTheStandingsHaveOneRowSize(t *testing.T) {
	l := views.Uncoloured(text.New(text.English), true).Sized(120, 40)
	for count := 1; count <= 30; count++ {
		view := room.View{Phase: room.Playing, Players: make([]room.Player, count), Race: &room.RaceView{}}
		for i := range count {
			view.Race.Standings = append(view.Race.Standings, guess.Standing{Racer: i, Guesses: 1})
		}
		page := strings.Join(Standings{Room: Room{View: view}}.Page(l).Body, "\n")
		if large := strings.Count(page, "##"); large != 0 && large != count || count == 1 && large == 0 {
			t.Errorf("%d of %d rows are large", large, count)
		}
	}
}
