package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// signedArguments annotates a command whose arguments may start with a minus sign.
const signedArguments = "signed-arguments"

// arguments accepts what a command's Use names: NAME once, [NAME] at most once,
// and NAME... at least once.
func arguments(cmd *cobra.Command, args []string) error {
	names := strings.Fields(strings.Replace(cmd.Use, " -- ", " ", 1))[1:]
	for i, name := range names {
		if i >= len(args) && !strings.HasPrefix(name, "[") {
			return usagef("%s is missing", strings.TrimSuffix(name, "..."))
		}
	}
	if len(args) > len(names) && !strings.Contains(cmd.Use, "...") {
		return usagef("%q is one argument too many; quote an argument that has spaces", args[len(names)])
	}
	return nil
}

// protectNegativeNumbers moves the arguments of a command with [signedArguments] behind
// "--", so that -1 is not taken for a flag. The only short flag is -h.
func protectNegativeNumbers(root *cobra.Command, line []string) []string {
	cmd, rest, err := root.Find(line)
	if err != nil || cmd.Annotations[signedArguments] == "" {
		return line
	}
	var flags, args []string
	for i := 0; i < len(rest); i++ {
		name, long := strings.CutPrefix(rest[i], "--")
		flag := cmd.Flags().Lookup(name)
		switch {
		case rest[i] == "--":
			args, i = append(args, rest[i+1:]...), len(rest)
		case !long && rest[i] != "-h":
			args = append(args, rest[i])
		case flag == nil || flag.NoOptDefVal != "":
			flags = append(flags, rest[i])
		case i+1 == len(rest):
			return line // cobra reports the missing value
		default:
			flags = append(flags, rest[i], rest[i+1])
			i++
		}
	}
	return slices.Concat(strings.Fields(cmd.CommandPath())[1:], flags, []string{"--"}, args)
}

// refuseEmpty refuses an empty value for a flag that selects a command's target or sets a
// precondition. That is what a script passes when its variable is unset. To take it as left
// out would write to another tenant, to more instances, or over somebody's edit.
func refuseEmpty(flags *pflag.FlagSet) error {
	for _, name := range []string{"tenant", "if-match", "idempotency-key", "id", "business-id", "process", "element", "type", "channel"} {
		if f := flags.Lookup(name); f != nil && f.Changed && f.Value.String() == "" {
			return usagef("--%s is empty; give it a value, or leave it out", name)
		}
	}
	return nil
}
