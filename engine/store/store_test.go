package store

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/rps"
	"caicai/engine/solver"
)

var epoch = time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t testing.TB, folder string) *Store {
	t.Helper()
	s := Open(folder)
	t.Cleanup(s.Close)
	return s
}

func newMatch(rival rps.Rival, when time.Time) Game {
	return Game{ID: NewID(when), Origin: Dealt, Match: rps.NewMatch(rps.Setup{Opponent: rival}, "")}
}

// throw plays rounds against rock, saving after each.
func throw(s *Store, g Game, throws string) {
	for _, letter := range throws {
		t, _ := rps.ParseThrow(letter)
		_ = g.Match.Add(rps.Round{Player: t})
		s.Save(g, g.ID.Started(), g.Match.Setup().Opponent == rps.ReaderRival)
	}
}

func thrown(rounds []rps.Round) string {
	var letters strings.Builder
	for _, r := range rounds {
		letters.WriteString(r.Player.String())
	}
	return letters.String()
}

// played returns a game won in so many guesses, or given up if that is 0.
func played(setup guess.Setup, guesses int, when time.Time) Game {
	g := guess.New(setup, rand.New(rand.NewPCG(1, 1)))
	secret := g.Record().Events[0].Number
	for i := 0; len(g.Board().Turns) < guesses-1; i++ {
		if n := setup.Nth(i); n != secret {
			_ = g.Enter(n.String())
			g.Reply(true)
		}
	}
	if guesses == 0 {
		g.GiveUp()
		g.Reply(false)
	} else {
		_ = g.Enter(secret.String())
	}
	return Game{ID: NewID(when), Origin: Dealt, Guess: g}
}

func TestGuessStatisticsKeepRulesApartAndLeaveOutWhatDoesNotCount(t *testing.T) {
	s := open(t, t.TempDir())
	for i, guesses := range []int{4, 6, 6, 0, 8} {
		setup := guess.DefaultSetup()
		setup.Remind = i // no other game for that
		g := played(setup, guesses, epoch)
		s.Save(g, epoch, false)
		s.Save(g, epoch, false)
	}
	s.Save(played(guess.DefaultSetup().WithMax(5), 2, epoch), epoch, false)
	for _, origin := range []Origin{Seeded, Challenged} {
		g := played(guess.DefaultSetup(), 1, epoch)
		g.Origin = origin
		s.Save(g, epoch, false)
	}
	assisted := guess.New(guess.DefaultSetup(), rand.New(rand.NewPCG(1, 1)))
	_ = assisted.Enter("1023")
	assisted.Hint()
	assisted.GiveUp()
	s.Save(Game{ID: NewID(epoch), Origin: Dealt, Guess: assisted}, epoch, false)

	records := must(s.Statistics("2026-03-01")).Guess
	want := GuessRecord{
		GuessTotal{records[0].Setup, 5, 4, 1, 3, []int{0, 0, 0, 1, 0, 2, 0, 1}, []int{4, 6, 6, 8}},
		0.8, new(6.0), new(23283.0 / 4536),
	}
	if len(records) != 2 || !reflect.DeepEqual(records[0], want) || records[1].Setup.Max != 5 {
		t.Errorf("records %s, want first %s", encode(records), encode(want))
	}
}

func TestRoundsCountAsTheyArePlayedAndGoWithADiscardedMatch(t *testing.T) {
	s := open(t, t.TempDir())
	ended := newMatch(rps.RandomRival, epoch)
	dropped := newMatch(rps.RandomRival, epoch)
	throw(s, ended, "PPS")
	ended.Match.End()
	s.Save(ended, epoch, false)
	throw(s, dropped, strings.Repeat("R", 25))
	stats := must(s.Statistics("2026-03-01"))
	want := []MatchTotal{{rps.RandomRival, Tally{1, 0, 0}, Tally{2, 1, 25}}}
	if !slices.Equal(stats.RPS, want) || len(stats.Habits) == 0 {
		t.Errorf("Statistics = %s, want the totals %v and a habit", encode(stats), want)
	}
	s.Discard(dropped.ID)
	s.Discard(ended.ID)
	stats = must(s.Statistics("2026-03-01"))
	want = []MatchTotal{{rps.RandomRival, Tally{1, 0, 0}, Tally{2, 1, 0}}}
	if !slices.Equal(stats.RPS, want) || len(stats.Habits) > 0 {
		t.Errorf("after Discard, Statistics = %s, want the totals %v and no habit", encode(stats), want)
	}
}

