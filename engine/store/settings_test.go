package store

import (
	"slices"
	"testing"
)

func TestAPreferenceIsARowOfItsOwnLikeAnyOtherSetting(t *testing.T) {
	s := InMemory()
	defer s.Close()
	s.ChangeSettings(func(settings *Settings) {
		settings.Language = "zh"
		settings.AutoNotes = true
	})
	got := must(read(s, func(tx *transaction) ([]string, error) {
		return collect(tx, scanValue[string], "SELECT name || '=' || value FROM settings ORDER BY name")
	}))
	if want := []string{"auto_notes=true", `language="zh"`}; !slices.Equal(got, want) {
		t.Errorf("after ChangeSettings, the rows are %q, want %q", got, want)
	}
}
