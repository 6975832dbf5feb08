package online

import (
	"slices"

	"caicai/model/internal/room"
	"caicai/model/internal/ui"
	"caicai/views"
	"caicai/views/text"
)

type waitingStage struct {
	room   *roomScreen
	chosen int
}

func (s *waitingStage) choices() []ui.Choice {
	r := s.room
	copyLine := ui.Choice{Label: "room.copy", Press: r.c.Sender(ui.Share{About: "room.send", Text: r.invitation()})}
	switch {
	case r.directs():
		return append(r.hostChoices("room.start"), copyLine)
	case r.view.You.Host:
		return []ui.Choice{copyLine, r.rulesChoice()}
	}
	return []ui.Choice{{Label: "room.how", Press: r.showRules}, copyLine}
}

func (s *waitingStage) Page() views.Page {
	r, v, look := s.room, s.room.view, s.room.c.Look
	w := views.WaitingRoom{Title: look.Say(r.title()), Code: v.Code, Invitation: r.invitation(), Rules: rulesOf(v.Rules).describe(look)}
	for _, p := range v.Seated {
		w.Seats = append(w.Seats, r.seat(p))
	}
	switch {
	case r.directs():
		w.Status = look.Say("room.start_when")
	case r.kind().Hosted:
		w.Status = look.Say("room.waiting_to_start", v.Host().Name)
	case len(v.Seated) > 1:
		w.Status = look.Say("room.waiting_for", other(v).Name)
	default:
		w.Status = look.Say("room.waiting_for_friend")
	}
	for _, choice := range s.choices() {
		w.Choices.Labels = append(w.Choices.Labels, look.Say(choice.Label))
	}
	w.Choices.Chosen = min(s.chosen, len(w.Choices.Labels)-1)
	return look.WaitingRoom(w)
}

func (s *waitingStage) Actions() []ui.Action {
	choices := s.choices()
	return slices.Concat([]ui.Action{
		ui.On("left/right", "help.move", func(pressed string) { s.chosen = ui.Cycle(s.chosen, len(choices), pressed) }).Or("tab", "shift+tab", "up", "down"),
		ui.Do("enter", "help.choose", choices[min(s.chosen, len(choices)-1)].Press),
		ui.Do("i", "help.rules", s.room.showRules),
	}, s.room.removeActions(), []ui.Action{s.room.leaveAction().Or("q")})
}

func (s *roomScreen) rulesChoice() ui.Choice {
	return ui.Choice{Label: "menu.options", Press: s.c.Sender(ui.RoomRules{Rules: s.view.Rules})}
}

// hostChoices are those of a host who directs, before a game.
func (s *roomScreen) hostChoices(start text.ID) []ui.Choice {
	watching := s.view.You.Watching
	watch := ui.Choice{Label: "room.watch", Press: func() { s.try(room.Watch{On: !watching}) }}
	if watching {
		watch.Label = "room.play"
	}
	return []ui.Choice{{Label: start, Press: func() { s.try(room.Start{}) }}, s.rulesChoice(), watch}
}

func (s *roomScreen) removeActions() []ui.Action {
	if guests := s.view.Others(); s.directs() && len(guests) > 0 {
		return []ui.Action{ui.Do("x", "help.remove", s.c.Sender(ui.RoomPlayers{Players: guests}))}
	}
	return nil
}

// NewPlayers returns the list from which a host chooses a player to remove.
func NewPlayers(c *ui.Context, players []room.Player) ui.Screen {
	return c.NewForm("room.remove", func() (options []ui.Option) {
		for _, p := range players {
			o := c.Link("room.remove", "room.remove_about", ui.Reply{Msg: p})
			o.Label = p.Name
			options = append(options, o)
		}
		return options
	})
}
