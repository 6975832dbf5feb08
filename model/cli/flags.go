package cli

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/views/text"
)

var errNotAccepted = errors.New("value not accepted")

// A choice is a flag that takes one of a few words.
type choice[T ~string] struct {
	value T
	among []T
}

func (c *choice[T]) Set(typed string) error {
	value := T(engine.Squeeze(typed))
	if !slices.Contains(c.among, value) {
		return errNotAccepted
	}
	c.value = value
	return nil
}

func (c *choice[T]) String() string { return string(c.value) }

func (c *choice[T]) Type() string { return strings.Join(c.words(), "|") }

func (c *choice[T]) words() []string {
	words := make([]string, len(c.among))
	for i, word := range c.among {
		words[i] = string(word)
	}
	return words
}

// or returns the flag's value, or a fallback if it was not given.
func (c *choice[T]) or(fallback T) T {
	if c.value == "" {
		return fallback
	}
	return c.value
}

// completeFlags has the shell offer the values of every flag that takes only a few. Cobra
// keeps these for the life of the process, so a server must not do it for each visitor.
func completeFlags(cmd *cobra.Command) {
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		if few, ok := f.Value.(interface{ words() []string }); ok && len(few.words()) > 0 {
			complete := cobra.FixedCompletions(few.words(), cobra.ShellCompDirectiveNoFileComp)
			_ = cmd.RegisterFlagCompletionFunc(f.Name, complete) // This only fails for a flag that does not exist.
		}
	})
	for _, sub := range cmd.Commands() {
		completeFlags(sub)
	}
}

// refuseWith is a usage error if any of the flags was given beside something
// that leaves no use for it.
func refuseWith(cmd *cobra.Command, beside string, names ...string) error {
	for _, name := range names {
		if cmd.Flags().Changed(name) {
			return usageError("usage.together", "--"+name, beside)
		}
	}
	return nil
}

// unusedFlag is the annotation that withoutSeed makes.
const unusedFlag = "unused flag"

// withoutSeed annotates a command that has no use for --seed, which all commands
// inherit. The command and those under it refuse that flag, and never list it.
func withoutSeed() map[string]string { return map[string]string{unusedFlag: "seed"} }

// takenFlags returns the flags that a command accepts.
func takenFlags(cmd *cobra.Command) (flags []*pflag.Flag) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) { flags = append(flags, f) })
	for ; cmd != nil; cmd = cmd.Parent() {
		flags = slices.DeleteFunc(flags, func(f *pflag.Flag) bool { return f.Name == cmd.Annotations[unusedFlag] })
	}
	return flags
}

func refuseUnusedFlag(cmd *cobra.Command) error {
	for owner := cmd; owner != nil; owner = owner.Parent() {
		if err := refuseWith(cmd, owner.Name(), owner.Annotations[unusedFlag]); err != nil {
			return err
		}
	}
	return nil
}

// An integer is a flag that takes a whole number, within bounds if it has any.
type integer struct {
	value, low, high int64
	given            bool
	name             string
}

func (n *integer) named(name string) *integer {
	n.name = name
	return n
}

func (n *integer) within(low, high int64) *integer {
	n.low = low
	n.high = high
	return n
}

func (n *integer) bounded() bool { return n.low < n.high }

func (n *integer) Set(typed string) error {
	value, err := strconv.ParseInt(strings.TrimSpace(engine.Fold(typed)), 10, 64)
	if err != nil || n.bounded() && (value < n.low || value > n.high) {
		return errNotAccepted
	}
	n.value = value
	n.given = true
	return nil
}

// words lists the values, if there are only a few.
func (n *integer) words() (words []string) {
	const maxListed = 10
	if !n.bounded() || n.high-n.low >= maxListed {
		return nil
	}
	for value := n.low; value <= n.high; value++ {
		words = append(words, strconv.FormatInt(value, 10))
	}
	return words
}

func (n *integer) String() string { return "" }

func (n *integer) Type() string { return n.name }

