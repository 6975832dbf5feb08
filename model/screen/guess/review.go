package guess

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/solver"
	"caicai/engine/store"
	"caicai/model/ui"
	"caicai/views"
	guessview "caicai/views/guess"
)

type reviewScreen struct {
	c    *ui.Context
	game *guess.Game
	// boards holds the review of each, and side says which is on show.
	boards []guessview.Review
	side   int
}

type (
	rowJudged struct {
		side int
		row  solver.Row
	}
	linePlayed struct {
		side int
		line solver.Line
	}
)

// NewReview returns the review of a finished game.
func NewReview(c *ui.Context, g store.Game) ui.Screen {
	s := &reviewScreen{c: c, game: g.Guess}
	for side := range g.Guess.Boards() {
		s.boards = append(s.boards, guessview.Review{Game: g.Guess, Side: side, Chosen: -1})
	}
	s.work()
	return s
}

// work starts on the next thing that is missing. Each result starts the next, so
// the review fills in as it goes, and stops when it is left.
func (s *reviewScreen) work() {
	rules := s.game.Setup().Rules
	for side, board := range s.game.Boards() {
		if next := len(s.boards[side].Rows); next < len(board.Turns) {
			s.c.Solve(
				rules,
				func(context.Context) tea.Msg { return rowJudged{side, solver.ReviewRow(rules, board, next)} },
			)
			return
		}
		if clueFor := s.game.ClueSource(side); clueFor != nil && s.boards[side].Line == nil {
			s.c.Solve(rules, func(ctx context.Context) tea.Msg {
				line, err := solver.Play(ctx, rules, board.Hard, clueFor)
				if err != nil {
					return nil
				}
				return linePlayed{side, line}
			})
			return
		}
	}
}

func (s *reviewScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case rowJudged:
		s.boards[msg.side].Rows = append(s.boards[msg.side].Rows, msg.row)
	case linePlayed:
		s.boards[msg.side].Line = &msg.line
	default:
		return
	}
	s.work()
}

func (s *reviewScreen) Page() views.Page {
	in := s.boards[s.side]
	in.OffersPuzzle = s.offersPuzzle()
	return in.Page(s.c.Look)
}

// offersPuzzle reports whether one number was left before the chosen guess, under rules that a puzzle can have.
func (s *reviewScreen) offersPuzzle() bool {
	in := s.boards[s.side]
	oneWasLeft := in.Chosen >= 0 && in.Chosen < len(in.Rows) && in.Rows[in.Chosen].Before == 1
	setup := puzzle.Setup{Level: puzzle.Easy, Rules: s.game.Setup().Rules}
	return oneWasLeft && s.game.CanPractise(s.side) && setup.Validate() == nil
}

func (s *reviewScreen) openPuzzle() {
	rules := s.game.Setup().Rules
	clues := s.game.Boards()[s.side].Turns[:s.boards[s.side].Chosen]
	id := store.NewID(s.c.Player.Now())
	s.c.AwaitSolver(rules, func() tea.Msg {
		p, ok := puzzle.FromClues(rules, clues)
		if !ok {
			return nil
		}
		return ui.OpenGame{Game: store.Game{ID: id, Origin: store.Practice, Puzzle: p}}
	})
}

func (s *reviewScreen) Actions() []ui.Action {
	in := &s.boards[s.side]
	turns := s.game.Boards()[s.side].Turns
	actions := []ui.Action{ui.On("up/down", "help.move", s.move).Or("k", "j")}
	if s.offersPuzzle() {
		actions = append(actions, ui.Do("p", "help.as_puzzle", s.openPuzzle))
	}
	if in.Chosen >= 0 && s.game.CanPractise(s.side) {
		retry := func() { s.c.Send(ui.OpenGame{Game: s.c.Player.Practice(s.game, s.side, in.Chosen)}) }
		actions = append(actions, ui.Do("t", "help.retry", retry))
	}
	if in.Chosen > 0 && in.Chosen < len(in.Rows) && !in.Rows[in.Chosen].Hidden {
		reasons := ui.Reasons{Rules: s.game.Setup().Rules, Turns: turns[:in.Chosen]}
		actions = append(actions, ui.Do("enter", "help.reasons", s.c.Sender(reasons)))
	}
	if in.Line != nil {
		line := ui.SolverLine{Game: s.game, Side: s.side, Line: *in.Line}
		actions = append(actions, ui.Do("s", "help.line", s.c.Sender(line)))
	}
	if len(s.boards) > 1 {
		actions = append(actions, ui.Do("tab", "help.other_board", func() { s.side = 1 - s.side }).Or("left", "right"))
	}
	return append(actions, s.c.BackAction().Or("q"))
}

// move goes to the end of the text on show, and only then to the next guess.
func (s *reviewScreen) move(pressed string) {
	before := s.c.Offset
	s.c.Scroll(s.Page(), pressed)
	if s.c.Offset == before {
		in := &s.boards[s.side]
		in.Chosen = ui.CycleWithNone(in.Chosen, len(s.game.Boards()[s.side].Turns), pressed)
		s.c.Offset = 0
	}
}

// NewSolverLine returns the page with the solver's own game.
func NewSolverLine(c *ui.Context, r ui.SolverLine) ui.Screen {
	return c.NewDocument(func() views.Page { return guessview.SolverLine(c.Look, r.Game, r.Side, r.Line) }, nil)
}
