package lines

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func readAll(input string) (got []string) {
	r := NewReader(strings.NewReader(input))
	for {
		line, err := r.Next()
		if errors.Is(err, io.EOF) {
			return got
		}
		if err != nil {
			line = "!"
		}
		got = append(got, strconv.Itoa(r.Number())+":"+line)
	}
}

func TestReader(t *testing.T) {
	for input, want := range map[string][]string{
		"a\nb":                                {"1:a", "2:b"},
		"\ufeffA\r\n\r\n Ｂ c \r\n":            {"1:a", "3:bc"},
		"a\rb\r":                              {"1:a", "2:b"},
		"\xff\xfea\x00\r\x00\n\x00b\x00":      {"1:a", "2:b"},
		strings.Repeat("x", 3*Limit) + "\nok": {"1:!", "2:ok"},
	} {
		t.Run(fmt.Sprintf("%.20q", input), func(t *testing.T) {
			if got := readAll(input); !slices.Equal(got, want) {
				t.Errorf("%.20q: %q, want %q", input, got, want)
			}
		})
	}
}

func FuzzLineEndingsDoNotMatter(f *testing.F) {
	f.Add("h\nc\n\nq")
	f.Fuzz(func(t *testing.T, input string) {
		input = "start\n" + strings.ReplaceAll(input, "\r", "")
		lf := readAll(input)
		crlf := readAll(strings.ReplaceAll(input, "\n", "\r\n"))
		if !slices.Equal(lf, crlf) {
			t.Errorf("%q with LF, %q with CRLF", lf, crlf)
		}
	})
}
