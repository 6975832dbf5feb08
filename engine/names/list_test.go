package names

import (
	"slices"
	"strings"
	"testing"

	"caicai/engine"
)

func TestAListOfNamesAsTeachersPasteIt(t *testing.T) {
	headings := Headings{Name: []string{"name", "firstname", "姓名"}, Surname: []string{"surname"}}
	for pasted, want := range map[string]string{
		"Mei\nArjun\n007\n":                                   "Mei|Arjun|007",
		"\ufeffName\r\nMei\r\n\r\nArjun\r\n":                  "Mei|Arjun",
		"Mei, Arjun; 007":                                     "Mei|Arjun|007",
		"小明、小红，小刚":                                            "小明|小红|小刚",
		"1. Mei\n2) Arjun\n3、小明\n- Bo":                        "Mei|Arjun|小明|Bo",
		"学号\t姓名\n20260001\t张三\n20260002\t李四":                  "张三|李四",
		"\"Li, Mei\"\nRao\tArjun":                             "Mei Li|Rao Arjun",
		"Name\tForm\nAhmed, Amira\t7B":                        "Amira Ahmed",
		"Name,Form\n\"Ahmed, Amira\",7B":                      "Amira Ahmed",
		"Name\tForm\tSex\nBen Carter\tElm\tM\nZoë\tOak\tF":    "Ben Carter|Zoë",
		"No,Surname,First name,Email\n1,Li,Mei,m@example.org": "Mei Li",
		"Ben Carter\t7B\tb@example.org\n007\t7B":              "Ben Carter|007",
		"Form 7B, autumn\n\nNo;Name\n1;Mei\n-----":            "Mei",
		"Wang Wei\nwang wei":                                  "Wang Wei|wang wei(2)",
		"Alexander Hamilton\nAlexander Harris":                "Alexander Hamilton|Alexander Harris",
		"Name":                                                "Name",
		"\x1b[2J\n \n":                                        "[2J",
	} {
		if got := strings.Join(Read(pasted, headings).Names, "|"); got != want {
			t.Errorf("Read(%q) = %q, want %q", pasted, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("1. Mei\n2\tArjun, R\n007")
	f.Fuzz(func(t *testing.T, pasted string) {
		read := Read(pasted, Headings{}).Names
		for i, name := range read {
			clean, isWhole := engine.FitName(name, engine.MaxFullNameWidth)
			isRepeat := slices.ContainsFunc(read[:i], func(other string) bool { return Alike(name, other) })
			if clean != name || !isWhole || isRepeat {
				t.Errorf("Read(%q) has %q, want clean names that are not alike", pasted, name)
			}
		}
	})
}

func TestFullNamesAreShortenedToFormsThatAreNobodyElses(t *testing.T) {
	for full, want := range map[string]string{
		"Mei|Grace Thompson":                          "Mei|Grace T",
		"Grace Thompson|Grace Taylor":                 "G Thompson|Grace Taylor",
		"Mohammed Al-Hashimi|Mohammed Al-Hassan":      "M Al-Hashimi|M Al-Hassan",
		"Christopher A Roberts|Christopher B Roberts": "Christopher|Christoph(2)",
		"爱新觉罗启星星":                                     "爱新觉罗启星",
	} {
		if got := strings.Join(Shorten(strings.Split(full, "|")), "|"); got != want {
			t.Errorf("Shorten(%q) = %q, want %q", full, got, want)
		}
	}
}

func TestANameIsSuggestedWithoutItsAccents(t *testing.T) {
	for typed, want := range map[string]bool{
		"zoe": true, "OBRIEN": true, "brien z": true, "Zoe Obrein": true, "zoey": false, "Zoe Smith": false,
	} {
		if got := Suggests(typed, "Zoë O'Brien"); got != want {
			t.Errorf("Suggests(%q) = %v, want %v", typed, got, want)
		}
	}
}
