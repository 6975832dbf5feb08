package store

import (
	"encoding/json"
	"time"
)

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

// Without returns the set with one lesson fewer.
func (l Lessons) Without(lesson int) Lessons { return l &^ Lessons(0).With(lesson) }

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

// A LessonRecord is how the player stands with one lesson.
type LessonRecord struct {
	// Begun is when it was first opened, in Unix milliseconds. It is 0 for one from before that was kept.
	Begun int64 `json:"begun,omitempty"`
	// Stars is the most that it has earned. It is 0 for one that was finished before there were stars.
	Stars int `json:"stars,omitempty"`
	// Plays counts the times that it has been played to its end.
	Plays int `json:"plays,omitempty"`
	// Page is how many pages of an unfinished play are done, and Slips the mistakes made on them.
	Page  int `json:"page,omitempty"`
	Slips int `json:"slips,omitempty"`
}

// BeginLesson records when a lesson is first opened.
func (s *Settings) BeginLesson(lesson int, now time.Time) {
	if !s.hasBegun(lesson) {
		s.Course[lesson].Begun = now.UnixMilli()
	}
}

func (s *Settings) hasBegun(lesson int) bool {
	return s.Course[lesson] != (LessonRecord{}) || s.Lessons.Has(lesson)
}

// LessonRecords holds a record for each lesson, by its number. In JSON it is an object with those that have one.
type LessonRecords [maxLessons + 1]LessonRecord

// MarshalJSON implements json.Marshaler.
func (r LessonRecords) MarshalJSON() ([]byte, error) {
	byNumber := map[int]LessonRecord{}
	for number, record := range r {
		if record != (LessonRecord{}) {
			byNumber[number] = record
		}
	}
	return json.Marshal(byNumber)
}

// UnmarshalJSON implements json.Unmarshaler.
func (r *LessonRecords) UnmarshalJSON(data []byte) error {
	var byNumber map[int]LessonRecord
	err := json.Unmarshal(data, &byNumber)
	for number := range r {
		r[number] = byNumber[number]
	}
	return err
}
