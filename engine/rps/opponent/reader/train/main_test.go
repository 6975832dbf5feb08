package main

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestTrainingLearnsWhatUnseenPeopleShare(t *testing.T) {
	// Everyone opens the same way, too briefly to be learned within a match.
	file := "faced,strategy,human,opponent\n" + strings.Repeat("adaptive,x,RSSPR,RRRRR\n", 60)
	people, err := readPeople(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if got := crossValidate(people, rand.New(rand.NewPCG(1, 1)))["adaptive"].per100(); got < 90 {
		t.Errorf("crossValidate() scores %.0f in 100 rounds, want at least 90", got)
	}
}

func TestBadFilesAreNamed(t *testing.T) {
	for file, want := range map[string]string{
		"faced,human,opponent\nfixd,R,R":     `"fixd"`,
		"":                                   "header",
		"faced,human\nfixed,R":               `"opponent"`,
		"faced,human,opponent\nfixed,RX,RR":  "row 2",
		"faced,human,opponent\nfixed,RPS,RR": "row 2",
	} {
		t.Run(file, func(t *testing.T) {
			if _, err := readPeople(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: %v, want %q", file, err, want)
			}
		})
	}
}
