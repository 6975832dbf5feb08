package views

import (
	"slices"
	"strings"

	"caicai/engine/rps"
)

// Pictures are rows of pixels, two to a line of text. The hands point right.
const (
	handWidth = 24
	handLines = 8 // seven for the hand, one to shake it in

	rockPicture = `
........................
........########........
......############......
.....##############.....
###.########.......#....
###.################....
###.#################...
###.##########.....#....
###.#################...
###.#################...
###.##########.....#....
.....###############....
......#############.....
........#########.......`

	paperPicture = `
...........###..........
.........####...........
.......#####............
......################..
###..#################..
###.##########..........
###.####################
###.####################
###.##########..........
###.###################.
###.###################.
###..#########..........
......##############....
.......#############....`

	scissorsPicture = `
....................###.
.................######.
........####..#######...
......############......
###..##########.........
###.##########..........
###.##############......
###.#################...
###.#######...#..######.
###.###########.....###.
###.#######...#.........
.....##########.........
......########..........
........................`

	logoPicture = `
................##..................##
................##..................##
......................................
.#####..#####...##...#####..#####...##
###.........##..##..###.........##..##
##.......#####..##..##.......#####..##
###.....##..##..##..###.....##..##..##
.#####...#####..##...#####...#####..##`
)

// picture draws pixels as text, mirrored if asked.
func (l *Look) picture(pixels string, mirrored bool) []string {
	rows := strings.Fields(pixels)
	lines := make([]string, len(rows)/2)
	for i := range lines {
		upper, lower := rows[2*i], rows[2*i+1]
		drawn := make([]string, len(upper))
		for x := range drawn {
			shape := 0
			if upper[x] == '#' {
				shape |= 1
			}
			if lower[x] == '#' {
				shape |= 2
			}
			drawn[x] = l.pixels[shape]
		}
		if mirrored {
			slices.Reverse(drawn)
		}
		lines[i] = strings.Join(drawn, "")
	}
	return lines
}

func (l *Look) logo() []string {
	if l.ascii {
		return l.boxed(l.accent, l.accent.paint("  c a i c a i  "))
	}
	return l.accent.paintAll(l.picture(logoPicture, false))
}

func (l *Look) hand(t rps.Throw, i ink, mirrored, raised bool) []string {
	var lines []string
	if l.ascii {
		lines = i.paintAll(outline(t, mirrored))
	} else {
		lines = i.paintAll(l.picture([...]string{rockPicture, paperPicture, scissorsPicture}[t], mirrored))
	}
	if raised {
		return append(lines, "")
	}
	return append([]string{""}, lines...)
}
