package vet

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/mortise-engine/mortise/internal/protocol/gen"
)

// modules remembers the protocols of each module, by its root. Code that goes
// around a protocol often does not import it, so facts alone would miss it.
type modules struct {
	mu     sync.Mutex
	byRoot map[string][]protocol
}

// around returns the protocols in the module of the package. A dependency has none.
func (m *modules) around(pass *analysis.Pass) []protocol {
	if pass.Module == nil || pass.Module.Version != "" || among(pass.Module.Path, "", "std", "cmd") || len(pass.Files) == 0 {
		return nil
	}
	root := filepath.Dir(pass.Fset.Position(pass.Files[0].Package).Filename)
	for !isModule(root) {
		if root == filepath.Dir(root) {
			return nil
		}
		root = filepath.Dir(root)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if _, ok := m.byRoot[root]; !ok {
		m.byRoot[root] = protocolsUnder(root)
	}
	return m.byRoot[root]
}

func isModule(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, "go.mod"))
	return err == nil
}

// protocolsUnder looks where the pattern ./... does. It passes over a package that
// cannot be read, whose faults are reported when that package is checked.
func protocolsUnder(root string) (found []protocol) {
	read := map[string]bool{}
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return filepath.SkipDir
		}
		name, dir := entry.Name(), filepath.Dir(path)
		if entry.IsDir() && path != root && (among(name[:1], ".", "_") || among(name, "testdata", "vendor", "node_modules") || isModule(path)) {
			return filepath.SkipDir
		}
		if !strings.HasSuffix(name, "_mortise.go") || read[dir] {
			return nil
		}
		read[dir] = true
		if pkg, err := gen.ReadDir(dir); err == nil {
			for _, d := range pkg.Declarations {
				found = append(found, describe("", d))
			}
		}
		return nil
	})
	return found
}
