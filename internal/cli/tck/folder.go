package tck

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/dmn"
)

// folder is the model under test, and those beside it.
type folder struct {
	main *dmn.Model
	dir  string
	// others is filled when the first import is asked for.
	others     map[string]*dmn.Model
	unreadable []string
}

func open(dir, name string) (*folder, error) {
	if name == "" {
		return nil, errors.New("the test file has no <modelName>; name the .dmn file that it tests")
	}
	path := filepath.Join(dir, filepath.FromSlash(name))
	model, err := readModel(path)
	if err != nil {
		return nil, fmt.Errorf("the model %s cannot be read: %w", name, err)
	}
	return &folder{main: model, dir: filepath.Dir(path)}, nil
}

func readModel(path string) (*dmn.Model, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return dmn.Read(data, limits.Default())
}

func (f *folder) find(namespace string) (*dmn.Model, error) {
	if namespace == f.main.Namespace {
		return f.main, nil
	}
	if f.others == nil {
		if err := f.readOthers(); err != nil {
			return nil, err
		}
	}
	if model := f.others[namespace]; model != nil {
		return model, nil
	}
	hint := ""
	if len(f.unreadable) > 0 {
		hint = "; these could not be read: " + strings.Join(f.unreadable, ", ")
	}
	return nil, fault.New(fault.NotFound, "no .dmn file in %s has the namespace %q%s", f.dir, namespace, hint)
}

func (f *folder) readOthers() error {
	entries, err := os.ReadDir(f.dir)
	if err != nil {
		return err
	}
	f.others = map[string]*dmn.Model{}
	for _, entry := range entries {
		if !strings.EqualFold(filepath.Ext(entry.Name()), ".dmn") {
			continue
		}
		if model, err := readModel(filepath.Join(f.dir, entry.Name())); err != nil {
			f.unreadable = append(f.unreadable, entry.Name())
		} else {
			f.others[model.Namespace] = model
		}
	}
	return nil
}
