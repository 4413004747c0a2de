package project

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mortise-engine/mortise/internal/cli"
)

// cliAPI has a line for each command and flag.
func cliAPI() (lines []string) {
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		name := "cli " + cmd.CommandPath()
		lines = append(lines, name+strings.TrimPrefix(cmd.Use, cmd.Name()))
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			lines = append(lines, name+" --"+f.Name)
			if f.Shorthand != "" {
				lines = append(lines, name+" -"+f.Shorthand)
			}
		})
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
	}
	visit(cli.NewRoot())
	return lines
}
