package export

import (
	"bufio"
	"encoding/json"
)

// jsonEncoder writes an array, a game to a line. Its writer keeps any error for Flush.
type jsonEncoder struct {
	out    *bufio.Writer
	before string
}

func newJSON(out *bufio.Writer) encoder {
	_, _ = out.WriteString("[")
	return &jsonEncoder{out, "\n"}
}

func (j *jsonEncoder) add(g game) error {
	data, err := json.Marshal(g)
	if err == nil {
		_, err = j.out.WriteString(j.before + string(data))
		j.before = ",\n"
	}
	return err
}

func (j *jsonEncoder) end() error {
	_, err := j.out.WriteString("\n]\n")
	return err
}
