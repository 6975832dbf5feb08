package plain

import (
	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/views"
	homeview "caicai/views/home"
	"caicai/views/text"
)

func (c *console) menu() {
	for c.err == nil {
		latest := c.latest()
		if latest != nil {
			c.print(c.Say("plain.continue", c.Title(*latest), c.Standing(*latest)))
		}
		c.print(c.Say("plain.menu"))
		last := c.finished.Guess
		if last != nil {
			c.print(c.Say("plain.review"))
		}
		if c.finished.Kind() == store.PuzzleKind {
			c.print(c.Say("plain.solution"))
		}
		if last != nil && last.Concealed() {
			c.print(c.Say("plain.reveal"))
		}
		typed, ok := c.read()
		switch {
		case !ok || typed == "q":
			return
		case typed == "1":
			c.introduceMatch()
		case typed == "2":
			c.introduceGame()
		case typed == "3":
			if !c.player.Recordless { // A script sends its first guess next.
				c.offerRules(guess.DailySetup(c.player.Today()))
			}
			c.play(play.OpenDaily{})
		case typed == "4":
			c.play(play.NewPuzzle{Setup: c.player.Settings.Puzzle})
		case typed == "5":
			c.play(play.ForYou{})
		case typed == "6":
			c.play(play.OpenDailyPuzzle{})
		case typed == "7":
			c.chooseLesson()
		case typed == "8":
			c.play(play.NextMiss{})
		case typed == "9":
			c.chooseTechnique()
		case typed == "r" && c.finished.Kind() == store.PuzzleKind:
			c.printSolution(c.finished.Puzzle)
		case typed == "c" && latest != nil:
			c.play(play.OpenSaved{ID: latest.ID})
		case typed == "r" && last != nil:
			c.printReview(last)
		case typed == "a" && last != nil && last.Concealed():
			c.player.Reveal(c.finished)
			c.print(c.Aftermath(last)...)
		case typed == "s":
			c.printStatistics()
		case typed == "l":
			c.player.SwitchLanguage()
			c.Printer = text.New(c.player.Language())
		case typed == "?":
			c.print(c.Say("plain.lacks"))
		default:
			c.print(c.Say("rps.wrong_key"))
		}
	}
}

// latest is the unfinished game to offer, if it can be played here.
func (c *console) latest() *store.Entry {
	overview, _ := c.player.Store.Overview(c.player.Today()) // If that fails, there is no game to offer.
	if e := overview.Latest; c.player.Offers(e) && hasOnePlayer(*e) {
		return e
	}
	return nil
}

func hasOnePlayer(e store.Entry) bool {
	switch e.Kind() {
	case store.MatchKind:
		return e.Match.Setup.Opponent.IsComputer()
	case store.GuessKind:
		return e.Guess.Setup.Mode.Solo()
	case store.PuzzleKind:
		return true
	}
	return false
}

func (c *console) introduceMatch() {
	setup := c.player.Settings.RPS
	if !setup.Opponent.IsComputer() {
		setup = rps.DefaultSetup()
	}
	if !c.player.Settings.FinishedRPS {
		c.print(c.Say("rules.rps"), c.Say("rules.good_luck"))
		c.player.LearnRules(store.MatchKind)
	}
	c.play(play.NewMatch{Setup: setup})
}

func (c *console) introduceGame() {
	setup := c.player.Settings.Guess
	if !setup.Mode.Solo() {
		setup = guess.DefaultSetup()
	}
	c.offerRules(setup)
	c.play(play.NewGuess{Setup: setup})
}

func (c *console) offerRules(setup guess.Setup) {
	if !c.player.Settings.FinishedGuess && c.confirm("guess.show_rules") {
		c.printGuessRules(setup)
		c.player.LearnRules(store.GuessKind)
	}
}

func (c *console) printStatistics() {
	statistics, err := c.player.Store.StatisticsWithSkills(c.player.Today(), c.solve)
	if err != nil {
		c.print(c.Say("trouble.unreadable"))
		return
	}
	const ascii = true
	c.print(homeview.StatisticsLines(views.Uncoloured(c.Printer, ascii), statistics)...)
}
