package text

import (
	"embed"

	"github.com/pelletier/go-toml/v2"
)

//go:embed *.toml
var catalogFiles embed.FS

// A message is one text, or a text for each plural form that it needs.
type message struct{ One, Other string }

// UnmarshalText reads a message that has only one form.
func (m *message) UnmarshalText(text []byte) error {
	m.Other = string(text)
	return nil
}

// A catalog holds a language's messages.
type catalog map[ID]message

// readCatalog panics on any fault, since the files are embedded and the tests read all of them.
func readCatalog(lang Language) catalog {
	data, err := catalogFiles.ReadFile(string(lang) + ".toml")
	if err != nil {
		panic(err)
	}
	var sections map[string]map[string]message
	if err := toml.Unmarshal(data, &sections); err != nil {
		panic(err)
	}
	messages := catalog{}
	for name, section := range sections {
		for key, m := range section {
			messages[ID(name+"."+key)] = m
		}
	}
	return messages
}

// message returns the message with an ID. For one that is missing it says so, as fmt marks its own faults.
func (c catalog) message(id ID) message {
	if m, found := c[id]; found {
		return m
	}
	return message{Other: "%!(MISSING " + string(id) + ")"}
}
