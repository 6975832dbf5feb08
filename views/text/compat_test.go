package text

import (
	"strings"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/rps"
)

func TestDeprecatedWordsAreStillSaid(t *testing.T) {
	p := New(English)
	if secret, examples := p.Examples(); secret.String() != "1234" || len(examples) != 4 || p.Language() != English {
		t.Errorf("%v, %v", secret, examples)
	}
	var alwaysRock rps.Tendencies
	alwaysRock[rps.Rock][rps.Paper][rps.Rock] = 30
	if got := p.Habits(alwaysRock); !strings.Contains(got[0], "30 times of 30") {
		t.Error(got)
	}
	challenge, _ := guess.ParseChallenge("JWYH-HQFN-ERYX")
	if got := p.ShareChallenge(challenge.Start(), challenge); !strings.HasSuffix(got, "\ncaicai guess --challenge JWYH-HQFN-ERYX") {
		t.Error(got)
	}
}
