package cli

import (
	"context"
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

// withEngine runs fn on an engine of its own, and closes that and its database.
func withEngine(ctx context.Context, url string, logger *slog.Logger, fn func(*mortise.Engine) error, options ...mortise.Option) error {
	store, err := openStore(ctx, url, logger)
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
