package online

import (
	"slices"

	"caicai/engine/room"
	"caicai/model/ui"
	"caicai/views"
	onlineview "caicai/views/online"
)

type waitingStage struct {
	room   *roomScreen
	chosen int
}

func (s *waitingStage) choices() []ui.Choice {
	r := s.room
	copyLine := ui.Choice{Label: "room.copy", Press: r.c.Sender(ui.Share{About: "room.send", Text: r.invitation()})}
	switch {
	case r.view.Class != nil:
		return r.lobbyChoices()
	case r.view.Phase == room.AwaitingApproval:
		return []ui.Choice{{Label: "room.how", Press: r.showRules}}
	case r.isGroupHost():
		return []ui.Choice{
			{Label: "room.start", Press: r.start},
			r.rulesChoice(),
			watchChoice(r.view, r.try),
			r.playersChoice(),
			copyLine,
		}
	case !r.kind().Hosted && !r.view.You.Watching:
		return []ui.Choice{copyLine, r.rulesChoice()}
	}
	return []ui.Choice{{Label: "room.how", Press: r.showRules}, copyLine}
}

func (s *waitingStage) Page() views.Page {
	r := s.room
	v := s.room.view
	look := s.room.c.Look
	w := onlineview.WaitingRoom{
		Room:        r.seen(),
		Title:       look.Text.Say(r.title()),
		Invitation:  r.invitation(),
		Description: describe(look, v.Rules),
	}
	switch {
	case v.Class != nil:
		w.Title = v.Class.Name
		w.Description = slices.Insert(w.Description, 0, r.c.Say(titleOf(v.Rules.Kind)))
		if r.isGroupHost() && v.HostView.Prepared != nil {
			w.Description = describePrepared(look, v.Rules, len(v.HostView.Prepared))
		}
		w.Status = r.classStatus()
	case v.Phase == room.AwaitingApproval:
		w.Status = look.Text.Say("room.knocking", v.Host.Name)
	case r.isGroupHost():
		w.Status = look.Text.Say("room.start_when")
	case r.kind().Hosted:
		w.Status = look.Text.Say("room.waiting_to_start", v.Host.Name)
	case v.Rival().ID != 0:
		w.Status = look.Text.Say("room.waiting_for", v.Rival().Name)
	default:
		w.Status = look.Text.Say("room.waiting_for_friend")
	}
	for _, choice := range s.choices() {
		w.Choices.Labels = append(w.Choices.Labels, look.Text.Say(choice.Label))
	}
	w.Choices.Chosen = min(s.chosen, len(w.Choices.Labels)-1)
	return w.Page(look)
}

func (s *waitingStage) Actions() []ui.Action {
	choices := s.choices()
	return slices.Concat([]ui.Action{
		ui.On("left/right", "help.move", func(pressed string) { s.chosen = ui.Cycle(s.chosen, len(choices), pressed) }).
			Or("tab", "shift+tab", "up", "down"),
		ui.Do("enter", "help.choose", choices[min(s.chosen, len(choices)-1)].Press),
		ui.Do("i", "help.rules", s.room.showRules),
	}, s.room.hostActions(), s.room.leaveOrQuitActions())
}

func (s *roomScreen) rulesChoice() ui.Choice {
	return ui.Choice{Label: "menu.options", Press: s.c.Sender(ui.RoomRules{Rules: s.view.Rules})}
}
