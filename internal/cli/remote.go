package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/scenario"
)

// connection holds the flags that say which server to call, and as whom.
type connection struct{ server, tenant, key string }

func connectionFlags(cmd *cobra.Command) *connection {
	c := serverFlags(cmd)
	cmd.Flags().StringVar(&c.tenant, "tenant", "", `the tenant's `+"`NAME`"+` (default "default")`)
	return c
}

func serverFlags(cmd *cobra.Command) *connection {
	c := &connection{}
	cmd.Flags().StringVar(&c.server, "server", "http://127.0.0.1:8080", "the server's `URL`")
	cmd.Flags().StringVar(&c.key, "key", "", "the API `KEY`; prefer MORTISE_KEY, which other users cannot see")
	return c
}

func (c *connection) open(options ...client.Option) (*client.Client, error) {
	if !strings.Contains(c.server, "://") {
		c.server = "http://" + c.server
	}
	if c.key != "" {
		options = append(options, client.WithAPIKey(c.key))
	}
	server, err := client.New(c.server, options...)
	if err != nil {
		return nil, usagef("--server: %w", err)
	}
	return server, nil
}

// explain says what to do about a server that cannot be reached, or that wants a key.
func (c *connection) explain(err error) error {
	if failure, ok := errors.AsType[*net.OpError](err); ok && failure.Op == "dial" {
		return fmt.Errorf("cannot reach the server: %w; start one with \"mortise serve\", or name another with --server", failure)
	}
	if errors.Is(err, mortise.ErrUnauthenticated) && c.key == "" {
		return fault.New(fault.Unauthenticated, "this server needs credentials; give an API key with MORTISE_KEY or --key")
	}
	return err
}

// call is one run of a command that is a client of a server.
type call struct {
	cmd    *cobra.Command
	args   []string
	server *client.Client
	tenant *client.Tenant
	out    io.Writer
	asJSON bool
}

// remote makes cmd a client of a server, with the flags that all of those have.
func remote(cmd *cobra.Command, run func(context.Context, *call) error) *cobra.Command {
	return connectionFlags(cmd).command(cmd, run)
}

// remoteCluster is remote for a command that concerns no tenant. It refuses --tenant,
// which would seem to narrow it.
func remoteCluster(cmd *cobra.Command, run func(context.Context, *call) error) *cobra.Command {
	return serverFlags(cmd).command(cmd, run)
}

func (c *connection) command(cmd *cobra.Command, run func(context.Context, *call) error) *cobra.Command {
	asJSON := jsonFlag(cmd)
	cmd.Args = arguments
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		server, err := c.open()
		if err != nil {
			return err
		}
		return c.explain(run(cmd.Context(), &call{
			cmd: cmd, args: args, server: server, tenant: server.Tenant(c.tenant), out: cmd.OutOrStdout(), asJSON: *asJSON,
		}))
	}
	return cmd
}

// remoteKey is remote for a command whose first argument is a key.
func remoteKey(cmd *cobra.Command, run func(context.Context, *call, mortise.Key) error) *cobra.Command {
	return remote(cmd, func(ctx context.Context, c *call) error {
		key, err := mortise.ParseKey(c.args[0])
		if err != nil {
			return usageError{err}
		}
		return run(ctx, c, key)
	})
}

// remoteAction is a command that does one thing to a key, and then says so.
func remoteAction(use, short, done string, do func(*client.Tenant, context.Context, mortise.Key) error) *cobra.Command {
	return remoteKey(&cobra.Command{Use: use, Short: short}, func(ctx context.Context, c *call, key mortise.Key) error {
		return c.confirm(do(c.tenant, ctx, key), "%s %s", done, key)
	})
}

// remoteCompletion is a command that completes a job or a task.
func remoteCompletion(what string, complete func(*client.Tenant, context.Context, mortise.Key, any) error) *cobra.Command {
	cmd := &cobra.Command{Use: "complete KEY", Short: "Complete a " + what}
	variables := variablesFlag(cmd)
	return remoteKey(cmd, func(ctx context.Context, c *call, key mortise.Key) error {
		result, err := variables()
		if err != nil {
			return err
		}
		return c.confirm(complete(c.tenant, ctx, key, result), "completed %s %s", what, key)
	})
}

