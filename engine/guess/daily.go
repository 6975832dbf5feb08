package guess

import (
	"crypto/sha256"
	"encoding/binary"
	"time"
)

// Day is a date on the player's own calendar, such as 2026-03-08.
type Day string

// DayOf returns the date of a time in its own zone.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// Next returns the day after. It counts in dates, so a day of 23 or 25 hours
// is a day like any other.
func (d Day) Next() Day {
	date, _ := time.Parse(time.DateOnly, string(d))
	return DayOf(date.AddDate(0, 0, 1))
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
	return Classic().Nth(int(binary.BigEndian.Uint64(sum[:]) % uint64(Classic().Count())))
}
