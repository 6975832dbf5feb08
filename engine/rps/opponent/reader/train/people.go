package main

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"caicai/engine"
	"caicai/engine/rps"
	"caicai/engine/rps/opponent/reader"
)

// A person is one recorded match.
type person struct {
	// faced is the kind of computer that they played: fixed or adaptive.
	faced   string
	rounds  []rps.Round
	samples []reader.Sample
}

// readPeople reads a CSV file with the columns faced, human and opponent.
func readPeople(in io.Reader) ([]person, error) {
	rows, err := csv.NewReader(in).ReadAll()
	if err != nil {
		return nil, err
	}
	if len(rows) < 2 {
		return nil, errors.New("want a header and a row for each person")
	}
	header := rows[0]
	columns := map[string]int{}
	for _, name := range []string{"faced", "human", "opponent"} {
		at := slices.IndexFunc(header, func(heading string) bool { return engine.Squeeze(heading) == name })
		if at < 0 {
			return nil, fmt.Errorf("no column %q", name)
		}
		columns[name] = at
	}
	var people []person
	for i, row := range rows[1:] {
		rowNumber := i + 2 // Rows count from 1, and the header is the first.
		p := person{faced: engine.Squeeze(row[columns["faced"]])}
		if p.faced != "fixed" && p.faced != "adaptive" {
			return nil, fmt.Errorf("row %d: faced is %q, want fixed or adaptive", rowNumber, p.faced)
		}
		human := engine.Squeeze(row[columns["human"]])
		opponent := engine.Squeeze(row[columns["opponent"]])
		if human == "" || len(human) != len(opponent) || strings.Trim(human+opponent, "rps") != "" {
			return nil, fmt.Errorf("row %d: want two equally long runs of R, P and S", rowNumber)
		}
		for r := range len(human) {
			throw := func(run string) rps.Throw { return rps.Throw(strings.IndexByte("rps", run[r])) }
			p.rounds = append(p.rounds, rps.Round{Player: throw(human), Opponent: throw(opponent)})
		}
		p.samples = reader.Samples(p.rounds)
		people = append(people, p)
	}
	return people, nil
}
