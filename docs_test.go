//go:build unix

package main

import (
	"cmp"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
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

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	pages, _ := filepath.Glob("docs/*.md")
	links := regexp.MustCompile(`\]\(([^)#:]*)#?([^):]*)\)`) // One with a colon is to another site.
	for _, page := range append(pages, "README.md") {
		content, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, link := range links.FindAllStringSubmatch(string(content), -1) {
			target, err := os.ReadFile(filepath.Join(filepath.Dir(page), cmp.Or(link[1], filepath.Base(page))))
			if err != nil || link[2] != "" && !slices.Contains(anchorsOf(string(target)), link[2]) {
				t.Errorf("%s has the link %s, want one to a file and a heading that exist (%v)", page, link[0], err)
			}
		}
	}
}

// anchorsOf returns the names by which a link finds each heading of a page.
func anchorsOf(page string) (anchors []string) {
	punctuation := regexp.MustCompile(`[^\pL\pN -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(page, -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(heading[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}
