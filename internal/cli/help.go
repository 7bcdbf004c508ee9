package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sobremesa-games/sobremesa/internal/terminal/layout"
)

// showHelp is what a group of commands does, and the command help.
func (app *App) showHelp(cmd *cobra.Command, args []string) error {
	if cmd.HasSubCommands() {
		return cmd.Help()
	}
	topic, rest, err := cmd.Root().Find(args)
	if err != nil {
		return err
	}
	if len(rest) > 0 && topic.HasSubCommands() {
		return app.unknownCommand(topic, rest[0])
	}
	topic.InitDefaultHelpFlag()
	return topic.Help()
}

// The room that fang leaves in 80 columns for a name and its description, and for an example.
const (
	entryWidth   = 74
	exampleWidth = 68
)

// fitHelp breaks long lines. Fang would let descriptions run past the window's
// edge, and cut examples short.
func fitHelp(cmd *cobra.Command) {
	widest := len("-h --help")
	cmd.Flags().VisitAll(func(f *pflag.Flag) { widest = max(widest, len("--"+f.Name)) })
	for _, child := range cmd.Commands() {
		widest = max(widest, len(child.Use+" [--flags]"))
	}
	fit := func(words string) string {
		return strings.Join(layout.Flow(strings.Fields(words), " ", entryWidth-widest), "\n")
	}
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		roomForDefault := strings.Repeat("_", len(" ()"+f.DefValue))
		f.Usage = strings.TrimSuffix(fit(f.Usage+roomForDefault), roomForDefault)
	})
	for _, child := range cmd.Commands() {
		child.Long, child.Short = cmp.Or(child.Long, child.Short), fit(child.Short)
		fitHelp(child)
	}

	var examples []string
	for example := range strings.Lines(cmd.Example) {
		example = strings.Replace(example, usualName, cmd.Root().Name(), 1)
		flags := strings.Split(strings.ReplaceAll(strings.TrimSpace(example), " --", "\n--"), "\n")
		examples = append(examples, strings.Join(layout.Flow(flags, " ", exampleWidth), " \\\n"))
	}
	cmd.Example = strings.Join(examples, "\n")
	// Fang wraps a long description itself. Only those of completion have a layout of their own.
	if !strings.Contains(cmd.Long, "\n\n") {
		cmd.Long = strings.ReplaceAll(cmd.Long, "\n", " ")
	}
}
