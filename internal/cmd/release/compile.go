package main

import (
	"bytes"
	"debug/buildinfo"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// static is the environment that builds a binary which needs no C library.
func (t target) static() []string {
	return []string{"CGO_ENABLED=0", "GOOS=" + t.system, "GOARCH=" + t.arch}
}

// toolchain is the version of Go that builds a release, and that "make vuln" checks. So a
// release has the standard library's fixes, whichever Go the machine has.
//
//go:embed toolchain.txt
var toolchain string

func compileStatic(t target) ([]byte, error) {
	return compile(t.version, append(t.static(), "GOTOOLCHAIN="+strings.TrimSpace(toolchain), "GOFLAGS=-trimpath"))
}

func compile(version string, env []string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "mortise-release-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	binary := filepath.Join(folder, "mortise")
	linker := "-s -w -X github.com/mortise-engine/mortise/internal/cli.released=" + version
	if _, err := runGo(env, "build", "-o", binary, "-ldflags", linker, "./cmd/mortise"); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

// runGo runs the go command in the repository's root, and returns its output.
func runGo(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = root, append(os.Environ(), env...), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(output), nil
}

// commit is what a binary was built from. Its time dates every file of a release,
// since the time of the build would make each build differ.
type commit struct {
	revision string // empty outside a clone
	time     time.Time
}

func commitOf(binary []byte) (commit, error) {
	c := commit{time: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)} // the earliest that a zip file holds
	info, err := buildinfo.Read(bytes.NewReader(binary))
	if err != nil {
		return c, err
	}
	for _, setting := range info.Settings {
		switch setting.Key {
		case "vcs.revision":
			c.revision = setting.Value
		case "vcs.time":
			c.time, err = time.Parse(time.RFC3339, setting.Value)
		}
	}
	return c, err
}
