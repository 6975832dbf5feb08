package store

import (
	"errors"
	"os"
	"time"

	"caicai/engine/sqlitefile"
)

const damagedPrefix = "damaged-"

// repairTimeout is how long a repair waits for other copies' transactions.
const repairTimeout = 500 * time.Millisecond

// mayBeDamage reports whether an error is worth a check of the file.
func mayBeDamage(err error) bool { return sqlitefile.MayBeDamage(err) || errors.Is(err, ErrUnreadable) }

// damaged checks the file.
func (f *file) damaged() bool { return sqlitefile.IsDamage(f.read(check)) }

// check returns an error for which sqlitefile.IsDamage holds, unless a file is sound and has totals that make sense.
func check(tx *transaction) error {
	if err := format().Check(tx); err != nil {
		return err
	}
	// An older file's totals have another form, and are checked once it has been migrated.
	if requireLatest(tx) == nil && errors.Is(checkTotals(tx), ErrUnreadable) {
		return sqlitefile.ErrDamaged
	}
	return nil
}

// repair replaces a damaged file with a new one that has all that was whole in
// it. The damaged one is kept aside. A file that passes its check stays as it is.
func (f *file) repair() (warnings []Warning, err error) {
	if !f.damaged() {
		return nil, nil
	}
	unlock, err := f.lockExclusively(repairTimeout)
	if err != nil {
		return nil, err
	}
	defer unlock()
	if !f.damaged() { // Another copy was first, and has told its own player.
		return nil, nil
	}
	var loss Loss
	keptAs, err := format().Repair(f.path(), damagedPrefix, loss.salvage)
	if err != nil {
		return nil, errors.Join(sqlitefile.ErrDamaged, err)
	}
	return []Warning{{Kind: SetAside, Path: keptAs, Loss: loss}}, nil
}

// removeDamaged deletes the files that were set aside.
func (f *file) removeDamaged() error {
	paths, err := sqlitefile.SetAside(f.folder, damagedPrefix)
	for _, path := range paths {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}
