package views

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/rps/opponent"
	"caicai/engine/store"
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

// StatisticsTab draws one tab of the player's record. Its sections stand in two columns in a large window.
func (l *Look) StatisticsTab(s store.Statistics, tab Tab) Page {
	p := Page{title: l.Text.Say("title.statistics"), head: l.tabBar(tab)}
	sections := l.sections(s, tab)
	half := l.part(l.width/2-2, l.height)
	switch {
	case len(sections) == 0:
		p.body = l.say(l.muted, l.Text.Say("statistics_empty."+text.ID(tab)))
	case l.large && len(sections) > 1 && tab != OverviewTab:
		for pair := range slices.Chunk(half.sections(s, tab), 2) {
			pair[0][0] = layout.PadRight(pair[0][0], half.width)
			p.body = append(p.body, layout.Beside(4, pair...)...)
		}
		p.body = layout.AtLeast(l.height-len(p.head), p.body)
	default:
		p.body = layout.AtLeast(l.height-len(p.head), l.block(slices.Concat(sections...)[1:]))
	}
	return p
}

func (l *Look) tabBar(chosen Tab) []string {
	name := func(tab Tab) string { return l.Text.Say("tab." + text.ID(tab)) }
	bar := strings.Join(each(Tabs(), func(tab Tab) string { return l.pointed(name(tab), tab == chosen) }), "  ")
	if layout.Width(bar) > l.width {
		position := strconv.Itoa(slices.Index(Tabs(), chosen)+1) + "/" + strconv.Itoa(len(Tabs()))
		bar = l.accent.paint(l.left+" "+name(chosen)+" "+l.right) + "  " + l.muted.paint(position)
	}
	if l.tall() {
		return l.centred(bar, "")
	}
	return l.centred(bar)
}

// StatisticsLines is the whole record as plain lines, for printing.
func (l *Look) StatisticsLines(s store.Statistics) (lines []string) {
	if len(s.Skills) > 0 {
		lines = l.section(l.Text.Say("statistics.better"), l.prose(l.Text.Progression(s))...)
	}
	for _, tab := range Tabs()[1:] {
		lines = append(lines, slices.Concat(l.sections(s, tab)...)...)
	}
	if lines == nil {
		return l.prose(l.Text.Say("statistics_empty.overview"))
	}
	return lines[1:]
}

// sections returns a tab's headings, each over its lines.
func (l *Look) sections(s store.Statistics, tab Tab) (sections [][]string) {
	add := func(heading string, lines []string) {
		if len(lines) > 0 {
			sections = append(sections, l.section(heading, lines...))
		}
	}
	facts := func(facts []text.Fact) []string { return l.facts(l.muted, facts, l.proseWidth()) }
	switch tab {
	case OverviewTab:
		if summary := l.Text.Summary(s); len(summary) > 0 {
			add(l.Text.Say("statistics.better"), slices.Concat(l.prose(l.Text.Progression(s)), l.skillChart(s.Skills)))
			add(l.Text.Say("statistics.so_far"), facts(summary))
		}
	case NumbersTab, DailyTab:
		for _, r := range s.Guess {
			if (r.Setup.Mode == guess.DailyMode) == (tab == DailyTab) {
				heading := l.Dotted(append([]string{l.Text.Say("title.guess")}, l.Text.RecordRules(r.Setup)...)...)
				if tab == DailyTab {
					heading = l.Text.Say("statistics.on_their_day")
				}
				add(heading, slices.Concat(facts(l.Text.RecordFacts(s, r)), l.histogram(r.GuessTotal, 0, l.proseWidth())))
			}
		}
	case PuzzlesTab:
		if r := s.Rated; r != nil {
			add(l.Text.Say("puzzle.your_rating", s.Rating.Points()), l.ratingChart(r.Ratings))
			add(l.Text.Say("statistics.unaided"), facts(l.Text.TechniqueFacts(*r)))
		}
		if streak := s.DailyPuzzle; streak.Best > 0 {
			add(l.Text.Say("title.daily_puzzle"), l.prose(l.Text.Say("daily.streak", streak.Current, streak.Best)))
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
			rivals = append(rivals, text.Fact{Label: l.Text.Say("reader.least"), Value: strconv.Itoa(*s.LeastRead) + "%"})
		}
		add(l.Dotted(l.Text.Say("title.rps"), l.Text.Say("statistics.order")), facts(rivals))
		if rivals != nil {
			add(l.Text.Say("statistics.habits"), l.prose(l.Text.OverallHabits(s)...))
		}
		if len(s.Cracked) > 0 {
			add(l.Text.Say("crack.ladder", len(s.Cracked), len(opponent.Ladder())), facts(l.ladder(s.Cracked)))
		}
	}
	return sections
}

// ladder lists every habit, and in how few rounds it has been cracked.
func (l *Look) ladder(cracked map[rps.Habit]int) (facts []text.Fact) {
	for i, h := range opponent.Ladder() {
		fact := text.Fact{Label: layout.PadLeft(strconv.Itoa(i+1), 2), Value: l.Text.Say("crack.not_yet")}
		if rounds, done := cracked[h]; done {
			fact.Value = l.Text.Say("join.label", l.Text.Say("habit_name."+text.ID(h)), l.Text.Count("crack.best", rounds))
		}
		facts = append(facts, fact)
	}
	return facts
}
