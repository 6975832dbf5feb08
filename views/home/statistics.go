package home

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/rps"
	"caicai/engine/rps/opponent"
	"caicai/engine/store"
	"caicai/views"
	"caicai/views/layout"
	"caicai/views/text"
)

// Tab is one page of the statistics.
type Tab string

// The tabs.
const (
	OverviewTab Tab = "overview"
	NumbersTab  Tab = "numbers"
	DailyTab    Tab = "daily"
	PuzzlesTab  Tab = "puzzles"
	MatchesTab  Tab = "rps"
)

// Tabs returns every tab, in order.
func Tabs() []Tab { return []Tab{OverviewTab, NumbersTab, DailyTab, PuzzlesTab, MatchesTab} }

// Statistics draws one tab of the player's record. Its sections stand in two columns in a large window.
func Statistics(l *views.Look, s store.Statistics, tab Tab) views.Page {
	p := views.Page{Title: l.Text.Say("title.statistics"), Head: drawTabBar(l, tab)}
	sections := tabSections(l, s, tab)
	const columnGap = 4
	half := l.Part((l.Width-columnGap)/2, l.Height)
	switch {
	case len(sections) == 0:
		p.Body = l.CentredText(l.Muted, l.Text.Say("statistics_empty."+text.ID(tab)))
	case l.Large && len(sections) > 1 && tab != OverviewTab:
		for pair := range slices.Chunk(tabSections(half, s, tab), 2) {
			pair[0][0] = layout.PadRight(pair[0][0], half.Width)
			p.Body = append(p.Body, layout.Beside(columnGap, pair...)...)
		}
		p.Body = layout.AtLeast(l.Height-len(p.Head), p.Body)
	default:
		p.Body = layout.AtLeast(l.Height-len(p.Head), l.CentredBlock(slices.Concat(sections...)[1:]))
	}
	return p
}

func drawTabBar(l *views.Look, chosen Tab) []string {
	name := func(tab Tab) string { return l.Text.Say("tab." + text.ID(tab)) }
	bar := strings.Join(layout.Each(Tabs(), func(tab Tab) string { return l.Pointed(name(tab), tab == chosen) }), "  ")
	if layout.Width(bar) > l.Width {
		position := strconv.Itoa(slices.Index(Tabs(), chosen)+1) + "/" + strconv.Itoa(len(Tabs()))
		bar = l.Accent.Paint(l.Glyphs.Left+" "+name(chosen)+" "+l.Glyphs.Right) + "  " + l.Muted.Paint(position)
	}
	if l.Tall() {
		return l.CentredLines(bar, "")
	}
	return l.CentredLines(bar)
}

// StatisticsLines is the whole record as plain lines, for printing.
func StatisticsLines(l *views.Look, s store.Statistics) (lines []string) {
	if len(s.Skills) > 0 {
		lines = l.Section(l.Text.Say("statistics.better"), l.Prose(l.Text.Progression(s))...)
	}
	for _, tab := range Tabs()[1:] {
		lines = append(lines, slices.Concat(tabSections(l, s, tab)...)...)
	}
	if lines == nil {
		return l.Prose(l.Text.Say("statistics_empty.overview"))
	}
	return lines[1:]
}

// tabSections returns a tab's headings, each over its lines.
func tabSections(l *views.Look, s store.Statistics, tab Tab) (sections [][]string) {
	add := func(heading string, lines []string) {
		if len(lines) > 0 {
			sections = append(sections, l.Section(heading, lines...))
		}
	}
	facts := func(facts []text.Fact) []string { return l.FactTable(l.Muted, facts, l.ProseWidth()) }
	switch tab {
	case OverviewTab:
		if summary := l.Text.Summary(s); len(summary) > 0 {
			progression := l.Prose(l.Text.Progression(s))
			progress := slices.Concat(progression, drawSkillChart(l, s.Skills))
			if len(s.Guess) == 0 && s.Rating.Played > 0 { // Puzzles are all that this player can be judged by.
				progress = slices.Concat(l.Prose(l.Text.OwnRating(s.Rating)), drawRatingChart(l, s.Rated.Ratings))
			}
			add(l.Text.Say("statistics.better"), progress)
			add(l.Text.Say("statistics.so_far"), facts(summary))
		}
	case NumbersTab, DailyTab:
		for _, r := range s.Guess {
			if (r.Setup.Mode == guess.DailyMode) == (tab == DailyTab) {
				heading := l.Dotted(append([]string{l.Text.Say("title.guess")}, l.Text.RecordRules(r.Setup)...)...)
				if tab == DailyTab {
					heading = l.Text.Say("statistics.on_their_day")
				}
				histogram := l.Histogram(r.GuessTotal, 0, l.ProseWidth())
				add(heading, slices.Concat(facts(l.Text.RecordFacts(s, r)), histogram))
			}
		}
	case PuzzlesTab:
		if r := s.Rated; r != nil {
			add(l.Text.OwnRating(s.Rating), drawRating(l, s.Rating, r.Ratings))
			add(l.Text.Say("statistics.unaided"), facts(l.Text.TechniqueFacts(*r)))
		}
		if streak := s.DailyPuzzle; streak.Best > 0 {
			add(l.Text.Say("title.daily_puzzle"), l.Prose(l.Text.Say("daily.streak", streak.Current, streak.Best)))
		}
		var levels []text.Fact
		for _, t := range s.Puzzles {
			levels = append(levels, l.Text.PuzzleRecord(t))
		}
		add(l.Text.Say("title.puzzle"), facts(levels))
	case MatchesTab:
		var rivals []text.Fact
		for _, r := range s.RPS {
			rivals = append(rivals, l.Text.RivalRecord(r))
		}
		if s.LeastRead != nil {
			percent := strconv.Itoa(*s.LeastRead) + "%"
			rivals = append(rivals, text.Fact{Label: l.Text.Say("reader.least"), Value: percent})
		}
		add(l.Dotted(l.Text.Say("title.rps"), l.Text.Say("statistics.order")), facts(rivals))
		if rivals != nil {
			add(l.Text.Say("statistics.habits"), l.Prose(l.Text.OverallHabits(s)...))
		}
		if len(s.Cracked) > 0 {
			add(l.Text.Say("crack.ladder", len(s.Cracked), len(opponent.Ladder())), facts(habitLadder(l, s.Cracked)))
		}
	}
	return sections
}

// habitLadder lists every habit, and in how few rounds it has been cracked.
func habitLadder(l *views.Look, cracked map[rps.Habit]int) (facts []text.Fact) {
	for i, h := range opponent.Ladder() {
		fact := text.Fact{Label: layout.PadLeft(strconv.Itoa(i+1), 2), Value: l.Text.Say("crack.not_yet")}
		if rounds, done := cracked[h]; done {
			name := l.Text.Say("habit_name." + text.ID(h))
			fact.Value = l.Text.Say("join.label", name, l.Text.Count("crack.best", rounds))
		}
		facts = append(facts, fact)
	}
	return facts
}

// drawRating draws nothing before the first rated puzzle.
func drawRating(l *views.Look, own puzzle.Rating, latest []int) []string {
	if own.Played == 0 {
		return nil
	}
	return append(drawRatingChart(l, latest), l.Prose(l.Text.RatingOutlook(own)...)...)
}
