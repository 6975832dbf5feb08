package online

import (
	"caicai/engine/guess"
	"caicai/engine/room"
	"caicai/views"
	"caicai/views/text"
)

// A Race is either kind of race, put into the words that its standings show.
type Race struct {
	Racers []Racer
	// Summary is about everyone, and headline about the reader.
	Summary, headline string
	over              bool
	// answer is set once a race for a number is over.
	answer guess.Number
}

// A Racer is one row of the standings.
type Racer struct {
	name  string
	isYou bool
	// place is 0 until one has been earned. steps counts the guesses made, or the puzzles done.
	place, steps int
	// state says how they are doing, and is drawn in tone.
	state string
	tone  views.Style
	// achieved is the part of that which a class may see.
	achieved string
	// score is their total in the room. It is empty until the race is over.
	score string
}

// DescribeRace puts the room's race into words.
func (r Room) DescribeRace(l *views.Look) Race {
	race := Race{over: r.Phase != room.Playing}
	if !race.over && !r.Plays && !r.You.Watching {
		race.headline = l.Text.Say("race.next")
	}
	if r.Puzzles != nil {
		r.describePuzzles(l, &race)
	} else {
		r.describeGuesses(l, &race)
	}
	if r.Class != nil {
		race.Racers = leadersAndYou(race.Racers)
	}
	return race
}

// newRacer starts the row of a player, who is taken to be still playing.
func (r Room) newRacer(l *views.Look, p room.Player, state string) Racer {
	racer := Racer{name: r.listedName(l, p), isYou: r.isYou(p), state: state, tone: l.Plain}
	if isAway(p) {
		racer.state = r.awayNote(l, p)
		racer.tone = l.Bad
	} else if p.Presence == room.Gone {
		racer.state = l.Text.Say("players.away")
		racer.tone = l.Bad
	}
	if r.Phase != room.Playing {
		racer.score = l.Text.Say("race.points", p.Score)
	}
	return racer
}

func (r Room) describeGuesses(l *views.Look, race *Race) {
	var found, playing int
	for _, s := range r.Race.Standings {
		racer := r.newRacer(l, r.Players[s.Racer], l.Text.Say("guess.turn", s.Guesses+1))
		racer.place = s.Place
		racer.steps = s.Guesses
		switch s.Outcome {
		case guess.Undecided:
			playing++
		case guess.Won:
			found++
			racer.achieved = l.Text.Say("standing.won", s.Guesses)
			racer.state = l.Text.Say("race.found_in", s.Guesses, text.Clock(int(s.Took.Seconds())))
			racer.tone = l.Good
		case guess.UsedUp:
			racer.state = l.Text.Say("standing.used_up")
			racer.tone = l.Muted
		default:
			racer.state = l.Text.Say("race.stopped")
			racer.tone = l.Muted
		}
		race.Racers = append(race.Racers, racer)
		if racer.isYou {
			race.headline = r.ownResult(l, s)
		}
	}
	race.answer = r.Race.Answer
	race.Summary = l.Dotted(l.Text.Say("race.found", found, len(race.Racers)), l.Text.Say("race.playing", playing))
}

// ownResult says how the reader's race for a number has gone, if it is over for them.
func (r Room) ownResult(l *views.Look, own guess.Standing) string {
	over := r.Phase == room.Finished
	switch {
	case over && own.Place > 0:
		return l.Text.Say("race.your_place", own.Place, len(r.Race.Standings))
	case own.Outcome == guess.Won:
		return l.Text.Count("race.you_found", own.Guesses)
	case own.Outcome == guess.Undecided || over:
		return ""
	}
	return l.Text.Say("race.you_are_out")
}

func (r Room) describePuzzles(l *views.Look, race *Race) {
	finished := 0
	for _, s := range r.Puzzles.Standings {
		racer := r.newRacer(l, r.Players[s.Racer], l.Text.Say("puzzle_race.at", s.Solved, s.Done+1))
		racer.place = s.Place
		racer.steps = s.Done
		racer.achieved = l.Text.Say("class.solved", s.Solved)
		switch {
		case s.Playing:
		case s.Solved > 0:
			finished++
			racer.state = l.Text.Say("puzzle_race.solved", s.Solved, text.Clock(int(s.Took.Seconds())))
			racer.tone = l.Good
		default:
			finished++
			racer.state = l.Text.Say("puzzle_race.none")
			racer.tone = l.Muted
		}
		race.Racers = append(race.Racers, racer)
		if racer.isYou {
			race.headline = l.Text.Say("puzzle_race.yours", s.Solved, r.Played.Puzzles.Count)
		}
	}
	race.Summary = l.Text.Say("puzzle_race.finished", finished, len(race.Racers))
	if race.over {
		race.Summary = l.Text.Say("puzzle_race.over")
	}
}
