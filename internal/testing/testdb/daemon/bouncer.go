package daemon

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5/pgconn"
)

// Bouncer is a private PgBouncer in transaction mode. It takes its server
// connections in turn, so a client that counts on its session soon notices.
type Bouncer struct {
	// URL reaches the database through the pooler.
	URL     string
	dir     string
	process process
}

// StartBouncer starts a pooler for the database at a URL, whose search_path
// becomes that of every server connection. Each setting is NAME=VALUE.
func StartBouncer(ctx context.Context, database string, settings ...string) (*Bouncer, error) {
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/pgbouncer") // Debian's, which is not on a user's PATH
	}
	if err != nil {
		return nil, fmt.Errorf("pgbouncer is %w: get your system's package of that name", ErrNotInstalled)
	}
	dir, err := os.MkdirTemp("", "mortise-pgbouncer-")
	if err != nil {
		return nil, err
	}
	b := &Bouncer{dir: dir}
	if err := b.start(ctx, program, database, settings); err != nil {
		return nil, errors.Join(err, b.Close())
	}
	return b, nil
}

func (b *Bouncer) start(ctx context.Context, program, database string, settings []string) error {
	server, badURL := pgconn.ParseConfig(database)
	as, noAccount := unprivileged()
	port, noPort := freePort()
	if err := errors.Join(badURL, noAccount, noPort); err != nil {
		return err
	}
	target := fmt.Sprintf("host=%s port=%d user=%s", server.Host, server.Port, server.User)
	for name, value := range map[string]string{"dbname": server.Database, "password": server.Password} {
		if value != "" {
			target += fmt.Sprintf(" %s='%s'", name, strings.ReplaceAll(value, "'", "''"))
		}
	}
	if path := server.RuntimeParams["search_path"]; path != "" {
		target += " connect_query='SET search_path = " + path + "'"
	}
	lines := append([]string{
		"[databases]", "pooled = " + target,
		"[pgbouncer]", "listen_addr = 127.0.0.1", fmt.Sprint("listen_port = ", port), "unix_socket_dir =",
		"auth_type = any", "pool_mode = transaction", "server_round_robin = 1", "max_client_conn = 400",
	}, settings...)
	config := filepath.Join(b.dir, "pgbouncer.ini")
	err := os.WriteFile(config, []byte(strings.Join(lines, "\n")+"\n"), 0o600)
	if as != nil {
		err = errors.Join(err, os.Chown(b.dir, as.uid, as.gid), os.Chown(config, as.uid, as.gid))
	}
	if err != nil {
		return err
	}
	b.URL = fmt.Sprintf("postgres://mortise@127.0.0.1:%d/pooled", port)
	b.process.log = filepath.Join(b.dir, "log")
	b.process.command = func() *exec.Cmd {
		cmd := exec.Command(program, config)
		cmd.Dir, cmd.SysProcAttr = b.dir, attributes(as, syscall.SIGKILL)
		return cmd
	}
	return b.process.start(ctx, accepts(b.URL))
}

// Close ends the pooler.
func (b *Bouncer) Close() error {
	b.process.end(os.Kill)
	return os.RemoveAll(b.dir)
}
