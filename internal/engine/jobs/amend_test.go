package jobs_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

func secretKeys(letters string) mortise.Option {
	var all [][]byte
	for _, letter := range []byte(letters) {
		all = append(all, bytes.Repeat([]byte{letter}, 32))
	}
	return mortise.WithSecretKeys(all...)
}

func markingCustomer(id string) []byte {
	marked := bp.XML(`<extensionElements><zeebe:properties><zeebe:property name="sensitiveVariables" value="customer"/></zeebe:properties></extensionElements>`)
	return bp.Process(id, marked, bp.Start("start"), bp.Service("a"), bp.Flow("start", "a"))
}

// confirms reports whether a dump confirms a guess at a key.
func confirms(n *Node, guess string) bool {
	sum := sha256.Sum256([]byte(guess))
	return len(Must(teststore.ReadDump(n.T.Context(), n.URL))(n.T).Holding(base64.RawURLEncoding.EncodeToString(sum[:15]))) > 0
}

func TestADumpConfirmsNoGuessAtASensitiveKey(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		n := NewCluster(t, url).Node(engine.Manual, secretKeys("a"))
		q := newQueue(n, perKey(1))
		n.Models(markingCustomer("marked"))
		q.add("x1")
		q.want("x1")
		Equal(t, confirms(n, "x"), true)
		n.Begin("marked", `{"name":"y1","customer":"y"}`)
		Equal(t, confirms(n, "y"), false)

		// The limit holds between sensitive and plain instances, and through a change of the key for secrets.
		n.Begin("marked", `{"name":"x2","customer":"x"}`)
		q.want("y1")
		Must(n.Node(engine.Manual, secretKeys("ba")).Engine.ReencryptSecrets(t.Context()))(t)
		Refused(t, Err(n.Node(engine.Manual).Start(t.Context(), "p", map[string]any{"customer": "y", "priority": 0})), mortise.ErrStoreUnavailable)
		q = q.on(n.Node(engine.Manual, secretKeys("b")))
		q.add("y2")
		q.want("")
		Equal(t, confirms(n, "x") || confirms(n, "y"), false)
		OK(t, q.CompleteJob(t.Context(), q.leases["x1"].Key, nil))
		q.want("x2")
	})
}

func TestANewKeyIsSaltedForTheJobsThatWait(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual, secretKeys("a"))
	q := newQueue(n, mortise.JobTypeSettings{})
	n.Models(markingCustomer("p"))
	q.add("x1 x2 y1")
	q.set(perKey(1))
	Equal(t, confirms(n, "x"), false)
	q.want("x1 y1")
}

func TestANodeThatHasMetNoPriorityAsksEveryShard(t *testing.T) {
	c := NewCluster(t, testdb.URL(t, testdb.SQLite))
	creator := c.Node(engine.Manual)
	creator.ActSharded()
	q := newQueue(creator, mortise.JobTypeSettings{})
	q.add("a b c d e f g h i j k l m n o p q r s t")
	for _, urgent := range []string{"x!", "y!", "z!"} {
		other := c.Node(engine.Manual)
		other.ActSharded()
		q.on(other).take(1) // so that it has the rules in its cache
		q.add(urgent)
		Equal(t, q.on(other).take(1), urgent)
	}
}

func TestAJobOfTheFirstReleaseHasTheDefaultPriority(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q := newQueue(n, mortise.JobTypeSettings{})
		q.add("old1 old2")
		OK(t, store.Update(t.Context(), n.DB, func(b *store.Batch) error {
			stored, err := jobs.Records.Find(t.Context(), b, store.Query{Where: []store.Cond{store.Tenant(n.Name())}})
			for _, job := range stored {
				job.Rank = 0
				jobs.Records.Replace(b, job)
			}
			return err
		}))
		q.add("new urgent!")
		Equal(t, q.take(1), "urgent!")
		Equal(t, q.take(3), "old1 old2 new")
	})
}

func TestATenantSeesOnlyItsOwnQueuesAndNoHostOfTheCluster(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	Must(mortise.Handle(n.Engine.Engine, "a", func(context.Context, struct{}) (struct{}, error) { return struct{}{}, nil }))(t)
	Equal(t, len(Must(n.JobTypes(t.Context(), mortise.Paging{}))(t).Items), 0)
	Must(n.PutJobType(t.Context(), "a", perKey(1)))(t)
	Equal(t, Must(n.JobTypes(t.Context(), mortise.Paging{}))(t).Items[0].Workers, []mortise.JobWorker{{Name: "local", Seen: n.Clock.Now()}})
}

func TestAMigrationThatMarksAKeySaltsIt(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual, secretKeys("a"))
	q := newQueue(n, perKey(1))
	q.add("x1 x2")
	n.Models(markingCustomer("p"))
	OK(t, n.Migrate(t.Context(), q.instances["x1"], mortise.Migration{}))
	q.want("x1")
	Equal(t, confirms(n, "x"), false)
}
