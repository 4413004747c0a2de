package cli

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

// whereFlag adds --where, and returns what joins it with a command's terms. That is nil if there is neither.
func whereFlag(cmd *cobra.Command) func(terms []string) (*mortise.Filter, error) {
	text := cmd.Flags().String("where", "", "a further filter, as `JSON` in the grammar of the API")
	return func(terms []string) (*mortise.Filter, error) {
		all, err := parseTerms(terms, time.Now())
		if err != nil {
			return nil, err
		}
		if *text != "" || cmd.Flags().Changed("where") {
			var where mortise.Filter
			if err := json.Unmarshal([]byte(*text), &where); err != nil {
				return nil, usagef("--where is not JSON: %w", err)
			}
			all = append(all, where)
		}
		if all == nil {
			return nil, nil
		}
		return new(mortise.And(all...)), nil
	}
}

func instanceQueryCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "query [TERM...]", Short: "List the instances that meet some conditions, newest first",
		Long: "List the instances that meet some conditions, newest first.\n\n" + termsHelp,
		Example: `  mortise instance query .customer=ada state=active --show .total --sort -.total
  mortise instance query process=order compensated=7d.. --count`,
	}
	where := whereFlag(cmd)
	sort := cmd.Flags().StringArray("sort", nil, "sort by this `FIELD`, or with - before it the other way round; may be repeated")
	show := cmd.Flags().StringArray("show", nil, "add a column for this `VARIABLE`, such as .customer.name; may be repeated")
	count := cmd.Flags().Bool("count", false, "print only how many there are")
	paging := pagingFlags(cmd, 50)
	return remote(cmd, func(ctx context.Context, c *call) error {
		q, err := instanceQueryOf(where, c.args, *sort)
		if err != nil {
			return err
		}
		q.Count, q.OmitVariables = *count, *count || !c.asJSON && len(*show) == 0
		if *count {
			page, err := c.tenant.QueryInstances(ctx, q, mortise.Paging{Limit: 1})
			if err != nil {
				return err
			}
			return c.show(map[string]*int64{"count": page.Total}, table{{*page.Total}})
		}
		return showList(ctx, c, paging(), queryColumns(*show), func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.Instance], error) {
			page, err := c.tenant.QueryInstances(ctx, q, p)
			return mortise.Page[mortise.Instance]{Items: page.Items, Next: page.Next}, err
		})
	})
}

func instanceQueryOf(where func([]string) (*mortise.Filter, error), terms, sort []string) (q mortise.InstanceQuery, _ error) {
	filter, err := where(terms)
	if err != nil {
		return q, err
	} else if filter != nil {
		q.Where = *filter
	}
	for _, by := range sort {
		name := strings.TrimPrefix(by, "-")
		field, _, err := fieldNamed(name)
		if err != nil {
			return q, usagef("--sort: %w", err)
		}
		q.Sort = append(q.Sort, strings.TrimSuffix(by, name)+string(field))
	}
	return q, nil
}

func queryColumns(variables []string) columns[mortise.Instance] {
	heads := "KEY PROCESS STATE BUSINESS-ID STARTED ACTIVE"
	for _, path := range variables {
		heads += " ." + strings.ReplaceAll(strings.TrimPrefix(path, "."), " ", "-")
	}
	return columns[mortise.Instance]{heads, func(in mortise.Instance) []any {
		row := []any{in.Key, in.Process, stateOf(in), in.BusinessID, in.Started, activeOf(in)}
		for _, path := range variables {
			row = append(row, memberAt(json.RawMessage(in.Variables), strings.TrimPrefix(path, ".")))
		}
		return row
	}}
}

// memberAt follows names that dots separate through objects. It gives nothing if one is missing.
func memberAt(value json.RawMessage, path string) json.RawMessage {
	for name := range strings.SplitSeq(strings.ReplaceAll(path, `\.`, "\x00"), ".") {
		var members map[string]json.RawMessage
		_ = json.Unmarshal(value, &members) // what is no object has no members
		value = members[strings.ReplaceAll(name, "\x00", ".")]
	}
	return value
}

func instanceFindCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "find TEXT", Short: "Find instances by a key, part of a business id, a tag or a variable's value"}
	var limit int
	countFlag(cmd, &limit, "limit", 50, "list at most this many")
	shown := columns[mortise.InstanceMatch]{"KEY PROCESS STATE BUSINESS-ID STARTED FOUND-BY", func(m mortise.InstanceMatch) []any {
		in := m.Instance
		return []any{in.Key, in.Process, stateOf(in), in.BusinessID, in.Started, strings.TrimPrefix(m.Field, "variables")}
	}}
	return remote(cmd, func(ctx context.Context, c *call) error {
		found, err := c.tenant.FindInstances(ctx, c.args[0], limit)
		if err != nil {
			return err
		}
		return c.show(mortise.Page[mortise.InstanceMatch]{Items: found}, shown.table(found))
	})
}
