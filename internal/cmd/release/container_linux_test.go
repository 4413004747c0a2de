package main

import (
	"archive/tar"
	"bufio"
	"context"
	"debug/elf"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"golang.org/x/sys/unix"
)

// container runs an unpacked image as its configuration says, as far as this process may.
type container struct {
	t      *testing.T
	root   string
	config v1.Config
	// confined is whether commands see only the image's files, as the image's user.
	confined bool
	// ownNetwork is whether they have a network with nothing but a loopback address.
	ownNetwork bool
}

// unpack must be called by the goroutine that runs the commands, since it may move that to another network.
func unpack(t *testing.T, image v1.Image) *container {
	c := &container{t: t, root: t.TempDir(), config: must(image.ConfigFile())(t).Config, confined: os.Getuid() == 0}
	check(t, os.Chmod(c.root, 0o755))
	files := mutate.Extract(image)
	defer files.Close()
	for entries := tar.NewReader(files); ; {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		check(t, err)
		path := filepath.Join(c.root, header.Name)
		if header.Typeflag == tar.TypeDir {
			check(t, os.Mkdir(path, 0o700))
		} else {
			check(t, os.WriteFile(path, must(io.ReadAll(entries))(t), 0o600))
		}
		check(t, os.Chmod(path, header.FileInfo().Mode()))
		if c.confined {
			check(t, os.Chown(path, header.Uid, header.Gid))
		}
	}
	c.addLibraries()
	c.ownNetwork = enterOwnNetwork(t)
	t.Logf("only the image's files and user: %v; a network of its own: %v", c.confined, c.ownNetwork)
	return c
}

// addLibraries lends the C library to a binary that was built with the tests' own settings.
func (c *container) addLibraries() {
	binary := filepath.Join(c.root, c.config.Entrypoint[0])
	if isStatic(c.t, binary) {
		return
	}
	for _, library := range regexp.MustCompile(`/\S+`).FindAllString(string(must(exec.Command("ldd", binary).Output())(c.t)), -1) {
		check(c.t, os.MkdirAll(filepath.Join(c.root, filepath.Dir(library)), 0o755))
		check(c.t, os.WriteFile(filepath.Join(c.root, library), must(os.ReadFile(library))(c.t), 0o755))
	}
}

func isStatic(t *testing.T, path string) bool {
	binary := must(elf.Open(path))(t)
	defer func() { check(t, binary.Close()) }()
	return !slices.ContainsFunc(binary.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP })
}

// enterOwnNetwork moves the goroutine, and the processes that it starts, to a new network
// namespace. The thread stays locked, and so ends with the goroutine.
func enterOwnNetwork(t *testing.T) bool {
	runtime.LockOSThread()
	if unix.Unshare(unix.CLONE_NEWNET) != nil {
		return false
	}
	socket := must(unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0))(t)
	loopback := must(unix.NewIfreq("lo"))(t)
	loopback.SetUint16(unix.IFF_UP)
	check(t, errors.Join(unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, loopback), unix.Close(socket)))
	return true
}

// command is "docker run IMAGE ARGS".
func (c *container) command(args ...string) *exec.Cmd {
	if len(args) == 0 {
		args = c.config.Cmd
	}
	return c.exec(slices.Concat(c.config.Entrypoint, args))
}

// exec is "docker exec CONTAINER WORDS".
func (c *container) exec(words []string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(c.t.Context(), 2*time.Minute)
	c.t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	cmd.Dir, cmd.Env = c.config.WorkingDir, slices.Clone(c.config.Env)
	if !c.confined {
		cmd.Path, cmd.Dir = filepath.Join(c.root, cmd.Path), filepath.Join(c.root, cmd.Dir)
		cmd.Env = append(cmd.Env, "TMPDIR="+filepath.Join(c.root, "tmp"), "SSL_CERT_FILE="+filepath.Join(c.root, rootsFile))
		return cmd
	}
	var as syscall.Credential
	must(fmt.Sscanf(c.config.User, "%d:%d", &as.Uid, &as.Gid))(c.t)
	cmd.SysProcAttr = &syscall.SysProcAttr{Chroot: c.root, Credential: &as}
	return cmd
}

// run returns the output of a command, which must succeed.
func (c *container) run(args ...string) string {
	c.t.Helper()
	var complaints strings.Builder
	cmd := c.command(args...)
	cmd.Stderr = &complaints
	output, err := cmd.Output()
	if err != nil {
		c.t.Fatalf("mortise %q: %v\n%s%s", args, err, output, &complaints)
	}
	return strings.TrimSpace(string(output))
}

// server is the image's default command, running.
type server struct {
	*exec.Cmd
	t     *testing.T
	lines *bufio.Scanner
}

// serve returns once the server listens. Later commands reach it.
func (c *container) serve(env ...string) *server {
	s := &server{Cmd: c.command(), t: c.t}
	s.Env = append(s.Env, env...)
	if !c.ownNetwork {
		s.Env = append(s.Env, "MORTISE_LISTEN=127.0.0.1:0")
	}
	s.lines = bufio.NewScanner(must(s.StdoutPipe())(c.t))
	s.Stderr = s.Stdout
	check(c.t, s.Start())
	c.t.Cleanup(func() { _ = s.Wait() }) // the test's context has killed it, unless it had ended
	address := s.await("listening on ")
	if !c.ownNetwork {
		c.config.Env = append(c.config.Env, "MORTISE_SERVER="+address)
	}
	return s
}

// await returns what follows a text in the next line that has it.
func (s *server) await(text string) string {
	s.t.Helper()
	var seen []string
	for s.lines.Scan() {
		if _, rest, found := strings.Cut(s.lines.Text(), text); found {
			return rest
		}
		seen = append(seen, s.lines.Text())
	}
	s.t.Fatalf("the server ended before it printed %q:\n%s", text, strings.Join(seen, "\n"))
	return ""
}
