package text

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/width"
)

func messages(t *testing.T, lang Language) map[string]message {
	t.Helper()
	byID := map[string]message{}
	for id, m := range readCatalog(lang) {
		byID[string(id)] = m
	}
	return byID
}

// arguments returns which arguments a format uses, in rising order.
func arguments(format string) (used []int) {
	next := 1
	for _, verb := range regexp.MustCompile(`%(?:\[(\d)\])?v`).FindAllStringSubmatch(format, -1) {
		if verb[1] != "" {
			next, _ = strconv.Atoi(verb[1])
		}
		used = append(used, next)
		next++
	}
	slices.Sort(used)
	return slices.Compact(used)
}

func TestEveryMessageExistsInEveryLanguageWithTheSameArguments(t *testing.T) {
	english := messages(t, English)
	for _, lang := range Languages()[1:] {
		translated := messages(t, lang)
		for id, m := range english {
			other, ok := translated[id]
			switch {
			case !ok || other.Other == "":
				t.Errorf("%s lacks %s", lang, id)
			case !slices.Equal(arguments(m.Other), arguments(other.Other)):
				t.Errorf("%s: %q and %q take different arguments", id, m.Other, other.Other)
			case m.One != "" && !slices.Equal(arguments(m.One), arguments(m.Other)):
				t.Errorf("%s: the singular %q and the plural %q take different arguments", id, m.One, m.Other)
			case m.Other == other.Other && regexp.MustCompile(`[a-z]{3}`).MatchString(m.Other):
				t.Errorf("%s is not translated into %s", id, lang)
			}
			delete(translated, id)
		}
		if len(translated) > 0 {
			t.Errorf("only %s has %v", lang, slices.Sorted(maps.Keys(translated)))
		}
	}
}

func TestMessagesHaveOneWidthEverywhere(t *testing.T) {
	for _, lang := range Languages() {
		for id, m := range messages(t, lang) {
			for _, r := range m.One + m.Other {
				kind := width.LookupRune(r).Kind()
				isWide := kind == width.EastAsianWide || kind == width.EastAsianFullwidth
				if r > unicode.MaxASCII && (lang == English || !isWide) {
					t.Errorf("%s %s has %q, want only ASCII, or wide characters in Chinese", lang, id, r)
				}
			}
		}
	}
}

// literals returns every string in the program's source that looks like an ID
// or the start of one.
func literals(t *testing.T) (found []string) {
	t.Helper()
	root := os.DirFS("../..")
	pattern := regexp.MustCompile(`"([a-z_]+\.[a-z_0-9]*)"`)
	err := fs.WalkDir(root, ".", func(path string, _ fs.DirEntry, err error) error {
		isSource := strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go")
		isSource = isSource || strings.HasSuffix(path, ".html")
		saysMessages := strings.HasPrefix(path, "model/") || strings.HasPrefix(path, "views/")
		if err != nil || !isSource || !saysMessages {
			return err
		}
		source, err := fs.ReadFile(root, path)
		for _, match := range pattern.FindAllSubmatch(source, -1) {
			literal := string(match[1])
			if !slices.Contains([]string{".db", ".lock", ".log", ".html"}, filepath.Ext(literal)) {
				found = append(found, literal)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestTheSourceAndTheCatalogNameTheSameMessages(t *testing.T) {
	unused := messages(t, English)
	ids := slices.Collect(maps.Keys(unused))
	for _, literal := range literals(t) {
		isStem := strings.HasSuffix(literal, ".") || strings.HasSuffix(literal, "_") || strings.HasSuffix(literal, ".n")
		known := false
		for _, id := range ids {
			if id == literal || isStem && strings.HasPrefix(id, literal) {
				known = true
				delete(unused, id)
			}
		}
		if !known {
			t.Errorf("the catalog lacks %s", literal)
		}
	}
	if len(unused) > 0 {
		t.Errorf("nothing says %v", slices.Sorted(maps.Keys(unused)))
	}
}

func TestMatch(t *testing.T) {
	for locale, want := range map[string]Language{
		"zh_CN.UTF-8": Chinese, "zh-Hans-HK": Chinese, "zh_SG": Chinese, "zh": Chinese, "zh_CN@pinyin": Chinese,
		"zh-Hant-TW": TraditionalChinese, "zh_TW.UTF-8": TraditionalChinese,
		"zh_HK": TraditionalChinese, "ZH-hant": TraditionalChinese,
		"en_GB": English, "C": English, "POSIX": English, "de_DE": English, "": English,
	} {
		t.Run(locale, func(t *testing.T) {
			if got := Match(locale); got != want {
				t.Errorf("Match(%q) = %s, want %s", locale, got, want)
			}
		})
	}
}

func TestACatalogIsLoadedOnce(t *testing.T) {
	first := New(Chinese)
	second := New(Chinese)
	if first != second || first == New(English) {
		t.Errorf("New gave %p and %p for Chinese and %p for English, want one for each language",
			first, second, New(English))
	}
}
