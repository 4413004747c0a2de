package gen

import (
	"bytes"
	_ "embed"
	"fmt"
	"go/format"
	"maps"
	"path"
	"strconv"
	"strings"
	"text/template"
)

//go:embed protocol.go.tmpl
var source string

// FileName names the file that holds the generated code.
func (d *Declaration) FileName() string { return SnakeCase(d.Struct) + "_mortise.go" }

// Go returns the generated file. It depends on the declaration alone.
func (d *Declaration) Go() ([]byte, error) {
	tmpl, err := template.New("").Funcs(template.FuncMap{
		"header":  func() string { return header },
		"imports": d.importBlock,
		"or_list": orList,
		"quoted":  func(words []Word) string { return `"` + join(words, `", "`) + `"` },
	}).Parse(source)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if err := tmpl.Execute(&out, d); err != nil {
		return nil, err
	}
	return format.Source(out.Bytes())
}

// generatedImports returns the paths of the packages that all generated code uses, by name.
func generatedImports() map[string]string {
	return map[string]string{"context": "context", "protocol": "github.com/mortise-engine/mortise/protocol"}
}

// importBlock lists the standard library first. Formatting sorts each group.
func (d *Declaration) importBlock() string {
	var standard, others []string
	imports := generatedImports()
	maps.Copy(imports, d.Imports)
	for name, importPath := range imports {
		line := strconv.Quote(importPath)
		if path.Base(importPath) != name {
			line = name + " " + line
		}
		if host, _, _ := strings.Cut(importPath, "/"); strings.Contains(host, ".") {
			others = append(others, line)
		} else {
			standard = append(standard, line)
		}
	}
	return strings.Join(standard, "\n") + "\n\n" + strings.Join(others, "\n")
}

func orList(words []Word) string {
	last := len(words) - 1
	if last == 0 {
		return words[0].Text
	}
	return join(words[:last], ", ") + " or " + words[last].Text
}

// Mermaid returns the protocol as a Mermaid state diagram.
func (d *Declaration) Mermaid() string {
	var out strings.Builder
	fmt.Fprintf(&out, "stateDiagram-v2\n    [*] --> %s\n", d.States[0])
	for _, t := range d.Transitions {
		for _, from := range t.From {
			fmt.Fprintf(&out, "    %s --> %s: %s", from, t.To, t.Name)
			for _, guard := range t.Guards {
				fmt.Fprintf(&out, " [%s]", guard.Text)
			}
			out.WriteByte('\n')
		}
	}
	for _, state := range d.Deletable {
		fmt.Fprintf(&out, "    %s --> [*]: Delete\n", state)
	}
	return out.String()
}
