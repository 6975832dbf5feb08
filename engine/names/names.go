// Package names keeps the names in one list of players visibly apart.
package names

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"caicai/engine"
)

// A List holds the names that are taken. The zero value is empty.
type List struct {
	// lastNumber is keyed by a name's skeleton. It holds the last number given to such a name.
	lastNumber map[string]int
}

// Add returns the name that a player is listed under: their own, cleaned, and with
// a number if it looks like an earlier one. A player without a name gets only a number.
func (l *List) Add(typed string) string {
	if l.lastNumber == nil {
		l.lastNumber = map[string]int{}
	}
	own, _ := engine.CleanName(typed)
	name := own
	for name == "" || l.lastNumber[skeleton(name)] > 0 {
		number := max(l.lastNumber[skeleton(own)], 1) + 1
		l.lastNumber[skeleton(own)] = number
		name = numbered(own, number, engine.MaxNameWidth)
	}
	l.lastNumber[skeleton(name)] = 1
	return name
}

// Unlike returns a clean name of some width, with a number after it if that is what it takes not to be taken.
func Unlike(name string, width int, isTaken func(string) bool) string {
	free := name
	for number := 2; isTaken(free); number++ {
		free = numbered(name, number, width)
	}
	return free
}

// Shorten returns, for each of some full names, a form that is as narrow as a player's name and could be nobody
// else's. "Grace Thompson" becomes "Grace T" or, beside Grace Taylor, "G Thompson".
func Shorten(full []string) []string {
	claims := map[string]int{}
	for _, name := range full {
		for _, form := range formsOf(name) {
			claims[engine.Squeeze(form)]++
		}
	}
	var taken List
	short := make([]string, len(full))
	for i, name := range full {
		isOwn := func(form string) bool {
			_, fits := engine.CleanName(form)
			return fits && (form == name || claims[engine.Squeeze(form)] == 1)
		}
		forms := formsOf(name)
		// If no form will do, the name itself is cut, and numbered if need be.
		short[i] = taken.Add(forms[max(slices.IndexFunc(forms, isOwn), 0)])
	}
	return short
}

// formsOf returns a name, and then the ways to abbreviate it.
func formsOf(name string) []string {
	words := strings.Fields(name)
	if len(words) < 2 {
		return []string{name}
	}
	first := words[0]
	last := words[len(words)-1]
	return []string{name, first + " " + initial(last), initial(first) + " " + last, last}
}

// Suggests reports whether what has been typed so far is part of a name, whatever its accents and the order
// of its words. Of several words, one may be misspelt after its first letter.
func Suggests(typed, name string) bool {
	words := strings.Fields(typed)
	isFound := func(word string) bool { return strings.Contains(plain(name), plain(word)) }
	missing := slices.DeleteFunc(slices.Clone(words), isFound)
	return len(missing) == 0 || len(missing) == 1 && len(words) > 1 && hasInitialOf(name, missing[0])
}

func hasInitialOf(name, word string) bool {
	return slices.ContainsFunc(strings.Fields(name), func(own string) bool {
		return initial(plain(own)) == initial(plain(word))
	})
}

// plain leaves out case, spaces, accents and punctuation.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || unicode.IsPunct(r) {
			return -1
		}
		return r
	}, norm.NFD.String(engine.Squeeze(text)))
}

func initial(word string) string {
	character, _, _, _ := uniseg.FirstGraphemeClusterInString(word, -1)
	return character
}

// Alike reports whether two names differ only in case, in spaces, or in ways that a reader cannot see.
func Alike(a, b string) bool {
	// Squeezing folds case, and a letter may have a lookalike in only one of its cases. So both orders are tried.
	if engine.Squeeze(skeleton(a)) == engine.Squeeze(skeleton(b)) {
		return true
	}
	return skeleton(engine.Squeeze(a)) == skeleton(engine.Squeeze(b))
}

// FromLogin returns the name to offer somebody who signed in under a login, or "" if that
// names an account and no person.
func FromLogin(login string) string {
	accounts := []string{
		"root", "user", "admin", "administrator", "guest", "student", "pupil", "owner", "default", "pc",
		"test", "demo", "anonymous", "nobody", "ubuntu", "debian", "pi", "ec2-user", "vagrant", "dell",
		"hp", "lenovo", "asus", "acer", "caicai", "用户", "学生", "學生",
	}
	if slices.Contains(accounts, strings.TrimRight(engine.Squeeze(login), "0123456789-_")) {
		return ""
	}
	name, _ := engine.CleanName(login)
	return name
}

// numbered puts a number after a name, and shortens the name to make room for it.
func numbered(name string, number, width int) string {
	for stem := []rune(name); ; stem = stem[:len(stem)-1] {
		if candidate, whole := engine.FitName(string(stem)+"("+strconv.Itoa(number)+")", width); whole {
			return candidate
		}
	}
}

// The Cyrillic and Greek letters, and the Latin ones, that a terminal draws like the letter at the same index.
const (
	lookalikes = "АВЕКМНОРСТХЅІЈУаеорсухѕіјһԁԛԝΑΒΕΖΗΙΚΜΝΟΡΤΥΧονI|"
	originals  = "ABEKMHOPCTXSlJYaeopcyxsijhdqwABEZHlKMNOPTYXovll"
)

// skeleton returns the same text for names that a reader could not tell apart.
func skeleton(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Variation_Selector, r) {
			return -1
		}
		for i, lookalike := range []rune(lookalikes) {
			if r == lookalike {
				return rune(originals[i])
			}
		}
		return r
	}, norm.NFKD.String(name))
}
