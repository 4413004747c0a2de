package daemon

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Package is a server's distribution.
type Package struct {
	name    string // on conda-forge
	program string
}

// PostgresPackage holds postgres and initdb.
func PostgresPackage() Package { return Package{"postgresql", "postgres"} }

// MongoPackage holds mongod.
func MongoPackage() Package { return Package{"mongodb", "mongod"} }

// ErrNotInstalled says that a server's program was not found.
var ErrNotInstalled = errors.New("not installed")

func (p Package) prefix() (string, error) {
	cache, err := os.UserCacheDir()
	return filepath.Join(cache, "mortise", p.name), err
}

// Find returns the server's program: the one on PATH, else the one that
// Install left in the user's cache.
func (p Package) Find() (string, error) {
	path, err := exec.LookPath(p.program)
	if prefix, noCache := p.prefix(); err != nil && noCache == nil {
		path, err = exec.LookPath(filepath.Join(prefix, "bin", p.program))
	}
	if err != nil {
		return "", fmt.Errorf("%s is %w: put it on PATH, or let `go run ./internal/cmd/test` install it with micromamba", p.program, ErrNotInstalled)
	}
	return filepath.EvalSymlinks(path)
}

// Install gets the package from conda-forge into the user's cache.
func (p Package) Install(ctx context.Context) error {
	prefix, err := p.prefix()
	if err != nil {
		return err
	}
	out, err := exec.CommandContext(ctx, "micromamba", "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", p.name).CombinedOutput()
	if errors.Is(err, exec.ErrNotFound) {
		return fmt.Errorf("neither %s nor micromamba is on PATH", p.program)
	}
	if err != nil {
		return fmt.Errorf("install %s with micromamba: %w\n%s", p.name, err, out)
	}
	return nil
}
