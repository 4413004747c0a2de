// Command settings writes docs/settings.md. The sentences are in settings.md.tmpl, and
// each value comes from a flag or from the source, so that none is typed twice.
//
// The template has these functions:
//
//	{{flag "serve" "listen"}}            two cells: a flag with its variable, and its default
//	{{flag "serve" "demo" "Off"}}        the same, for a flag whose default is empty or zero
//	{{size "internal/x" "maxBytes"}}     a constant of a package; also count and time
//	{{count "internal/x" "cmp.Or(n,"}}   the constant expression that follows a text
package main

//go:generate go run . ../../..

import (
	"bytes"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise/internal/cli"
	"github.com/mortise-engine/mortise/internal/cmd/settings/source"
)

//go:embed settings.md.tmpl
var page string

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: settings ROOT")
		os.Exit(2)
	}
	if err := write(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "settings:", err)
		os.Exit(1)
	}
}

func write(root string) error {
	module, commands := source.New("github.com/mortise-engine/mortise", os.DirFS(root)), cli.NewRoot()
	number := func(format func(int64) string) any {
		return func(dir, name string) (string, error) {
			n, err := module.Number(dir, name)
			return format(n), err
		}
	}
	t, err := template.New("settings.md.tmpl").Funcs(template.FuncMap{
		"count": number(count), "size": number(size), "time": number(duration),
		"flag": func(command, name string, unset ...string) (string, error) {
			return flagCells(commands, command, name, strings.Join(unset, " "))
		},
	}).Parse(page)
	if err != nil {
		return err
	}
	var out bytes.Buffer
	if err := t.Execute(&out, nil); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(root, "docs", "settings.md"), out.Bytes(), 0o644)
}

// flagCells returns a flag's name and default as two cells of a table. Unset says what
// leaving out the flag means, and is given only for one that has no default value.
func flagCells(root *cobra.Command, command, name, unset string) (string, error) {
	cmd, _, err := root.Find(strings.Fields(command))
	if err != nil {
		return "", err
	}
	f := cmd.Flags().Lookup(name)
	if f == nil {
		return "", fmt.Errorf("%s has no flag --%s", command, name)
	}
	value := "`" + f.DefValue + "`"
	n, notNumber := strconv.ParseInt(f.DefValue, 10, 64)
	d, notDuration := time.ParseDuration(f.DefValue)
	switch zero := slices.Contains([]string{"", "0", "0s", "false", "[]"}, f.DefValue); {
	case zero != (unset != ""):
		return "", fmt.Errorf("--%s has the default %q, and the template says %q", name, f.DefValue, unset)
	case zero:
		value = unset
	case notNumber == nil && strings.HasSuffix(name, "-bytes"):
		value = size(n)
	case notNumber == nil:
		value = count(n)
	case notDuration == nil:
		value = duration(int64(d))
	}
	return fmt.Sprintf("`--%s`<br>`%s` | %s", name, cli.Variable(name), value), nil
}
