package main

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

func TestRunsAgainOnItsOwnDatabase(t *testing.T) {
	t.Chdir(t.TempDir())
	printed := must(os.Create(filepath.Join(t.TempDir(), "stdout")))
	stdout := os.Stdout
	os.Stdout = printed
	main()
	main()
	os.Stdout = stdout
	must(0, printed.Close())

	want := regexp.MustCompile(`^(shipping to c-17\ncompleted \{.*"receipt":"r-\d+".*\}\n){2}$`)
	if got := must(os.ReadFile(printed.Name())); !want.Match(got) {
		t.Errorf("printed %q, want a match of %s", got, want)
	}
}
