package plain

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/model/course"
	"caicai/model/play"
	"caicai/views/text"
)

// chooseLesson lists the course, and goes through the lesson that is chosen.
func (c *console) chooseLesson() {
	lessons := course.Lessons()
	for _, l := range lessons {
		title := c.Say(l.Title())
		if stars := l.Stars(c.player.Settings); stars > 0 {
			title = c.Say("room.noted", title, c.Count("plain.stars", stars))
		}
		c.print(c.Say("plain.step", l.Position(), title))
	}
	c.print(c.Say("plain.which_lesson"))
	typed, _ := c.read()
	position, err := strconv.Atoi(engine.FoldNumber(typed))
	switch {
	case typed == "p":
		c.play(play.FirstPuzzle{})
	case err == nil && position >= 1 && position <= len(lessons):
		c.teach(lessons[position-1])
	}
}

// teach goes through a lesson from where it was left, and then offers what comes next.
func (c *console) teach(l course.Lesson) {
	run := c.player.BeginLesson(l)
	c.print(c.Say(l.Title()), c.Say("plain.lesson_keys"))
	c.printLegend()
	for run.Stars() == 0 {
		c.printPage(run)
		if !c.playPage(run) {
			return
		}
		c.player.SaveLesson(run)
	}
	c.print("", c.Say(text.ID("course.stars_"+strconv.Itoa(run.Stars()))))
	next, hasNext := course.After(l)
	switch {
	case l.EndsFirstPart():
		c.print(c.Say("course.first_part_done"))
		if c.confirm("plain.ask_first_puzzle") {
			c.play(play.FirstPuzzle{})
		}
	case !hasNext:
		c.print(c.Say("course.last_done"))
	default:
		c.print(c.Say("course.next", c.Say(next.Title())))
		if c.confirm("plain.ask_go_on") {
			c.teach(next)
		}
	}
}

func (c *console) printPage(run *course.Run) {
	a := run.Attempt()
	c.print("", c.Say("course.page", run.At+1, run.Pages()))
	c.printClues(a.Board().Turns)
	if a.Tried.Len() > 0 {
		c.print(c.Say("join.label", c.Say("course.secret"), a.Secret))
		c.print(c.Say("join.label", c.Say("course.guess"), a.Tried))
	}
	if !a.Board().Marks.IsEmpty() {
		c.print(c.Notes(a.Board(), a.Rules)...)
	}
	c.print(a.Text(c.Printer))
}

// playPage takes lines until the page is done. It returns false if the player leaves the lesson.
func (c *console) playPage(run *course.Run) bool {
	a := run.Attempt()
	for !a.Done {
		c.printAsking(a)
		typed, ok := c.read()
		switch {
		case !ok || typed == "q":
			return false
		case typed == "<" && run.At > 0:
			run.At--
			c.printPage(run)
			run.At++
			c.printPage(run)
		case typed == "h":
			a.AskWay()
		default:
			c.answerPage(a, typed)
		}
		if a.Reply != nil {
			c.print(a.Reply(c.Printer))
			a.Reply = nil
		}
	}
	run.At = min(run.At+1, run.Pages()-1)
	return true
}

func (c *console) labels(a *course.Attempt) (labels []string) {
	for _, o := range a.Options {
		labels = append(labels, o.Label(c.Printer))
	}
	return labels
}

// printAsking says what to type: in general or, once the page shows the way, exactly.
func (c *console) printAsking(a *course.Attempt) {
	way := a.Way()
	if way.Step != nil {
		c.print(c.ListedReason(*way.Step)...)
	}
	switch {
	case way.Words != nil:
		c.print(way.Words(c.Printer))
	case way.Mark != nil:
		c.print(c.Say("plain.type_this", command(*way.Mark)))
	case way.Step != nil:
		c.print(c.Say("plain_keys.next_step"))
	case a.Task.IsChoice():
		c.print(c.Say("plain_keys.choose", a.Question(c.Printer), strings.Join(c.labels(a), ", ")))
	default:
		c.print(c.Say("plain_keys." + text.ID(a.Keys)))
	}
}

// command returns the line that makes a mark.
func command(m course.Mark) string {
	line := "x " + strconv.Itoa(m.Digit)
	if m.In {
		line = "+ " + strconv.Itoa(m.Digit)
	}
	if m.Place != guess.AnyPlace {
		line += " @" + strconv.Itoa(m.Place+1)
	}
	return line
}

func (c *console) answerPage(a *course.Attempt, typed string) {
	if a.Task.IsChoice() {
		isTyped := func(label string) bool { return strings.EqualFold(strings.ReplaceAll(label, " ", ""), typed) }
		if option := slices.IndexFunc(c.labels(a), isTyped); option >= 0 {
			a.Choose(option)
		}
		return
	}
	isNote, problem := c.applyNote(a, a.Rules, typed)
	a.Settle() // A line is a whole mark, so no + can follow.
	switch {
	case problem != "":
		c.print(problem)
	case isNote && !a.Done && a.Verdict != course.Wrong:
		c.print(c.Notes(a.Board(), a.Rules)...)
	case !isNote && !a.Task.IsMarking():
		_ = a.Enter(typed) // The reply says what is wrong.
	}
}

func (c *console) printClues(clues []guess.Turn) {
	for i, clue := range clues {
		c.print(c.Say("plain.turn", i+1, clue.Guess, clue.Clue))
	}
}
