package store

import "encoding/json"

// maxLessons is as many as Lessons can hold.
const maxLessons = 32

// Lessons is a set of the course's lessons, which count from 1. In JSON it is a list of their numbers.
type Lessons uint32

// Has reports whether a lesson is in the set.
func (l Lessons) Has(lesson int) bool { return l.With(lesson) == l }

// With returns the set with one more lesson. A number that no lesson can have changes nothing.
func (l Lessons) With(lesson int) Lessons {
	if lesson < 1 || lesson > maxLessons {
		return l
	}
	return l | 1<<(lesson-1)
}

// MarshalJSON implements json.Marshaler.
func (l Lessons) MarshalJSON() ([]byte, error) {
	numbers := []int{}
	for lesson := 1; lesson <= maxLessons; lesson++ {
		if l.Has(lesson) {
			numbers = append(numbers, lesson)
		}
	}
	return json.Marshal(numbers)
}

// UnmarshalJSON implements json.Unmarshaler.
func (l *Lessons) UnmarshalJSON(data []byte) error {
	var numbers []int
	err := json.Unmarshal(data, &numbers)
	*l = 0
	for _, lesson := range numbers {
		*l = l.With(lesson)
	}
	return err
}
