package guess

// Mode is a way to play. Modes differ only in who guesses on each board and
// who keeps its secret.
type Mode string

// The modes.
const (
	ClassicMode Mode = "classic"
	DailyMode   Mode = "daily"
	EvilMode    Mode = "evil"
	ReverseMode Mode = "reverse"
	DuelMode    Mode = "duel"
	FriendMode  Mode = "friend"
)

// Modes returns every mode, the default first.
func Modes() []Mode {
	return []Mode{ClassicMode, DailyMode, EvilMode, ReverseMode, DuelMode, FriendMode}
}

// clueSource is where a board's clues come from.
type clueSource uint8

const (
	dealtSecret clueSource = iota // a secret that the computer picked
	noSecret                      // no secret, only clues that stay true
	typedSecret                   // a secret that a person typed
	typedClues                    // a person, who types each clue
)

type roles struct {
	computerGuesses bool
	clueSource      clueSource
}

// sides returns the roles on each board, in playing order.
func (m Mode) sides() []roles {
	switch m {
	case EvilMode:
		return []roles{{clueSource: noSecret}}
	case ReverseMode:
		return []roles{{computerGuesses: true, clueSource: typedClues}}
	case DuelMode:
		return []roles{{clueSource: dealtSecret}, {computerGuesses: true, clueSource: typedSecret}}
	case FriendMode:
		return []roles{{clueSource: typedSecret}, {clueSource: typedSecret}}
	default:
		return []roles{{clueSource: dealtSecret}}
	}
}

// Solo reports whether one person guesses against the computer's clues.
func (m Mode) Solo() bool {
	sides := m.sides()
	return len(sides) == 1 && !sides[0].computerGuesses
}

// AgainstComputer reports whether the player guesses against the computer, so
// that the outcome is theirs to be proud of.
func (m Mode) AgainstComputer() bool { return m.Solo() || m == DuelMode }

// Strength is how well the computer guesses in a duel.
type Strength string

// The strengths.
const (
	Easy    Strength = "easy"
	Medium  Strength = "medium"
	Perfect Strength = "perfect"
)

// Strengths returns every strength, weakest first.
func Strengths() []Strength { return []Strength{Easy, Medium, Perfect} }
