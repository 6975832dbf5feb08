package course

import "caicai/engine/store"

// The most slips that earn three stars, and two.
const (
	maxSlipsForThree = 1
	maxSlipsForTwo   = 4
)

// A Run is one play of a lesson.
type Run struct {
	Lesson Lesson
	// At is the page on show.
	At       int
	attempts []*Attempt
	// resumed is how the lesson stood when it was opened. The pages done by then can be looked at, and count no more.
	resumed store.LessonRecord
}

// Start opens a lesson at the page where it was left.
func Start(l Lesson, s store.Settings) *Run {
	record := s.Course[l.Number]
	record.Page = min(max(record.Page, 0), len(l.pages)-1)
	r := &Run{Lesson: l, At: record.Page, resumed: record}
	for index := range l.pages {
		r.attempts = append(r.attempts, newAttempt(l.page(index, renamingFor(l.Number, record.Plays))))
	}
	return r
}

// Pages returns how many the lesson has.
func (r *Run) Pages() int { return len(r.attempts) }

// Attempt returns the page on show.
func (r *Run) Attempt() *Attempt { return r.attempts[r.At] }

// done returns how many pages are, from the first on, and the slips that were made on them.
func (r *Run) done() (pages, slips int) {
	pages = r.resumed.Page
	slips = r.resumed.Slips
	for pages < len(r.attempts) && r.attempts[pages].Done {
		slips += r.attempts[pages].slips()
		pages++
	}
	return pages, slips
}

// MayGoOn reports whether the page on show has been done, now or before the lesson was left.
func (r *Run) MayGoOn() bool {
	pages, _ := r.done()
	return r.At < pages
}

// Stars returns what this play has earned. It is 0 until every page is done.
func (r *Run) Stars() int {
	pages, slips := r.done()
	switch {
	case pages < len(r.attempts):
		return 0
	case slips <= maxSlipsForThree:
		return MaxStars
	case slips <= maxSlipsForTwo:
		return MaxStars - 1
	}
	return 1
}

// Progress returns the change that saves the run as it stands. Making it twice is the same as once.
func (r *Run) Progress() func(*store.Settings) {
	number := r.Lesson.Number
	plays := r.resumed.Plays
	pages, slips := r.done()
	stars := r.Stars()
	return func(s *store.Settings) {
		record := &s.Course[number]
		s.HadLesson = true
		switch {
		case stars > 0:
			s.Lessons = s.Lessons.With(number)
			*record = store.LessonRecord{
				Begun: record.Begun,
				Stars: max(record.Stars, stars),
				Plays: max(record.Plays, plays+1),
			}
		case record.Plays == plays && record.Page < pages: // Another window may be further on.
			record.Page = pages
			record.Slips = slips
		}
	}
}
