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
// A fourth group may follow, made the same way from the sender's result: 7 bits of
// guesses and one for hints. The first twelve letters are a whole code without it.
// Codes must work in every later release: change nothing here, and give new
// fields a new version.
const (
	codeLetters  = "abcdefghjklmnpqrstuvwxyz" // no digits, so it cannot show the number
	codePrime    = 8191
	codeVersion  = 1
	payloadMask  = 1<<42 - 1
	scramble     = 0x2779b97f4a7
	unscramble   = 0x33ae3e7317 // scramble's inverse in 42 bits
	lettersGroup = 4
	resultPrime  = 1291
	resultMask   = 1<<8 - 1
)

func codeModes() []Mode         { return []Mode{ClassicMode, EvilMode, DuelMode, ""} }
func codeStrengths() []Strength { return []Strength{"", Easy, Medium, Perfect} }

// codeWidths are the bits of version, mode, strength, digits, leading zero,
// hard, remind, max and index.
func codeWidths() []int { return []int{2, 2, 2, 2, 1, 1, 7, 7, 18} }

// Challenge returns the game as a challenge, unless its secrets were the players' own.
func (g *Game) Challenge() (Challenge, bool) {
	c, first := Challenge{setup: g.Setup()}, g.seats[0]
	if c.setup.Mode == DailyMode {
		c.setup.Mode, c.setup.Day = ClassicMode, ""
	}
	if first.clueSource == dealtSecret {
		c.index = c.setup.indexOf(first.secret)
	}
	return c, slices.Contains(codeModes(), c.setup.Mode)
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
	if sender.Guesses <= resultMask>>1 {
		c.sender, c.hasSender = sender, true
	}
	return c
}

// String returns the code.
func (c Challenge) String() string {
	s := c.setup
	fields := []int{
		codeVersion, slices.Index(codeModes(), s.Mode), slices.Index(codeStrengths(), s.Strength),
		s.Digits - MinDigits, bit(s.LeadingZero), bit(s.Hard), s.Remind, s.Max, c.index,
	}
	var payload uint64
	for i, width := range codeWidths() {
		payload = payload<<width | uint64(fields[i])
	}
	value := (payload * scramble & payloadMask) * codePrime
	code := toLetters(value, CodeLength)
	if c.hasSender {
		result := uint64(c.sender.Guesses<<1 | bit(c.sender.Assisted))
		code = append(code, toLetters((result^value&resultMask)*resultPrime, lettersGroup)...)
	}
	return strings.ToUpper(string(bytes.Join(slices.Collect(slices.Chunk(code, lettersGroup)), []byte("-"))))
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
	if len(code) != CodeLength && len(code) != LongCodeLength || strings.Trim(code, codeLetters) != "" {
		return Challenge{}, ErrBadCode
	}
	value := fromLetters(code[:CodeLength])
	payload, fields := value/codePrime*unscramble&payloadMask, codeWidths()
	for i, width := range slices.Backward(codeWidths()) {
		fields[i], payload = int(payload&(1<<width-1)), payload>>width
	}
	c := Challenge{index: fields[8], setup: Setup{
		Mode: codeModes()[fields[1]], Strength: codeStrengths()[fields[2]],
		Rules: Rules{Digits: fields[3] + MinDigits, LeadingZero: fields[4] == 1},
		Hard:  fields[5] == 1, Remind: fields[6], Max: fields[7],
	}}
	if value%codePrime != 0 || value/codePrime > payloadMask || fields[0] != codeVersion || c.setup.Validate() != nil || c.index >= c.setup.Count() {
		return Challenge{}, ErrBadCode
	}
	if c.hasSender = len(code) == LongCodeLength; c.hasSender {
		group := fromLetters(code[CodeLength:])
		if group%resultPrime != 0 || group/resultPrime > resultMask {
			return Challenge{}, ErrBadCode
		}
		result := int(group/resultPrime ^ value&resultMask)
		c.sender = Attempt{Guesses: result >> 1, Assisted: result&1 == 1}
	}
	return c, nil
}
