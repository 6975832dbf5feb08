package guess

import (
	"math/rand/v2"
	"testing"
)

func TestDeprecatedNamesStillWork(t *testing.T) {
	g := New(NewSetup(FriendMode, Classic()), rand.New(rand.NewPCG(1, 1)))
	if g.Seat() != 1 || g.SeatToType() != 0 {
		t.Errorf("side %d needs a secret, and side %d is to type it", g.Seat(), g.SeatToType())
	}
	_, _ = g.Enter("1234"), g.Enter("5678")
	g.Note(7)
	if g.Board().Notes[7] != MarkedOut {
		t.Errorf("the notes are %v", g.Board().Notes)
	}
}
