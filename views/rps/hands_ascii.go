package rps

import (
	"slices"
	"strings"

	"caicai/engine/rps"
	"caicai/views/layout"
)

// ASCII has no half blocks, so there the hands are drawn in outline.
const (
	rockOutline = `
         .------.
 __    .'    ____\_
|  |--'     '----. \
|  |          -----|
|  |          -----|
|__|--.       -----/
       '---------'`

	paperOutline = `
           .-.
 __      .' /________
|  |---.'    ________)_
|  |         __________)
|  |         _________)
|__|---.     _______)
        '---'`

	scissorsOutline = `
                  _.--.
 __     .------.-' _.-'
|  |---'         <'
|  |        ___   '-._
|  |       '---|'-._  )
|__|---.   '---|    ''
        '-----'`
)

func outline(t rps.Throw, mirrored bool) []string {
	flip := strings.NewReplacer("/", `\`, `\`, "/", "(", ")", ")", "(", "<", ">")
	picture := [...]string{rockOutline, paperOutline, scissorsOutline}[t]
	return layout.Each(strings.Split(picture, "\n")[1:], func(line string) string {
		drawn := []byte(layout.PadRight(line, handWidth))
		if !mirrored {
			return string(drawn)
		}
		slices.Reverse(drawn)
		return flip.Replace(string(drawn))
	})
}
