package room

import (
	"cmp"
	"slices"
	"time"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/report"
	"caicai/engine/store"
)

// PuzzleRace gives many people the same puzzles, each with the digits renamed, to solve at their own pace.
const PuzzleRace Kind = "puzzle"

// MaxPuzzles is how many a race can have.
const MaxPuzzles = 20

// A player counts as stuck after so long on one puzzle, or so many wrong answers to it.
const (
	stuckOnPuzzle = 3 * time.Minute
	stuckAnswers  = 2
)

func puzzleDescriptor() Descriptor {
	return Descriptor{
		Kind:       PuzzleRace,
		MinPlayers: 1,
		MaxPlayers: MaxRacers,
		Hosted:     true,
		Timed:      true,
		Scoring:    ByPlace,
		Plays:      store.PuzzleKind,
		usual:      Rules{Kind: PuzzleRace, Puzzles: PuzzleRules{Setup: puzzle.DefaultSetup(), Count: 5}},
		validate:   validatePuzzles,
		newGame:    newPuzzleGame,
	}
}

// PuzzleView is a puzzle race as one player, or a watcher, sees it.
type PuzzleView struct {
	// Puzzle is nil unless the seat still plays. At is its index.
	Puzzle    *Puzzle
	At        int
	Standings []PuzzleStanding
	// Solved says, of each puzzle, how many have found its answer, at whichever try.
	Solved []int

	// The rest is set once the race is over. All holds a player's own version of each puzzle, and for
	// anybody else the one that was dealt. Wrong holds a player's first wrong answer to each, if any.
	All   []Puzzle
	Wrong []guess.Number
	// Reached says, of each, how many had a fair try at it, and Missed how many of them did not solve it at their
	// first answer. CutShort counts those who had only just come to it.
	Reached, Missed, CutShort []int
}

// A PuzzleStanding is how one player is doing.
type PuzzleStanding struct {
	// Racer is an index into Players.
	Racer int
	// Done counts the puzzles that are behind them, and Solved those of them solved at the first answer.
	Done, Solved int
	// Wrong counts their wrong answers to the puzzle that they are at. Only a host is told it.
	Wrong int
	// Took is the time on the solved ones alone, so that a quick guess at another saves nothing.
	Took    time.Duration
	Playing bool
	// Place and Points are 0 until something has been solved.
	Place, Points int
}

type puzzleGame struct {
	rules   PuzzleRules
	puzzles []Puzzle
	// disguisers has one for each puzzle.
	disguisers []*guess.Disguiser
	solvers    []*solver
}

func newPuzzleGame(spec gameSpec) game {
	g := &puzzleGame{rules: spec.rules.Puzzles, puzzles: spec.puzzles}
	rng := spec.source.Stream("renaming")
	for _, p := range g.puzzles {
		g.disguisers = append(g.disguisers, guess.NewDisguiser(p.Rules(), p.answer, rng))
	}
	start := time.Now()
	for range spec.players {
		g.admitAt(start)
	}
	return g
}

func (g *puzzleGame) admit() { g.admitAt(time.Now()) }

func (g *puzzleGame) admitAt(start time.Time) { g.solvers = append(g.solvers, g.newSolver(start)) }

func (g *puzzleGame) newSolver(start time.Time) *solver {
	s := &solver{since: start}
	for i, p := range g.puzzles {
		s.own = append(s.own, p.renamed(g.disguisers[i].Next()))
	}
	s.attempts = []*puzzle.Puzzle{s.own[0].Fresh()}
	return s
}

func (g *puzzleGame) play(position int, move Move) (err error) {
	s := g.solvers[position]
	p := s.current()
	spent := time.Since(s.since)
	switch m := move.(type) {
	case Enter:
		const maxAnswers = 100
		if p.Result().Wrong >= maxAnswers {
			return NotNow
		}
		err = s.enter(m.Typed)
	case Skip:
		s.skip()
	case Hint:
		const maxHints = 100
		if !g.rules.Hints || p.Result().Hints >= maxHints {
			return NotNow
		}
		p.Hint()
	default:
		return NotNow
	}
	if isSolvedAtOnce(p) {
		s.took += spent
	}
	if next := len(s.attempts); p.Over() && next < len(g.puzzles) {
		s.attempts = append(s.attempts, s.own[next].Fresh())
		s.since = time.Now()
	}
	return err
}

func (g *puzzleGame) forfeit(position int) { g.solvers[position].forfeit() }

func (g *puzzleGame) inPlay(position int) bool { return !g.solvers[position].current().Over() }

func (g *puzzleGame) over() bool {
	return !slices.ContainsFunc(g.solvers, func(s *solver) bool { return !s.current().Over() })
}

