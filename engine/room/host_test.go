package room

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/report"
	"caicai/engine/rps"
)

// group has a host with a key, who watches, and so many pupils, who are guests.
func group(t *testing.T, rules Rules, size int) (h *Hub, host *visitor, pupils []*visitor) {
	t.Helper()
	h = newHub()
	t.Cleanup(h.Close)
	host = arrive(h, "teacher")
	must(t, host.Open("Teacher", rules), host.Play(Watch{On: true}))
	for i := range size {
		pupils = append(pupils, arrive(h, ""))
		must(t, pupils[i].Join(fmt.Sprint("Pupil ", i), host.View().Code))
	}
	return h, host, pupils
}

func (v *visitor) id() SeatID { return v.View().You.ID }

func (v *visitor) member(id SeatID) Member {
	members := v.View().HostView.Members
	return members[slices.IndexFunc(members, func(m Member) bool { return m.ID == id })]
}

// raceSecret returns the secret of a position in the first race of a seeded hub.
func raceSecret(position int) string {
	race := guess.NewRace(guess.DefaultSetup(), position+1, engine.SeededSource(1).Stream("secret"))
	for racer := range position + 1 {
		race.GiveUp(racer)
	}
	return race.Game(position).Board().Answer.String()
}

func (v *visitor) findSecret() error { return v.Play(Enter{Typed: raceSecret(v.seat.position())}) }

// solve gives the right answer to the puzzle that the visitor has come to.
func (v *visitor) solve() error { return v.Play(Enter{Typed: v.View().Puzzles.Puzzle.answer.String()}) }

func TestAHostWithAKeyStaysTheHostHoweverLongTheyAreAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, host, pupils := group(t, DefaultRules(Race), 2)
		code := host.View().Code
		host.Leave()
		must(t, host.Join("", code))
		if kept := host.Quit(); kept != (KeptSeat{code, true}) {
			t.Errorf("Quit() = %+v, want the room's code %s, as host", kept, code)
		}
		time.Sleep(3 * time.Hour)
		if v := pupils[0].View(); v.HostView != nil || v.Host.Name != "Teacher" {
			t.Fatalf("a pupil's View() = %+v, want Teacher still the host", v)
		}
		host = arrive(h, "teacher")
		must(t, host.Join("", code), host.Play(HandOver{Player: pupils[0].id()}))
		refused(t, host.Play(Close{}), NotNow)

		for _, v := range append(pupils, host) {
			v.Leave()
		}
		time.Sleep(EmptyTimeout - time.Second)
		if openRooms(h) == 0 {
			t.Error("the room has closed early")
		}
		time.Sleep(2 * time.Second)
		refused(t, host.Join("", code), NoSuchRoom)
	})
}

func TestAGuestsRoomKeepsNoReportAndPassesOnIfTheyStayAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHub()
		t.Cleanup(h.Close)
		h.keep = func(u report.Update, _ func(error)) { t.Errorf("a guest's room saves %+v, want nothing", u) }
		host := arrive(h, "")
		other := arrive(h, "")
		must(t, host.Open("Ann", DefaultRules(Race)), other.Join("Bob", host.View().Code))
		must(t, host.Play(Start{}), host.findSecret(), host.Play(Stop{}))
		rejoin := host.View().Rejoin
		if kept := host.Quit(); kept != (KeptSeat{}) {
			t.Errorf("Quit() = %+v, want no code to print for a host", kept)
		}

		time.Sleep(GracePeriod - time.Second)
		refused(t, other.Play(Start{}), NotNow)
		time.Sleep(2 * time.Second)
		back := arrive(h, "")
		must(t, back.Join("", rejoin))
		if v := back.View(); v.HostView != nil || v.Host.Name != "Bob" || v.You.Score != 2 {
			t.Errorf("the old host's View() = %+v, want their 2 points, and Bob as the host", v)
		}
	})
}

func TestARemovedNameLeavesTheReport(t *testing.T) {
	h, host, pupils := group(t, DefaultRules(Race), 2)
	var names map[int]string
	h.keep = func(u report.Update, done func(error)) {
		names = u.Names
		done(nil)
	}
	removed := pupils[0].id()
	must(t, host.Play(Start{}), host.Play(Stop{}), host.Play(Remove{Player: removed}))
	if got := names[int(removed)]; got != "#2" {
		t.Errorf("the report names the removed player %q, want #2", got)
	}
}

func TestPointsLastAsLongAsTheRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, host, pupils := group(t, DefaultRules(Race), 2)
		must(t, host.Play(Start{}), pupils[0].findSecret(), host.Play(Stop{}), host.Play(Lock{On: true}))
		rejoin := pupils[0].Quit().Code
		time.Sleep(20 * GracePeriod)
		back := arrive(h, "")
		refused(t, back.Join("New", host.View().Code), Locked)
		must(t, back.Join("", rejoin), host.Play(SetRules{Rules: DefaultRules(PuzzleRace)}))
		if v := back.View(); v.You.Score != 2 || v.Totals[0].ID != v.You.ID {
			t.Errorf("View() = %+v, want 2 points and the top of the totals", v)
		}
	})
}

func TestANameThatWasRemovedOrIsUnapprovedIsSeenByNobodyElse(t *testing.T) {
	h, host, pupils := group(t, DefaultRules(Race), 2)
	code := host.View().Code
	removed := pupils[1].id()
	must(t, host.Play(Start{}), host.Play(Remove{Player: removed}))
	again := arrive(h, "")
	other := arrive(h, "")
	must(t, again.Join("PUPIL 1", code), host.Play(ApproveNames{On: true}), other.Join("Other", code))
	v := pupils[0].View()
	for _, p := range slices.Concat(v.Seated, v.Players) {
		if !slices.Contains([]string{"Teacher", "Pupil 0", ""}, p.Name) {
			t.Errorf("%q is on show", p.Name)
		}
	}
	refused(t, other.Play(Enter{Typed: "1234"}), NotNow)
	refused(t, pupils[1].Join("", code), Removed)
	must(t, host.Play(Rename{Player: other.id(), Name: "Dee"}), host.Play(Approve{Player: other.id()}))
	must(t, host.Play(Admit{Player: other.id()}), other.findSecret())
	must(t, host.Play(Approve{Player: removed}), pupils[1].Join("", code))
	v = other.View()
	if v.You.Name != "Dee" || v.Race.Standings[0].Place != 1 || again.View().Phase != AwaitingApproval {
		t.Errorf("View() = %+v, want Dee in first place, and the other still at the door", v)
	}
}

func TestADroppedGuestIsGivenTheirBoardBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, host, pupils := group(t, DefaultRules(Race), 2)
		seat := pupils[0].id()
		oldCode := pupils[0].View().Rejoin
		must(t, host.Play(Start{}), pupils[0].Play(Enter{Typed: "1023"}))
		pupils[0].Drop()
		time.Sleep(3 * GracePeriod)
		back := arrive(h, "")
		must(t, back.Join("Me again", host.View().Code), host.Play(GiveSeat{Seat: seat, To: back.id()}))
		if v := back.View(); v.You.Name != "Pupil 0" || len(v.Race.Board.Turns) != 1 || len(v.Seated) != 3 {
			t.Errorf("after GiveSeat, View() = %+v, want Pupil 0 with one turn, of 3 seated", v)
		}
		refused(t, arrive(h, "").Join("", oldCode), NoSuchSeat)
	})
}

func TestOnlyAHostWhoDoesNotPlaySeesABoard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, host, pupils := group(t, DefaultRules(Race), 2)
		must(t, host.Play(Start{}))
		time.Sleep(stuckOnGuess)
		must(t, pupils[0].Play(Enter{Typed: "1023"}))
		if peek, err := host.Peek(pupils[0].id()); err != nil || len(peek.Turns) != 1 {
			t.Errorf("Peek = %+v, %v; want one turn", peek, err)
		}
		if host.member(pupils[0].id()).Stuck || !host.member(pupils[1].id()).Stuck {
			t.Errorf("HostView = %+v, want only the pupil who has not guessed to be stuck", host.View().HostView)
		}
		must(t, host.Play(HandOver{Player: pupils[1].id()}))
		_, err := pupils[1].Peek(pupils[0].id())
		refused(t, err, NotNow)
		refused(t, pupils[1].Play(Admit{Player: host.id()}), NotNow)
	})
}

