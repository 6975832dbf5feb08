package server

import "testing"

func TestTheLineThatConnects(t *testing.T) {
	for want, config := range map[string]Config{
		"ssh -t -p 2222 192.0.2.7":   {},
		"ssh -t -p 2222 example.org": {Host: "example.org"},
		"ssh -t example.org":         {Host: "example.org", Port: "22"},
	} {
		if got := (&Server{Config: config}).Command(tcpAddress("192.0.2.7")); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}
