package export

import (
	"errors"
	"os"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/store"
)

// WriteFile is Write to a new file in a folder. The file gets a name of its
// own, so that it replaces nothing.
func WriteFile(folder string, today guess.Day, data *store.Store, format Format) (path string, err error) {
	const unfinished = ".part" // in case the program is stopped half-way
	file, err := os.CreateTemp(folder, "caicai-"+string(today)+"-*."+string(format)+unfinished)
	if err != nil {
		return "", err
	}
	if err := errors.Join(Write(file, data, format), file.Close()); err != nil {
		return "", err
	}
	path = strings.TrimSuffix(file.Name(), unfinished)
	return path, os.Rename(file.Name(), path)
}
