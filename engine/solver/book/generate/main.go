// Generate proves each small game from nothing and writes its strategy into
// the current folder.
package main

import (
	"context"
	"log"
	"os"

	"caicai/engine/solver/book"
	"caicai/engine/solver/exact"
)

const guessesPerLine = 16

func main() {
	for _, rules := range book.Games() {
		list, err := exact.Prove(context.Background(), rules, func(float64) {})
		if err != nil {
			log.Fatal(err)
		}
		var out []byte
		for i, n := range list {
			separator := " "
			if (i+1)%guessesPerLine == 0 || i == len(list)-1 {
				separator = "\n"
			}
			out = append(out, n.String()+separator...)
		}
		if err := os.WriteFile(book.FileName(rules), out, 0o644); err != nil {
			log.Fatal(err)
		}
		log.Println("wrote", book.FileName(rules))
	}
}
