// Mortisegen turns the //mortise: directives of a package into typed states.
//
// Usage:
//
//	mortisegen [-check | -mermaid] [DIR...]
//
// It writes STRUCT_mortise.go beside each declaration. Run it through
//
//	//go:generate go run github.com/mortise-engine/mortise/cmd/mortisegen
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"go/scanner"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/mortise-engine/mortise/internal/protocol/gen"
)

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) (status int) {
	flags := flag.NewFlagSet("mortisegen", flag.ContinueOnError)
	flags.SetOutput(stderr)
	check := flags.Bool("check", false, "write nothing, and fail if the generated code is not current")
	mermaid := flags.Bool("mermaid", false, "write nothing, and print each protocol as a Mermaid diagram")
	flags.Usage = func() {
		fmt.Fprintln(stderr, "usage: mortisegen [-check | -mermaid] [DIR...]")
		flags.PrintDefaults()
	}
	parseErr := flags.Parse(args)
	switch {
	case errors.Is(parseErr, flag.ErrHelp):
		return 0
	case parseErr != nil:
		return 2
	case *check && *mermaid:
		flags.Usage()
		return 2
	}
	dirs := flags.Args()
	if len(dirs) == 0 {
		dirs = []string{"."}
	}
	for _, dir := range dirs {
		pkg, err := gen.ReadDir(dir)
		if err == nil && *mermaid {
			for _, d := range pkg.Declarations {
				fmt.Fprint(stdout, d.Mermaid())
			}
		} else if err == nil {
			err = generate(dir, pkg, *check)
		}
		if err != nil {
			scanner.PrintError(stderr, err)
			status = 1
		}
	}
	return status
}

// generate brings the generated files up to date, or only checks that they are.
func generate(dir string, pkg *gen.Package, check bool) error {
	orphans := slices.Clone(pkg.Generated)
	for _, d := range pkg.Declarations {
		path := filepath.Join(dir, d.FileName())
		orphans = slices.DeleteFunc(orphans, func(other string) bool { return other == path })
		code, err := d.Go()
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		old, err := os.ReadFile(path)
		switch {
		case err != nil && !errors.Is(err, fs.ErrNotExist):
			return err
		case err == nil && !slices.Contains(pkg.Generated, path):
			return fmt.Errorf("%s: mortisegen did not write this file, and will not replace it; rename it", path)
		case bytes.Equal(bytes.ReplaceAll(old, []byte("\r\n"), []byte("\n")), code): // Git may have changed the line ends
		case check:
			return fmt.Errorf("%s: not current; run go generate", path)
		default:
			if err := os.WriteFile(path, code, 0o666); err != nil {
				return err
			}
		}
	}
	for _, path := range orphans {
		if check {
			return fmt.Errorf("%s: its protocol is gone; run go generate", path)
		}
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	return nil
}
