package cli

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

const withheld = "(withheld)"

func evaluationsCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "evaluations [ID]", Short: "List the evaluations of one decision or of all, newest first"}
	var f mortise.EvaluationFilter
	placeFlags(cmd, &f.Instance, &f.Process, &f.Element)
	shown := columns[mortise.PastEvaluation]{"KEY DECISION VERSION INSTANCE TIME RULES RESULT INPUTS", func(e mortise.PastEvaluation) []any {
		var rules []string
		for _, rule := range e.Matched {
			rules = append(rules, strconv.Itoa(rule.Index))
		}
		var result, inputs any = e.Result, e.Inputs
		if e.Withheld {
			result, inputs = withheld, withheld
		}
		if e.Failure != "" {
			result = "(failed)"
		}
		return []any{e.Key, e.Decision, e.Version, e.Instance, e.Time, rules, result, inputs}
	}}
	return remoteList(cmd, shown, func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.PastEvaluation], error) {
		if len(c.args) > 0 {
			f.Decision = c.args[0]
		}
		return c.tenant.Evaluations(ctx, f, p)
	})
}

func explainCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "explain KEY", Short: "Show an evaluation's inputs, and the rules that matched"}
	return remoteKey(cmd, func(ctx context.Context, c *call, key mortise.Key) error {
		found, err := c.tenant.Evaluations(ctx, mortise.EvaluationFilter{Key: key}, mortise.Paging{})
		if err != nil {
			return err
		} else if len(found.Items) == 0 || found.Items[0].Key != key {
			return fault.New(fault.NotFound, `there is no evaluation %s; "mortise decision evaluations" lists them`, key)
		}
		e := found.Items[0]
		t := table{{"evaluated", fmt.Sprintf("%s, version %d, at %s", e.Decision, e.Version, cell(e.Time))}}
		t.addSet("instance", e.Instance)
		t.addSet("element", e.Element)
		t.addSet("actor", e.Actor)
		if e.Withheld {
			t.add("values", "they are sensitive, which hides them from viewers, or were too large to keep")
		} else {
			t.add("variables", e.Inputs)
			t = append(t, describeEvaluation(&mortise.Evaluation{Decision: e.Decision, Result: e.Result, Steps: e.Steps})...)
		}
		t.addSet("failure", e.Failure)
		return c.show(e, t)
	})
}
