package room

import (
	"slices"
	"time"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/report"
)

// A solver is one player's way through the puzzles.
type solver struct {
	// own holds their version of every puzzle.
	own []Puzzle
	// attempts holds the puzzles that they have come to. If the last is over, so is their race.
	attempts []*puzzle.Puzzle
	given    []report.Answer
	// since is when they came to the last.
	since time.Time
	took  time.Duration
	// cutShort is set if their race ended before they had had a fair try at the last.
	cutShort bool
}

func (s *solver) current() *puzzle.Puzzle { return s.attempts[len(s.attempts)-1] }

func (s *solver) hasHadFairTry() bool {
	const fairTry = time.Minute
	return s.current().Result().Missed() || time.Since(s.since) >= fairTry
}

// tried returns the attempts that count, as solved or as missed, if the race ends now.
func (s *solver) tried() []*puzzle.Puzzle {
	if s.cutShort || !s.current().Over() && !s.hasHadFairTry() {
		return s.attempts[:len(s.attempts)-1]
	}
	return s.attempts
}

func isSolvedAtOnce(p *puzzle.Puzzle) bool {
	return p.Result().Outcome == puzzle.Solved && p.Result().Wrong == 0
}

// enter answers the current puzzle. The error is a *guess.Refusal.
func (s *solver) enter(typed string) error {
	p := s.current()
	n, err := p.Setup().Parse(typed)
	if err != nil {
		return err
	}
	isRepeat := slices.Contains(p.WrongAnswers(), n)
	err = p.Enter(typed)
	if !isRepeat {
		s.given = append(s.given, s.answer(n.String()))
	}
	return err
}

// answer returns the report's line for a number that has just been given, or for none.
func (s *solver) answer(number string) report.Answer {
	p := s.current()
	return report.Answer{
		Puzzle:  len(s.attempts),
		Clues:   guess.JoinTurns(p.Clues()),
		Number:  number,
		Right:   p.Result().Outcome == puzzle.Solved,
		Hints:   p.Result().Hints,
		Seconds: *seconds(time.Since(s.since)),
	}
}

// skip leaves the current puzzle for the next.
func (s *solver) skip() {
	line := s.answer("")
	line.Skipped = true
	s.given = append(s.given, line)
	s.current().GiveUp()
}

// forfeit ends their race at the current puzzle. If that counts, and has had no answer, a line says so.
func (s *solver) forfeit() {
	s.cutShort = !s.hasHadFairTry()
	if !s.cutShort && s.current().Result().Wrong == 0 {
		s.given = append(s.given, s.answer(""))
	}
	s.current().GiveUp()
}
