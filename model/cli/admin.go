package cli

import (
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"caicai/engine"
	"caicai/engine/names"
	"caicai/model/server"
	"caicai/views"
	"caicai/views/text"
)

// maxAnnouncementLength is in characters.
const maxAnnouncementLength = 200

func (p *program) adminCommand() *cobra.Command {
	admin := &cobra.Command{Use: "admin", Args: noArguments, Annotations: withoutSeed()}
	admin.RunE = func(*cobra.Command, []string) error { return usageError("usage.admin") }
	add := func(use string, run func(args []string) error) {
		cmd := &cobra.Command{Use: use, DisableFlagsInUseLine: true}
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			needed := len(strings.Fields(use)) - 1 // Each word after the command's name stands for an argument.
			switch {
			case len(args) < needed:
				return usageError("usage.admin")
			case needed == 0 && len(args) > 0:
				return noArguments(cmd, args)
			}
			return run(args)
		}
		admin.AddCommand(cmd)
	}
	add("who", p.who)
	add("ban NAME", p.ban)
	add("unban NAME", p.unban)
	add("rename NAME NEW", p.rename)
	add("announce TEXT", p.announce)
	return admin
}

func (p *program) who([]string) error {
	t := p.printer()
	people, err := p.visitor.Admin.People()
	if err != nil {
		return err
	}
	header := []string{
		t.Say("column.name"), t.Say("column.id"), t.Say("column.state"), t.Say("column.room"), t.Say("column.address"),
	}
	table := [][]string{header}
	for _, person := range people {
		state := t.Say("admin.since", person.Since.Format(time.TimeOnly))
		switch {
		case person.Banned:
			state = t.Say("admin.is_banned")
		case person.Since.IsZero():
			continue
		case person.Guest:
			state = t.Say("room.noted", state, t.Say("admin.guest"))
		}
		table = append(table, []string{person.Names[0], person.ID(), state, person.Room, person.Address})
	}
	const ascii = true
	sections := []views.Section{{Heading: t.Say("admin.who"), Table: table}}
	return p.print(views.Uncoloured(t, ascii).SectionLines(sections)...)
}

// phrase puts arguments together again. ssh has split them at spaces, and may have left quotes in.
func phrase(args []string) string { return strings.Trim(strings.Join(args, " "), `"'`) }

// findPerson returns the one person that a name or an ID stands for. Exact names go before those that are only alike.
func (p *program) findPerson(name string, among func(server.Person) bool) (server.Person, error) {
	people, err := p.visitor.Admin.People()
	if err != nil {
		return server.Person{}, err
	}
	for _, matches := range []func(server.Person) bool{
		func(person server.Person) bool { return person.ID() == engine.Squeeze(name) },
		func(person server.Person) bool { return slices.Contains(person.Names, name) },
		func(person server.Person) bool {
			return slices.ContainsFunc(person.Names, func(own string) bool { return names.Alike(own, name) })
		},
	} {
		found := map[string]server.Person{}
		for _, person := range slices.Backward(people) {
			if among(person) && matches(person) {
				found[person.ID()] = person
			}
		}
		ids := slices.Sorted(maps.Keys(found))
		if len(ids) == 1 {
			return found[ids[0]], nil
		} else if len(ids) > 1 {
			return server.Person{}, runError("admin.several", text.Excerpt(name), strings.Join(ids, " "))
		}
	}
	return server.Person{}, runError("admin.nobody", text.Excerpt(name))
}

func anybody(server.Person) bool { return true }

func (p *program) ban(args []string) error {
	person, err := p.findPerson(phrase(args), anybody)
	if err != nil {
		return err
	}
	if p.visitor.Admin.IsAdmin(person) {
		return runError("admin.is_admin")
	}
	if err := p.visitor.Admin.Ban(person); err != nil {
		return err
	}
	if person.Guest {
		return p.print(p.printer().Say("admin.cut_off", person.Names[0]))
	}
	return p.print(p.printer().Say("admin.banned", person.Names[0], person.ID()))
}

func (p *program) unban(args []string) error {
	person, err := p.findPerson(phrase(args), func(person server.Person) bool { return person.Banned })
	if err != nil {
		return err
	}
	if err := p.visitor.Admin.Unban(person); err != nil {
		return err
	}
	return p.print(p.printer().Say("admin.unbanned", person.Names[0]))
}

// rename takes as many words for the old name as it can, since either name may have spaces.
func (p *program) rename(args []string) error {
	split := len(args) - 1
	person, err := p.findPerson(phrase(args[:split]), anybody)
	for err != nil && split > 1 { // Try again with one word fewer in the old name.
		split--
		person, err = p.findPerson(phrase(args[:split]), anybody)
	}
	if err != nil {
		return err
	}
	name, fits := engine.CleanName(phrase(args[split:]))
	if !fits || name == "" {
		return usageError("name.too_long", engine.MaxNameWidth, engine.MaxNameWidth/2)
	}
	if err := p.visitor.Admin.Rename(person, name); err != nil {
		return err
	}
	return p.print(p.printer().Say("admin.renamed", person.Names[0], name))
}

func (p *program) announce(args []string) error {
	words := text.Safe(phrase(args))
	if words == "" || utf8.RuneCountInString(words) > maxAnnouncementLength {
		return usageError("usage.announcement", maxAnnouncementLength)
	}
	// The count includes the administrator's own session.
	others := max(p.visitor.Admin.Announce(words)-1, 0)
	return p.print(p.printer().Say("admin.announced", others))
}
