package text

import (
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// Language is a language that has a catalog.
type Language string

// The languages. Chinese is in simplified characters.
const (
	English            Language = "en"
	Chinese            Language = "zh"
	TraditionalChinese Language = "zh-Hant"
)

// Languages returns every language, the fallback first.
func Languages() []Language { return []Language{English, Chinese, TraditionalChinese} }

// Name returns what a language calls itself. It is not in the catalogs, so that
// naming a language does not load it.
func (l Language) Name() string {
	switch l {
	case Chinese:
		return "简体中文"
	case TraditionalChinese:
		return "繁體中文"
	default:
		return "English"
	}
}

// Match returns the language for a locale name such as zh_CN.UTF-8, or else English.
func Match(locale string) Language {
	lang, _ := ParseLanguage(locale)
	return lang
}

// ParseLanguage returns the language that matches a tag or a locale name, in any case.
func ParseLanguage(locale string) (lang Language, matched bool) {
	name, _, _ := strings.Cut(locale, ".")
	name, _, _ = strings.Cut(name, "@")
	wanted, err := language.Parse(name)
	// The matcher would offer English to speakers of many other languages.
	if base, _, _ := wanted.Raw(); err != nil || !slices.Contains(Languages(), Language(base.String())) {
		return English, false
	}
	var tags []language.Tag
	for _, lang := range Languages() {
		tags = append(tags, language.Make(string(lang)))
	}
	_, best, _ := language.NewMatcher(tags).Match(wanted)
	return Languages()[best], true
}
