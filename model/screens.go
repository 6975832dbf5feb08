package model

import (
	"fmt"

	"caicai/model/screen/class"
	"caicai/model/screen/guess"
	"caicai/model/screen/home"
	"caicai/model/screen/online"
	"caicai/model/screen/puzzle"
	"caicai/model/screen/rps"
	"caicai/model/ui"
)

// build is the state machine: every screen by its route, and what builds it.
// docs/design.md draws which leads to which.
func build(c *ui.Context, route ui.Route) ui.Screen {
	switch r := route.(type) {
	case ui.Menu:
		return home.NewMenu(c)
	case ui.More:
		return home.NewMore(c)
	case ui.History:
		return home.NewHistory(c)
	case ui.Statistics:
		return home.NewStatistics(c)
	case ui.Settings:
		return home.NewSettings(c)
	case ui.Keys:
		return home.NewKeys(c, r.Of)
	case ui.Name:
		return home.NewName(c, r)
	case ui.Share:
		return home.NewShare(c, r)
	case ui.Ask:
		return home.NewAsk(c, r)

	case ui.MatchSetup:
		return rps.NewSetup(c)
	case ui.MatchRules:
		return rps.NewRules(c, r)
	case ui.Round:
		return rps.NewRound(c, r.Game)
	case ui.NameHabit:
		return rps.NewNameHabit(c, r.Match)
	case ui.MatchResults:
		return rps.NewResults(c, r.Game)

	case ui.GuessSetup:
		return guess.NewSetup(c)
	case ui.GuessRules:
		return guess.NewRules(c, r)
	case ui.Board:
		return guess.NewBoard(c, r.Game)
	case ui.GuessResults:
		return guess.NewResults(c, r)
	case ui.Calendar:
		return guess.NewCalendar(c, r)
	case ui.Review:
		return guess.NewReview(c, r.Game)
	case ui.SolverLine:
		return guess.NewSolverLine(c, r)
	case ui.Reasons:
		return puzzle.NewReasons(c, r)
	case ui.PuzzleSetup:
		return puzzle.NewSetup(c)
	case ui.Techniques:
		return puzzle.NewTechniques(c)
	case ui.Puzzle:
		return puzzle.NewPuzzle(c, r.Game)
	case ui.PuzzleResults:
		return puzzle.NewResults(c, r)
	case ui.GivenPuzzle:
		return puzzle.NewGiven(c, r)
	case ui.Course:
		return puzzle.NewCourse(c)
	case ui.CourseOffer:
		return puzzle.NewCourseOffer(c)
	case ui.Lesson:
		return puzzle.NewLesson(c, r)
	case ui.LessonDone:
		return puzzle.NewLessonDone(c, r)
	case ui.ChallengeCode:
		return guess.NewChallenge(c)
	case ui.SolverSetup:
		return guess.NewSolverSetup(c)
	case ui.Solver:
		return guess.NewSolver(c, r)

	case ui.Hosting:
		return online.NewHosting(c)
	case ui.RoomCode:
		return online.NewRoomCode(c, r)
	case ui.Room:
		return online.NewRoom(c)
	case ui.RoomRules:
		return online.NewRules(c, r.Rules)
	case ui.RoomPlayers:
		return online.NewPlayers(c)
	case ui.RoomPlayer:
		return online.NewPlayer(c, r.Player)
	case ui.RoomPeek:
		return online.NewPeek(c, r.Player)
	case ui.RoomSolutions:
		return online.NewSolutions(c, r.Race)
	case ui.Reports:
		return online.NewReports(c)
	case ui.Report:
		return online.NewReport(c, r.Code)
	case ui.Classes:
		return class.NewList(c)
	case ui.Door:
		return class.NewDoor(c)
	case ui.Pupils:
		return class.NewPupils(c)
	case ui.Pupil:
		return class.NewPupil(c, r.Seat)
	case ui.MergePupil:
		return class.NewMerge(c, r.Seat)
	case ui.TransferResults:
		return class.NewTransfer(c, r.Seat)
	case ui.AddPupils:
		return class.NewAddPupils(c)
	case ui.ClassPuzzles:
		return class.NewPuzzles(c)
	case ui.Leaderboard:
		return online.NewLeaderboard(c)
	}
	panic(fmt.Sprintf("no screen for %T", route))
}
