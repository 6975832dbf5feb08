package text

import (
	"embed"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

//go:embed *.toml
var catalogs embed.FS

// A catalog holds a language's messages by section. Each is parsed when it is first
// wanted: the menu needs few of them, and parsing all would delay it by a frame.
type catalog map[string]func() map[ID]*i18n.Message

// openCatalog finds the sections, each of which follows an empty line. It panics on
// any fault, since the files are embedded and the tests read all of them.
func openCatalog(lang Language) catalog {
	file := string(lang) + ".toml"
	data, err := catalogs.ReadFile(file)
	if err != nil {
		panic(err)
	}
	c := catalog{}
	for _, section := range strings.Split(string(data), "\n\n[")[1:] {
		name, _, _ := strings.Cut(section, "]")
		c[name] = sync.OnceValue(func() map[ID]*i18n.Message {
			parsed, err := i18n.ParseMessageFileBytes([]byte("["+section), file, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
			if err != nil {
				panic(err)
			}
			messages := map[ID]*i18n.Message{}
			for _, m := range parsed.Messages {
				messages[ID(m.ID)] = m
			}
			return messages
		})
	}
	return c
}

// message returns one that says what is missing, as fmt marks its own faults, if there is none.
func (c catalog) message(id ID) *i18n.Message {
	name, _, _ := strings.Cut(string(id), ".")
	if section := c[name]; section != nil && section()[id] != nil {
		return section()[id]
	}
	return &i18n.Message{ID: string(id), Other: "%!(MISSING " + string(id) + ")"}
}
