package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"caicai/engine"
	"caicai/engine/guess"
)

type result struct {
	t           *testing.T
	code        int
	out, errors string
}

func runWith(ctx context.Context, t *testing.T, env map[string]string, input string, args ...string) result {
	t.Helper()
	var out, errors strings.Builder
	code := Run(ctx, System{
		In: strings.NewReader(input), Out: &out, Err: &errors, Version: "v1.2.3",
		Now:    func() time.Time { return time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC) },
		Getenv: func(name string) string { return env[name] },
		Locale: func() (string, error) { return env["system"], nil },
	}, args)
	if strings.Contains(out.String()+errors.String(), "%!") {
		t.Errorf("a broken message in %v:\n%s%s", args, &out, &errors)
	}
	return result{t, code, out.String(), errors.String()}
}

// run takes a command line and its input, one line for each word.
func run(t *testing.T, command, input string) result {
	t.Helper()
	return runWith(t.Context(), t, nil, strings.ReplaceAll(input, " ", "\n"), strings.Fields(command)...)
}

// prints checks for success, and for each text in order.
func (r result) prints(wants ...string) result {
	r.t.Helper()
	rest := r.out
	for _, want := range wants {
		var found bool
		_, rest, found = strings.Cut(rest, want)
		if !found || r.code != 0 {
			r.t.Fatalf("exit %d; want %q in order in\n%s%s", r.code, want, r.out, r.errors)
		}
	}
	return r
}

func (r result) omits(unwanted string) {
	r.t.Helper()
	if strings.Contains(r.out, unwanted) {
		r.t.Errorf("want no %q in\n%s", unwanted, r.out)
	}
}

// fails checks for an exit code, with one line on standard error.
func (r result) fails(code int, wants ...string) {
	r.t.Helper()
	for _, want := range wants {
		if r.code != code || !strings.Contains(r.errors, want) || strings.Count(r.errors, "\n") != 1 {
			r.t.Errorf("exit %d with %q; want exit %d and one line with %q", r.code, r.errors, code, want)
		}
	}
}

func secretOfSeed1() string {
	return guess.Classic().Random(engine.SeededSource(1).Stream("secret")).String()
}

func TestWrongUsage(t *testing.T) {
	for command, wants := range map[string][]string{
		"--lang fr":                  {"--lang", "en|zh"},
		"--theme":                    {"--theme", "auto|dark|light|contrast"},
		"--seed x":                   {"--seed", "whole number"},
		"--ascii=perhaps":            {"--ascii", "true or false"},
		"guess --max -1":             {"--max", "0 to 99"},
		"guess --remind 9":           {"--remind", "below --max (9)"},
		"guess --max 3 --remind 3":   {"--remind", "below --max (3)"},
		"rps --max 3":                {"--max", "--seed"},
		"rps --best-of 4":            {"--best-of", "odd"},
		"rps --best-of 3 --rounds 3": {"--best-of", "--rounds"},
		"rps -x":                     {"-x"},
		"help chess":                 {"chess"},
		"completion csh":             {"csh", "zsh"},
		"completion bash now":        {"now"},
		"rps now":                    {"now"},
		"chess":                      {"chess", "guess"},
		"--max x --lang zh":          {"没有 --max"},
		"--lang \x1b[2J":             {`"?[2J"`},
	} {
		t.Run(command, func(t *testing.T) {
			run(t, command, "").fails(2, wants...)
		})
	}
}

func TestLanguageOrder(t *testing.T) {
	const zh, en = "再见", "Goodbye"
	for _, c := range []struct {
		env        map[string]string
		flag, want string
	}{
		{map[string]string{"system": "zh-CN"}, "", zh},
		{map[string]string{"system": "zh-CN", "LANG": "en_US.UTF-8"}, "", en},
		{map[string]string{"LANG": "en_US.UTF-8", "LC_MESSAGES": "zh_CN.UTF-8"}, "", zh},
		{map[string]string{"LC_MESSAGES": "zh_CN.UTF-8", "LC_ALL": "C"}, "", en},
		{map[string]string{"LC_ALL": "C"}, "--lang=ZH", zh},
	} {
		t.Run(fmt.Sprintf("%+v", c), func(t *testing.T) {
			runWith(t.Context(), t, c.env, "", strings.Fields(c.flag)...).prints(c.want)
		})
	}
}

