package names

import (
	"slices"
	"strings"
	"testing"

	"caicai/engine"
)

func TestAListOfNamesAsTeachersPasteIt(t *testing.T) {
	for pasted, want := range map[string]string{
		"Mei\nArjun\n007\n":                    "Mei|Arjun|007",
		"\ufeffName\r\nMei\r\n\r\nArjun\r\n":   "Mei|Arjun",
		"Mei, Arjun; 007":                      "Mei|Arjun|007",
		"小明、小红，小刚":                             "小明|小红|小刚",
		"1. Mei\n2) Arjun\n3、小明\n- Bo":         "Mei|Arjun|小明|Bo",
		"学号\t姓名\n20260001\t张三\n20260002\t李四":   "张三|李四",
		"\"Li, Mei\"\nRao\tArjun":              "Li Mei|Rao Arjun",
		"Wang Wei\nwang wei":                   "Wang Wei|wang wei(2)",
		"Alexander Hamilton\nAlexander Harris": "Alexander Hamilton|Alexander Harris",
		"Name":                                 "Name",
		"\x1b[2J\n \n":                         "[2J",
	} {
		if got := strings.Join(Read(pasted, []string{"name", "姓名"}).Names, "|"); got != want {
			t.Errorf("Read(%q) = %q, want %q", pasted, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("1. Mei\n2\tArjun, R\n007")
	f.Fuzz(func(t *testing.T, pasted string) {
		read := Read(pasted, nil).Names
		for i, name := range read {
			clean, isWhole := engine.FitName(name, engine.MaxFullNameWidth)
			isRepeat := slices.ContainsFunc(read[:i], func(other string) bool { return Alike(name, other) })
			if clean != name || !isWhole || isRepeat {
				t.Errorf("Read(%q) has %q, want clean names that are not alike", pasted, name)
			}
		}
	})
}

func TestAFullNameIsShortenedToOneThatIsFree(t *testing.T) {
	var taken Reading
	for _, c := range []struct{ full, want string }{
		{"Mei", "Mei"},
		{"Grace Thompson", "Grace T"},
		{"Grace Ann Thomson", "G Thomson"},
		{"Christopher Robinson", "C Robinson"},
		{"Christopher Roberts", "C Roberts"},
		{"Christopher A Roberts", "Christopher"},
		{"Christopher B Roberts", "Christoph(2)"},
		{"爱新觉罗启星星", "爱新觉罗启星"},
	} {
		got := Short(c.full, taken.has)
		if got != c.want {
			t.Errorf("Short(%q) = %q, want %q", c.full, got, c.want)
		}
		taken.Names = append(taken.Names, got)
	}
}
