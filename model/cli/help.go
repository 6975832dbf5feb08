package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"caicai/views/text"
)

// These are the widths of the first column in the lists of a help page.
const (
	commandWidth = 12
	flagWidth    = 18
	meaningWidth = 9
)

// installHelp puts the help in the player's language. The words are only
// loaded when they are wanted, so that they do not slow start-up.
func (p *program) installHelp(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		// Cobra's own two commands would let wrong usage pass.
		switch cmd.Name() {
		case "help":
			cmd.Args = func(_ *cobra.Command, args []string) error {
				topic, rest, _ := root.Find(args)
				return noArguments(topic, rest)
			}
		case "completion":
			cmd.Args = noArguments
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
			for _, shell := range cmd.Commands() {
				shell.Args = noArguments
			}
		}
	}
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) {
		t := p.printer()
		describe(t, root)
		page := strings.Join(helpPage(t, cmd), "\n")
		if v := p.visit(); v != nil {
			// ssh would take a flag that comes first for its own, so "--" goes before it.
			page = strings.ReplaceAll(page, "\n  caicai --", "\n  caicai -- --")
			page = strings.ReplaceAll(page, "\n  caicai", "\n  "+v.Command)
		}
		_ = p.print(page) // Cobra takes no error from help.
	})
	if len(p.args) > 0 && p.args[0] == cobra.ShellCompRequestCmd {
		describe(p.printer(), root)
	}
}

// topic names a command in the catalogs.
func topic(cmd *cobra.Command) text.ID {
	if cmd.HasParent() && slices.Contains([]string{"new", "admin"}, cmd.Parent().Name()) {
		return text.ID(cmd.Parent().Name() + "_" + cmd.Name())
	}
	return text.ID(cmd.Name())
}

// describe words the summary and the flags of a command, and of those under it.
func describe(t *text.Printer, cmd *cobra.Command) {
	cmd.InitDefaultHelpFlag()
	cmd.Short = t.Say("command." + topic(cmd))
	// These flags mean something different here from what they mean in other commands.
	reworded := map[text.ID]text.ID{
		"new_puzzle count":     "flag.race_count",
		"new_puzzle rating":    "flag.race_rating",
		"puzzle format":        "flag.sheet_format",
		"new_puzzle technique": "flag.race_technique",
		"class listen":         "flag.class_listen",
		"report format":        "flag.report_format",
	}
	setUsage := func(f *pflag.Flag) {
		usual := "flag." + text.ID(strings.ReplaceAll(f.Name, "-", "_"))
		f.Usage = t.Say(cmp.Or(reworded[topic(cmd)+" "+text.ID(f.Name)], usual))
	}
	cmd.Flags().VisitAll(setUsage)
	cmd.PersistentFlags().VisitAll(setUsage)
	for _, sub := range listed(cmd) {
		describe(t, sub)
	}
}

// listed returns the subcommands that are not hidden.
func listed(cmd *cobra.Command) []*cobra.Command {
	return slices.DeleteFunc(slices.Clone(cmd.Commands()), func(sub *cobra.Command) bool { return sub.Hidden })
}

func helpPage(t *text.Printer, cmd *cobra.Command) []string {
	lines := []string{cmd.Short}
	section := func(heading text.ID, body ...string) {
		if len(body) > 0 {
			lines = append(lines, "", t.Say(heading))
		}
		for _, line := range body {
			lines = append(lines, "  "+line)
		}
	}
	var commands []string
	for _, sub := range listed(cmd) {
		commands = append(commands, fmt.Sprintf("%-*s%s", commandWidth, sub.Name(), sub.Short))
	}
	var ownFlags, globalFlags []string
	for _, f := range takenFlags(cmd) {
		if f.Name == "help" || cmd.Root().PersistentFlags().Lookup(f.Name) != nil {
			globalFlags = append(globalFlags, flagRows(f)...)
		} else {
			ownFlags = append(ownFlags, flagRows(f)...)
		}
	}
	placeholders := strings.NewReplacer(
		"[command]", t.Say("heading.command_word"), "[flags]", t.Say("heading.flags_word"),
		"[CLUE...]", t.Say("heading.clues_word"), "[CODE]", t.Say("heading.code_word"),
		"[NAME]", t.Say("heading.name_word"), "[NAME|CODE]", t.Say("heading.name_or_code_word"),
	)
	section("heading.usage", placeholders.Replace(cmd.UseLine()))
	section("heading.commands", commands...)
	section("heading.examples", t.Lines("examples."+topic(cmd))...)
	section("heading.flags", ownFlags...)
	section("heading.modes", meanings(t, cmd, "mode", "mode_about.")...)
	section("heading.opponents", meanings(t, cmd, "opponent", "rival_about.")...)
	section("heading.global", globalFlags...)
	return lines
}

func flagRows(f *pflag.Flag) []string {
	name := "--" + f.Name
	if f.Value.Type() != "bool" {
		name += " " + f.Value.Type()
	}
	if len(name) >= flagWidth {
		return []string{name, strings.Repeat(" ", flagWidth) + f.Usage}
	}
	return []string{fmt.Sprintf("%-*s%s", flagWidth, name, f.Usage)}
}

// meanings says what each word that a flag takes stands for, if the command has that flag.
func meanings(t *text.Printer, cmd *cobra.Command, flag string, stem text.ID) (rows []string) {
	if f := cmd.Flags().Lookup(flag); f != nil {
		for word := range strings.SplitSeq(f.Value.Type(), "|") {
			rows = append(rows, fmt.Sprintf("%-*s%s", meaningWidth, word, t.Say(stem+text.ID(word))))
		}
	}
	return rows
}
