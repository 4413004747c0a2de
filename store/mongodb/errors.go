package mongodb

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/x/mongo/driver/description"
	"go.mongodb.org/mongo-driver/v2/x/mongo/driver/topology"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// The server's error codes, under its own names.
const (
	hostUnreachable                    = 6
	hostNotFound                       = 7
	unauthorized                       = 13
	indexNotFound                      = 27
	networkTimeout                     = 89
	shutdownInProgress                 = 91
	writeConflict                      = 112
	failedToSatisfyReadPreference      = 133
	readConcernMajorityNotAvailableYet = 134
	staleEpoch                         = 150
	primarySteppedDown                 = 189
	networkInterfaceExceededTimeLimit  = 202
	snapshotTooOld                     = 239
	snapshotUnavailable                = 246
	staleDbVersion                     = 249
	staleChunkHistory                  = 250
	noSuchTransaction                  = 251
	exceededTimeLimit                  = 262
	migrationConflict                  = 272
	shardCannotRefreshDueToLocksHeld   = 343
	userWritesBlocked                  = 371
	socketException                    = 9001
	notWritablePrimary                 = 10107
	duplicateKey                       = 11000
	interruptedAtShutdown              = 11600
	interruptedDueToReplStateChange    = 11602
	staleConfig                        = 13388
	notPrimaryNoSecondaryOk            = 13435
	notPrimaryOrSecondary              = 13436
	outOfDiskSpace                     = 14031
)

// isOutage reports whether a server is unreachable, shutting down or not the primary.
func isOutage(server mongo.ServerError) bool {
	return slices.ContainsFunc([]int{
		hostUnreachable, hostNotFound, networkTimeout, networkInterfaceExceededTimeLimit, socketException, exceededTimeLimit,
		shutdownInProgress, interruptedAtShutdown,
		failedToSatisfyReadPreference, readConcernMajorityNotAvailableYet, primarySteppedDown, notWritablePrimary,
		interruptedDueToReplStateChange, notPrimaryNoSecondaryOk, notPrimaryOrSecondary,
	}, server.HasErrorCode)
}

// isMove reports whether a transaction failed because a chunk moved, or had to wait for
// a move. Nothing was written, and the next attempt is routed anew.
func isMove(server mongo.ServerError) bool {
	return slices.ContainsFunc([]int{
		lockTimeout, migrationConflict, shardCannotRefreshDueToLocksHeld, snapshotTooOld, snapshotUnavailable,
		staleChunkHistory, staleConfig, staleDbVersion, staleEpoch,
	}, server.HasErrorCode)
}

func errNotInitiated() error {
	return fault.New(fault.StoreUnavailable, "MongoDB's replica set is not initiated, or this server is not a member of it; run rs.initiate() once, or check the address")
}

// onlyUnconfigured reports whether every server that the client knows of waits for
// a replica set's configuration.
func onlyUnconfigured(servers []description.Server) bool {
	return len(servers) > 0 && !slices.ContainsFunc(servers, func(s description.Server) bool { return s.Kind != description.ServerKindRSGhost })
}

// classify says whether err is a busy record, an outage, or neither. The label
// TransientTransactionError does not mean a conflict: an outage has it too.
func classify(ctx context.Context, err error) error {
	if err == nil {
		return nil
	}
	// The client may give up just before the caller's deadline. That is no outage.
	if deadline, ok := ctx.Deadline(); ok && mongo.IsTimeout(err) && time.Until(deadline) < time.Second {
		<-ctx.Done()
	}
	server, answered := errors.AsType[mongo.ServerError](err)
	selection, unselected := errors.AsType[topology.ServerSelectionError](err)
	_, unconnected := errors.AsType[topology.ConnectionError](err)
	switch {
	case ctx.Err() != nil:
		return fmt.Errorf("%w: %s", ctx.Err(), err.Error())
	case answered && (server.HasErrorCode(writeConflict) || isMove(server)):
		return fmt.Errorf("%w: %w", store.ErrBusy, err)
	case unselected && onlyUnconfigured(selection.Desc.Servers):
		return errNotInitiated()
	case answered && (server.HasErrorCode(outOfDiskSpace) || server.HasErrorCode(userWritesBlocked)):
		return fault.New(fault.StoreUnavailable, "MongoDB takes no writes: %w", err)
	case unselected: // its own message describes the whole topology
		return fault.New(fault.StoreUnavailable, "MongoDB is unavailable: no primary answered in time; check the address and the replica set")
	case unconnected, mongo.IsNetworkError(err), mongo.IsTimeout(err), errors.Is(err, mongo.ErrClientDisconnected),
		answered && (isOutage(server) || server.HasErrorLabel("TransientTransactionError")):
		return fault.New(fault.StoreUnavailable, "MongoDB is unavailable: %w", err)
	}
	return err
}

// classifyCommit trusts only the server's own refusal to mean that nothing was written.
func classifyCommit(err error) error {
	if err == nil {
		return nil
	}
	refusal, refused := errors.AsType[mongo.CommandError](err)
	if refused && refusal.Code != 0 && !isOutage(refusal) && !refusal.HasErrorLabel("UnknownTransactionCommitResult") && !mongo.IsTimeout(err) {
		return classify(context.Background(), err)
	}
	return fault.New(fault.CommitUnknown, "MongoDB did not confirm a commit: %w", err)
}
