package puzzle

import (
	"strings"

	"caicai/views"
	"caicai/views/layout"
)

const (
	starPicture = `
......#......
.....###.....
.....###.....
#############
.###########.
...#######...
...#######...
..####.####..
..##.....##..
.............`

	emptyStarPicture = `
......#......
.....#.#.....
.....#.#.....
#####...#####
.##.......##.
...#.....#...
...#..#..#...
..#.##.##.#..
..##.....##..
.............`
)

// Celebration is the page at the end of a lesson.
type Celebration struct {
	Title             string
	Stars, MaxStars   int
	Headline, Message string
	Choices           views.Choices
}

// Page draws the stars, as large as there is room for.
func (c Celebration) Page(l *views.Look) views.Page {
	p := views.Page{Title: c.Title, Foot: l.ButtonRow(c.Choices.Labels, c.Choices.Chosen)}
	stars := []string{l.Near.Paint(SmallStars(l, c.Stars, c.MaxStars))}
	if l.Tall() && l.Width >= views.MaxContentWidth {
		stars = c.drawLargeStars(l)
	}
	p.Body = layout.Fit(l.Height-len(p.Foot),
		layout.Required(l.CentredBlock(stars)...),
		layout.Gap(1),
		layout.Required(l.CentredText(l.Good, c.Headline)...),
		layout.Gap(2),
		layout.Required(l.CentredLines(l.Prose(c.Message)...)...),
	)
	return p
}

func (c Celebration) drawLargeStars(l *views.Look) []string {
	const gap = 4
	stars := make([][]string, c.MaxStars)
	for i := range stars {
		stars[i] = l.Line.PaintAll(l.Picture(emptyStarPicture, views.Unmirrored))
		if i < c.Stars {
			stars[i] = l.Near.PaintAll(l.Picture(starPicture, views.Unmirrored))
		}
	}
	return layout.Beside(gap, stars...)
}

// SmallStars draws those that were earned, and those that were not.
func SmallStars(l *views.Look, earned, of int) string {
	return strings.Repeat(l.Glyphs.Star+" ", earned) + strings.Repeat(l.Glyphs.NoStar+" ", of-earned)
}