// standings ranks by puzzles solved at the first answer, and then by time.
func (g *puzzleGame) standings() (standings []PuzzleStanding) {
	for position, s := range g.solvers {
		standing := PuzzleStanding{Racer: position, Took: s.took, Playing: g.inPlay(position)}
		for _, p := range s.attempts {
			if p.Over() {
				standing.Done++
			}
			if isSolvedAtOnce(p) {
				standing.Solved++
			}
		}
		standings = append(standings, standing)
	}
	slices.SortStableFunc(standings, func(a, b PuzzleStanding) int {
		return cmp.Or(b.Solved-a.Solved, cmp.Compare(a.Took, b.Took))
	})
	for i := range standings {
		if standings[i].Solved > 0 {
			standings[i].Place = i + 1
			standings[i].Points = len(standings) - i
		}
	}
	return standings
}

func (g *puzzleGame) show(position int, v *View) {
	shown := &PuzzleView{Standings: g.standings(), Solved: make([]int, len(g.puzzles))}
	v.Puzzles = shown
	for i, standing := range shown.Standings {
		if v.HostView != nil && standing.Playing {
			shown.Standings[i].Wrong = g.solvers[standing.Racer].current().Result().Wrong
		}
	}
	for _, s := range g.solvers {
		for i, p := range s.attempts {
			if p.Result().Outcome == puzzle.Solved {
				shown.Solved[i]++
			}
		}
	}
	if position != notPlaying && g.inPlay(position) {
		s := g.solvers[position]
		shown.At = len(s.attempts) - 1
		shown.Puzzle = &s.own[shown.At]
	}
	if g.over() {
		g.showSolutions(position, shown)
	}
}

func (g *puzzleGame) showSolutions(position int, v *PuzzleView) {
	v.All = g.puzzles
	v.Wrong = make([]guess.Number, len(g.puzzles))
	v.Reached = make([]int, len(g.puzzles))
	v.CutShort = make([]int, len(g.puzzles))
	v.Missed = make([]int, len(g.puzzles))
	for _, s := range g.solvers {
		if s.cutShort {
			v.CutShort[len(s.attempts)-1]++
		}
		for i, p := range s.tried() {
			v.Reached[i]++
			if !isSolvedAtOnce(p) {
				v.Missed[i]++
			}
		}
	}
	if position == notPlaying {
		return
	}
	v.All = g.solvers[position].own
	for i, p := range g.solvers[position].attempts {
		v.Wrong[i] = p.FirstWrongAnswer()
	}
}

func (g *puzzleGame) stuckAt(position int) time.Time {
	s := g.solvers[position]
	if s.current().Result().Wrong >= stuckAnswers {
		return s.since
	}
	return s.since.Add(stuckOnPuzzle)
}

func (g *puzzleGame) alarms() []time.Time { return stuckTimes(g, len(g.solvers)) }

func (g *puzzleGame) peek(position int) Peek {
	p := g.solvers[position].current()
	return Peek{Rules: p.Setup().Rules, Turns: p.Clues(), Wrong: p.WrongAnswers()}
}

// summary describes a puzzle for a row of the report.
func (g *puzzleGame) summary(i int) report.Puzzle {
	return report.Puzzle{Number: i + 1, Rating: g.puzzles[i].Grade().Points, Techniques: g.puzzles[i].techniques}
}

func (g *puzzleGame) summaries() (all []report.Puzzle) {
	for i, p := range g.puzzles {
		summary := g.summary(i)
		summary.Clues = guess.JoinTurns(p.Clues())
		all = append(all, summary)
	}
	return all
}

func (g *puzzleGame) results() []report.Row {
	rows := make([]report.Row, len(g.solvers))
	for _, standing := range g.standings() {
		row := report.Row{Points: standing.Points, Solved: new(standing.Solved), Answers: new(0)}
		row.Given = g.solvers[standing.Racer].given
		if standing.Place > 0 {
			row.Place = new(standing.Place)
			row.Seconds = seconds(standing.Took)
		}
		for i, p := range g.solvers[standing.Racer].tried() {
			result := p.Result()
			row.Hints += result.Hints
			*row.Answers += result.Wrong
			if result.Outcome == puzzle.Solved {
				*row.Answers++
			}
			if !isSolvedAtOnce(p) {
				row.Missed = append(row.Missed, g.summary(i))
			}
		}
		rows[standing.Racer] = row
	}
	return rows
}

func (g *puzzleGame) gamesOf(position int) (games []store.Game) {
	for _, p := range g.solvers[position].tried() {
		games = append(games, store.Game{Puzzle: p})
	}
	return games
}

// Peek is a player's board, as their host may see it.
type Peek struct {
	Name  string
	Rules guess.Rules
	// Turns are their guesses, or a puzzle's clues. Wrong holds their answers to that.
	Turns []guess.Turn
	Wrong []guess.Number
	Notes guess.Marks
}
