package testdb

import (
	"context"
	"encoding/hex"
	"errors"
	"regexp"
	"strings"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
)

var sessionID = regexp.MustCompile(`lsid: .*?([0-9a-f-]{36})`)

// abortTransactions aborts those that have locked a database. A process that a test has
// killed may leave one, and MongoDB would keep its locks until its time is up. Only the
// server's list of locks says which database a transaction uses.
func abortTransactions(ctx context.Context, client *mongo.Client, database string) error {
	var answer struct {
		Locks []struct {
			Resource string `bson:"resourceId"`
			Granted  []struct {
				Holder string `bson:"debugInfo"`
			}
		} `bson:"lockInfo"`
	}
	admin := client.Database("admin")
	err := admin.RunCommand(ctx, bson.M{"lockInfo": 1}).Decode(&answer)
	if _, refused := errors.AsType[mongo.CommandError](err); refused {
		return nil // mongos has no such list, and a user may lack the right to it; the caller then waits
	}
	var sessions bson.A
	for _, lock := range answer.Locks {
		if !strings.HasSuffix(lock.Resource, " "+database+"}") {
			continue
		}
		for _, grant := range lock.Granted {
			if match := sessionID.FindStringSubmatch(grant.Holder); match != nil {
				id, _ := hex.DecodeString(strings.ReplaceAll(match[1], "-", ""))
				sessions = append(sessions, bson.M{"id": bson.Binary{Subtype: bson.TypeBinaryUUID, Data: id}})
			}
		}
	}
	if len(sessions) == 0 { // an empty list would kill every session
		return err
	}
	return admin.RunCommand(ctx, bson.M{"killSessions": sessions}).Err()
}
