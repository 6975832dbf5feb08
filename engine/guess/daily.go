package guess

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"strings"
	"time"

	"caicai/engine"
)

// Day is a date on the player's own calendar, such as 2026-03-08.
type Day string

// DayOf returns the date of a time in its own zone.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// Next returns the day after. It counts in dates, so a day of 23 or 25 hours
// is a day like any other.
func (d Day) Next() Day { return DayOf(d.Date().AddDate(0, 0, 1)) }

// Date returns the day's midnight in UTC, for counting in dates.
func (d Day) Date() time.Time {
	date, _ := time.Parse(time.DateOnly, string(d))
	return date
}

// errBadDay is returned for text that is not a date.
var errBadDay = errors.New("not a date such as 2026-03-08")

// ParseDay reads a date such as 2026-03-08, 2026/3/8 or 2026.3.8.
func ParseDay(typed string) (Day, error) {
	date, err := time.Parse("2006-1-2", strings.NewReplacer("/", "-", ".", "-").Replace(engine.Squeeze(typed)))
	if err != nil {
		return "", errBadDay
	}
	return DayOf(date), nil
}

// UntilNextDay returns how long it is to the next date in a time's own zone.
func UntilNextDay(now time.Time) time.Duration {
	year, month, day := now.Date()
	next := time.Date(year, month, day+1, 0, 0, 0, 0, now.Location())
	if DayOf(next) == DayOf(now) { // The clocks skip that midnight.
		next = next.Add(time.Hour)
	}
	return next.Sub(now)
}

func (d Day) valid() bool {
	_, err := time.Parse(time.DateOnly, string(d))
	return err == nil
}

// DailySetup returns a day's game, which always has the default rules.
func DailySetup(day Day) Setup {
	s := NewSetup(DailyMode, Classic())
	s.Day = day
	return s
}

// secret must never change: everyone gets the same number, in every release.
func (d Day) secret() Number {
	sum := sha256.Sum256([]byte("caicai daily " + d))
	return numberFrom(sum[:])
}

// InTime reports whether the day's number, if found on a date, still extends a streak.
func (d Day) InTime(foundOn Day) bool { return foundOn <= d.Next() }

// NewPrivateDaily starts a day's game on a number that only the holder of a key can
// work out. No day's number tells anything about another's.
func NewPrivateDaily(day Day, key []byte) *Game {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(day))
	return deal(DailySetup(day), numberFrom(mac.Sum(nil)))
}

func numberFrom(hash []byte) Number {
	return Classic().Nth(int(binary.BigEndian.Uint64(hash) % uint64(Classic().Count())))
}
