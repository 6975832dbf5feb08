package puzzle

import (
	"crypto/hmac"
	"crypto/sha256"
	"math/rand/v2"
	"time"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

// Daily returns a day's puzzle. With a key only its holder can work that out, and without one
// it is the same for everyone. It must never change, so it is chosen by the kinds of
// counting that solve it, and not by its rating: Monday's needs the least, and Sunday's the most.
func Daily(day guess.Day, key []byte) *Puzzle {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte("caicai daily puzzle " + day))
	rng := rand.New(rand.NewChaCha8([sha256.Size]byte(mac.Sum(nil))))
	weekday := day.Date().Weekday()
	rules := guess.Classic()
	needs := [...]reason.Technique{
		time.Monday:    reason.ByCounting,
		time.Tuesday:   reason.ByPlaces,
		time.Wednesday: reason.ByOtherDigits,
		time.Thursday:  reason.BySwapping,
		time.Friday:    reason.ByAddingUp,
		time.Saturday:  reason.BySupposing,
		time.Sunday:    reason.BySupposing,
	}
	all := rules.All()
	for {
		clues := minimalClues(all, rng, anyClue)
		if reason.Needs(rules, clues) != needs[weekday] {
			continue
		}
		needsThreeClues := reason.MaxCited(rules, clues, 2) > 2
		if needsThreeClues == (weekday == time.Sunday) {
			grade := GradeOf(rules, clues)
			return withClues(Setup{Level: grade.Level(), Rules: rules, Day: day}, clues).graded(grade)
		}
	}
}
