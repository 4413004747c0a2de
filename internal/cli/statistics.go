package cli

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

func statisticsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "statistics PROCESS", Short: "Count and time a process's instances, end events and elements",
		Long: `Count and time a process's instances, end events and elements. The elements that took
the most time come first. The range is widened to full hours of UTC.`,
		Example: `  mortise statistics order --since 7d
  mortise statistics order --since 2030-03-11 --until 2030-03-18 --version 2`,
	}
	var f mortise.StatisticsFilter
	rangeFlags(cmd, &f.Since, &f.Until)
	countFlag(cmd, &f.Version, "version", 0, "only what happened on this version")
	return remote(cmd, func(ctx context.Context, c *call) error {
		s, err := c.tenant.Statistics(ctx, c.args[0], f)
		if err != nil {
			return err
		}
		totals := describeCounts(s.Since, s.Until, s.InstanceCounts)
		if s.Duration.Count > 0 {
			totals.add("duration", fmt.Sprintf("median %s, 95th percentile %s", took(s.Duration, s.Duration.MedianMs), took(s.Duration, s.Duration.P95Ms)))
		}
		ends := columns[mortise.EndEventStatistics]{"END-EVENT COMPLETED MEDIAN P95", func(e mortise.EndEventStatistics) []any {
			return []any{cmp.Or(e.Element, "(none)"), e.Completed, took(e.Duration, e.Duration.MedianMs), took(e.Duration, e.Duration.P95Ms)}
		}}
		elements := columns[mortise.ElementStatistics]{"ELEMENT ACTIVATED COMPLETED TERMINATED COMPENSATED FAILURES INCIDENTS MEDIAN P95 TOTAL", func(e mortise.ElementStatistics) []any {
			d := e.Duration
			return []any{e.Element, e.Activated, e.Completed, e.Terminated, e.Compensated, e.Failures, e.Incidents, took(d, d.MedianMs), took(d, d.P95Ms), took(d, d.TotalMs)}
		}}
		versions := columns[mortise.VersionStatistics]{"VERSION " + countHeads + " MEDIAN P95", func(v mortise.VersionStatistics) []any {
			return append(countCells(v.Version, v.InstanceCounts), took(v.Duration, v.Duration.MedianMs), took(v.Duration, v.Duration.P95Ms))
		}}
		return c.showParts(s, totals, ends.table(s.EndEvents), elements.table(s.Elements), versions.table(s.Versions))
	})
}

func overviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "overview", Short: "Count instances over time, open incidents by cause, and overdue tasks",
		Long: `Count instances over time, open incidents by cause, and overdue tasks. The range is by
default the last 24 hours, and is widened to full hours of UTC.`,
		Example: `  mortise overview --since 7d --step day`,
	}
	var f mortise.OverviewFilter
	rangeFlags(cmd, &f.Since, &f.Until)
	choiceFlag(cmd, &f.Step, "step", "also list the counts of each hour, or each day of UTC", mortise.ByHour, mortise.ByDay)
	cmd.Flags().StringVar(&f.Process, "process", "", "only the process with this `ID`")
	return remote(cmd, func(ctx context.Context, c *call) error {
		o, err := c.tenant.Overview(ctx, f)
		if err != nil {
			return err
		}
		totals := describeCounts(o.Since, o.Until, o.InstanceCounts)
		totals.add("open incidents", o.OpenIncidents)
		totals.add("overdue tasks", o.OverdueTasks)
		processes := columns[mortise.ProcessCounts]{"PROCESS " + countHeads, func(p mortise.ProcessCounts) []any { return countCells(p.Process, p.InstanceCounts) }}
		causes := columns[mortise.IncidentCause]{"OPEN PROCESS ELEMENT CODE NEWEST-MESSAGE", func(c mortise.IncidentCause) []any {
			return []any{c.Count, c.Newest.Process, c.Newest.Element, c.Newest.Code, c.Newest.Message}
		}}
		parts := []table{totals, processes.table(o.Processes), causes.table(o.Causes)}
		if f.Step != "" {
			points := columns[mortise.OverviewPoint]{"TIME " + countHeads, func(p mortise.OverviewPoint) []any { return countCells(p.Time, p.InstanceCounts) }}
			parts = append(parts, points.table(o.Points))
		}
		return c.showParts(o, parts...)
	})
}

// showParts is show for an answer of several tables. It leaves out those that have only their heads.
func (c *call) showParts(answer any, parts ...table) error {
	err := c.show(answer, parts[0])
	for _, t := range parts[1:] {
		if err == nil && !c.asJSON && len(t) > 1 {
			err = append(table{nil}, t...).print(c.out)
		}
	}
	return err
}

const countHeads = "STARTED COMPLETED CANCELED COMPENSATED FAILURES INCIDENTS"

func countCells(of any, n mortise.InstanceCounts) []any {
	return []any{of, n.Started, n.Completed, n.Canceled, n.Compensated, n.Failures, n.Incidents}
}

func describeCounts(since, until time.Time, n mortise.InstanceCounts) (t table) {
	t.addSet("since", since)
	t.addSet("until", until)
	return append(t, table{
		{"started", n.Started}, {"completed", n.Completed}, {"canceled", n.Canceled}, {"compensated", n.Compensated}, {"failures", n.Failures}, {"incidents", n.Incidents},
	}...)
}

// took writes one of d's durations in the largest unit that suits it. It is empty if there are none.
func took[N int64 | float64](d mortise.Durations, ms N) string {
	if d.Count == 0 {
		return ""
	}
	for _, unit := range []struct {
		name string
		ms   float64
	}{{"d", 86_400_000}, {"h", 3_600_000}, {"m", 60_000}, {"s", 1000}} {
		if float64(ms) >= unit.ms {
			return fmt.Sprintf("%.1f%s", float64(ms)/unit.ms, unit.name)
		}
	}
	return fmt.Sprintf("%.0fms", float64(ms))
}
