package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/room"
	"caicai/engine/rps"
	"caicai/engine/solver"
	"caicai/engine/store"
	"caicai/model/course"
	"caicai/model/play"
	"caicai/views/text"
)

// A Route is a request for a screen: it names the screen and holds what that
// needs. model/screens.go says what builds each.
type Route interface {
	Request
	isRoute()
}

// route makes the type that embeds it a Route.
type route struct{ request }

func (route) isRoute() {}

// The screens around the games.
type (
	// Menu is the first screen.
	Menu struct{ route }
	// More holds what does not fit in a short menu.
	More struct{ route }
	// History lists the saved games.
	History struct{ route }
	// Statistics shows the player's record.
	Statistics struct{ route }
	// Settings changes the settings.
	Settings struct{ route }
	// Keys lists every key of a screen.
	Keys struct {
		route
		Of Screen
	}
	// Name takes a name, starting from Value, and replies with NameGiven. A visitor's Own
	// name is saved instead, and the reply is Next, which may be nil.
	Name struct {
		route
		Prompt text.ID
		Side   int
		Value  string
		// IsFull is set for a name on a teacher's register, which may be longer.
		IsFull bool
		Own    bool
		Next   Request
	}
	// Share offers a text to pass on. About says what it is for.
	Share struct {
		route
		About text.ID
		Text  string
		// Secret is set if the text holds a code that others must not read off the terminal.
		Secret bool
	}
	// Ask puts a question, and replies with Yes or No. Either may be nil. One that
	// does not suggest yes is taken to destroy something, and opens with a Guard.
	Ask struct {
		route
		Title, Prompt text.ID
		Args          []any // These fill in the prompt.
		SuggestYes    bool
		Yes, No       tea.Msg
		// GuessDigits, if it is above 0, lets a whole guess stand for No, and be played in the game that No opens.
		GuessDigits int
	}
)

// The screens of rock-paper-scissors.
type (
	// MatchSetup chooses the rival and the length.
	MatchSetup struct{ route }
	// MatchRules shows the rules. On the way into a match, Next begins it.
	MatchRules struct {
		route
		Setup rps.Setup
		Next  Request
	}
	// Round plays a match whose computer has been attached.
	Round struct {
		route
		Game store.Game
	}
	// NameHabit lists the habits, and replies with the one that the player names.
	NameHabit struct {
		route
		Match *rps.Match
	}
	// MatchResults shows a finished match.
	MatchResults struct {
		route
		Game store.Game
	}
)

// The screens of guess the number.
type (
	// GuessSetup chooses the mode and the rules.
	GuessSetup struct{ route }
	// GuessRules shows the rules. On the way into a game, Next begins it.
	GuessRules struct {
		route
		Setup guess.Setup
		// Ranked adds how a race ranks its players.
		Ranked bool
		Next   play.GameRequest
	}
	// Board plays a game in any mode.
	Board struct {
		route
		Game store.Game
	}
	// GuessResults shows a finished game. JustEnded is false for one from the history.
	GuessResults struct {
		route
		Game      store.Game
		JustEnded bool
	}
	// Calendar shows the days played, from the month of Day: at the daily number, or else at the daily puzzle.
	Calendar struct {
		route
		Day     guess.Day
		Puzzles bool
	}
	// Review judges each guess of a finished game.
	Review struct {
		route
		Game store.Game
	}
	// SolverLine shows the solver's own game on a board's number.
	SolverLine struct {
		route
		Game *guess.Game
		Side int
		Line solver.Line
	}
	// Reasons steps through what follows from some clues.
	Reasons struct {
		route
		Rules guess.Rules
		Turns []guess.Turn
		// Wrong, if it is set, is an answer that the player gave. The screen opens at the step that rules it out.
		Wrong guess.Number
	}
	// PuzzleSetup chooses a puzzle's level and rules.
	PuzzleSetup struct{ route }
	// Techniques lists those that can be practised.
	Techniques struct{ route }
	// Puzzle plays a puzzle.
	Puzzle struct {
		route
		Game store.Game
	}
	// PuzzleResults shows a finished puzzle. JustEnded is false for one from the history.
	PuzzleResults struct {
		route
		Game      store.Game
		JustEnded bool
	}
	// GivenPuzzle takes the clues of a puzzle from elsewhere. ForClass has it take several, and
	// reply with them as a []play.GivenPuzzle.
	GivenPuzzle struct {
		route
		ForClass bool
	}
	// Course lists the lessons.
	Course struct{ route }
	// CourseOffer asks a new player whether they want the course.
	CourseOffer struct{ route }
	// Lesson goes through one of them.
	Lesson struct {
		route
		Lesson course.Lesson
	}
	// LessonDone celebrates a lesson that has just been finished.
	LessonDone struct {
		route
		Lesson course.Lesson
		Stars  int
	}
	// ChallengeCode takes a friend's code.
	ChallengeCode struct{ route }
	// SolverSetup chooses the rules of a game played elsewhere.
	SolverSetup struct{ route }
	// Solver takes the guesses and clues of a game played elsewhere.
	Solver struct {
		route
		Rules guess.Rules
		Turns []guess.Turn
	}
)

