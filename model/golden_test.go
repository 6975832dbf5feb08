package model

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/lipgloss"

	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views"
	"caicai/views/text"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

type scene struct {
	name  string
	start play.Start
	act   func(*driver)
}

func pressing(script string) func(*driver) { return func(d *driver) { d.keys(script).wait() } }

func playing(mode guess.Mode, digits int, script string) func(*driver) {
	return func(d *driver) { d.begin(guess.NewSetup(mode, guess.Rules{Digits: digits})).keys(script) }
}

func facing(setup rps.Setup, script string) func(*driver) {
	return func(d *driver) { d.face(setup).keys(script).wait() }
}

func scenes() []scene {
	return append([]scene{
		{"menu", play.AtMenu, pressing("")},
		{"menu with a match in progress", play.AtMatch, pressing("h esc")},
		{"rps rules", play.AtMenu, pressing("enter")},
		{"first round", play.AtMatch, pressing("")},
		{"count", play.AtMatch, func(d *driver) { d.keys("h").tickOnce(); d.tickOnce() }},
		{"round", play.AtMatch, pressing("hschscs")},
		{"wrong key", play.AtMatch, pressing("hx")},
		{"score", play.AtMatch, pressing("hschscg")},
		{"key meanings", play.AtMatch, pressing("p")},
		{"all keys", play.AtMatch, pressing("?")},
		{"match results", play.AtMatch, pressing("hschscq")},
		{"match setup", play.AtMenu, func(d *driver) {
			d.setUp("title.rps").set("setup.opponent", d.say("rival.reader")).
				set("setup.match", d.say("format.first_to"))
		}},
		{"match point", play.AtMenu, facing(rps.Setup{Opponent: rps.HabitRival, FirstTo: 1}, "")},
		{"last round", play.AtMenu, facing(rps.Setup{Opponent: rps.ReaderRival, Rounds: 3}, "hsc")},
		{"sealed", play.AtMenu, facing(rps.Setup{Opponent: rps.ReaderRival}, "hsc")},
		{"opened seals", play.AtMenu, facing(rps.Setup{Opponent: rps.ReaderRival}, "hsc v")},
		{
			"a habit seen",
			play.AtMenu,
			facing(rps.Setup{Opponent: rps.ReaderRival, FirstTo: 30}, strings.Repeat("hsc", 8)),
		},
		{"a wrong try", play.AtMenu, facing(rps.Setup{Opponent: rps.HabitRival}, "hschschh n enter")},
		{"naming a habit", play.AtMenu, facing(rps.Setup{Opponent: rps.HabitRival}, "hschschh n down")},
		{"best of 5", play.AtMenu, facing(rps.Setup{Opponent: rps.RandomRival, FirstTo: 3}, "hsc")},
		{
			"how readable",
			play.AtMenu,
			facing(rps.Setup{Opponent: rps.ReaderRival}, strings.Repeat("hcschschcsh", 3)+"q"),
		},
		{"habits", play.AtMenu, facing(rps.Setup{Opponent: rps.HabitRival}, strings.Repeat("hsc", 14)+"q")},
		{"one friend ready", play.AtMenu, facing(rps.Setup{Opponent: rps.FriendRival}, "akd")},
		{"rules question", play.AtMenu, func(d *driver) { d.choose("title.guess") }},
		{"guess rules", play.AtBoard, pressing("i")},
		{"repeated digit", play.AtBoard, pressing("1234 enter 1356 enter 727")},
		{"too long", play.AtBoard, pressing("123456789012")},
		{"go on", play.AtBoard, func(d *driver) { d.guesses(sevenWrong).keys("50") }},
		{"used up", play.AtBoard, func(d *driver) { d.guesses(nineWrong) }},
		{"lost", play.AtBoard, func(d *driver) { d.guesses(nineWrong).keys("y") }},
		{"setup", play.AtMenu, func(d *driver) {
			d.setUp("title.guess").set("setup.mode", d.say("mode.duel")).pick("setup.strength")
		}},
		{"hints and notes", play.AtBoard, pressing("1234 enter 1356 enter n 13564 r + enter tab tab tab 41")},
		{"noting", play.AtBoard, pressing("1234 enter n 1 right +")},
		{"review", play.AtBoard, func(d *driver) {
			d.guesses("1234 1356 4890 " + firstSecret(guess.Classic())).button("results.review")
		}},
		{"reverse", play.AtMenu, playing(guess.ReverseMode, 4, "1a")},
		{"conflict", play.AtMenu, playing(guess.ReverseMode, 4, "00 enter 00 enter")},
		{"misscored", play.AtMenu, playing(guess.ReverseMode, 4, "00 enter 00 enter 9871 enter")},
		{"duel", play.AtMenu, playing(guess.DuelMode, 4, "5678 enter 1234 enter 1356 enter")},
		{"friend's secret", play.AtMenu, playing(guess.FriendMode, 6, "123456 enter 3455")},
		{"friends", play.AtMenu, playing(guess.FriendMode, 6, "123456 enter 654321 enter 102345 enter n 1 enter")},
		{"friend gave up", play.AtMenu, playing(guess.FriendMode, 4, "1234 enter 5678 enter 1023 enter q y y")},
		{"more", play.AtMenu, func(d *driver) { d.choose("title.more") }},
		{"settings", play.AtMenu, func(d *driver) { d.more("title.settings").pick("settings.theme") }},
		{"empty history", play.AtMenu, func(d *driver) { d.more("title.history") }},
		{"empty statistics", play.AtMenu, func(d *driver) { d.choose("title.statistics") }},
		{"history", play.AtMenu, func(d *driver) { d.withPast().more("title.history").keys("down") }},
		{"statistics", play.AtMenu, func(d *driver) { d.withPast().choose("title.statistics") }},
		{"statistics of numbers", play.AtMenu, func(d *driver) {
			d.withPast().choose("title.statistics").keys("right")
		}},
		{"statistics of matches", play.AtMenu, func(d *driver) {
			d.withPast().choose("title.statistics").keys("left")
		}},
		{"ways to play", play.AtMenu, pressing("down right down down down")},
		{"calendar", play.AtDaily, func(d *driver) {
			d.guesses("1234 " + d.secret()).button("title.calendar").keys("left")
		}},
		{"the daily's text", play.AtDaily, func(d *driver) { d.guesses("1234 " + d.secret()).button("results.share") }},
		{"a challenge's text", play.AtBoard, func(d *driver) {
			d.guesses("1234 " + d.secret()).button("results.challenge")
		}},
		{"turning over", play.AtBoard, func(d *driver) {
			d.guesses("1234 " + d.secret()).tickOnce()
			d.tickOnce()
			d.tickOnce()
		}},
		{"the computer's beat", play.AtMenu, func(d *driver) {
			d.begin(guess.NewSetup(guess.DuelMode, guess.Classic())).guesses("5678 " + d.secret())
		}},
		{"duel won", play.AtMenu, func(d *driver) {
			d.begin(guess.NewSetup(guess.DuelMode, guess.Classic())).guesses("5678 1234 " + d.secret())
		}},
		{"challenge", play.AtMenu, func(d *driver) { d.more("title.challenge").keys("abcd-efg enter") }},
		{"daily", play.AtDaily, func(d *driver) { d.guesses("1234 " + d.secret()) }},
		{"solver", play.AtMenu, func(d *driver) { d.openHelper().guesses("1234 11 1356 2a1b") }},
		{
			"notes by place",
			play.AtBoard,
			pressing("1234 enter 1356 enter n 1356 down 2 down down left left +"),
		},
		{"a reason", play.AtBoard, pressing("1234 enter 1356 enter 2789 enter tab tab w")},
		{"choosing a clue", play.AtMenu, func(d *driver) { d.hardPuzzle().keys("n c space t down") }},
		{"notes in a duel", play.AtMenu, playing(guess.DuelMode, 4, "5678 enter 1234 enter 1356 enter tab tab")},
		{"six digits", play.AtMenu, playing(guess.ClassicMode, 6, "123456 enter 345678 enter tab tab w tab")},
		{"a preset", play.AtMenu, func(d *driver) {
			d.setUp("title.guess").set("setup.preset", d.say("preset.repeats"))
		}},
		{"rules with repeats", play.AtMenu, func(d *driver) { d.beginWithRepeats(guess.ClassicMode).keys("i") }},
		{"out of range", play.AtMenu, func(d *driver) {
			d.beginWithRepeats(guess.ClassicMode).guesses("1122 3345").keys("tab tab w 117")
		}},
		{"won with repeats", play.AtMenu, func(d *driver) {
			d.beginWithRepeats(guess.ClassicMode).guesses("1122 3345 " + d.secret()).wait()
		}},
		{"reverse with repeats", play.AtMenu, func(d *driver) { d.beginWithRepeats(guess.ReverseMode) }},
		{"a row of the review", play.AtBoard, func(d *driver) { d.reviewed().keys("down down down") }},
		{"the solver's line", play.AtBoard, func(d *driver) { d.reviewed().keys("s") }},
		{"puzzle", play.AtPuzzle, pressing("")},
		{"wrong answer", play.AtPuzzle, pressing("1234 enter")},
		{"ways to a puzzle", play.AtMenu, func(d *driver) { d.pick("title.puzzle") }},
		{"today", play.AtMenu, func(d *driver) { d.pick("menu.today") }},
		{"the course's offer", play.AtMenu, func(d *driver) { d.choose("title.puzzle") }},
		{"course", play.AtMenu, func(d *driver) {
			d.lesson(1).keys(firstLesson + " esc").lesson(2).keys("147 esc").send(d.request(ui.Course{}))
		}},
		{"what a digit earns", play.AtMenu, func(d *driver) { d.lesson(1) }},
		{"a missed question", play.AtMenu, func(d *driver) { d.lesson(1).keys("enter enter enter") }},
		{"a lesson's stars", play.AtMenu, func(d *driver) { d.lesson(1).keys(firstLesson) }},
		{"a mark that does not follow", play.AtMenu, func(d *driver) { d.lesson(4).keys("4 + 7 +") }},
		{"the way on a page", play.AtMenu, func(d *driver) { d.lesson(3).keys("down tab") }},
		{"a first guess", play.AtMenu, func(d *driver) { d.lesson(6).keys("12") }},
		{"a good guess", play.AtMenu, func(d *driver) { d.lesson(12).keys("right enter") }},
		{"given clues", play.AtMenu, func(d *driver) { d.givenPuzzle("1234=1A1B") }},
		{"daily puzzle solved", play.AtMenu, func(d *driver) { d.send(d.request(play.OpenDailyPuzzle{})).solve() }},
		{"statistics of puzzles", play.AtMenu, func(d *driver) {
			d.withRatedPast().choose("title.statistics").keys("left left")
		}},
		{"puzzle setup", play.AtMenu, func(d *driver) { d.setUp("title.puzzle") }},
		{"puzzle solved", play.AtPuzzle, func(d *driver) { d.solve() }},
		{"solution", play.AtPuzzle, func(d *driver) { d.solve().button("results.solution").keys("right right") }},
		{"where to look", play.AtMenu, func(d *driver) { d.hardPuzzle().keys("tab") }},
		{"a supposition", play.AtMenu, func(d *driver) {
			d.hardPuzzle().keys("q y").button("results.solution").toSupposition().keys("right")
		}},
		{"a case in the notes", play.AtMenu, func(d *driver) { d.hardPuzzle().keys("n 1 s 2 right + down 4") }},
		{"won", play.AtBoard, func(d *driver) { d.guesses("1234 5678 " + firstSecret(guess.Classic())) }},
	}, append(onlineScenes(), classScenes()...)...)
}

