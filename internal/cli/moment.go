package cli

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

// parseMoment reads a time, a date, or how long before now something was. The zone is by default UTC, as in all output.
func parseMoment(text string, now time.Time) (time.Time, error) {
	for _, layout := range []string{time.RFC3339Nano, "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateOnly} {
		if t, err := time.Parse(layout, text); err == nil {
			return t, nil
		}
	}
	if number, ok := strings.CutSuffix(text, "d"); ok {
		if days, err := strconv.ParseUint(number, 10, 16); err == nil {
			return now.Add(-time.Duration(days) * 24 * time.Hour), nil
		}
	}
	var ago durationValue
	if ago.Set(text) != nil {
		return time.Time{}, errors.New("want a time such as 2030-03-17 or 2030-03-17T09:00:00Z, or how long ago, such as 90m, 12h or 7d")
	}
	return now.Add(-time.Duration(ago)), nil
}

// momentValue is a flag that takes what parseMoment does.
type momentValue time.Time

func (m *momentValue) Set(text string) error {
	t, err := parseMoment(text, time.Now())
	*m = momentValue(t)
	return err
}

func (m *momentValue) String() string { return cell(time.Time(*m)) }
func (*momentValue) Type() string     { return "TIME" }

func rangeFlags(cmd *cobra.Command, since, until *time.Time) {
	cmd.Flags().Var((*momentValue)(since), "since", "only from this time on: a date, a time, or how long ago, such as 7d")
	cmd.Flags().Var((*momentValue)(until), "until", "only before this time")
}
