package puzzle

import (
	"strconv"

	"caicai/model/course"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views"
	"caicai/views/layout"
	puzzleview "caicai/views/puzzle"
	"caicai/views/text"
)

// NewCourseOffer returns what a new player gets for Puzzles: the course, unless they know the game already.
func NewCourseOffer(c *ui.Context) ui.Screen {
	return c.NewForm("title.puzzle", func() []ui.Option {
		learn := c.Button("course.begin", "course.begin_about", func() {
			c.Back()
			c.Send(ui.Lesson{Lesson: course.Lessons()[0]})
		})
		decline := c.Button("course.decline", "course.decline_about", func() {
			c.Player.DeclineCourse()
			c.Send(play.ForYou{})
		})
		return []ui.Option{learn, decline}
	})
}

// NewCourse returns the list of lessons, with the pointer on the next one.
func NewCourse(c *ui.Context) ui.Screen {
	form := c.NewForm("course.title", func() (options []ui.Option) {
		about := text.ID("course.first_about")
		for _, l := range course.Lessons() {
			options = append(options, lessonOption(c, l, about))
			if l.EndsFirstPart() {
				puzzles := c.Link("course.first_puzzles", "course.first_puzzles_about", play.FirstPuzzle{})
				puzzles.Label = layout.Spaces(positionWidth+len("  ")) + puzzles.Label
				options = append(options, puzzles)
				about = "course.second_about"
			}
		}
		return options
	})
	if next, found := course.Next(c.Player.Settings); found {
		line := next.Position() - 1
		if next.Position() > len(course.Lessons())-len(course.SecondPart()) { // The first puzzles have a line too.
			line++
		}
		form.PointAt(line)
	}
	return form
}

// positionWidth holds a lesson's place in the course.
const positionWidth = 2

func lessonOption(c *ui.Context, l course.Lesson, about text.ID) ui.Option {
	o := c.Link(l.Title(), about, ui.Lesson{Lesson: l})
	o.Label = layout.PadLeft(strconv.Itoa(l.Position()), positionWidth) + "  " + o.Label
	if stars := l.Stars(c.Player.Settings); stars > 0 {
		o.Value = puzzleview.SmallStars(c.Look, stars, course.MaxStars)
	}
	if page := c.Player.Settings.Course[l.Number].Page; page > 0 {
		o.Value = c.Look.Dotted(o.Value, c.Say("course.at_page", page+1))
	}
	return o
}

// NewLessonDone returns the celebration at the end of a lesson. Enter leads on, to the
// next lesson or, at the end of a part, to puzzles.
func NewLessonDone(c *ui.Context, r ui.LessonDone) ui.Screen {
	title := r.Lesson.Title()
	next, hasNext := course.After(r.Lesson)
	headline := text.ID("course.stars_" + strconv.Itoa(r.Stars))
	var message func() string
	var onward ui.Choice
	switch {
	case r.Lesson.EndsFirstPart():
		message = func() string { return c.Say("course.first_part_done") }
		onward = ui.Choice{Label: "course.first_puzzles", Press: c.Sender(play.FirstPuzzle{})}
	case hasNext:
		message = func() string { return c.Say("course.next", c.Say(next.Title())) }
		onward = ui.Choice{Label: "course.next_lesson", Press: replaceWith(c, next)}
	default:
		message = func() string { return c.Say("course.last_done") }
		onward = ui.Choice{Label: "puzzle.for_you", Press: c.Sender(play.ForYou{})}
	}
	choices := []ui.Choice{onward, {Label: "course.again", Press: replaceWith(c, r.Lesson)}}
	return c.NewResults(func() []ui.Choice { return choices }, func(buttons views.Choices) views.Page {
		return puzzleview.Celebration{
			Title:    c.Say(title),
			Stars:    r.Stars,
			MaxStars: course.MaxStars,
			Headline: c.Say(headline),
			Message:  message(),
			Choices:  buttons,
		}.Page(c.Look)
	})
}

func replaceWith(c *ui.Context, l course.Lesson) func() {
	return func() {
		c.Back()
		c.Send(ui.Lesson{Lesson: l})
	}
}
