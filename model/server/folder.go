package server

import (
	"crypto/ed25519"
	"crypto/rand"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"golang.org/x/crypto/ssh"
)

// The files of a server's folder.
const (
	hostKeyFile     = "host_key"
	dailyKeyFile    = "daily_key"
	leaderboardFile = "leaderboard.db"
	playersFolder   = "players"
	startLockFile   = "start.lock"
)

// minDailyKeyLength is the length of a key that rand.Text made.
const minDailyKeyLength = 26

// lockFolder has servers that start on one folder take turns, so that the keys
// that the first one makes are the keys of all.
func lockFolder(folder string) (unlock func(), err error) {
	lock := flock.New(filepath.Join(folder, startLockFile))
	return func() { _ = lock.Close() }, lock.Lock()
}

func loadHostKey(folder string) (ssh.Signer, error) {
	path := filepath.Join(folder, hostKeyFile)
	text, err := loadSecret(path, func() ([]byte, error) {
		_, key, _ := ed25519.GenerateKey(nil) // This cannot fail with the system's own randomness.
		block, err := ssh.MarshalPrivateKey(key, "caicai")
		if err != nil {
			return nil, err
		}
		return pem.EncodeToMemory(block), nil
	})
	if err != nil {
		return nil, err
	}
	key, err := ssh.ParsePrivateKey(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return key, nil
}

func loadDailyKey(folder string) ([]byte, error) {
	path := filepath.Join(folder, dailyKeyFile)
	text, err := loadSecret(path, func() ([]byte, error) { return []byte(rand.Text() + "\n"), nil })
	key := strings.TrimSpace(string(text))
	if err == nil && len(key) < minDailyKeyLength {
		err = fmt.Errorf("%s: too short to be a key", path)
	}
	return []byte(key), err
}

// loadSecret reads a file that only its owner can, and makes it first if it is missing.
// It appears whole or not at all.
func loadSecret(path string, generate func() ([]byte, error)) ([]byte, error) {
	secret, err := os.ReadFile(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return secret, err
	}
	secret, err = generate()
	if err != nil {
		return nil, err
	}
	file, err := os.CreateTemp(filepath.Dir(path), "new-*")
	if err != nil {
		return nil, err
	}
	_, err = file.Write(secret)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return nil, errors.Join(err, os.Remove(file.Name()))
	}
	return secret, os.Rename(file.Name(), path)
}

func (s *Server) playerFolder(player string) string {
	return filepath.Join(s.Folder, playersFolder, player)
}
