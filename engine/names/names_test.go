package names

import (
	"strings"
	"testing"
)

func TestNamesThatLookAlikeAreNumbered(t *testing.T) {
	for typed, want := range map[string]string{
		"Ann,Bob,Ann,Ann":           "Ann,Bob,Ann(2),Ann(3)",
		"Ann(2),Ann,Ann":            "Ann(2),Ann,Ann(3)",
		"Ann,Ann\u3164,Ann\ufe0f":   "Ann,Ann(2),Ann\ufe0f(3)",
		"Bob,\u0412\u043eb,Ｂｏｂ":     "Bob,\u0412\u043eb(2),Ｂｏｂ(3)",
		"Bill,BiII":                 "Bill,BiII(2)",
		"Zo\u00eb,Zoe\u0308,Zoe":    "Zo\u00eb,Zoe\u0308(2),Zoe",
		"王小明王小明,王小明王小明":             "王小明王小明,王小明王(2)",
		"Abcdefghijkl,Abcdefghijkl": "Abcdefghijkl,Abcdefghi(2)",
		",":                         "(2),(3)",
	} {
		var list List
		var got []string
		for name := range strings.SplitSeq(typed, ",") {
			got = append(got, list.Add(name))
		}
		if strings.Join(got, ",") != want {
			t.Errorf("%q is listed as %q, want %q", typed, got, want)
		}
	}
}

func TestEveryLookalikeHasItsOriginal(t *testing.T) {
	if len([]rune(lookalikes)) != len(originals) {
		t.Error("the two lists differ in length")
	}
}

func TestALoginIsOfferedOnlyIfItNamesAPerson(t *testing.T) {
	offered := map[string]string{
		"ann": "ann", "root": "", "Administrator": "", "student07": "", "USER_1": "", "rooted": "rooted",
	}
	for login, want := range offered {
		if got := FromLogin(login); got != want {
			t.Errorf("%q gives %q", login, got)
		}
	}
}

func TestAlike(t *testing.T) {
	for other, want := range map[string]bool{"ann li": true, "AnnLi": true, "Аnn Li": true, "Ann Lee": false} {
		if Alike("Ann Li", other) != want {
			t.Errorf("%q: want %v", other, want)
		}
	}
}
