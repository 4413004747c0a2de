package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

func decisionCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "evaluate ID", Short: "Evaluate a deployed decision, and show the rules that matched"}
	var version int
	variables := variablesFlag(cmd)
	countFlag(cmd, &version, "version", 0, "evaluate this version in place of the published one")
	return group("decision", "Evaluate DMN decisions, and explain their past answers", remote(cmd, func(ctx context.Context, c *call) error {
		data, err := variables()
		if err != nil {
			return err
		}
		e, err := c.tenant.EvaluateDecision(ctx, c.args[0], version, data)
		if err != nil {
			return err
		}
		return c.show(e, describeEvaluation(e))
	}), evaluationsCommand(), explainCommand())
}

func describeEvaluation(e *mortise.Evaluation) (t table) {
	for _, step := range e.Steps {
		t.add("decision", step.Decision)
		t.addSet("  inputs", describeValues(step.Inputs))
		for _, rule := range step.Rules {
			t.add(fmt.Sprint("  rule ", rule.Index), describeValues(rule.Outputs))
		}
		if step.Kind == "decisionTable" && len(step.Rules) == 0 {
			t.add("  rules", "none matched")
		}
		if step.Decision != e.Decision {
			t.add("  result", step.Result)
		}
	}
	for _, warning := range e.Warnings {
		t.add("warning", warning)
	}
	t.add("result", e.Result)
	return t
}

func describeValues(values []mortise.DecisionValue) string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = string(v.Value)
		if v.Name != "" {
			texts[i] = v.Name + " = " + texts[i]
		}
	}
	return strings.Join(texts, ", ")
}
