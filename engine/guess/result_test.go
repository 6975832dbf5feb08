package guess

import "testing"

func TestStreaks(t *testing.T) {
	won := func(day, on Day) Result {
		return Result{Setup: DailySetup(day), Guesses: 4, Outcome: Won, DecidedOn: on}
	}
	const first, second, today, future Day = "2026-03-01", "2026-03-02", "2026-03-03", "2026-04-03"
	for name, c := range map[string]struct {
		dailies       []Result
		current, best int
	}{
		"today still to come":     {[]Result{won(first, first), won(second, second)}, 2, 2},
		"yesterday missed":        {[]Result{won(first, first)}, 0, 1},
		"finished after midnight": {[]Result{won(first, second), won(second, today)}, 2, 2},
		"finished days later":     {[]Result{won(first, today), won(second, today), won(today, today)}, 2, 2},
		"a clock that was ahead":  {[]Result{won(second, second), won(today, today), won(future, future)}, 2, 2},
		"only the future":         {[]Result{won(future, future)}, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			if current, best := Streaks(c.dailies, today); current != c.current || best != c.best {
				t.Errorf("%d, best %d; want %d, best %d", current, best, c.current, c.best)
			}
		})
	}
}