// The screens of playing together.
type (
	// Hosting explains how to host a server and join one.
	Hosting struct{ route }
	// RoomCode takes a room's code. Refusal, if there is one, is why Typed did not work.
	RoomCode struct {
		route
		Typed   string
		Refusal error
	}
	// Room shows the room that the player has a seat in: the wait, the game and its results.
	Room struct{ route }
	// RoomRules changes a room's rules, and replies with room.SetRules.
	RoomRules struct {
		route
		Rules room.Rules
	}
	// RoomPlayers is the host's list of players.
	RoomPlayers struct{ route }
	// RoomPlayer is what the host can do for one of them.
	RoomPlayer struct {
		route
		Player room.SeatID
	}
	// RoomPeek shows the host a player's board.
	RoomPeek struct {
		route
		Player room.SeatID
	}
	// RoomSolutions lists the puzzles of a race that is over.
	RoomSolutions struct {
		route
		Race *room.PuzzleView
	}
	// Reports lists the player's, as a host.
	Reports struct{ route }
	// Report shows that of the room with a Code.
	Report struct {
		route
		Code string
	}
	// Leaderboard shows who has done best at a server's daily numbers.
	Leaderboard struct{ route }
)

// The screens of a class.
type (
	// Classes chooses one to teach.
	Classes struct{ route }
	// Door is where a pupil gives the code and their name. It stands in the menu's place until they are in.
	Door struct{ route }
	// Pupils is the teacher's list.
	Pupils struct{ route }
	// Pupil is what the teacher can do for one of them.
	Pupil struct {
		route
		Seat room.SeatID
	}
	// MergePupil asks who else a pupil is, and replies with room.Merge.
	MergePupil struct {
		route
		Seat room.SeatID
	}
	// TransferResults chooses who really earned a pupil's results of this lesson.
	TransferResults struct {
		route
		Seat room.SeatID
	}
	// AddPupils takes names, typed or pasted.
	AddPupils struct{ route }
	// ClassPuzzles shows the teacher the puzzles of the next game.
	ClassPuzzles struct{ route }
)

// NameGiven is the reply to Name.
type NameGiven struct {
	Side int
	Name string
}

// IntroduceMatch returns the way into a match: by the rules, until they are known.
func (c *Context) IntroduceMatch(setup rps.Setup) Request {
	if c.Player.Settings.FinishedRPS {
		return play.NewMatch{Setup: setup}
	}
	return MatchRules{Setup: setup, Next: play.NewMatch{Setup: setup}}
}

// IntroduceGuess returns the way into a game: by an offer of the rules, until
// they are known.
func (c *Context) IntroduceGuess(setup guess.Setup) Request {
	return c.offerRules("title.guess", setup, play.NewGuess{Setup: setup})
}

// IntroduceDaily is IntroduceGuess for a day's number.
func (c *Context) IntroduceDaily(day guess.Day) Request {
	return c.offerRules("title.daily", guess.DailySetup(day), play.OpenDaily{Day: day})
}

func (c *Context) offerRules(title text.ID, setup guess.Setup, start play.GameRequest) Request {
	if c.Player.Settings.FinishedGuess {
		return start
	}
	rules := GuessRules{Setup: setup, Next: start}
	ask := Ask{Title: title, Prompt: "guess.show_rules", SuggestYes: true, Yes: rules, No: start}
	if c.OpensAtGuess(setup, start) {
		ask.GuessDigits = setup.Digits
	}
	return ask
}

// OpensAtGuess reports whether a guess is the first thing that a game will ask the player for.
func (c *Context) OpensAtGuess(setup guess.Setup, start play.GameRequest) bool {
	return setup.Mode.Solo() && !c.Player.NeedsName(start)
}

// IntroduceChallenge is IntroduceGuess for a friend's game.
func (c *Context) IntroduceChallenge(challenge guess.Challenge) Request {
	return c.offerRules("title.challenge", challenge.Setup(), play.AcceptChallenge{Challenge: challenge})
}
