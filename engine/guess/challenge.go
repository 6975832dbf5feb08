package guess

import (
	"bytes"
	"errors"
	"slices"
	"sort"
	"strings"
	"unicode"

	"caicai/engine"
)

// ErrBadCode is returned for a mistyped challenge code.
var ErrBadCode = errors.New("not a challenge code")

// The counts of letters in a challenge code.
const (
	CodeLength = 12
	// LongCodeLength is for a code that carries its sender's result.
	LongCodeLength = CodeLength + lettersGroup
)

// Challenge is a game to pass on: its rules and its secret.
type Challenge struct {
	setup Setup
	// index is the secret's place among the allowed numbers.
	index int
	// sender is only set if hasSender is.
	sender    Attempt
	hasSender bool
}

// A code is 42 bits of payload, scrambled, times a prime, in twelve letters.
// Any one wrong letter, and any two neighbours swapped, leave a remainder.
// The payload is its version, in the top two bits, and then the fields that a layout gives.
// A fourth group may follow, made the same way from the sender's result: 7 bits of
// guesses and one for hints. The first twelve letters are a whole code without it.
// Codes must work in every later release: change nothing here, and give new
// fields a new version.
const (
	codeLetters  = "abcdefghjklmnpqrstuvwxyz" // With no digits, a code cannot show the number.
	codePrime    = 8191
	versionShift = 40
	payloadMask  = 1<<42 - 1
	scramble     = 0x2779b97f4a7
	unscramble   = 0x33ae3e7317 // This is the inverse of scramble, in 42 bits.
	lettersGroup = 4
	resultPrime  = 1291
	resultMask   = 1<<8 - 1
)

// A modeStrength is the two as one field, since only a duel has a strength.
type modeStrength struct {
	mode     Mode
	strength Strength
}

// A layout writes the fields of a code as one number, each a digit in a base of its own.
type layout struct {
	version uint64
	modes   []modeStrength
	bases   fields
}

// fields are the values in a code, most significant first, or the bases that they are written in.
type fields [fieldCount]int

const (
	modeField = iota
	digitsField
	leadingZeroField
	hardField
	remindField
	maxField
	rangeField
	repeatsField
	indexField
	fieldCount
)

// layouts returns every version. A game takes the first that can hold it, so that
// older releases read all the codes that they can play.
func layouts() []layout {
	classic := modeStrength{mode: ClassicMode}
	evil := modeStrength{mode: EvilMode}
	easy := modeStrength{DuelMode, Easy}
	medium := modeStrength{DuelMode, Medium}
	perfect := modeStrength{DuelMode, Perfect}
	return []layout{
		{
			version: 1,
			// Version 1 gave two bits to the mode and two to the strength, so most values stand for no game.
			modes: []modeStrength{0: classic, 4: evil, 9: easy, 10: medium, 11: perfect, 15: {}},
			bases: fields{
				modeField: 16, digitsField: 4, leadingZeroField: 2, hardField: 2, remindField: 128, maxField: 128,
				rangeField: 1, repeatsField: 1, indexField: 1 << 18,
			},
		},
		{
			version: 2,
			modes:   []modeStrength{classic, evil, easy, medium, perfect},
			bases: fields{
				modeField: 5, digitsField: 4, leadingZeroField: 2, hardField: 2, remindField: 100, maxField: 100,
				rangeField: 5, repeatsField: 2, indexField: 100_000,
			},
		},
	}
}

// pack returns a challenge's payload, if the layout can hold it.
func (l layout) pack(c Challenge) (payload uint64, ok bool) {
	s := c.setup
	values := fields{
		modeField:        slices.Index(l.modes, modeStrength{s.Mode, s.Strength}),
		digitsField:      s.Digits - MinDigits,
		leadingZeroField: bit(s.LeadingZero),
		hardField:        bit(s.Hard),
		remindField:      s.Remind,
		maxField:         s.Max,
		rangeField:       int(s.Range),
		repeatsField:     bit(s.Repeats),
		indexField:       c.index,
	}
	for i, field := range values {
		if field < 0 || field >= l.bases[i] {
			return 0, false
		}
		payload = payload*uint64(l.bases[i]) + uint64(field)
	}
	return l.version<<versionShift | payload, true
}

