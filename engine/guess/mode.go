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

// keeper is where a board's clues come from.
type keeper uint8

const (
	dealt   keeper = iota // a secret that the computer picked
	evasive               // no secret, only clues that stay true
	typedIn               // a secret that a person typed
	inMind                // a person, who types each clue
)

type roles struct {
	computerGuesses bool
	keeper          keeper
}

// seats returns the roles on each board, in playing order.
func (m Mode) seats() []roles {
	switch m {
	case EvilMode:
		return []roles{{keeper: evasive}}
	case ReverseMode:
		return []roles{{computerGuesses: true, keeper: inMind}}
	case DuelMode:
		return []roles{{keeper: dealt}, {computerGuesses: true, keeper: typedIn}}
	case FriendMode:
		return []roles{{keeper: typedIn}, {keeper: typedIn}}
	default:
		return []roles{{keeper: dealt}}
	}
}

// Solo reports whether one person guesses against the computer's clues.
func (m Mode) Solo() bool {
	seats := m.seats()
	return len(seats) == 1 && !seats[0].computerGuesses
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
