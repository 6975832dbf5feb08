// Generate proves the lines that a table of openings lacks. It saves after each, so it can be
// stopped and run again; to prove them all afresh, empty the file.
//
//	go run ./generate classic.txt
package main

import (
	"log"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"caicai/engine/guess"
	"caicai/engine/solver/exact"
	"caicai/engine/solver/openings"
)

// memoBits makes the memo 1 GiB.
const memoBits = 24

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FILE")
	}
	if err := complete(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func complete(path string) error {
	saved, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	lines := strings.FieldsFunc(string(saved), func(r rune) bool { return r == '\n' })
	all := openings.Pairs()
	isSaved := func(pair openings.Pair) bool { return openings.LineIn(string(saved), pair) != "" }
	missing := slices.DeleteFunc(slices.Clone(all), isSaved)
	prover := exact.NewProver(guess.Classic(), memoBits)
	var saving sync.Mutex
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, pair := range missing {
		group.Go(func() error {
			line := openings.ProveLine(pair, prover.Best)
			saving.Lock()
			defer saving.Unlock()
			lines = append(lines, line)
			log.Printf("proved %v: %d of %d", pair, len(lines), len(all))
			return save(path, lines)
		})
	}
	return group.Wait()
}

// save replaces the file whole, so that a stop cannot leave half a line.
func save(path string, lines []string) error {
	slices.Sort(lines)
	if err := os.WriteFile(path+".new", []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