func TestGuessingDoesNotPayInAPuzzleRaceAndTheClockEndsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rules := smallRules(PuzzleRace)
		rules.Time = 5 * time.Minute
		_, host, pupils := group(t, rules, 3)
		must(t, host.Play(starting(host)))
		hasty := pupils[0]
		careful := pupils[1]
		slow := pupils[2]
		if hasty.Play(Enter{Typed: hasty.View().Puzzles.Puzzle.Clues()[0].Guess.String()}) == nil {
			t.Fatal("a wrong answer was taken")
		}
		must(t, hasty.solve())
		time.Sleep(time.Minute)
		must(t, careful.Play(Hint{}), careful.solve())
		time.Sleep(time.Minute)
		must(t, hasty.solve(), slow.Play(Skip{}))
		time.Sleep(rules.Time)
		want := []PuzzleStanding{
			{Racer: 1, Done: 2, Solved: 1, Took: time.Minute, Place: 1, Points: 3},
			{Racer: 0, Done: 2, Solved: 1, Took: 2 * time.Minute, Place: 2, Points: 2},
			{Racer: 2, Done: 2},
		}
		v := host.View()
		allMissedTwice := slices.Equal(v.Puzzles.Missed, []int{2, 2})
		if v.Phase != Finished || !slices.Equal(v.Puzzles.Standings, want) || !allMissedTwice {
			t.Errorf("View().Puzzles = %+v, want it finished as %+v, with each missed twice", v.Puzzles, want)
		}
	})
}

// champion names the winner of a knockout's last round, if it has one.
func champion(v View) string {
	final := v.Bracket.Rounds[len(v.Bracket.Rounds)-1][0]
	if final.Winner == Nobody {
		return ""
	}
	return v.Players[final.Winner].Name
}

func TestAKnockoutOfAnySizeHasOneChampion(t *testing.T) {
	for _, size := range []int{3, 4, 5, 11, 33, 64} {
		synctest.Test(t, func(t *testing.T) {
			_, host, pupils := group(t, smallRules(Knockout), size)
			must(t, host.Play(Start{}))
			matches := 0
			for range 7 {
				for _, p := range pupils {
					if m := p.View().Match; m != nil && m.Ended == nil {
						must(t, p.Play(Throw{Throw: rps.Throw(m.Side)}))
						matches += int(m.Side)
					}
				}
				time.Sleep(roundPause)
				synctest.Wait()
			}
			v := host.View()
			if v.Phase != Finished || matches != size-1 || champion(v) == "" || v.Totals[0].Score != 0 {
				t.Errorf("%d players played %d matches, for the totals %+v; want %d matches, a champion and no points",
					size, matches, v.Totals, size-1)
			}
		})
	}
}

func TestInAKnockoutWhoeverStallsIsOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, host, pupils := group(t, smallRules(Knockout), 4)
		must(t, host.Play(Start{}), pupils[2].Play(Throw{}))
		time.Sleep(ThrowTimeout + roundPause + time.Second)
		if v := host.View(); v.Phase != Finished || champion(v) != "Pupil 2" {
			t.Errorf("View().Bracket = %+v, want Pupil 2 to be the champion", v.Bracket)
		}
	})
}

func TestAStalledGameOfTwoCanBeClaimed(t *testing.T) {
	for kind, c := range map[Kind]struct {
		move    Move
		timeout time.Duration
	}{Match: {Throw{}, ThrowTimeout}, Duel: {Enter{Typed: "1234"}, GuessTimeout}} {
		synctest.Test(t, func(t *testing.T) {
			_, ann, bob := meet(t, kind)
			time.Sleep(time.Hour)
			refused(t, ann.Play(Claim{}), NotNow)
			must(t, bob.Play(c.move))
			time.Sleep(c.timeout - time.Second)
			refused(t, bob.Play(Claim{}), NotNow)
			if stall := ann.View().Stall; stall == nil || !stall.Yours || time.Until(stall.Until) != time.Second {
				t.Fatalf("%s: View().Stall = %+v, want her own, with a second left", kind, stall)
			}
			time.Sleep(time.Second)
			refused(t, ann.Play(Claim{}), NotNow)
			must(t, bob.Play(Claim{}))
			if bob.View().You.Score != 1 {
				t.Errorf("%s: after Claim, the score is %d, want 1", kind, bob.View().You.Score)
			}
		})
	}
}

func TestTwoFriendsChangeTheGameOnlyIfBothAgree(t *testing.T) {
	_, ann, bob := meet(t, Match)
	must(t, ann.Play(GiveUp{}), ann.Play(Rematch{}), bob.Play(SetRules{Rules: DefaultRules(Duel)}))
	if ann.View().Phase != Finished {
		t.Fatal("a game began that Ann has not agreed to")
	}
	must(t, ann.Play(Rematch{}))
	if v := bob.View(); v.Duel == nil || v.You.Score != 1 {
		t.Errorf("View() = %+v, want a duel, and the score of 1 kept", v)
	}
}