func (s scene) draw(t *testing.T, lang text.Language, ascii bool, width, height int) string {
	t.Helper()
	options := testOptions(s.start)
	options.Flags.Language = lang
	options.Flags.ASCII = store.Chosen(ascii)
	d := drive(t, options).resize(width, height)
	s.act(d)
	if !slices.Contains([]string{"count", "turning over", "the computer's beat", "a countdown"}, s.name) {
		d.wait()
	}
	return d.screen()
}

// The golden screens have no colour or bold, so they also show that selection
// and outcome do not depend on either.
func TestGoldenScreens(t *testing.T) {
	for _, lang := range text.Languages() {
		for _, size := range [][2]int{{120, 40}, {80, 24}, {40, 12}} {
			if size[0] > 80 && lang != text.English {
				continue
			}
			name := fmt.Sprintf("%s-%dx%d", lang, size[0], size[1])
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				var screens []string
				for _, s := range scenes() {
					screens = append(screens, s.name+"\n"+s.draw(t, lang, false, size[0], size[1])+"\n")
				}
				compareGolden(t, "testdata/"+name+".golden", screens)
			})
		}
	}
}

func compareGolden(t *testing.T, path string, screens []string) {
	t.Helper()
	const divider = "\n======== "
	if *update {
		if err := os.WriteFile(path, []byte(divider+strings.Join(screens, divider)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	golden, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	want := strings.Split(string(golden), divider)[1:]
	if len(want) != len(screens) {
		t.Fatalf("%d screens, want %d; -update rewrites them", len(screens), len(want))
	}
	for i, screen := range screens {
		if screen != want[i] {
			t.Errorf("got %s\nwant %s", screen, want[i])
		}
	}
}

func TestASCIIScreensHoldNothingElse(t *testing.T) {
	for _, s := range scenes() {
		screen := s.draw(t, text.English, true, 80, 24)
		if strings.ContainsFunc(screen, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("%s is drawn as\n%s\nwant only ASCII", s.name, screen)
		}
	}
}

func (d *driver) say(id text.ID) string { return d.shared.Say(id) }

// One screen in each theme keeps its colours, with ESC written as \e.
func TestGoldenColours(t *testing.T) {
	var screens []string
	for _, theme := range views.Themes() {
		options := testOptions(play.AtBoard)
		options.Flags.Theme = theme
		view := drive(t, options).guesses("1234 8904").keys("tab 727").View()
		screens = append(screens, string(theme)+"\n"+strings.ReplaceAll(view, "\x1b", `\e`)+"\n")
	}
	compareGolden(t, "testdata/themes.golden", screens)
}

// The frame cuts off whatever is too wide, so a line that reaches the window's edge has lost something.
func TestNoScreenIsCutOff(t *testing.T) {
	if !exhaustive() {
		t.Skip("it draws every screen eighteen times")
	}
	for _, lang := range text.Languages() {
		for _, size := range [][2]int{{110, 32}, {70, 20}, {40, 12}} {
			t.Run(fmt.Sprint(lang, size), func(t *testing.T) {
				t.Parallel()
				for _, s := range scenes() {
					for _, ascii := range []bool{false, true} {
						screen := s.draw(t, lang, ascii, size[0], size[1])
						if lipgloss.Width(screen) >= size[0] || brokenMessage.MatchString(screen) {
							t.Errorf("%s is drawn as\n%s\nwant fewer than %d columns and no broken message",
								s.name, screen, size[0])
						}
					}
				}
			})
		}
	}
}
