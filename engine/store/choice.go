package store

import "encoding/json"

// A Choice is a setting that the program decides until the player does. In JSON it is null, true or false.
type Choice uint8

// The choices.
const (
	Auto Choice = iota
	On
	Off
)

// Choices returns them all, in the order that a form offers them.
func Choices() []Choice { return []Choice{Auto, On, Off} }

// Chosen returns On or Off.
func Chosen(on bool) Choice {
	if on {
		return On
	}
	return Off
}

// MarshalJSON implements json.Marshaler.
func (c Choice) MarshalJSON() ([]byte, error) {
	if c == Auto {
		return json.Marshal(nil)
	}
	return json.Marshal(c == On)
}

// UnmarshalJSON implements json.Unmarshaler.
func (c *Choice) UnmarshalJSON(data []byte) error {
	var on *bool
	if err := json.Unmarshal(data, &on); err != nil {
		return err
	}
	*c = Auto
	if on != nil {
		*c = Chosen(*on)
	}
	return nil
}
