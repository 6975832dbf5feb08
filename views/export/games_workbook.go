package export

import (
	"io"
	"strings"

	"github.com/xuri/excelize/v2"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/views/text"
)

// A gamesWorkbook has a sheet with a row for each game, and one with a row for each number or throw.
type gamesWorkbook struct {
	*workbook
	out          io.Writer
	games, moves *sheet
	count        int
}

func newGamesWorkbook(out io.Writer, t *text.Printer) *gamesWorkbook {
	w := newWorkbook(t)
	games := w.addSheet("sheet.games",
		w.column("column.game", 8),
		w.column("column.started", 17),
		w.column("column.finished", 17),
		w.column("column.kind", 22),
		w.column("column.setup", 32),
		w.column("history.result", 18),
		w.column("column.skill", 8),
		w.column("column.luck", 8),
	)
	moves := w.addSheet("sheet.moves",
		w.column("column.game", 8),
		w.column("column.move", 8),
		w.column("column.what", 16),
		w.column("column.number", 10),
		w.column("column.clue", 8),
		w.column("column.own_throw", 12),
		w.column("column.other_throw", 12),
	)
	return &gamesWorkbook{workbook: w, out: out, games: games, moves: moves}
}

func (w *gamesWorkbook) add(g game) error {
	e := g.entry
	standing := w.t.Standing(e)
	if e.Kind() == store.PuzzleKind {
		standing = w.t.PuzzleVerdict(e)
	}
	w.count++
	w.games.add(
		numberCell(w.count),
		w.time(e.ID.Started()),
		w.time(e.Updated),
		w.text(w.t.Title(e)),
		w.text(strings.Join(w.t.Details(e), w.t.Say("join.clause"))),
		w.text(standing),
		optionalCell(g.Skill),
		optionalCell(g.Luck),
	)
	switch g.Kind {
	case store.MatchKind:
		w.addRounds(g.played.Match)
	case store.GuessKind:
		w.addGuesses(g.played.Guess)
	case store.PuzzleKind:
		w.addAnswers(g.played.Puzzle)
	}
	return w.err
}

func (w *gamesWorkbook) addMove(index int, what text.ID, rest ...string) {
	cells := []excelize.Cell{numberCell(w.count), numberCell(index + 1), w.text(w.t.Say(what))}
	for _, value := range rest {
		cells = append(cells, w.text(value))
	}
	w.moves.add(cells...)
}

func (w *gamesWorkbook) addRounds(m *rps.Match) {
	for i, round := range m.Rounds() {
		w.addMove(i, "move.round", "", "", w.t.Throw(round.Player), w.t.Throw(round.Opponent))
	}
}

func (w *gamesWorkbook) addGuesses(g *guess.Game) {
	for side, board := range g.Boards() {
		what := text.ID("move.guess")
		if side > 0 || g.Setup().Mode == guess.ReverseMode {
			what = "move.others_guess"
		}
		for i, turn := range board.Turns {
			w.addMove(i, what, turn.Guess.String(), turn.Clue.String())
		}
	}
}

func (w *gamesWorkbook) addAnswers(p *puzzle.Puzzle) {
	for i, clue := range p.Clues() {
		w.addMove(i, "column.clue", clue.Guess.String(), clue.Clue.String())
	}
	for i, wrong := range p.WrongAnswers() {
		w.addMove(i, "move.wrong_answer", wrong.String())
	}
	if p.Result().Outcome == puzzle.Solved {
		w.addMove(p.Result().Wrong, "move.right_answer", p.Answer().String())
	}
}

func (w *gamesWorkbook) end() error { return w.writeTo(w.out) }