// or returns the flag's value, or a fallback if it was not given.
func (n *integer) or(fallback int) int {
	if !n.given {
		return fallback
	}
	return int(n.value)
}

// A code is a flag that takes a challenge code.
type code struct{ guess.Challenge }

func (c *code) Set(typed string) (err error) {
	c.Challenge, err = guess.ParseChallenge(typed)
	return err
}

func (c *code) String() string { return "" }

func (c *code) Type() string { return "CODE" }

// accepts says what values a flag takes.
func accepts(t *text.Printer, flag *pflag.Flag) string {
	n, isInteger := flag.Value.(*integer)
	switch {
	case isInteger && n.bounded():
		return t.Say("usage.range", n.low, n.high)
	case isInteger:
		return t.Say("usage.integer")
	case flag.Value.Type() == new(code).Type():
		return t.Say("usage.code")
	case flag.Value.Type() == new(date).Type():
		return t.Say("usage.date")
	case flag.Value.Type() == new(duration).Type():
		return t.Say("usage.duration")
	case flag.Value.Type() == new(address).Type():
		return t.Say("usage.address")
	case flag.Value.Type() == "bool":
		return t.Say("usage.switch")
	case strings.Contains(flag.Value.Type(), "|"):
		return t.Say("usage.one_of", strings.ReplaceAll(flag.Value.Type(), "|", t.Say("usage.between_choices")))
	}
	return flag.Value.Type()
}

// flagError rewords the parser's errors to name the flag and what it accepts.
func flagError(cmd *cobra.Command, err error) error {
	// After a command that does not exist, the flag is not what is wrong.
	if args := cmd.Flags().Args(); cmd.HasSubCommands() && len(args) > 0 {
		return noArguments(cmd, args)
	}
	return failure{exitUsage, func(t *text.Printer) string {
		if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
			return t.Say("usage.value", "--"+e.GetFlag().Name, accepts(t, e.GetFlag()), text.Excerpt(e.GetValue()))
		}
		if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
			return t.Say("usage.missing", "--"+e.GetFlag().Name, accepts(t, e.GetFlag()))
		}
		var unknown string
		if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
			unknown = "--" + e.GetSpecifiedName()
			if e.GetSpecifiedShortnames() != "" {
				unknown = "-" + e.GetSpecifiedShortnames()
			}
		} else if e, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
			unknown = e.GetSpecifiedFlag()
		}
		var known []string
		for _, f := range takenFlags(cmd) {
			known = append(known, "--"+f.Name)
		}
		return t.Say("usage.unknown_flag", cmd.CommandPath(), text.Excerpt(unknown), strings.Join(known, " "))
	}}
}

func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if !cmd.HasSubCommands() {
		return usageError("usage.extra", cmd.CommandPath(), text.Excerpt(args[0]))
	}
	var names []string
	for _, sub := range listed(cmd) {
		names = append(names, sub.Name())
	}
	if cmd.HasParent() {
		return usageError("usage.unknown_kind", cmd.Name(), text.Excerpt(args[0]), strings.Join(names, ", "))
	}
	return usageError("usage.unknown_command", text.Excerpt(args[0]), strings.Join(names, ", "))
}

// A date is a flag that takes a day, or the word today, which leaves Day empty.
type date struct {
	guess.Day
	given bool
}

func (d *date) Set(typed string) (err error) {
	d.Day = ""
	d.given = true
	if !slices.Contains([]string{"today", "今天"}, engine.Squeeze(typed)) {
		d.Day, err = guess.ParseDay(typed)
	}
	return err
}

func (d *date) String() string { return "" }

func (d *date) Type() string { return "DATE" }

// A languageFlag takes any tag that matches a language. It lists and completes as a choice.
type languageFlag struct{ choice[text.Language] }

func (f *languageFlag) Set(typed string) error {
	lang, matched := text.ParseLanguage(engine.Squeeze(typed))
	if !matched {
		return errNotAccepted
	}
	f.value = lang
	return nil
}