func TestAGameGivenUpHasNoPlaceInTheChartOfSkill(t *testing.T) {
	s := open(t, t.TempDir())
	for skill, guesses := range map[int]int{100: 0, 60: 5} {
		g := played(guess.DefaultSetup(), guesses, epoch)
		s.Save(g, epoch, false)
		s.SaveRating(g.ID, solver.Rating{Skill: skill})
	}
	if skills := must(s.Skills(solver.AtOnce)); !slices.Equal(skills, []int{60}) {
		t.Errorf("the chart has %v", skills)
	}
}

func TestAPuzzleStreakEndsWithAnyPuzzleThatIsNotClean(t *testing.T) {
	for name, spoil := range map[string]func(*puzzle.Puzzle){
		"a hint":         (*puzzle.Puzzle).Hint,
		"giving up":      (*puzzle.Puzzle).GiveUp,
		"a wrong answer": func(p *puzzle.Puzzle) { _ = p.Enter(p.Clues()[0].Guess.String()) },
	} {
		s := InMemory()
		for i := range 4 {
			easy := puzzle.Setup{Level: puzzle.Easy, Rules: guess.Rules{Digits: 3}}
			p := puzzle.Deal(easy.Spec(), rand.New(rand.NewPCG(1, 1)))
			if i == 2 {
				spoil(p)
			}
			_ = p.Enter(p.Answer().String())
			s.Save(Game{ID: NewID(epoch), Origin: Dealt, Puzzle: p}, epoch, false)
		}
		if total := must(s.PuzzleTotal(puzzle.Easy)); total.Streak != 1 || total.BestStreak != 2 || total.Clean != 3 {
			t.Errorf("after %s: %+v", name, total)
		}
		s.Close()
	}
}

func TestDailyStreak(t *testing.T) {
	s := open(t, t.TempDir())
	for day, guesses := range map[guess.Day]int{
		"2026-02-26": 3, "2026-02-27": 3, "2026-02-28": 3, "2026-03-01": 3, "2026-03-02": 0,
		"2026-03-03": 3, "2026-03-07": 3, "2026-03-08": 3, "2026-03-09": 3,
	} {
		noon := must(time.Parse(time.DateTime, string(day)+" 12:00:00"))
		s.Save(played(guess.DailySetup(day), guesses, noon), noon, false)
	}
	s.Save(played(guess.DailySetup("2026-03-02"), 1, epoch), epoch, false) // a second attempt, from another copy
	for today, want := range map[guess.Day]Streak{"2026-03-09": {3, 4}, "2026-03-10": {3, 4}, "2026-03-11": {0, 4}} {
		if got := must(s.Streak(today)); got != want {
			t.Errorf("on %s: %+v, want %+v", today, got, want)
		}
	}
}

func TestLessonsAreTheLatestRoundsOfEarlierReaderMatches(t *testing.T) {
	s := open(t, t.TempDir())
	var last Game
	for i, throws := range []string{"RRP", "PPP", "SSR", "PPP"} {
		rival := []rps.Rival{rps.ReaderRival, rps.RandomRival, rps.ReaderRival, rps.ReaderRival}[i]
		last = newMatch(rival, epoch.AddDate(0, 0, i))
		throw(s, last, throws)
	}
	if got := thrown(must(s.RememberedRounds(last.ID, 5))); got != "RPSSR" {
		t.Errorf("lessons %s", got)
	}
}