// show prints an answer: as it is for programs, and as a table for people.
func (c *call) show(answer any, t table) error {
	if c.asJSON {
		return printJSON(c.out, answer)
	}
	return t.print(c.out)
}

// confirm ends a call that has no answer. With --json, it prints an empty object.
func (c *call) confirm(err error, format string, args ...any) error {
	if err != nil {
		return err
	}
	return c.show(struct{}{}, table{{fmt.Sprintf(format, args...)}})
}

// columns is how the items of a list are shown to people.
type columns[T any] struct {
	heads string
	row   func(T) []any
}

func (cs columns[T]) table(items []T) table {
	t := table{nil}
	for head := range strings.FieldsSeq(cs.heads) {
		t[0] = append(t[0], head)
	}
	for _, item := range items {
		t.add(cs.row(item)...)
	}
	return t
}

// remoteList is remote for a command that prints a list, with flags to page it.
func remoteList[T any](cmd *cobra.Command, cs columns[T], list func(context.Context, *call, mortise.Paging) (mortise.Page[T], error)) *cobra.Command {
	return remoteListOf(cmd, 50, cs, list)
}

// remoteListOf is remoteList with another default for --limit.
func remoteListOf[T any](cmd *cobra.Command, limit int, cs columns[T], list func(context.Context, *call, mortise.Paging) (mortise.Page[T], error)) *cobra.Command {
	paging := pagingFlags(cmd, limit)
	return remote(cmd, func(ctx context.Context, c *call) error { return showList(ctx, c, paging(), cs, list) })
}

// pagingFlags adds the flags that page a list, and returns what reads them. A limit of 0 means all.
func pagingFlags(cmd *cobra.Command, limit int) func() mortise.Paging {
	var from mortise.Paging
	countFlag(cmd, &from.Limit, "limit", limit, "list at most this many")
	cmd.Flags().StringVar(&from.Cursor, "cursor", "", "go on where an earlier list ended")
	all := cmd.Flags().Bool("all", false, "list all, whatever --limit says")
	return func() mortise.Paging {
		if *all {
			from.Limit = 0
		}
		return from
	}
}

func showList[T any](ctx context.Context, c *call, from mortise.Paging, cs columns[T], list func(context.Context, *call, mortise.Paging) (mortise.Page[T], error)) error {
	page, err := scenario.JoinPages(ctx, list, c, from)
	if err != nil {
		return err
	}
	err = c.show(page, cs.table(page.Items))
	if page.Next != "" && !c.asJSON {
		fmt.Fprintf(c.cmd.ErrOrStderr(), "there are more; use --all, or --cursor %s\n", page.Next)
	}
	return err
}

// keyValue is a flag that takes a key.
type keyValue mortise.Key

func (k *keyValue) Set(text string) error {
	key, err := mortise.ParseKey(text)
	*k = keyValue(key)
	return err
}

func (k *keyValue) String() string { return mortise.Key(*k).String() }
func (*keyValue) Type() string     { return "KEY" }

// placeFlags adds the filters that jobs, tasks and incidents have in common.
func placeFlags(cmd *cobra.Command, instance *mortise.Key, process, element *string) {
	cmd.Flags().Var((*keyValue)(instance), "instance", "only those of this instance")
	cmd.Flags().StringVar(process, "process", "", "only those of the process with this `ID`")
	cmd.Flags().StringVar(element, "element", "", "only those at the element with this `ID`")
}

// idempotencyFlag adds --idempotency-key, and returns what applies it.
func idempotencyFlag(cmd *cobra.Command) func(context.Context) context.Context {
	key := cmd.Flags().String("idempotency-key", "", "take effect once, however often it is run with this `TEXT`")
	return func(ctx context.Context) context.Context {
		if *key == "" {
			return ctx
		}
		return mortise.WithIdempotencyKey(ctx, *key)
	}
}
