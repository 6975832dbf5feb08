package plain

import (
	"fmt"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/solver"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/views/text"
)

func (c *console) playGame(saved store.Game) {
	g := saved.Guess
	wasOver := g.Phase() == guess.Over
	if !wasOver {
		c.print(c.Say("plain.guess_keys"))
	}
	if !wasOver && g.Board().Evasive {
		c.print(c.Say("mode_about.evil"))
	}
	if !wasOver && c.player.SuggestsLesson(saved) {
		c.print(c.Say("lesson.suggestion"))
	}
	for i := range g.Board().Turns {
		c.printTurn(g, i)
	}
	for g.Phase() != guess.Over {
		switch {
		case g.Phase() == guess.AwaitGuess:
			c.takeTurn(saved)
		case play.CanKeepSolving(g):
			c.offerAnswerOrPractice(saved)
		default:
			c.putQuestion(g)
		}
		c.player.Save(saved)
		if c.err != nil {
			return
		}
	}
	ending := c.readEnding(saved)
	if g.Outcome() != guess.UsedUp || wasOver { // When the guesses run out, the last question has just said so.
		c.print(c.Praised(c.Ending(g), ending.Entry.Guess.Result(), ending.Rating))
	}
	c.print(c.Aftermath(g)...)
	if g.Assisted() {
		c.print(c.Say("plain.assisted"))
	}
	if friend := c.Challenger(g); friend != "" {
		c.print(friend)
	}
	c.printRatingAndCode(ending)
	c.finished = saved
}

// readEnding also rates the game, if that is still to do.
func (c *console) readEnding(saved store.Game) play.Ending {
	ending := c.player.ReadEnding(saved)
	if c.player.NeedsRating(ending) {
		rate := c.player.Rate(saved)
		c.solve(saved.Guess.Setup().Rules, func() { ending.Rating = new(rate()) })
	}
	return ending
}

func (c *console) printRatingAndCode(ending play.Ending) {
	if unshared := c.Unshared(ending.Entry); unshared != "" {
		c.print(unshared)
	} else if challenge, ok := c.player.Challenge(ending.Game); ok {
		c.print(c.Say("challenge.code", challenge))
	}
	if ending.Rating != nil {
		c.print(c.Rating(*ending.Rating, ending.Game.Guess.Board().Evasive))
	}
	c.player.Share(c.Printer, ending) // The goodbye prints it.
}

func (c *console) takeTurn(saved store.Game) {
	g := saved.Guess
	c.print(c.Say("plain.prompt", c.Prompt(g), c.Progress(g)))
	typed, ok := c.read()
	switch {
	case !ok:
	case typed == "i" || typed == "?":
		c.printGuessRules(g.Setup())
	case typed == "h":
		c.hint(saved)
	case c.takeNote(g, g.Setup().Rules, typed):
	case typed == "q":
		if c.confirm(c.player.GiveUpQuestion(saved)) {
			g.GiveUp()
		}
	default:
		c.guess(g, typed)
	}
}

func (c *console) hint(saved store.Game) {
	g := saved.Guess
	if question := c.player.HintQuestion(saved); question != "" && !c.confirm(question) {
		return
	}
	g.Hint()
	var hints solver.Hints
	if !c.solve(g.Setup().Rules, func() { hints = solver.Coach(g.Setup().Rules, g.Board()) }) {
		return
	}
	steps := c.Hints(hints)
	c.print(steps[len(steps)-1])
	if hints.Step == guess.FactHint && hints.Reason != nil && !hints.NotesWrong {
		// Once this reason is noted, the next turn gets a new one.
		g.Learn(hints.Reason.Learned)
	}
}

func (c *console) guess(g *guess.Game, typed string) {
	if err := g.Enter(typed); err != nil {
		c.print(c.RefusalUnder(g.Setup(), err, text.Flag))
		return
	}
	c.printTurn(g, len(g.Board().Turns)-1)
}

func (c *console) printTurn(g *guess.Game, i int) {
	turn := g.Board().Turns[i]
	c.print(c.Say("plain.turn", i+1, turn.Guess, turn.Clue))
}

func (c *console) offerAnswerOrPractice(saved store.Game) {
	g := saved.Guess
	question := c.Say("plain.yes_no_practice", c.Question(g))
	reply, _ := c.askUntil(question, noGuess, play.Yes, play.No, play.ThirdChoice)
	if reply == play.Yes || reply == play.No {
		g.Reply(reply == play.Yes)
	}
	if reply != play.ThirdChoice {
		return
	}
	practice := c.player.KeepSolving(saved)
	for practice.Guess.Phase() == guess.AwaitGuess && c.err == nil {
		c.takeTurn(practice)
	}
	if practice.Guess.Outcome() == guess.Won {
		c.print(c.Ending(practice.Guess))
		c.player.Reveal(saved)
	}
}

func (c *console) putQuestion(g *guess.Game) {
	guessDigits := noGuess
	if g.Phase() == guess.AskGoOn {
		guessDigits = g.Setup().Digits
	}
	reply, typed := c.ask(c.Question(g), guessDigits)
	if reply != play.Unclear {
		g.Reply(reply != play.No)
	}
	if reply == play.NextGuess {
		c.guess(g, typed)
	}
}

func (c *console) printGuessRules(setup guess.Setup) {
	c.print(c.GuessRules(setup)...)
	secret, examples := c.Examples(setup.Rules)
	c.printLegend()
	c.print(c.ExampleHeading(setup.Rules, secret))
	for _, e := range examples {
		c.print(c.Say("join.label", e.Guess.String()+" "+e.Clue.String(), e.Why))
	}
}

func (c *console) printReview(g *guess.Game) {
	rules := g.Setup().Rules
	board := g.Board()
	var verdicts []solver.Verdict
	var line *solver.Line
	c.solve(rules, func() {
		verdicts = solver.Review(rules, board)
		if g.ClueSource(0) != nil && len(verdicts) > 0 {
			played, _ := solver.Play(c.ctx, rules, board.Hard, g.ClueSource(0)) // It only fails once ctx has ended.
			line = &played
		}
	})
	if len(verdicts) == 0 || c.ctx.Err() != nil {
		return
	}
	c.print(c.Rating(solver.Rate(verdicts), board.Evasive), c.Benchmark(board, line), c.Costliest(verdicts))
	for i, v := range verdicts {
		judgement := strings.Join(c.Judgement(v), c.Say("join.phrase"))
		c.print(c.Say("plain.verdict", i+1, v.Guess, v.Clue, v.Before, v.After, judgement))
		if coaching := c.Coaching(v); coaching != "" {
			c.print(c.Say("plain.link", coaching))
		}
	}
	if line != nil {
		c.print(c.Say("join.label", c.Say("review.line"), strings.Trim(fmt.Sprint(line.Turns), "[]")))
	}
	c.print(c.Legend(verdicts, board.Evasive))
}

func (c *console) printLegend() {
	c.print(c.Say("join.label", "A", c.Say("guess.legend_a")), c.Say("join.label", "B", c.Say("guess.legend_b")))
}
