package export

import (
	"cmp"
	"errors"
	"io"
	"os"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/solver"
	"caicai/engine/store"
	"caicai/views/text"
)

// WriteFile is Write to a new file in a folder. With a *store.UnreadableError the
// file has every other game; after any other error there is no file.
func WriteFile(
	folder string, today guess.Day, data *store.Store, format Format, t *text.Printer,
) (path string, err error) {
	var passedOver error
	path, err = ToNewFile(folder, "caicai-"+string(today)+"-*."+string(format), func(to io.Writer) error {
		err := Write(to, data, format, t, solver.AtOnce)
		if _, partial := errors.AsType[*store.UnreadableError](err); partial {
			passedOver = err
			err = nil
		}
		return err
	})
	return path, cmp.Or(err, passedOver)
}

// ToNewFile writes a file with a name of its own, so that it replaces nothing.
// The * in the pattern makes it so.
func ToNewFile(folder, pattern string, write func(io.Writer) error) (path string, err error) {
	const unfinished = ".part" // in case the program is stopped half-way
	file, err := os.CreateTemp(folder, pattern+unfinished)
	if err != nil {
		return "", err
	}
	defer func() { _ = os.Remove(file.Name()) }() // This does nothing once the file has been renamed.
	if err := errors.Join(write(file), file.Close()); err != nil {
		return "", err
	}
	path = strings.TrimSuffix(file.Name(), unfinished)
	return path, os.Rename(file.Name(), path)
}
