package plain

import (
	"strconv"
	"strings"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/model/course"
)

// chooseLesson lists the course, and goes through the lesson that is chosen.
func (c *console) chooseLesson() {
	lessons := course.Lessons()
	for _, l := range lessons {
		title := c.Say(l.Title())
		if c.player.Settings.Lessons.Has(l.Number) {
			title = c.Say("room.noted", title, c.Say("course.done"))
		}
		c.print(c.Say("plain.step", l.Number, title))
	}
	c.print(c.Say("plain.which_lesson"))
	typed, _ := c.read()
	if number, err := strconv.Atoi(engine.FoldNumber(typed)); err == nil && number >= 1 && number <= len(lessons) {
		c.teach(lessons[number-1])
	}
}

func (c *console) teach(l course.Lesson) {
	var pages []course.Page
	makePages := c.player.BeginLesson(l)
	if !c.solve(l.Rules(), func() { pages = makePages() }) {
		return
	}
	for _, page := range pages {
		c.print("")
		goesOn := true
		if page.Puzzle != nil {
			c.print(c.Say("course.puzzle"))
			c.playPuzzle(c.player.LessonGame(page.Puzzle))
		} else {
			goesOn = c.showPage(l, page)
		}
		if !goesOn || c.err != nil {
			return
		}
	}
	c.player.FinishLesson(l)
	c.print(c.Say("course.finished", l.Number))
}

// showPage prints a page and puts its question. It returns false if the player leaves the lesson.
func (c *console) showPage(l course.Lesson, page course.Page) bool {
	c.printClues(page.Clues)
	c.print(page.Text(c.Printer))
	var answer []string
	if page.Step != nil {
		c.printNotes(page.Step.Known, l.Rules())
		answer = c.ListedReason(*page.Step)
		c.print(answer[:page.ShownLines]...)
		answer = answer[page.ShownLines:]
	}
	if page.Question != nil && !c.putLessonQuestion(page) {
		return false
	}
	if page.Why != nil {
		answer = append(answer, page.Why(c.Printer))
	}
	c.print(answer...)
	return true
}

func (c *console) putLessonQuestion(page course.Page) (goesOn bool) {
	for {
		c.print(c.Say("plain.lesson_question", page.Question(c.Printer)))
		typed, ok := c.read()
		switch {
		case !ok || typed == "q":
			return false
		case typed == "h":
			return true
		case page.Accepts(typed):
			c.print(c.Say("course.right"))
			return true
		default:
			c.print(c.Say(page.Reply(typed, "puzzle.wrong")))
		}
	}
}

func (c *console) printClues(clues []guess.Turn) {
	for i, clue := range clues {
		c.print(c.Say("plain.turn", i+1, clue.Guess, clue.Clue))
	}
}

// printNotes says in words what the full screen's grid would show, if that is more than the rules say.
func (c *console) printNotes(notes guess.Grid, rules guess.Rules) {
	if notes == rules.Grid() {
		return
	}
	c.print(c.Known(notes, rules))
	for place := range rules.Digits {
		var open []string
		for _, digit := range notes.Open(place).List() {
			open = append(open, strconv.Itoa(digit))
		}
		c.print(c.Say("plain.could_be", c.Lines("reason.places")[place], strings.Join(open, " ")))
	}
}