func (l layout) unpack(payload uint64) Challenge {
	var f fields
	rest := payload & (1<<versionShift - 1) // This drops the version.
	for i, base := range slices.Backward(l.bases[:]) {
		f[i] = int(rest % uint64(base))
		rest /= uint64(base)
	}
	mode := l.modes[f[modeField]]
	rules := Rules{
		Digits:      f[digitsField] + MinDigits,
		LeadingZero: f[leadingZeroField] == 1,
		Range:       Range(f[rangeField]),
		Repeats:     f[repeatsField] == 1,
	}
	setup := Setup{
		Mode:     mode.mode,
		Strength: mode.strength,
		Rules:    rules,
		Hard:     f[hardField] == 1,
		Remind:   f[remindField],
		Max:      f[maxField],
	}
	return Challenge{setup: setup, index: f[indexField]}
}

// payload is 0 for a game that no code can hold.
func (c Challenge) payload() uint64 {
	for _, l := range layouts() {
		if payload, ok := l.pack(c); ok {
			return payload
		}
	}
	return 0
}

// Challenge returns the game as a challenge, unless its secrets were the players' own.
func (g *Game) Challenge() (Challenge, bool) {
	c := Challenge{setup: g.Setup()}
	first := g.sides[0]
	if c.setup.Mode == DailyMode {
		c.setup.Mode = ClassicMode
		c.setup.Day = ""
	}
	if first.clueSource == dealtSecret {
		c.index = c.setup.indexOf(first.secret)
	}
	return c, c.payload() != 0
}

// indexOf undoes Nth.
func (r Rules) indexOf(n Number) int {
	return sort.Search(r.Count(), func(i int) bool { return r.Nth(i).Compare(n) >= 0 })
}

// Setup returns the challenge's rules.
func (c Challenge) Setup() Setup { return c.setup }

// Start begins the challenge's game.
func (c Challenge) Start() *Game {
	g := deal(c.setup, c.setup.Nth(c.index))
	if c.hasSender {
		g.apply(Event{Kind: Sent, Sender: &c.sender})
	}
	return g
}

// From returns the challenge with its sender's result, unless that has more guesses than a code holds.
func (c Challenge) From(sender Attempt) Challenge {
	const maxGuesses = resultMask >> 1 // One bit of a result is for hints.
	if sender.Guesses <= maxGuesses {
		c.sender = sender
		c.hasSender = true
	}
	return c
}

// String returns the code.
func (c Challenge) String() string {
	value := (c.payload() * scramble & payloadMask) * codePrime
	code := toLetters(value, CodeLength)
	if c.hasSender {
		result := uint64(c.sender.Guesses<<1 | bit(c.sender.Assisted))
		// Mixing in the game's own low bits keeps one result from always giving the same four letters.
		mask := value & resultMask
		code = append(code, toLetters((result^mask)*resultPrime, lettersGroup)...)
	}
	groups := slices.Collect(slices.Chunk(code, lettersGroup))
	return strings.ToUpper(string(bytes.Join(groups, []byte("-"))))
}

func toLetters(value uint64, length int) (letters []byte) {
	for range length {
		letters = append(letters, codeLetters[value%uint64(len(codeLetters))])
		value /= uint64(len(codeLetters))
	}
	return letters
}

func fromLetters(letters string) (value uint64) {
	for _, letter := range slices.Backward([]byte(letters)) {
		value = value*uint64(len(codeLetters)) + uint64(strings.IndexByte(codeLetters, letter))
	}
	return value
}

func bit(on bool) int {
	if on {
		return 1
	}
	return 0
}

// ParseChallenge reads a code in any case, with or without its dashes.
func ParseChallenge(typed string) (Challenge, error) {
	code := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Pd, r) {
			return -1
		}
		return r
	}, engine.Squeeze(typed))
	rightLength := len(code) == CodeLength || len(code) == LongCodeLength
	onlyLetters := strings.Trim(code, codeLetters) == ""
	if !rightLength || !onlyLetters {
		return Challenge{}, ErrBadCode
	}
	value := fromLetters(code[:CodeLength])
	payload := value / codePrime * unscramble & payloadMask
	var c Challenge
	for _, l := range layouts() {
		if l.version == payload>>versionShift {
			c = l.unpack(payload)
		}
	}
	mistyped := value%codePrime != 0 || value/codePrime > payloadMask
	if mistyped || c.setup.Validate() != nil || c.payload() != payload || c.index >= c.setup.Count() {
		return Challenge{}, ErrBadCode
	}
	c.hasSender = len(code) == LongCodeLength
	if c.hasSender {
		group := fromLetters(code[CodeLength:])
		if group%resultPrime != 0 || group/resultPrime > resultMask {
			return Challenge{}, ErrBadCode
		}
		mask := value & resultMask
		result := int((group / resultPrime) ^ mask)
		c.sender = Attempt{Guesses: result >> 1, Assisted: result&1 == 1}
	}
	return c, nil
}
