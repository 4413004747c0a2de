package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// durationValue is a flag that takes 90s as well as PT90S.
type durationValue time.Duration

func (d *durationValue) Set(text string) error {
	parsed, err := time.ParseDuration(text)
	if err != nil {
		parsed, err = schedule.ParseDuration(text)
	}
	if err != nil || parsed < 0 {
		return errors.New("want a duration such as 90s, 2h or P3D")
	}
	*d = durationValue(parsed)
	return nil
}

func (d *durationValue) String() string {
	if *d == 0 {
		return "0"
	}
	return time.Duration(*d).String()
}

func (*durationValue) Type() string { return "duration" }

func durationFlag(cmd *cobra.Command, into *time.Duration, name string, initial time.Duration, usage string) {
	*into = initial
	cmd.Flags().Var((*durationValue)(into), name, usage)
}

// countValue is a flag that takes a positive whole number.
type countValue int

func (c *countValue) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return errors.New("want a whole number of at least 1")
	}
	*c = countValue(n)
	return nil
}

func (c *countValue) String() string { return strconv.Itoa(int(*c)) }
func (*countValue) Type() string     { return "int" }

func countFlag(cmd *cobra.Command, into *int, name string, initial int, usage string) {
	*into = initial
	cmd.Flags().Var((*countValue)(into), name, usage)
}

// choiceValue is a flag that takes one of a few words.
type choiceValue[T ~string] struct {
	into    *T
	choices []T
}

func (c choiceValue[T]) Set(text string) error {
	for _, choice := range c.choices {
		if string(choice) == text {
			*c.into = choice
			return nil
		}
	}
	return fmt.Errorf("want %s", c.Type())
}

func (c choiceValue[T]) String() string { return string(*c.into) }

func (c choiceValue[T]) Type() string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(c.choices), "[]"), " ", "|")
}

func choiceFlag[T ~string](cmd *cobra.Command, into *T, name, usage string, choices ...T) {
	cmd.Flags().Var(choiceValue[T]{into, choices}, name, usage)
}

// limitFlags adds a flag for each of the engine's limits, or only for those named.
func limitFlags(cmd *cobra.Command, only ...string) *mortise.Limits {
	l := mortise.Limits(limits.Default())
	for _, f := range []struct {
		into        *int
		name, usage string
	}{
		{&l.ModelBytes, "max-model-bytes", "size of one model"},
		{&l.PayloadBytes, "max-payload-bytes", "size of the JSON of one call"},
		{&l.IdentifierBytes, "max-identifier-bytes", "length of a name or an id"},
		{&l.Nesting, "max-nesting", "depth of XML, JSON and FEEL"},
		{&l.FilterDepth, "max-filter-depth", "depth of a resource query"},
		{&l.CallDepth, "max-call-depth", "depth of call activities"},
		{&l.FamilySize, "max-family-size", "called instances that are active under one root"},
		{&l.ExpressionSteps, "max-expression-steps", "steps of one FEEL evaluation"},
		{&l.ExpressionBytes, "max-expression-bytes", "size of the values that one FEEL evaluation builds"},
		{&l.LoopElements, "max-loop-elements", "elements that an instance activates without waiting"},
		{&l.Backlog, "max-backlog", "undelivered events of one tenant"},
	} {
		if len(only) == 0 || slices.Contains(only, f.name) {
			countFlag(cmd, f.into, f.name, *f.into, "limit on the "+f.usage)
		}
	}
	return &l
}

// retentionFlags adds a flag for each thing that the engine can delete when it is old.
func retentionFlags(cmd *cobra.Command) *mortise.Retention {
	r := &mortise.Retention{}
	durationFlag(cmd, &r.Instances, "retain-instances", 0, "delete an instance this long after its end; never if left out")
	durationFlag(cmd, &r.History, "retain-history", 0, "delete history that is this old; never if left out")
	durationFlag(cmd, &r.Events, "retain-events", 0, "delete delivered events that are this old; never if left out")
	durationFlag(cmd, &r.Audit, "retain-audit", 0, "delete audit entries that are this old; never if left out")
	return r
}

// logFlags adds the flags of a command that keeps running, and returns what
// makes its logger once they are parsed.
func logFlags(cmd *cobra.Command) func() *slog.Logger {
	level, format := "info", "text"
	choiceFlag(cmd, &level, "log-level", "the least level to log", "debug", "info", "warn", "error")
	choiceFlag(cmd, &format, "log-format", "how to write the log, on standard error", "text", "json")
	return func() *slog.Logger {
		var least slog.Level
		_ = least.UnmarshalText([]byte(level)) // each choice is a level
		options := &slog.HandlerOptions{Level: least}
		if format == "json" {
			return slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), options))
		}
		return slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), options))
	}
}
