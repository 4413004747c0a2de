package gen

import (
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"path/filepath"
)

// Package is what a directory declares, and what was generated there before.
type Package struct {
	Declarations []*Declaration
	// Generated holds the paths of the files that carry the generator's header.
	Generated []string
}

// ReadDir reads the package in dir, without its tests. It is an error if the
// package neither declares a protocol nor did so before.
func ReadDir(dir string) (*Package, error) {
	listing, err := build.ImportDir(dir, 0)
	if err != nil {
		return nil, err
	}
	var (
		pkg   Package
		files []*ast.File
		fset  = token.NewFileSet()
	)
	for _, name := range append(listing.GoFiles, listing.CgoFiles...) {
		path := filepath.Join(dir, name)
		file, err := parser.ParseFile(fset, path, nil, parser.ParseComments|parser.SkipObjectResolution)
		switch {
		case file != nil && IsGenerated(file): // even a broken one, as after a merge, is only replaced
			pkg.Generated = append(pkg.Generated, path)
		case err != nil:
			return nil, err
		default:
			files = append(files, file)
		}
	}
	if pkg.Declarations, err = Parse(fset, files); err != nil {
		return nil, err
	}
	if len(pkg.Declarations)+len(pkg.Generated) == 0 {
		return nil, fmt.Errorf("%s: %w", dir, errNoProtocol)
	}
	return &pkg, nil
}

var errNoProtocol = errors.New("no struct has a //mortise:protocol directive")
