package daemon

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"github.com/jackc/pgx/v5"
)

// Postgres is a private PostgreSQL server.
type Postgres struct {
	// URL reaches the database "postgres" as a superuser. Restarts keep it.
	URL string
	// Address is HOST:PORT.
	Address string
	dir     string
	process process
}

// StartPostgres creates and starts a server. Each setting is NAME=VALUE.
func StartPostgres(ctx context.Context, settings ...string) (*Postgres, error) {
	return startPostgres(ctx, []string{"initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync"}, settings)
}

// StartStandby starts a copy of p that follows it asynchronously.
func (p *Postgres) StartStandby(ctx context.Context) (*Postgres, error) {
	return startPostgres(ctx, []string{"pg_basebackup", "-d", p.URL, "--write-recovery-conf", "--checkpoint=fast", "--no-sync"}, nil)
}

// startPostgres fills the server's data folder with the command fill.
func startPostgres(ctx context.Context, fill, settings []string) (*Postgres, error) {
	program, err := PostgresPackage().Find()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "mortise-postgres-")
	if err != nil {
		return nil, err
	}
	p := &Postgres{dir: dir}
	err = p.create(ctx, filepath.Dir(program), fill, settings)
	if err == nil {
		err = p.Start(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, p.Close())
	}
	return p, nil
}

func (p *Postgres) create(ctx context.Context, bin string, fill, settings []string) error {
	as, err := unprivileged()
	if err != nil {
		return err
	}
	if as != nil {
		if err := os.Chown(p.dir, as.uid, as.gid); err != nil {
			return err
		}
	}
	command := func(ctx context.Context, program string, args ...string) *exec.Cmd {
		cmd := exec.CommandContext(ctx, filepath.Join(bin, program), append([]string{"-D", filepath.Join(p.dir, "data")}, args...)...)
		cmd.Dir, cmd.SysProcAttr = p.dir, attributes(as, syscall.SIGQUIT)
		cmd.Env = append(os.Environ(), "LC_ALL=C", "TZ=GMT")
		return cmd
	}
	if out, err := command(ctx, fill[0], fill[1:]...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", fill[0], err, out)
	}
	port, err := freePort()
	if err != nil {
		return err
	}
	args := []string{"-p", fmt.Sprint(port), "-h", "127.0.0.1", "-k", "", "-c", "max_connections=400"}
	for _, setting := range settings {
		args = append(args, "-c", setting)
	}
	p.Address = fmt.Sprintf("127.0.0.1:%d", port)
	p.URL = "postgres://postgres@" + p.Address + "/postgres?sslmode=disable"
	p.process.log = filepath.Join(p.dir, "log")
	p.process.command = func() *exec.Cmd { return command(context.Background(), "postgres", args...) }
	return nil
}

// Start starts the server again after Stop or Kill, and waits until it answers.
func (p *Postgres) Start(ctx context.Context) error {
	return p.process.start(ctx, accepts(p.URL))
}

func accepts(url string) func(context.Context) error {
	return func(ctx context.Context) error {
		conn, err := pgx.Connect(ctx, url)
		if err != nil {
			return err
		}
		return conn.Close(ctx)
	}
}

// Stop ends every session and shuts down cleanly.
func (p *Postgres) Stop() { p.process.end(syscall.SIGINT) }

// Kill ends all of the server's processes at once, with no checkpoint, so that
// the next start recovers as from a crash.
func (p *Postgres) Kill() { p.process.end(syscall.SIGQUIT) }

// Close ends the server and removes its data.
func (p *Postgres) Close() error {
	p.Kill()
	return os.RemoveAll(p.dir)
}
