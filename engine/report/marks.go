package report

// Marks are the results of some lessons, by pupil. A room's report is one lesson.
type Marks struct {
	// Class is empty for a room.
	Class  string       `json:"class"`
	Pupils []PupilMarks `json:"pupils"`
	// Lessons are oldest first.
	Lessons []Report `json:"lessons"`
}

// PupilMarks are one pupil's. Other programs rely on their JSON.
type PupilMarks struct {
	Name string `json:"name"`
	// Points has one for each lesson, which is nil if they did not play in it.
	Points []*int `json:"points"`
	Total  int    `json:"total"`
	// Set counts the puzzles of the games that they played in, Reached those of them that they had a fair try
	// at, and Solved those solved at the first answer.
	Reached int `json:"reached"`
	Solved  int `json:"solved"`
	Set     int `json:"set"`
	// Course counts the lessons of the course that they have finished, and Stars what those have earned.
	// They are nil outside a class, and so is Rating, until they have one.
	Course *int `json:"course"`
	Stars  *int `json:"stars"`
	Rating *int `json:"rating"`
}

// MarksOf adds up some lessons for some pupils, and then for anybody else who played.
func MarksOf(pupils []string, lessons ...Report) Marks {
	m := Marks{Pupils: []PupilMarks{}, Lessons: append([]Report{}, lessons...)}
	positions := map[string]int{}
	of := func(name string) *PupilMarks {
		if _, isListed := positions[name]; !isListed {
			positions[name] = len(m.Pupils)
			m.Pupils = append(m.Pupils, PupilMarks{Name: name, Points: make([]*int, len(lessons))})
		}
		return &m.Pupils[positions[name]]
	}
	for _, name := range pupils {
		of(name)
	}
	for i, lesson := range lessons {
		for _, row := range lesson.Rows {
			of(row.Name).add(i, row, lesson.puzzlesSet(row))
		}
	}
	return m
}

func (p *PupilMarks) add(lesson int, row Row, puzzles int) {
	if p.Points[lesson] == nil {
		p.Points[lesson] = new(0)
	}
	*p.Points[lesson] += row.Points
	p.Total += row.Points
	p.Set += puzzles
	p.Reached += row.Reached()
	p.Solved += row.Reached() - len(row.Missed)
}

// puzzlesSet counts those of a row's game. If a kill cut that off, it counts only those that the player reached.
func (r Report) puzzlesSet(row Row) int {
	if game := r.GameOf(row); !game.Unfinished {
		return max(len(game.Puzzles), row.Reached()) // A game that was salvaged may have lost its puzzles.
	}
	return row.Reached()
}
