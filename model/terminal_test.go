package model

import (
	"runtime"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/model/play"
)

func TestABurstThatSpellsAKeyIsStillLetters(t *testing.T) {
	drive(t, testOptions(play.AtMatch)).send(burst("esc")).thrown("SP").see("Computer")
	drive(t, testOptions(play.AtBoard)).send(burst("up")).send(pasted("home")).entryHolds("uphome")
}

func TestPaste(t *testing.T) {
	drive(t, testOptions(play.AtBoard)).send(pasted(" １２３４\r\n")).guessed("").keys("enter").guessed("1234")
	drive(t, testOptions(play.AtBoard)).send(pasted("qy")).see("not a digit").notSee("Give up this")
	drive(t, testOptions(play.AtBoard)).send(pasted("12\n34")).see("one line").keys("enter").guessed("")
	drive(t, testOptions(play.AtBoard)).send(pasted(strings.Repeat("1", 1<<20))).see("too long")
	drive(t, testOptions(play.AtMatch)).send(pasted("hq")).see("Nothing can be pasted").thrown("")
	if view := drive(t, testOptions(play.AtBoard)).send(pasted("\x1b]0;x\a")).View(); strings.Contains(view, "\x1b]") {
		t.Error("a pasted escape sequence reached the screen")
	}
}

func TestCRLFIsOneEnter(t *testing.T) {
	drive(t, testOptions(play.AtMatch)).keys("enter ctrl+j ctrl+j").thrown("RR")
}

func TestATooSmallWindowWaits(t *testing.T) {
	drive(t, testOptions(play.AtMatch)).resize(39, 12).see("at least 40x12").keys("h").resize(40, 12).thrown("")
}

func TestCtrlCAndCtrlZWorkEverywhere(t *testing.T) {
	scripts := []string{"", "enter", "enter enter h", "enter enter q", "down enter", "down enter n q", "?"}
	for _, script := range scripts {
		t.Run(script, func(t *testing.T) {
			d := drive(t, testOptions(play.AtMenu)).keys(script).keys("ctrl+z ctrl+c")
			if !d.quitting || d.sent[len(d.sent)-1] != (tea.QuitMsg{}) ||
				len(d.sent) != 2 && runtime.GOOS != "windows" {
				t.Errorf("after %q the model sent %v, want two messages that end in quitting", script, d.sent)
			}
		})
	}
}

func TestTheSettingsSwitchLanguageOnTheSpot(t *testing.T) {
	drive(t, testOptions(play.AtMenu)).more("title.settings").keys("enter").see("设置").keys("enter").see("設定").
		keys("enter").see("Settings")
}
