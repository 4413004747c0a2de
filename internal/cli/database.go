package cli

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

const defaultDatabase = "sqlite:mortise.db"

func databaseFlag(cmd *cobra.Command, initial string) *string {
	return cmd.Flags().String("db", initial, "the database's `URL`: sqlite:FILE, postgres://... or mongodb://...")
}

// opener is openCurrent for a command that ends by itself, or openStore for a server, which upgrades the database.
type opener func(ctx context.Context, url string, logger *slog.Logger) (mortise.Store, error)

// withEngine runs fn with an engine on the database, and then closes both.
func withEngine(ctx context.Context, open opener, url string, logger *slog.Logger, fn func(*mortise.Engine) error, options ...mortise.Option) error {
	store, err := open(ctx, url, logger)
	if err != nil {
		return err
	}
	defer store.Close()
	engine, err := mortise.New(ctx, store, append(options, mortise.WithLogger(logger))...)
	if err != nil {
		return err
	}
	defer engine.Close()
	return fn(engine)
}

// openCurrent refuses the database of an older release. An engine would upgrade it for good, and stop that release's nodes.
func openCurrent(ctx context.Context, url string, logger *slog.Logger) (mortise.Store, error) {
	store, err := openStore(ctx, url, logger)
	if err != nil {
		return nil, err
	}
	plan, err := mortise.PlanUpgrade(ctx, store)
	if err == nil && plan.From > 0 && plan.From < plan.To {
		err = fmt.Errorf(`the database has schema version %d, and this command needs version %d; use the older release's command, or run "mortise upgrade", after which older nodes can no longer write`, plan.From, plan.To)
	}
	if err != nil {
		_ = store.Close() // the first error says more
		return nil, err
	}
	return store, nil
}

// quietLogger is the logger of a command that ends by itself.
func quietLogger(cmd *cobra.Command) *slog.Logger {
	return slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: slog.LevelWarn}))
}

// requireDatabase keeps a command that only reads from creating a SQLite file.
func requireDatabase(url string) error {
	if path, isFile := strings.CutPrefix(url, "sqlite:"); isFile {
		path = strings.TrimPrefix(path, "//")
		if _, err := os.Stat(path); err != nil {
			return cannotRead(path, err)
		}
	}
	return nil
}