func TestLeavingALimitedMatchEarly(t *testing.T) {
	for rival, want := range map[rps.Rival]struct {
		matches Tally
		outcome string
	}{rps.RandomRival: {Tally{Losses: 1}, "loss"}, rps.FriendRival: {Tally{}, "abandoned"}} {
		t.Run(string(rival), func(t *testing.T) {
			s := open(t, t.TempDir())
			g := Game{ID: NewID(epoch), Origin: Dealt, Match: rps.NewMatch(rps.Setup{Opponent: rival, FirstTo: 5}, "")}
			throw(s, g, "P")
			s.Discard(g.ID) // which must not make it vanish
			g.Match.End()
			s.Save(g, epoch, false)
			matches := must(s.Statistics("")).RPS[0].Matches
			export := must(s.Load(g.ID)).Export()
			if matches != want.matches || export.Outcome != want.outcome || !export.Abandoned {
				t.Errorf("matches %+v, export %s", matches, encode(export))
			}
		})
	}
}

func TestTheMigrationFindsTheLeastReadMatch(t *testing.T) {
	folder := t.TempDir()
	s := Open(folder)
	for _, throws := range []string{strings.Repeat("SP", 10), strings.Repeat("SPPP", 6), "PPP"} {
		g := newMatch(rps.ReaderRival, epoch)
		throw(s, g, throws)
		g.Match.End()
		s.Save(g, epoch, false)
	}
	kept := must(s.Bests())
	s.Close()
	execute(t, folder, backToVersion2+`;
		DROP INDEX games_rated; UPDATE totals SET total = json_remove(total, '$.least_read');
		PRAGMA user_version = 1`)
	if found := must(open(t, folder).Bests()); encode(found) != `{"least_read":25}` || encode(kept) != encode(found) {
		t.Errorf("kept %s, found %s", encode(kept), encode(found))
	}
}

func TestAFileThatIsReplacedBetweenTwoMovesGetsTheSecond(t *testing.T) {
	folder := t.TempDir()
	s := OpenWithQuota(folder, 1<<20)
	defer s.Close()
	g := Game{ID: NewID(time.Now()), Origin: Dealt, Match: rps.NewMatch(rps.DefaultSetup(), "")}
	move := func() {
		must(0, g.Match.Add(rps.Round{}))
		s.Save(g, time.Now(), false)
		s.Flush(t.Context())
	}
	move()
	move()
	path := filepath.Join(folder, fileName)
	must(0, os.WriteFile(path+".copy", must(os.ReadFile(path)), 0o600))
	must(0, os.Rename(path+".copy", path))
	move()
	other := OpenForReading(folder)
	defer other.Close()
	if rounds := must(other.Load(g.ID)).Match.Rounds(); len(rounds) != 3 {
		t.Errorf("%d rounds are in the file", len(rounds))
	}
}

func TestAGameThatAnEarlierReleaseRatedIsRatedAgainOnce(t *testing.T) {
	folder := t.TempDir()
	g := played(guess.DefaultSetup(), 5, epoch)
	s := Open(folder)
	s.Save(g, epoch, false)
	s.Close()
	execute(t, folder, `UPDATE games SET entry = json_set(entry, '$.guess.rating', json('{"skill":99,"luck":1}'));
		PRAGMA user_version = 3`)
	want := []int{solver.RateBoard(guess.Classic(), g.Guess.Board()).Skill}
	for _, c := range []struct {
		name      string
		open      func(string) *Store
		wantTurns int
	}{{"reading", OpenForReading, 1}, {"playing", Open, 1}, {"playing again", Open, 0}} {
		turns := 0
		s := c.open(folder)
		got, err := s.Skills(func(rules guess.Rules, work func()) bool {
			turns++
			return solver.AtOnce(rules, work)
		})
		s.Close()
		if err != nil || !slices.Equal(got, want) || turns != c.wantTurns {
			t.Errorf("%s: Skills() = %v, %v in %d turns; want %v in %d", c.name, got, err, turns, want, c.wantTurns)
		}
	}
}
