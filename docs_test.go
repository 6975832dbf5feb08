//go:build unix

package main

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the output shown in the manual")

func TestTheManualShowsWhatTheProgramPrints(t *testing.T) {
	t.Parallel()
	pages, _ := filepath.Glob("docs/*.md")
	blocks := regexp.MustCompile("(?s)```console\n.*?```")
	commands := regexp.MustCompile(`(?m)^\$ (.*)$`)
	ran := 0
	for _, page := range pages {
		data, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		fresh := blocks.ReplaceAllStringFunc(string(data), func(block string) string {
			var printed strings.Builder
			for _, command := range commands.FindAllStringSubmatch(block, -1) {
				cmd := exec.Command("sh", "-c", command[1])
				cmd.Env = environment(t, "PATH="+filepath.Dir(binary)+":"+os.Getenv("PATH"))
				out, _ := cmd.CombinedOutput() // a failure shows as a difference
				printed.WriteString(command[0] + "\n" + string(out))
				ran++
			}
			return "```console\n" + printed.String() + "```"
		})
		if *update {
			err = os.WriteFile(page, []byte(fresh), 0o600)
		}
		if err != nil || !*update && fresh != string(data) {
			t.Errorf("%s is out of date (%v); go test . -update rewrites it to:\n%s", page, err, fresh)
		}
	}
	if ran == 0 {
		t.Error("no command found in the manual")
	}
}
