package postgres

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/puddle/v2"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// The SQLSTATE codes that the driver tells apart.
const (
	serializationFailure  = "40001"
	deadlockDetected      = "40P01"
	lockNotAvailable      = "55P03"
	readOnlyTransaction   = "25006" // the server has become a standby
	idleTooLong           = "25P03"
	insufficientPrivilege = "42501"
)

// classify says whether err is a busy record, an outage, or neither.
func classify(err error) error {
	if err == nil {
		return nil
	}
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	_, network := errors.AsType[net.Error](err)
	server, answered := errors.AsType[*pgconn.PgError](err)
	switch {
	case connecting:
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return err
	case answered && slices.Contains([]string{serializationFailure, deadlockDetected, lockNotAvailable}, server.Code):
		return fmt.Errorf("%w: %w", store.ErrBusy, err)
	case answered:
		// The classes are connection trouble, a lack of resources, and a shutdown.
		if !slices.Contains([]string{"08", "53", "57"}, server.Code[:2]) && server.Code != readOnlyTransaction && server.Code != idleTooLong {
			return err
		}
	case !network && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) && !errors.Is(err, pgconn.ErrConnClosed) && !errors.Is(err, puddle.ErrClosedPool):
		return err
	}
	// A failed connection lists each attempt on a line of its own.
	return fault.New(fault.StoreUnavailable, "PostgreSQL is unavailable: %w", oneLine{err})
}

type oneLine struct{ error }

func (e oneLine) Error() string { return strings.Join(strings.Fields(e.error.Error()), " ") }
func (e oneLine) Unwrap() error { return e.error }

// classifyCommit trusts only an ordinary error from the server to mean that
// nothing was written. Class 08 may be a pooler's, which has lost the server.
func classifyCommit(err error) error {
	server, answered := errors.AsType[*pgconn.PgError](err)
	if err == nil || errors.Is(err, pgx.ErrTxCommitRollback) || answered && server.SeverityUnlocalized == "ERROR" && !strings.HasPrefix(server.Code, "08") {
		return classify(err)
	}
	return fault.New(fault.CommitUnknown, "the connection to PostgreSQL broke during a commit: %w", err)
}
