package terminal

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestQuittingLeavesNoAnswerForTheShell(t *testing.T) {
	const never = time.Hour
	for name, c := range map[string]struct{ answerAfter, want time.Duration }{
		"a slow terminal": {100 * time.Millisecond, 100 * time.Millisecond},
		"a mute terminal": {never, answerTimeout},
	} {
		synctest.Test(t, func(t *testing.T) {
			var probe WidthProbe
			start := time.Now()
			probe.ask(&strings.Builder{})
			defer time.AfterFunc(c.answerAfter, func() { probe.Answer(sampleRow, 2) }).Stop()
			probe.Finish()
			if got := time.Since(start); got != c.want {
				t.Errorf("with %s, Finish took %v, want %v", name, got, c.want)
			}
		})
	}
	var probe WidthProbe
	var out strings.Builder
	probe.Finish()
	probe.ask(&out)
	if out.Len() > 0 {
		t.Errorf("ask wrote %q after Finish, want nothing", &out)
	}
}
