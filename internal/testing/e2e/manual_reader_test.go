//go:build unix

package e2e_test

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/testing/e2e"
)

var (
	pageKey     = regexp.MustCompile(`\b5\d{6}\b`)
	pageTime    = regexp.MustCompile(`^2030-[\d-]+T[\d:]+Z$`)
	pageAddress = regexp.MustCompile(`127\.0\.0\.1:808[01]`)
	listening   = regexp.MustCompile(`(?s).*listening on (\S+)`)
	// A reader is slower than the engine. So a command that only looks may be repeated until the engine has caught up.
	onlyLooks = regexp.MustCompile(`^(cat|grep) |^mortise \S+ (list|get|find|conversation|--dry-run)\b`)
)

// reader types the commands of a page into a shell.
type reader struct {
	t        *testing.T
	folder   string
	scratch  string
	keyboard io.Writer
	statuses *os.File
	typed    int
	keys     map[string]string // the real ones, by those on the page
}

func newReader(t *testing.T) *reader {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("the manual's commands are for bash: ", err)
	}
	binary := e2e.Command(t)
	r := &reader{t: t, folder: binary.Dir, scratch: t.TempDir(), keys: map[string]string{}}
	check(t, os.Symlink(binary.Path, filepath.Join(r.scratch, "mortise")))

	shell := exec.Command("bash")
	shell.Dir = r.folder
	shell.Env = append(binary.Env,
		"PATH="+r.scratch+":"+os.Getenv("PATH"),
		"CLONE="+must(filepath.Abs(cloneRoot))(t),
		"MORTISE_SERVER=http://127.0.0.1:0", // never the default, which may be the developer's own server
		"GOPROXY=off", "GOWORK=")
	shell.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	r.keyboard = must(shell.StdinPipe())(t)
	statuses, screen, err := os.Pipe()
	check(t, err)
	r.statuses, shell.Stdout = statuses, screen
	check(t, shell.Start())
	_ = screen.Close() // the shell has its own copy
	t.Cleanup(func() {
		_ = syscall.Kill(-shell.Process.Pid, syscall.SIGKILL) // the group has all that the page started
		_ = shell.Wait()
		_ = statuses.Close()
	})
	return r
}

// run returns what a command has printed when it ends, and its exit status.
func (r *reader) run(command string) (output string, status int) {
	r.t.Helper()
	r.typed++
	file := filepath.Join(r.scratch, fmt.Sprint(r.typed))
	// Without disown, the shell would report a killed process in the output of a later command.
	must(fmt.Fprintf(r.keyboard, "{ %s\n} >%q 2>&1 </dev/null; echo $?; disown -a\n", command, file))(r.t)
	check(r.t, r.statuses.SetReadDeadline(time.Now().Add(8*time.Minute))) // a build may have an empty cache
	if _, err := fmt.Fscanln(r.statuses, &status); err != nil {
		r.t.Fatalf("%s has not ended: %v", command, err)
	}
	return string(must(os.ReadFile(file))(r.t)), status
}

func (r *reader) export(name, value string) { r.run(fmt.Sprintf("export %s=%q", name, value)) }

func onAFreePort(text string) string { return pageAddress.ReplaceAllString(text, "127.0.0.1:0") }

func (r *reader) save(name, text string) {
	check(r.t, os.WriteFile(filepath.Join(r.folder, name), []byte(onAFreePort(text)), 0o600))
}

// follow runs a command of the page, and ends the test unless it prints what the page shows.
func (r *reader) follow(command, want string) {
	r.t.Helper()
	command = pageKey.ReplaceAllStringFunc(onAFreePort(command), func(key string) string { return cmp.Or(r.keys[key], key) })
	mustFail := strings.HasPrefix(want, "mortise: ")
	deadline, poll := time.Now().Add(time.Minute), time.NewTicker(50*time.Millisecond)
	defer poll.Stop()
	for {
		got, status := r.run(command)
		if (status != 0) == mustFail && r.matches(got, want) {
			if last := listening.FindStringSubmatch(got); last != nil {
				r.export("MORTISE_SERVER", last[1])
			}
			return
		}
		if !onlyLooks.MatchString(command) || time.Now().After(deadline) {
			r.t.Fatalf("%s\nexited with %d, and printed\n%s\nThe page has\n%s", command, status, got, want)
		}
		<-poll.C
	}
}

// matches compares output with the page's word by word, and learns the keys that are new in it.
func (r *reader) matches(got, want string) bool {
	pattern := `^`
	for _, word := range strings.Fields(want) {
		isKey := pageKey.FindString(word) == word
		switch {
		case word == "…":
			pattern += `(?:\S+ )*`
		case isKey && r.keys[word] == "":
			pattern += `(?P<` + word + `>\d+) `
		case isKey:
			pattern += r.keys[word] + ` `
		case pageTime.MatchString(word):
			pattern += `[\d-]+T[\d:]+Z `
		case pageAddress.MatchString(word):
			pattern += `http://127\.0\.0\.1:\d+ `
		default:
			pattern += regexp.QuoteMeta(word) + ` `
		}
	}
	re := regexp.MustCompile(pattern + `$`)
	match := re.FindStringSubmatch(strings.Join(append(strings.Fields(got), ""), " "))
	for i := 1; i < len(match); i++ {
		r.keys[re.SubexpNames()[i]] = match[i]
	}
	return match != nil
}
