package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/bpmn"
	"github.com/mortise-engine/mortise/internal/definition"
	"github.com/mortise-engine/mortise/internal/limits"
)

// verdict is what check says of one file.
type verdict struct {
	File       string            `json:"file"`
	Readable   bool              `json:"readable"`
	Executable bool              `json:"executable"`
	Problems   []mortise.Problem `json:"problems"`
}

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Report what cannot run in BPMN, DMN and form files",
		Long: `Report all that would keep each file from being deployed, with its element,
line and remedy. Each file is judged alone. The exit status is 1 if there is anything.`,
		Args: arguments,
	}
	asJSON, bounds := jsonFlag(cmd), limitFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		var verdicts []verdict
		for _, path := range paths {
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			verdicts = append(verdicts, checkFile(cmd, path, limits.Limits(*bounds)))
		}
		if !*asJSON {
			printVerdicts(cmd.OutOrStdout(), verdicts)
		} else if err := printJSON(cmd.OutOrStdout(), verdicts); err != nil {
			return err
		}
		if slices.ContainsFunc(verdicts, func(v verdict) bool { return !v.Executable }) {
			return reported{}
		}
		return nil
	}
	return cmd
}

func checkFile(cmd *cobra.Command, path string, bounds limits.Limits) verdict {
	data, err := readInput(cmd, path)
	if err != nil {
		return verdict{File: path, Problems: []mortise.Problem{{Code: "file-unreadable", Message: err.Error()}}}
	}
	readable, problems, err := definition.Check(data, bounds)
	if readable && strings.EqualFold(filepath.Ext(path), ".bpmn") {
		// A document's kind is told from its content, so any JSON would be read as a form.
		if _, notBPMN := bpmn.Read(data, bounds); notBPMN != nil {
			readable, problems = false, []mortise.Problem{{Line: 1, Code: "not-bpmn", Message: "this is not BPMN; a decision's file ends in .dmn, and a form's in .form"}}
		}
	}
	if err != nil {
		problems = append(problems, mortise.Problem{Code: string(mortise.CodeOf(err)), Message: err.Error()})
	}
	return verdict{File: path, Readable: readable, Executable: len(problems) == 0, Problems: append([]mortise.Problem{}, problems...)}
}

func printVerdicts(w io.Writer, verdicts []verdict) {
	for _, v := range verdicts {
		if v.Executable {
			fmt.Fprintf(w, "%s: ok\n", printable(v.File, ""))
		}
		for _, p := range v.Problems {
			p.File = v.File
			fmt.Fprintf(w, "%s [%s]\n", printable(p.String(), ""), p.Code)
		}
	}
}
