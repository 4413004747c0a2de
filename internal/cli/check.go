package cli

import (
	"cmp"
	"encoding/json"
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
line and remedy. Each file is judged alone, except that a user task is compared with its
form, if that is among the files. The exit status is 1 if there is anything other than a warning.`,
		Args: arguments,
	}
	asJSON, bounds := jsonFlag(cmd), limitFlags(cmd, "max-model-bytes", "max-identifier-bytes", "max-nesting")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		var reports []mortise.CheckReport
		var files [][]byte
		for _, path := range paths {
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			report, data := checkFile(cmd, path, *bounds)
			reports, files = append(reports, report), append(files, data)
		}
		checkLinkedForms(reports, files, *bounds)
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

func checkFile(cmd *cobra.Command, path string, bounds mortise.Limits) (_ mortise.CheckReport, data []byte) {
	unreadable := func(code, message string) (mortise.CheckReport, []byte) {
		return mortise.CheckReport{File: path, Problems: []mortise.Problem{{Code: code, Message: message}}}, nil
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
	return report, data
}

// checkLinkedForms adds the problems that need both a process and a form that it links to.
func checkLinkedForms(reports []mortise.CheckReport, files [][]byte, bounds mortise.Limits) {
	forms := map[string][]byte{}
	for _, data := range files {
		var form struct{ ID string }
		if json.Unmarshal(data, &form) == nil && form.ID != "" {
			forms[form.ID] = data
		}
	}
	for i := 0; i < len(files) && len(forms) > 0; i++ {
		if document, err := bpmn.Read(files[i], limits.Limits(bounds).OrDefault()); err == nil && len(document.Problems) == 0 {
			reports[i].Problems = append(reports[i].Problems, document.LostEdits(func(f *bpmn.Form) []byte { return forms[f.ID] })...)
			reports[i].Executable = len(reports[i].Problems) == 0
		}
	}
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
		printWarnings(w, r.Warnings, r.File)
	}
}

// printWarnings names a file for those that name none.
func printWarnings(w io.Writer, warnings []mortise.Problem, file string) {
	for _, p := range warnings {
		p.File = cmp.Or(p.File, file)
		fmt.Fprintf(w, "warning: %s [%s]\n", printable(p.String(), ""), p.Code)
	}
}
