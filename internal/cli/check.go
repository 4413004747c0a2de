package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Report what cannot run in BPMN, DMN and form files",
		Long: `Report all that would keep each file from being deployed, with its element,
line and remedy. Each file is judged alone. The exit status is 1 if there is anything
other than a warning.`,
		Args: arguments,
	}
	asJSON, bounds := jsonFlag(cmd), limitFlags(cmd, "max-model-bytes", "max-identifier-bytes", "max-nesting")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		var reports []mortise.CheckReport
		for _, path := range paths {
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			reports = append(reports, checkFile(cmd, path, *bounds))
		}
		if !*asJSON {
			printReports(cmd.OutOrStdout(), reports)
		} else if err := printJSON(cmd.OutOrStdout(), reports); err != nil {
			return err
		}
		if slices.ContainsFunc(reports, func(r mortise.CheckReport) bool { return !r.Executable }) {
			return reported{}
		}
		return nil
	}
	return cmd
}

func checkFile(cmd *cobra.Command, path string, bounds mortise.Limits) mortise.CheckReport {
	unreadable := func(code, message string) mortise.CheckReport {
		return mortise.CheckReport{File: path, Problems: []mortise.Problem{{Code: code, Message: message}}}
	}
	data, err := readInput(cmd, path)
	if err != nil {
		return unreadable("file-unreadable", err.Error())
	}
	report, err := mortise.Check(mortise.Document{Name: path, Data: data}, bounds)
	if err != nil {
		report.Problems = append(report.Problems, mortise.Problem{Code: string(mortise.CodeOf(err)), Message: err.Error()})
	}
	// A document's kind is told from its content, so any JSON has been read as a form.
	if report.Readable && strings.EqualFold(filepath.Ext(path), ".bpmn") {
		if _, err := bpmn.Read(data, limits.Limits(bounds)); err != nil {
			return unreadable("not-bpmn", "this is not BPMN; a decision's file ends in .dmn, and a form's in .form")
		}
	}
	return report
}

func printReports(w io.Writer, reports []mortise.CheckReport) {
	for _, r := range reports {
		if r.Executable {
			fmt.Fprintf(w, "%s: ok\n", printable(r.File, ""))
		}
		for _, p := range r.Problems {
			p.File = r.File
			fmt.Fprintf(w, "%s [%s]\n", printable(p.String(), ""), p.Code)
		}
		for _, p := range r.Warnings {
			p.File = r.File
			fmt.Fprintf(w, "warning: %s [%s]\n", printable(p.String(), ""), p.Code)
		}
	}
}
