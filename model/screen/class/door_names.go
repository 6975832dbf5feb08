package class

import (
	"slices"

	"caicai/engine/names"
	"caicai/engine/room"
	"caicai/model/terminal/input"
	"caicai/model/ui"
	"caicai/views"
	onlineview "caicai/views/online"
)

// nameStage lists the class's names. Typing narrows the list, or gives a new name.
type nameStage struct {
	*ui.Field
	door   *doorScreen
	roster room.Roster
	// chosen is noName until the pupil moves, or has typed enough to tell, so that Enter alone takes nobody's name.
	chosen int
}

const noName = -1

// A nameChoice is a line of the list.
type nameChoice struct {
	name  string
	isNew bool
}

func newNameStage(door *doorScreen, roster room.Roster) *nameStage {
	return &nameStage{Field: door.c.NewFullNameField(""), door: door, roster: roster, chosen: noName}
}

// choices has the name that was typed first, if a pupil has it, and last if it is new.
func (s *nameStage) choices() (choices []nameChoice) {
	typed := s.Name()
	isKnown := false
	for _, name := range s.roster.Names {
		switch {
		case names.Alike(name, typed):
			choices = slices.Insert(choices, 0, nameChoice{name: name})
			isKnown = true
		case names.Suggests(typed, name):
			choices = append(choices, nameChoice{name: name})
		}
	}
	if typed != "" && !isKnown {
		choices = append(choices, nameChoice{name: typed, isNew: true})
	}
	return choices
}

func (s *nameStage) Page() views.Page {
	c := s.door.c
	picker := onlineview.NamePicker{Class: s.roster.Class, Entry: s.Entry(), Chosen: s.chosen}
	picker.IsFirstLesson = len(s.roster.Names) == 0
	for _, choice := range s.choices() {
		label := choice.name
		if choice.isNew {
			label = c.Say("class.as_new", choice.name)
		}
		picker.Names = append(picker.Names, label)
	}
	return picker.Page(c.Look)
}

func (s *nameStage) Actions() []ui.Action {
	move := func(pressed string) {
		if s.chosen == noName {
			s.chosen = 0
			return
		}
		s.chosen = ui.Cycle(s.chosen, max(len(s.choices()), 1), pressed)
	}
	choose := ui.Do("enter", "help.choose", s.pick)
	actions := []ui.Action{ui.On("up/down", "help.move", move), choose, s.door.quitAction()}
	return append(actions, ui.EditingActions()...)
}

func (s *nameStage) HandleKey(k input.Key) {
	s.Field.HandleKey(k)
	s.refresh()
}

func (s *nameStage) Paste(pasted string) {
	s.Field.Paste(pasted)
	s.refresh()
}

// refresh takes in any names that the teacher has added meanwhile.
func (s *nameStage) refresh() {
	if roster, err := s.door.rooms.Roster(s.door.code); err == nil {
		s.roster = roster
	}
	s.chosen = 0
	choices := s.choices()
	fitsSeveral := len(choices) > 1 && !choices[1].isNew && !names.Alike(choices[0].name, s.Name())
	if s.Name() == "" || fitsSeveral {
		s.chosen = noName
	}
}

// pick asks before it takes a pupil's name, since a second one would need the teacher.
func (s *nameStage) pick() {
	choices := s.choices()
	switch {
	case len(choices) == 0, s.chosen == noName:
		s.door.c.Tell("class.name_first")
	case choices[s.chosen].isNew:
		s.door.Receive(nameConfirmed{choices[s.chosen].name})
	default:
		s.door.askIfTheyAre(choices[s.chosen].name)
	}
}
