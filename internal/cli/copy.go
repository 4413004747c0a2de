package cli

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func backupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "backup FILE", Short: "Copy a SQLite database to a new file, while it is in use",
		Long: `Copy a SQLite database to a new file, while it is in use. The file appears only
when it is complete. To restore it, stop every server, and serve the file.`,
		Example: "  mortise backup --db sqlite:mortise.db monday.db",
		Args:    arguments,
	}
	url := databaseFlag(cmd, defaultDatabase)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case strings.HasPrefix(*url, "postgres"):
			return errors.New("backup is for SQLite; back up PostgreSQL with pg_dump")
		case strings.HasPrefix(*url, "mongodb"):
			return errors.New("backup is for SQLite; back up MongoDB with mongodump --oplog")
		}
		if err := requireDatabase(*url); err != nil {
			return err
		}
		db, err := openStore(cmd.Context(), *url, quietLogger(cmd))
		if err != nil {
			return err
		}
		defer db.Close()
		if err := db.(*sqlite.Store).Backup(cmd.Context(), args[0]); err != nil {
			return err
		}
		return table{{"backed up to " + args[0]}}.print(cmd.OutOrStdout())
	}
	return cmd
}

func copyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "copy", Short: "Copy everything to an empty database of any kind, and verify it",
		Long: `Copy everything to an empty database of any kind, and verify it. Running instances
go on there. Your own tables and columns are not copied.

Stop every server first. The source is only read. No server starts on a copy that
did not finish; run the command again.`,
		Example: "  mortise copy --from sqlite:mortise.db --to postgres://mortise@db/mortise",
		Args:    arguments,
	}
	from := cmd.Flags().String("from", "", "the `URL` of the database to read")
	to := cmd.Flags().String("to", "", "the `URL` of the empty database to fill")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *from == "" || *to == "" {
			return usagef("name both databases, with --from and --to")
		}
		if err := requireDatabase(*from); err != nil {
			return err
		}
		ctx, logger := cmd.Context(), quietLogger(cmd)
		source, err := openStore(ctx, *from, logger)
		if err != nil {
			return fmt.Errorf("--from: %w", err)
		}
		defer source.Close()
		target, err := openStore(ctx, *to, logger)
		if err != nil {
			return fmt.Errorf("--to: %w", err)
		}
		defer target.Close()

		var (
			stage string
			shown time.Time
		)
		records, err := mortise.Copy(ctx, source, target, func(p mortise.CopyProgress) {
			if p.Stage != stage || time.Since(shown) >= 2*time.Second {
				stage, shown = p.Stage, time.Now()
				fmt.Fprintf(cmd.ErrOrStderr(), "%s: %d of %d records\n", p.Stage, p.Done, p.Total)
			}
		})
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "copied and verified %d records; your own tables were not copied\n", records)
		return err
	}
	return cmd
}
