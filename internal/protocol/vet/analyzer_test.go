package vet_test

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// application copies testdata into a module of its own, which requires this one.
func application(t *testing.T) (dir, root string) {
	t.Helper()
	root, err := filepath.Abs("../../..")
	check(t, err)
	base, err := filepath.EvalSymlinks(t.TempDir())
	check(t, err)
	check(t, os.CopyFS(base, os.DirFS("testdata")))
	mod, err := os.ReadFile(filepath.Join(root, "go.mod"))
	check(t, err)
	sum, err := os.ReadFile(filepath.Join(root, "go.sum"))
	check(t, err)
	const self = "github.com/mortise-engine/mortise"
	text := strings.Replace(string(mod), self, "example.test/app", 1)
	for path, target := range map[string]string{self: root, "gorm.io/gorm": "../gorm", "github.com/jmoiron/sqlx": "../sqlx"} {
		text += fmt.Sprintf("require %s v1.99.0\nreplace %[1]s => %q\n", path, target)
	}
	for name, content := range map[string]string{
		"app/go.mod": text, "app/go.sum": string(sum),
		"gorm/go.mod": "module gorm.io/gorm\ngo 1.26\n", "sqlx/go.mod": "module github.com/jmoiron/sqlx\ngo 1.26\n",
	} {
		check(t, os.WriteFile(filepath.Join(base, name), []byte(content), 0o666))
	}
	return filepath.Join(base, "app"), root
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func command(dir string, args ...string) (string, error) {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	return string(out), err
}

var finding = regexp.MustCompile(`^(?:.*/)?(\w+\.go:\d+):\d+: (.+)$`)

// compare matches the findings, one to one, with the comments "// want TEXT".
func compare(t *testing.T, dir, output string) {
	t.Helper()
	wanted := map[string][]string{}
	check(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(path)
		for i, line := range strings.Split(string(text), "\n") {
			wanted[fmt.Sprintf("%s:%d", entry.Name(), i+1)] = strings.Split(line, " // want ")[1:]
		}
		return err
	}))
	for line := range strings.Lines(output) {
		match := finding.FindStringSubmatch(strings.TrimSpace(line))
		if match == nil {
			if !strings.HasPrefix(line, "# ") {
				t.Errorf("not a finding: %s", line)
			}
		} else if i := slices.IndexFunc(wanted[match[1]], func(want string) bool { return strings.Contains(match[2], want) }); i >= 0 {
			wanted[match[1]] = slices.Delete(wanted[match[1]], i, i+1)
		} else {
			t.Errorf("false finding at %s: %s", match[1], match[2])
		}
	}
	for place, missed := range wanted {
		if len(missed) > 0 {
			t.Errorf("missed at %s: %q", place, missed)
		}
	}
}

func TestCommand(t *testing.T) {
	dir, root := application(t)
	bin := t.TempDir()
	if out, err := command(root, "go", "build", "-o", bin, "./cmd/mortisevet", "./cmd/mortisegen"); err != nil {
		t.Fatal(out)
	}
	if out, err := command(dir, filepath.Join(bin, "mortisegen"), "own"); err != nil {
		t.Fatal(out)
	}
	vet := filepath.Join(bin, "mortisevet")
	for name, args := range map[string][]string{"standalone": {vet, "./..."}, "vettool": {"go", "vet", "-vettool=" + vet, "./..."}} {
		t.Run(name, func(t *testing.T) {
			out, err := command(dir, args...)
			if err == nil {
				t.Error("it exits with 0 despite findings")
			}
			compare(t, dir, out)
		})
	}
	t.Run("a package that imports no protocol", func(t *testing.T) {
		if out, err := command(dir, vet, "./unrelated"); err != nil || out != "" {
			t.Errorf("without -protocols: %v, %q", err, out)
		}
		out, err := command(dir, vet, "-protocols", filepath.Join(root, "examples/orders"), "./unrelated")
		if match := finding.FindStringSubmatch(strings.TrimSpace(out)); err == nil || match == nil || match[1] != "unrelated.go:6" {
			t.Errorf("with -protocols: %v, %q", err, out)
		}
	})
}
