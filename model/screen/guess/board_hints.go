package guess

import (
	"cmp"
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/reason"
	"caicai/engine/solver"
	"caicai/model/ui"
	"caicai/views/text"
)

// coached holds the hints for one state of one side's board.
type coached struct {
	side, turn int
	notes      guess.Grid
	hints      solver.Hints
}

type autoNotes struct{ guess.Grid }

func (s *boardScreen) hintActions() []ui.Action {
	if s.hiddenLines > 0 {
		nextLine := ui.Do("tab", "help.next_line", func() { s.hiddenLines-- })
		return []ui.Action{nextLine, ui.Do("b", "help.best", s.skipToBest)}
	}
	next := text.ID("help.hint")
	if s.game.Board().Hint == guess.FactHint {
		next = "help.best"
	}
	actions := []ui.Action{ui.Do("tab", next, s.hint)}
	if step := s.hints.Reason; step != nil && !s.hints.NotesWrong {
		actions = append(actions, ui.Do("w", "help.write", func() { s.game.Learn(step.Learned) }))
	}
	return actions
}

// skipToBest spares a player who only wants the best guess the rest of a supposition.
func (s *boardScreen) skipToBest() {
	s.hiddenLines = 0
	s.hint()
}

func (s *boardScreen) hint() {
	question := s.c.Player.HintQuestion(s.Game())
	if question == "" {
		s.takeHint()
		return
	}
	s.confirm(question, func() {
		s.follow()
		s.takeHint()
	})
}

func (s *boardScreen) takeHint() {
	before := s.game.Board().Hint
	s.game.Hint()
	if s.game.Board().Hint > before {
		s.coach()
	}
}

// coach works out the hints while the board goes on taking keys.
func (s *boardScreen) coach() {
	rules := s.game.Setup().Rules
	board := s.game.Board()
	side := s.game.Side()
	s.coachedOn = board.FirmNotes()
	// The best guess is the slow part, and does not depend on the notes.
	advice := s.hints.Advice
	probe := s.hints.Probe
	s.c.Solve(rules, func(context.Context) tea.Msg {
		asked := board.Hint
		if advice != (solver.Advice{}) {
			board.Hint = min(asked, guess.FactHint)
		}
		hints := solver.Coach(rules, board)
		hints.Step = asked
		hints.Advice = cmp.Or(advice, hints.Advice)
		hints.Probe = probe || hints.Probe
		return coached{side, len(board.Turns), board.FirmNotes(), hints}
	})
}

// showHints drops hints that came too late.
func (s *boardScreen) showHints(c coached) {
	board := s.game.Board()
	sameTurn := s.game.Side() == c.side && len(board.Turns) == c.turn
	if !sameTurn || c.notes != board.FirmNotes() || c.hints.Step < s.hints.Step {
		return
	}
	if settings := s.c.Player.Settings; !settings.HadFirstGame && !settings.KnowsGame {
		c.hints = c.hints.ForBeginner()
	}
	step := c.hints.Reason
	shown := s.hints.Reason
	switch {
	case step == nil || c.hints.NotesWrong:
		s.hiddenLines = 0
	case shown == nil || shown.Learned != step.Learned:
		s.hiddenLines = len(step.Links())
	}
	s.hints = c.hints
}

// autoNote takes each new clue into the notes, if the player has asked for that.
// A setting must not cost a daily its streak unasked.
func (s *boardScreen) autoNote() {
	setup := s.game.Setup()
	board := s.game.Board()
	guesses := 0
	for _, b := range s.game.Boards() {
		guesses += len(b.Turns)
	}
	if s.c.Player.Settings.AutoNotes && guesses != s.autoNoted && (setup.Mode != guess.DailyMode || s.game.Assisted()) {
		s.autoNoted = guesses
		s.c.AwaitSolver(setup.Rules, func() tea.Msg { return autoNotes{reason.Certain(setup.Rules, board.Turns)} })
	}
}
