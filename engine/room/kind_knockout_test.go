package room

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"caicai/engine/rps"
)

func TestAWinnerWhoHasWithdrawnDoesNotGoOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, host, pupils := group(t, smallRules(Knockout), 4)
		must(t, host.Play(Start{}))
		for _, p := range pupils {
			must(t, p.Play(Throw{Throw: rps.Throw(p.View().Match.Side)}))
		}
		semifinals := host.View().Bracket.Rounds[0]
		must(t, pupils[semifinals[0].Winner].Play(GiveUp{}))
		time.Sleep(roundPause)
		synctest.Wait()

		stayed := semifinals[1].Winner
		want := []Pairing{{Players: [2]int{Nobody, stayed}, Over: true, Winner: stayed}}
		if got := host.View().Bracket.Rounds[1]; !slices.Equal(got, want) {
			t.Errorf("after a finalist gave up, the final is %+v, want a bye: %+v", got, want)
		}
	})
}
