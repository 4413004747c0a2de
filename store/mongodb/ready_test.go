package mongodb

import (
	"strings"
	"testing"

	"go.mongodb.org/mongo-driver/v2/bson"

	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/storetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestANodeThatCannotWriteIsNotReady(t *testing.T) {
	t.Parallel()
	set := testdb.StartReplicaSet(t, 1)
	for name, code := range map[string]int{"OutOfDiskSpace": 14031, "UserWritesBlocked": 371, "NotWritablePrimary": 10107} {
		t.Run(name, func(t *testing.T) {
			failPoint := func(mode string) func() {
				return func() {
					data := bson.M{"failCommands": bson.A{"insert", "update", "bulkWrite"}, "errorCode": code}
					_, err := set.Members[0].Run(t.Context(), bson.D{{Key: "configureFailPoint", Value: "failCommand"}, {Key: "mode", Value: mode}, {Key: "data", Value: data}})
					must(t, err)
				}
			}
			storetest.RunReadiness(t, commit.Unwrap(open(t, set.URL)), 1, failPoint("alwaysOn"), failPoint("off"))
		})
	}
}

func TestAReplicaSetThatIsNotInitiatedIsCalledThat(t *testing.T) {
	t.Parallel()
	set := testdb.StartUninitiated(t)
	plain := "mongodb://" + set.Members[0].Address + "/mortise?"
	for _, url := range []string{set.URL + "&", plain, plain + "directConnection=true&"} {
		_, err := Open(t.Context(), url+"serverSelectionTimeoutMS=1500")
		if err == nil || !strings.Contains(err.Error(), "is not initiated") || strings.Contains(err.Error(), "standalone") {
			t.Errorf("%s: got %v", url, err)
		}
	}
	must(t, set.Initiate(t.Context()))
	open(t, set.URL)
}
