package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

func migrationFlags(cmd *cobra.Command) *mortise.Migration {
	m := &mortise.Migration{}
	cmd.Flags().StringVar(&m.Process, "to-process", "", "move to the process with this `ID`, in place of the instance's own")
	countFlag(cmd, &m.Version, "to-version", 0, "move to this version, in place of the published one")
	cmd.Flags().StringToStringVar(&m.Mapping, "map", nil, "the new id of an element, as `OLD=NEW`; may be repeated")
	return m
}

func instanceMigrateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "migrate KEY", Short: "Move an instance to another version",
		Example: "  mortise instance migrate 4097 --map review=approve --dry-run",
	}
	migration := migrationFlags(cmd)
	dryRun := cmd.Flags().Bool("dry-run", false, "report what stands in the way, and change nothing")
	return remoteKey(cmd, func(ctx context.Context, c *call, key mortise.Key) error {
		if *dryRun {
			return c.confirm(c.tenant.CheckMigration(ctx, key, *migration), "instance %s can be migrated", key)
		}
		return c.confirm(c.tenant.Migrate(ctx, key, *migration), "migrated instance %s", key)
	})
}

func instanceMoveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "modify KEY", Short: "Start and end tokens of an instance, all or none",
		Long:    "Start and end tokens of an instance, all or none. An instance that is left\nwithout a token is canceled.",
		Example: "  mortise instance modify 4097 --end charge --start ship",
	}
	var (
		m        mortise.Modification
		ancestor mortise.Key
	)
	starts := cmd.Flags().StringSlice("start", nil, "put a token before the element with this `ID`; may be repeated")
	cmd.Flags().StringSliceVar(&m.EndElements, "end", nil, "end every token at the element with this `ID`; may be repeated")
	cmd.Flags().Var((*keysValue)(&m.End), "end-token", "end this token; may be repeated")
	cmd.Flags().Var((*keyValue)(&ancestor), "ancestor", "the token of the sub-process to start in, if that is active more than once")
	variables, once := variablesFlag(cmd), idempotencyFlag(cmd)
	cmd.Flags().Lookup("vars").Usage = "local variables of each new token: a `JSON` object, @FILE, or @- for standard input"
	return remoteKey(cmd, func(ctx context.Context, c *call, key mortise.Key) error {
		local, err := variables()
		switch {
		case err != nil:
			return err
		case len(*starts)+len(m.End)+len(m.EndElements) == 0:
			return usagef("say what to do, with --start, --end or --end-token")
		case len(*starts) == 0 && (local != nil || ancestor != 0):
			return usagef("--vars and --ancestor need --start")
		}
		for _, element := range *starts {
			m.Start = append(m.Start, mortise.TokenStart{Element: element, Ancestor: ancestor, Variables: local})
		}
		return c.confirm(c.tenant.Modify(once(ctx), key, m), "moved the tokens of instance %s", key)
	})
}

func instanceTokensCommand() *cobra.Command {
	shown := columns[mortise.Token]{"KEY ELEMENT PARENT", func(t mortise.Token) []any { return []any{t.Key, t.Element, t.Parent} }}
	cmd := &cobra.Command{Use: "tokens KEY", Short: "List where an instance is, oldest first"}
	return remoteListOf(cmd, 500, shown, func(ctx context.Context, c *call, p mortise.Paging) (page mortise.Page[mortise.Token], _ error) {
		key, err := mortise.ParseKey(c.args[0])
		if err != nil {
			return page, usageError{err}
		}
		return c.tenant.TokenPage(ctx, key, p)
	})
}

// keysValue is a flag that takes a key each time that it is given.
type keysValue []mortise.Key

func (k *keysValue) Set(text string) error {
	key, err := mortise.ParseKey(text)
	*k = append(*k, key)
	return err
}

func (k *keysValue) String() string {
	if len(*k) == 0 {
		return ""
	}
	return fmt.Sprint(*k)
}

func (*keysValue) Type() string { return "KEY" }
