package export

import (
	"cmp"
	"errors"
	"os"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/store"
)

// WriteFile is Write to a new file in a folder. The file gets a name of its
// own, so that it replaces nothing. With a *store.UnreadableError it has every
// other game; after any other error there is no file.
func WriteFile(folder string, today guess.Day, data *store.Store, format Format) (path string, err error) {
	const unfinished = ".part" // in case the program is stopped half-way
	file, err := os.CreateTemp(folder, "caicai-"+string(today)+"-*."+string(format)+unfinished)
	if err != nil {
		return "", err
	}
	defer func() { _ = os.Remove(file.Name()) }() // unless it has been renamed
	written := Write(file, data, format)
	if _, partial := errors.AsType[*store.UnreadableError](written); written != nil && !partial {
		return "", errors.Join(written, file.Close())
	}
	if err := file.Close(); err != nil {
		return "", err
	}
	path = strings.TrimSuffix(file.Name(), unfinished)
	return path, cmp.Or(os.Rename(file.Name(), path), written)
}
