package cli

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sobremesa-games/sobremesa/internal/cli/cmdkit"
	"github.com/sobremesa-games/sobremesa/internal/engine/suggest"
	"github.com/sobremesa-games/sobremesa/internal/engine/text"
)

func (app *App) checkArguments(cmd *cobra.Command, check cobra.PositionalArgs, args []string) error {
	if cmd.HasSubCommands() && len(args) > 0 {
		return app.unknownCommand(cmd, args[0])
	}
	if check == nil || check(cmd, args) == nil {
		return nil
	}
	if example, _, _ := strings.Cut(cmd.Example, "\n"); example != "" {
		return cmdkit.Usage("wrong arguments; the form is: %s\nFor example: %s", cmd.UseLine(), example)
	}
	return cmdkit.Usage("wrong arguments; the form is: %s", cmd.UseLine())
}

func (app *App) unknownCommand(parent *cobra.Command, name string) error {
	if !parent.HasParent() && slices.Contains(app.Games.Names(), name) {
		return cmdkit.Usage("%s is a game, not a command: try %s play %[1]s", name, parent.Name())
	}
	var known []string
	for _, child := range parent.Commands() {
		if child.IsAvailableCommand() {
			known = append(known, child.Name())
		}
	}
	hint := suggest.Hint(name, known)
	if parent.Flags().Lookup(name) != nil {
		hint = suggest.Hint("--"+name, []string{"--" + name})
	}
	return cmdkit.Usage("there is no command %.40q%s; the commands are %s", name, hint, strings.Join(known, ", "))
}

func (app *App) flagError(cmd *cobra.Command, err error) error {
	// The flags of a mistyped command are unknown too, but they are not the cause.
	if args := cmd.Flags().Args(); cmd.HasSubCommands() && len(args) > 0 {
		return app.unknownCommand(cmd, args[0])
	}
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if number, ok := errors.AsType[*strconv.NumError](err); ok {
			return cmdkit.Usage("--%s takes %s, not %.40q", bad.GetFlag().Name, wanted(bad.GetFlag(), number), bad.GetValue())
		}
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return unknownFlag(cmd, unknown)
	}
	return cmdkit.Usage("%v", err)
}

func unknownFlag(cmd *cobra.Command, unknown *pflag.NotExistError) error {
	name, dashes := unknown.GetSpecifiedName(), "--"
	if short := unknown.GetSpecifiedShortnames(); short != "" {
		name, dashes = short, "-"
	}
	var known, owners []string
	for _, child := range cmd.Commands() {
		if child.Flags().Lookup(name) != nil {
			owners = append(owners, child.Name())
		}
	}
	if len(owners) > 0 {
		return cmdkit.Usage("--%s goes after a command: %s", name, text.List(owners, "or"))
	}
	if (name == "port" || name == "p") && cmd.Flags().Lookup("addr") != nil {
		return cmdkit.Usage("the port is part of --addr, as in --addr :9000")
	}
	cmd.Flags().VisitAll(func(f *pflag.Flag) { known = append(known, f.Name) })
	hint := strings.Replace(suggest.Hint(name, known), `"`, `"--`, 1)
	return cmdkit.Usage("%s has no flag %s%.40s%s", cmd.Name(), dashes, name, hint)
}

// wanted words what a flag's value failed to be.
func wanted(flag *pflag.Flag, failure *strconv.NumError) string {
	switch {
	case errors.Is(failure, strconv.ErrRange):
		return "a number with fewer digits"
	case flag.Value.Type() == "bool":
		return "true or false"
	case flag.Value.Type() == "float64":
		return "a number"
	}
	return "a whole number"
}

// decimal is a flag for a whole number in base ten. Pflag would read 030 as 24.
type decimal struct{ pflag.Value }

func (d decimal) Set(digits string) error {
	n, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return err
	}
	return d.Value.Set(strconv.FormatInt(n, 10))
}
