package server

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"caicai/engine/guess"
	"caicai/engine/room"
)

// A KeyLineError is a line of a file of keys that cannot be used.
type KeyLineError struct {
	Line int
	// Option is one that restricts the key in a way that the server cannot hold it to. It is
	// empty if the line is no key at all.
	Option string
}

func (e *KeyLineError) Error() string { return fmt.Sprintf("line %d cannot be used as a key", e.Line) }

// ParseAdmins returns the players whose public keys are in a text of the form of
// authorized_keys. The error is a *KeyLineError.
func ParseAdmins(text []byte) (players []string, err error) {
	unenforced := []string{"from", "command", "cert-authority", "principals", "expiry-time", "verify-required"}
	for i, line := range bytes.Split(text, []byte("\n")) {
		line = bytes.TrimSpace(line)
		if len(line) == 0 || line[0] == '#' {
			continue
		}
		key, _, options, _, err := ssh.ParseAuthorizedKey(line)
		if err != nil {
			return nil, &KeyLineError{Line: i + 1}
		}
		for _, option := range options {
			name, _, _ := strings.Cut(strings.ToLower(option), "=")
			if slices.Contains(unenforced, name) {
				return nil, &KeyLineError{Line: i + 1, Option: name}
			}
		}
		players = append(players, playerOf(key))
	}
	return players, nil
}

// A visitor is a session that is running, as an administrator may reach it.
type visitor struct {
	// id is the player's identity or, for a guest, the session's own.
	id, player, login, address string
	since                      time.Time
	rooms                      *room.Client
	announcements              chan string
	end                        context.CancelCauseFunc
}

// A register knows the sessions that are running.
type register struct {
	mu       sync.Mutex
	visitors map[*visitor]bool
}

func (r *register) add(v *visitor) (remove func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.visitors[v] = true
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.visitors, v)
	}
}

// all returns them in the order that they came.
func (r *register) all() []*visitor {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.SortedFunc(maps.Keys(r.visitors), func(a, b *visitor) int { return a.since.Compare(b.since) })
}

// An Admin is what an administrator's session can do. Each change is logged with who made it.
type Admin struct {
	server *Server
	log    *slog.Logger
}

// A Person is a session that is running, or a player that the server has a name for.
type Person struct {
	id string
	// Names holds all that they go by: in a room, on the leaderboard, and their login. The first is the one to show.
	Names         []string
	Guest, Banned bool
	// Since is zero for somebody who is not connected. Room is empty for somebody who is in none.
	Since         time.Time
	Room, Address string
}

// ID returns a short name that tells the person from any namesake.
func (p Person) ID() string {
	const length = 8
	return p.id[:length]
}

// People returns everyone who is connected, and then the others who have a name or are banned.
func (a *Admin) People() (people []Person, err error) {
	known, err := a.server.board.Known(guess.DayOf(time.Now()))
	unseen := map[string]bool{}
	listed := map[string]string{}
	for _, k := range known {
		unseen[k.Player] = true
		listed[k.Player] = k.Name
	}
	for _, v := range a.server.register.all() {
		name, code := v.rooms.Whereabouts()
		names := slices.DeleteFunc([]string{name, listed[v.player]}, func(name string) bool { return name == "" })
		if len(names) == 0 {
			names = []string{cmp.Or(v.login, "-")}
		}
		people = append(people, Person{
			id:      v.id,
			Names:   names,
			Guest:   v.player == "",
			Since:   v.since,
			Room:    code,
			Address: v.address,
		})
		delete(unseen, v.player)
	}
	for _, k := range known {
		if unseen[k.Player] {
			people = append(people, Person{id: k.Player, Names: []string{cmp.Or(k.Name, "-")}, Banned: k.Banned})
		}
	}
	return people, err
}

func (a *Admin) sessionsOf(p Person) []*visitor {
	return slices.DeleteFunc(a.server.register.all(), func(v *visitor) bool { return v.id != p.id })
}

// IsAdmin reports whether a person is an administrator, whom no ban would hold.
func (a *Admin) IsAdmin(p Person) bool { return slices.Contains(a.server.Admins, p.id) }

// Ban ends a person's sessions. If they have a key, it also keeps that out and off the leaderboard.
func (a *Admin) Ban(p Person) error {
	ending := CutOff
	if !p.Guest {
		ending = Banned
		if err := a.server.board.Ban(p.id, p.Names[0]); err != nil {
			return err
		}
	}
	a.log.Warn("banned", "target", p.id, "name", p.Names[0])
	for _, v := range a.sessionsOf(p) {
		v.rooms.Expel()
		v.end(ending)
	}
	return nil
}

// Unban lifts a ban.
func (a *Admin) Unban(p Person) error {
	if err := a.server.board.Unban(p.id); err != nil {
		return err
	}
	a.log.Warn("unbanned", "target", p.id, "name", p.Names[0])
	return nil
}

// Rename gives a person a clean name that they cannot change, on the leaderboard and in rooms.
func (a *Admin) Rename(p Person, name string) error {
	if !p.Guest {
		if err := a.server.board.ImposeName(p.id, name); err != nil {
			return err
		}
	}
	a.log.Warn("renamed", "target", p.id, "name", p.Names[0], "to", name)
	for _, v := range a.sessionsOf(p) {
		v.rooms.Impose(name)
	}
	return nil
}

// Announce shows a clean text to everyone who is connected, and returns how many sessions that is.
func (a *Admin) Announce(text string) (reached int) {
	a.log.Warn("announced", "text", text)
	for _, v := range a.server.register.all() {
		select {
		case v.announcements <- text:
			reached++
		default: // The session has yet to show several earlier ones.
		}
	}
	return reached
}
