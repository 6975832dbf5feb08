package text

import (
	"embed"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
)

//go:embed *.toml
var catalogs embed.FS

// A message is one text, or a table with a text for each plural form that it needs.
type message struct{ One, Other string }

// UnmarshalTOML implements toml.Unmarshaler.
func (m *message) UnmarshalTOML(value any) error {
	switch value := value.(type) {
	case string:
		m.Other = value
	case map[string]any:
		m.One, _ = value["one"].(string)
		m.Other, _ = value["other"].(string)
	}
	return nil
}

// A catalog holds a language's messages by section and key. Each section is parsed when it is
// first wanted: the menu needs few of them, and parsing all would delay it by a frame.
type catalog map[string]func() map[string]message

// openCatalog finds the sections, each of which follows an empty line. It panics on
// any fault, since the files are embedded and the tests read all of them.
func openCatalog(lang Language) catalog {
	data, err := catalogs.ReadFile(string(lang) + ".toml")
	if err != nil {
		panic(err)
	}
	_, sections, _ := strings.Cut(string(data), "\n\n[")
	c := catalog{}
	for section := range strings.SplitSeq(sections, "\n\n[") {
		name, body, _ := strings.Cut(section, "]")
		c[name] = sync.OnceValue(func() (messages map[string]message) {
			if _, err := toml.Decode(body, &messages); err != nil {
				panic(err)
			}
			return messages
		})
	}
	return c
}

// message returns the message with an ID. For one that is missing it says so, as fmt marks its own faults.
func (c catalog) message(id ID) message {
	name, key, _ := strings.Cut(string(id), ".")
	if section := c[name]; section != nil {
		if m, found := section()[key]; found {
			return m
		}
	}
	return message{Other: "%!(MISSING " + string(id) + ")"}
}
