package cli

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

func evalCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "eval EXPRESSION",
		Short: "Evaluate FEEL, and print JSON",
		Long: `Evaluate a FEEL expression as a model would, and print its value as JSON.
Where a part of it became null, a warning on standard error says why.`,
		Example:     `  mortise eval 'sum(items.price) * 1.19' --vars '{"items": [{"price": 10}, {"price": 2.5}]}'`,
		Args:        arguments,
		Annotations: map[string]string{signedArguments: "true"},
	}
	variables, bounds := variablesFlag(cmd), limitFlags(cmd, "max-nesting", "max-expression-steps", "max-expression-bytes")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		data, err := variables()
		if err != nil {
			return err
		}
		vars, err := feel.FromJSON([]byte(data.String()), bounds.Nesting)
		if err != nil {
			return fmt.Errorf("--vars: %w", err)
		}
		// A model's leading "=" becomes a space, so that columns stay right.
		source := args[0]
		if strings.HasPrefix(strings.TrimSpace(source), "=") {
			source = strings.Replace(source, "=", " ", 1)
		}
		expr, err := feel.Compile(source, feel.Options{MaxDepth: bounds.Nesting})
		if err != nil {
			return fmt.Errorf("the expression is not valid FEEL: %w", err)
		}
		warned := map[int]bool{}
		value, err := expr.Eval(feel.Env{
			Vars: vars.(*feel.Context), Now: time.Now().UTC(), Rand: rand.Uint64, Budgets: feel.BudgetsOf(limits.Limits(*bounds)),
			Warn: func(w *feel.Error) {
				if !warned[w.Offset] { // a loop would repeat it
					warned[w.Offset] = true
					fmt.Fprintln(cmd.ErrOrStderr(), "warning:", printable(w.Error(), ""))
				}
			},
		})
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\n", feel.AppendJSON(nil, value))
		return err
	}
	return cmd
}