func TestEveryCommandHasHelpWithExamples(t *testing.T) {
	commands := []string{"", "completion bash", "completion zsh", "completion fish", "completion powershell"}
	for _, cmd := range listed((&program{}).root()) {
		commands = append(commands, cmd.Name())
	}
	for _, command := range commands {
		run(t, command+" --help", "").prints("Usage:", "Examples:", "caicai "+command)
		run(t, command+" --help --lang zh", "").prints("用法：", "示例：")
	}
	for _, command := range []string{"--version", "guess --version", "help --version", "completion --version"} {
		if got := run(t, command, ""); got.out != "caicai v1.2.3\n" || got.code != 0 {
			t.Errorf("%s gave %+v, want \"caicai v1.2.3\" and exit 0", command, got)
		}
	}
}

func TestPlainMatch(t *testing.T) {
	run(t, "rps", "h c x g q s").
		prints("Round 1: you threw Rock", "Round 2: you threw Paper", "Sorry", "Win rate", "rounds 2", "Goodbye").
		omits("Round 3")
	run(t, "rps", "h p i").prints("Paper is c", "smashes", "Goodbye")
	run(t, "rps", strings.Repeat("h", 5000)+" c").prints("too long", "Round 1: you threw Paper")
}

func TestASeedRepeatsAGameAndNoSeedDoesNot(t *testing.T) {
	throws := strings.Repeat("h ", 40)
	clean := run(t, "rps --seed 5", throws)
	messy := run(t, "rps --seed ５", strings.Repeat("Ｈ\r  ", 40))
	if clean.out != messy.out {
		t.Errorf("seeded games differ:\n%s\n%s", clean.out, messy.out)
	}
	first := run(t, "rps", throws)
	second := run(t, "rps", throws)
	if first.out == second.out {
		t.Error("two unseeded games are the same")
	}
}

func TestPlainGame(t *testing.T) {
	secret := secretOfSeed1()
	run(t, "guess --seed 1", "12345 1023 1023 "+secret).
		prints("Too long", "1. 1023", "Already tried", "got it in 2 guesses", "won 1 of 1")
	run(t, "guess --seed 1 --remind 1 --max 2", "1023 5017 1024 1035").
		prints("Go on?", "2. 5017", "used up", "Please answer", "Goodbye").omits(secret)
	run(t, "guess --seed 1 --max 1", "1023 0").prints("used up", "stays hidden").omits(secret)
	run(t, "guess --seed 1 --lang zh", "q 0 q 1 1").prints("放弃", "请输入四位数字（首位不能为零）", "答案是"+secret)
	run(t, "--seed 1", "2 1 "+secret+" 1 h q l q").
		prints("Show the rules", "2134 2A2B", "What luck!", "smashes", "Round 1", "再见")
}

func TestCompletionOffersFlagValues(t *testing.T) {
	for command, want := range map[string]string{
		"--lang":           "en\nzh\n",
		"--theme":          "contrast\n",
		"rps --opponent":   "reader\nfriend\n",
		"bot --opponent":   "reader\n:",
		"guess --mode":     "daily\n",
		"guess --strength": "perfect\n",
		"solve --digits":   "3\n4\n5\n6\n",
		"export --format":  "json\ncsv\n",
	} {
		t.Run(command, func(t *testing.T) {
			runWith(t.Context(), t, nil, "", append(strings.Fields("__complete "+command), "")...).prints(want)
		})
	}
}

func TestPlainReaderAndHabit(t *testing.T) {
	run(t, "rps --opponent reader --seed 1", strings.Repeat("h c s c h s c h c s h ", 3)).
		prints("I expected", "of your last 10", "I see a habit", "% readable", "a sequence of 11 throws").
		omits("No habit")
	run(t, "rps --best-of 3 --seed 1", strings.Repeat("h ", 30)).prints("won the match, 2 to")
	var tries string
	for habit := range 11 {
		tries += "h h h h h n " + strconv.Itoa(habit+1) + " "
	}
	run(t, "rps --opponent habit --seed 1", tries).prints("Not that", "Cracked, in", "Its habit")
}

func TestLangTakesAnyMatchingTag(t *testing.T) {
	cases := map[string]string{
		"ZH":          "石头剪刀布",
		"zh_CN.UTF-8": "石头剪刀布",
		"zh-tw":       "剪刀石頭布",
		"ZH_hk":       "剪刀石頭布",
		"zh-Hant":     "剪刀石頭布",
		"en-GB":       "rock-paper",
	}
	for tag, want := range cases {
		run(t, "--help --lang "+tag, "").prints(want)
	}
	for _, tag := range []string{"fr", "yue", "und", "zh-", "C"} {
		run(t, "--lang "+tag, "").fails(2, "--lang", "en|zh|zh-Hant")
	}
}

func TestHelpSaysWhatEachModeAndOpponentIs(t *testing.T) {
	run(t, "guess --help", "").prints("Modes:", "evil", "no secret yet", "reverse", "You think of a number")
	run(t, "rps --help", "").prints("Opponents:", "habit", "hidden habit", "reader", "learns how you play")
}
