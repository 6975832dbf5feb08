package rps

import "testing"

func TestDeprecatedNamesStillWork(t *testing.T) {
	m := NewMatch(DefaultSetup(), "")
	m.Seat(&script{throws: "S"}, nil)
	for range 30 {
		_, _ = m.Play(Rock)
	}
	findings, enough := m.Tendencies().Findings()
	if m.Score().Wins != 30 || !enough || len(findings) == 0 {
		t.Errorf("%+v, %+v", m.Score(), findings)
	}
}
