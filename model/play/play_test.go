package play

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/leaderboard"
	"caicai/engine/puzzle"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/views/text"
)

const today, yesterday guess.Day = "2026-03-08", "2026-03-07"

func newPlayer(t *testing.T, source *engine.Source) *Player {
	data := store.InMemory()
	t.Cleanup(data.Close)
	return NewPlayer(Options{}, source, data, func() time.Time { return today.Date().Add(time.Hour) })
}

func (p *Player) open(t *testing.T, r GameRequest) store.Game {
	t.Helper()
	g, err := p.Opening(r).Open()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func secretOf(g store.Game) string { return g.Guess.Record().Events[0].Number.String() }

// miss makes one wrong guess.
func miss(g store.Game) {
	if secretOf(g) == "1023" {
		_ = g.Guess.Enter("1024")
	} else {
		_ = g.Guess.Enter("1023")
	}
}

// A recordingHost notes the days that are posted to it.
type recordingHost struct{ posted []guess.Day }

func (h *recordingHost) DealPuzzle(day guess.Day) *puzzle.Puzzle {
	return puzzle.Daily(day, []byte("key"))
}

func (h *recordingHost) Deal(day guess.Day) *guess.Game {
	return guess.NewPrivateDaily(day, []byte("key"))
}
func (h *recordingHost) Post(_ *store.Store, day guess.Day) { h.posted = append(h.posted, day) }
func (h *recordingHost) Release()                           {}

func (h *recordingHost) Leaderboard(*store.Store, guess.Day, string) (leaderboard.Tables, error) {
	return leaderboard.Tables{}, nil
}

func (h *recordingHost) Solve(context.Context, guess.Rules, func()) bool { return false }

func TestEachRequestGivesItsOrigin(t *testing.T) {
	challenge, _ := guess.ParseChallenge("JWYH-HQFN-ERYX")
	for _, c := range []struct {
		request         GameRequest
		usually, seeded store.Origin
	}{
		{NewMatch{Setup: rps.DefaultSetup()}, store.Dealt, store.Seeded},
		{NewGuess{Setup: guess.DefaultSetup()}, store.Dealt, store.Seeded},
		{
			NewPuzzle{Setup: puzzle.Setup{Level: puzzle.Medium, Rules: guess.Rules{Digits: 3}}},
			store.Dealt,
			store.Seeded,
		},
		{OpenDaily{}, store.Dealt, store.Dealt},
		{OpenDaily{Day: yesterday}, store.Archive, store.Archive},
		{AcceptChallenge{Challenge: challenge}, store.Challenged, store.Challenged},
	} {
		usually := newPlayer(t, engine.NewSource()).open(t, c.request).Origin
		seeded := newPlayer(t, engine.SeededSource(1)).open(t, c.request).Origin
		if usually != c.usually || seeded != c.seeded {
			t.Errorf("%+v is %s, and with a seed %s", c.request, usually, seeded)
		}
	}
}

func TestASeedDrivesNoGameThatCounts(t *testing.T) {
	computersPlay := func(origin store.Origin) (throws []rps.Throw, move uint64) {
		p := newPlayer(t, engine.SeededSource(1))
		g := store.Game{ID: 1, Origin: origin, Match: rps.NewMatch(rps.DefaultSetup(), "")}
		p.AttachComputer(g)
		for range 40 {
			round, _ := g.Match.Play(rps.Rock)
			throws = append(throws, round.Opponent)
		}
		return throws, p.MoveStream(g).Uint64()
	}
	for origin, repeats := range map[store.Origin]bool{store.Seeded: true, store.Dealt: false} {
		firstThrows, firstMove := computersPlay(origin)
		secondThrows, secondMove := computersPlay(origin)
		if slices.Equal(firstThrows, secondThrows) != repeats || (firstMove == secondMove) != repeats {
			t.Errorf("a game that is %s should repeat: %v", origin, repeats)
		}
	}
}

func TestASeededRunLeavesNoChoiceBehindAndResumesOnlyItsOwn(t *testing.T) {
	p := newPlayer(t, engine.SeededSource(1))
	g := p.open(t, NewGuess{Setup: guess.NewSetup(guess.EvilMode, guess.Classic())})
	if p.Store.Settings() != store.DefaultSettings() || p.Offers(new(g.Entry())) {
		t.Errorf("the saved settings are %+v", p.Store.Settings())
	}
	p.ForceSave(g)
	if !p.Offers(new(g.Entry())) {
		t.Error("its own game is not offered")
	}
}

func TestADayHasOneAttempt(t *testing.T) {
	p := newPlayer(t, engine.NewSource())
	first := p.open(t, OpenDaily{})
	miss(first)
	p.Save(first)
	p.Discard(first.Entry())
	if again := p.open(t, OpenDaily{Day: today}); again.ID != first.ID || again.Guess.Outcome() != guess.GaveUp {
		t.Errorf("after Discard the daily game is %+v, want the same game, given up", again.Entry().Guess)
	}
}

func TestQuestionsAboutTheStreak(t *testing.T) {
	for name, c := range map[string]struct {
		request      GameRequest
		recordless   bool
		hint, giveUp text.ID
	}{
		"today's":        {OpenDaily{}, false, "daily.hint", "daily.give_up"},
		"in a pipe":      {OpenDaily{}, true, "", "guess.give_up"},
		"an earlier day": {OpenDaily{Day: yesterday}, false, "", "guess.give_up"},
		"a classic game": {NewGuess{Setup: guess.DefaultSetup()}, false, "", "guess.give_up"},
	} {
		p := newPlayer(t, engine.NewSource())
		p.Recordless = c.recordless
		p.Settings.HadFirstGame = true
		g := p.open(t, c.request)
		if p.HintQuestion(g) != "" {
			t.Errorf("%s: a hint before the first guess costs something", name)
		}
		miss(g)
		if p.HintQuestion(g) != c.hint || p.GiveUpQuestion(g) != c.giveUp {
			t.Errorf("%s: the questions before a hint and giving up are %q and %q, want %q and %q",
				name, p.HintQuestion(g), p.GiveUpQuestion(g), c.hint, c.giveUp)
		}
	}
}

func TestADailyLeftForTwoDaysHasNoStreakToLose(t *testing.T) {
	p := newPlayer(t, engine.NewSource())
	g := store.Game{Origin: store.Dealt, Guess: p.dealDaily("2026-03-06")}
	if question := p.GiveUpQuestion(g); question != "guess.give_up" {
		t.Errorf("GiveUpQuestion() = %q, want \"guess.give_up\"", question)
	}
}

func TestOnlyTheOneBlindAttemptHasAResultToShare(t *testing.T) {
	blind := newPlayer(t, engine.NewSource()).open(t, OpenDaily{}).Entry
	forked := blind()
	spoiled := blind()
	forked.Origin = store.Forked
	spoiled.Guess.Spoiled = true
	if !HasResultToShare(blind()) || HasResultToShare(forked) || HasResultToShare(spoiled) {
		t.Error("the wrong attempts are shared")
	}
}

func TestAVisitorsDailyIsPostedAndHasNoCode(t *testing.T) {
	p := newPlayer(t, engine.NewSource())
	host := &recordingHost{}
	p.Visit = &Visit{Host: host}
	if !p.NeedsName(OpenDaily{}) || p.NeedsName(OpenDaily{Day: yesterday}) || p.NeedsName(NewGuess{}) {
		t.Error("a name is for today's number alone")
	}
	g := p.open(t, OpenDaily{})
	miss(g)
	p.Save(g)
	g.Guess.SetNotes(guess.MarksOf(guess.Grid{In: guess.DigitsOf(1)}))
	p.Save(g)
	_ = g.Guess.Enter(secretOf(g))
	p.Save(g)
	if _, hasCode := p.Challenge(g); hasCode || len(host.posted) != 2 {
		t.Errorf("it has a code: %v; it was posted %d times", hasCode, len(host.posted))
	}
	p.Visit.GuestReason = "server.guest"
	p.Rename("Ann")
	if len(host.posted) != 2 || p.NeedsName(OpenDaily{}) {
		t.Error("a guest is ranked")
	}
}

func TestAnEndingIsRatedOnceAndShared(t *testing.T) {
	p := newPlayer(t, engine.NewSource())
	english := text.New(text.English)
	for _, day := range []guess.Day{today, yesterday} {
		g := p.open(t, OpenDaily{Day: day})
		for _, typed := range []string{"1234", "5678", secretOf(g)} {
			_ = g.Guess.Enter(typed)
		}
		p.Save(g)
		if !p.NeedsRating(p.ReadEnding(g)) {
			t.Error("it needs no rating")
		}
		p.Rate(g)()
		ending := p.ReadEnding(g)
		shared := p.Share(english, ending)
		if p.NeedsRating(ending) || !strings.Contains(shared, "skill") {
			t.Errorf("once rated, NeedsRating() = %v and Share() = %q, want false and a skill",
				p.NeedsRating(ending), shared)
		}
		counts := day == today
		if strings.Contains(shared, "1 day in a row") != counts || (ending.Record != nil) != counts {
			t.Errorf("shared %q with the record %v, want a streak and a record: %v", shared, ending.Record, counts)
		}
	}
	farewell := strings.Join(p.Farewell(english), "\n")
	if !strings.Contains(farewell, string(today)) || !strings.Contains(farewell, "won 2 of 2") {
		t.Errorf("Farewell() =\n%s\nwant the result of %s and \"won 2 of 2\"", farewell, today)
	}
}

func TestOnlyAPuzzleHintThatHelpsCounts(t *testing.T) {
	fresh := func() *puzzle.Puzzle {
		return puzzle.Deal(puzzle.DefaultSetup().Spec(), engine.SeededSource(1).Stream("puzzle"))
	}
	answer := fresh().Answer()
	for name, c := range map[string]struct {
		notes          guess.Grid
		step, areWrong bool
		hints          int
	}{
		"none": {step: true, hints: 1},
		"wrong": {notes: guess.Grid{Struck: [guess.MaxDigits]guess.Digits{1 << answer.Digit(0)}}, areWrong: true,
			hints: 1},
		"complete": {notes: guess.Classic().GridOf([]guess.Number{answer})},
	} {
		p := fresh()
		p.SetNotes(guess.MarksOf(c.notes))
		hint := FindPuzzleHint(p)()
		hint.Count(p)
		if (hint.Step != nil) != c.step || (hint.WrongNote != nil) != c.areWrong || p.Result().Hints != c.hints {
			t.Errorf("with notes that are %s: %+v, and %d hints", name, hint, p.Result().Hints)
		}
	}
}

func TestNothingIsSavedOfPracticeOrOfAnUntouchedGame(t *testing.T) {
	p := newPlayer(t, engine.NewSource())
	p.Save(p.open(t, NewGuess{Setup: guess.DefaultSetup()}))
	practice := p.open(t, NewGuess{Setup: guess.DefaultSetup()})
	practice.Origin = store.Practice
	miss(practice)
	p.Save(practice)
	if history, err := p.Store.History(0, 1); err != nil || history.Total > 0 {
		t.Errorf("History() = %+v, %v, want no game", history, err)
	}
}

func TestReadingAReply(t *testing.T) {
	cases := map[string]Reply{
		"1":    Yes,
		"ＹＥＳ!": Yes,
		"好":    Yes,
		"0":    No,
		"n":    No,
		"":     Unclear,
		"12":   Unclear,
		"1234": NextGuess,
	}
	for typed, want := range cases {
		if got := ReadReply(typed, 4); got != want {
			t.Errorf("%q is %v, want %v", typed, got, want)
		}
	}
}

func TestTwoCopiesKeepEachOthersSettings(t *testing.T) {
	folder := t.TempDir()
	var copies [2]*Player
	for i := range copies {
		copies[i] = NewPlayer(Options{}, engine.NewSource(), store.Open(folder), time.Now)
		copies[i].Settings = copies[i].ReadSettings()
	}
	finish := func(p *Player, number int) { p.Change(func(s *store.Settings) { s.Lessons = s.Lessons.With(number) }) }
	for number := 1; number <= 3; number++ {
		finish(copies[0], number)
	}
	copies[0].Change(func(s *store.Settings) { s.Friends[0] = "Ann" })
	copies[0].Store.Close()
	finish(copies[1], 5)
	copies[1].Change(func(s *store.Settings) { s.Friends[1] = "Bob" })
	copies[1].Store.Close()

	want := store.DefaultSettings()
	want.Lessons = want.Lessons.With(1).With(2).With(3).With(5)
	want.Friends = engine.Names{"Ann", "Bob"}
	if got := store.PeekSettings(folder); got != want {
		t.Errorf("the saved settings are %+v, want %+v", got, want)
	}
}
