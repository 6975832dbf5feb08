package layout

import (
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
)

// This file is all the caching that the views do. Most of a frame was in the last one, and measuring its
// lines and laying out its table are most of its cost. Without these, BenchmarkServeKey shows a move
// costing a server twice the CPU.
//
//nolint:gochecknoglobals // They hold only the results of pure functions, so every player can share them.
var (
	widths = newCache[int](4096, 800)
	tables = newCache[string](1024, 4096)
)

// A cache remembers the latest results of a function of a text.
type cache[Result any] struct {
	results *lru.Cache[string, Result]
	// maxKeyBytes bounds its memory. A longer text is not remembered.
	maxKeyBytes int
}

func newCache[Result any](entries, maxKeyBytes int) cache[Result] {
	results, _ := lru.New[string, Result](entries) // It fails only for a size below 1.
	return cache[Result]{results, maxKeyBytes}
}

func (c cache[Result]) get(key string, compute func() Result) Result {
	if result, found := c.results.Get(key); found {
		return result
	}
	result := compute()
	if len(key) <= c.maxKeyBytes {
		c.results.Add(strings.Clone(key), result) // The clone lets go of any frame that the key is a part of.
	}
	return result
}
