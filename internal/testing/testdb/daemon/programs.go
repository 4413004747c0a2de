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
	// asNobody is true if the server refuses root, and we are root.
	asNobody bool
}

// PostgresPackage holds postgres and initdb.
func PostgresPackage() Package { return Package{"postgresql", "postgres", os.Geteuid() == 0} }

// MongoPackage holds mongod.
func MongoPackage() Package { return Package{"mongodb", "mongod", false} }

// ErrNotInstalled says that a server's program was not found.
var ErrNotInstalled = errors.New("not installed")

// prefix is in the user's cache, unless that is closed to the account that runs
// the server: an installation works only in the place where it was made.
func (p Package) prefix() (string, error) {
	cache, err := os.UserCacheDir()
	if p.asNobody && (err != nil || !public(cache)) {
		cache, err = "/var/cache", nil
	}
	return filepath.Join(cache, "mortise", p.name), err
}

// Find returns the server's program: the one on PATH, else the one from Install.
func (p Package) Find() (string, error) {
	candidates := []string{p.program}
	if prefix, err := p.prefix(); err == nil {
		candidates = append(candidates, filepath.Join(prefix, "bin", p.program))
	}
	for _, candidate := range candidates {
		path, err := exec.LookPath(candidate)
		if err == nil {
			path, err = filepath.EvalSymlinks(path)
		}
		if err == nil && (!p.asNobody || public(path)) {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s is %w: put it on PATH, or let `go run ./internal/cmd/test` install it with micromamba", p.program, ErrNotInstalled)
}

// Install gets the package from conda-forge.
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
