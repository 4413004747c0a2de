package jobs

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/store"
)

// If a type has a key, its new jobs wait in their key's queue, and workers take turns among
// the keys that may have a job for them. So a blocked key costs nothing, however long its queue.
//
// A job gets one of its key's permits with its first lease, and keeps it until it ends. From
// then on it is in the type's queue like any other, for retries and lost leases. The permit is
// a value in the job's own record, so none can leak. An activation counts a key's permits, and
// gives out more only in a batch that rewrites the key's record.

// keyQueue is the record of a key that has jobs.
//
// Whoever adds a job or frees a permit must get the key looked at again. Rewriting the record
// for that would let only one of them commit in each flush. So where the flags allow it they
// only check the record, which keeps its revision. An activation may then miss their change. It
// therefore clears the flag, and leaves the key in turn for a second look, which sees it.
type keyQueue struct {
	store.Meta
	Type string `store:"type,key"`
	Hash string `store:"hash,key,partition"`
	// Rank is that of the key's next job, as far as it is known.
	Rank int64 `store:"rank"`
	// Turn orders the keys that may have a job to hand out. It is 0 for the others.
	Turn int64 `store:"turn"`
	// Full says that the last look found no permit free.
	Full bool `store:"full"`
	// QuietJoins lets a new job only check the record, and QuietExits one that frees a permit.
	QuietJoins bool `store:"quiet_joins"`
	QuietExits bool `store:"quiet_exits"`
	// Only is the job that made the record, until another joins.
	Only int64 `store:"only"`
}

var keyRecords = store.Declare[keyQueue]("job_keys", store.On("type", "tenant", "rank", "turn").Where("turn"))

// keyQueues holds the records that one batch has read or written, with nil for those that are absent.
type keyQueues map[[2]string]*keyQueue

func (qs *keyQueues) get(ctx context.Context, b *store.Batch, job *Job) (q *keyQueue, err error) {
	q, known := (*qs)[[2]string{job.Type, job.KeyHash}]
	if !known {
		q, err = keyRecords.Get(ctx, b, job.Tenant, job.Type, job.KeyHash)
		if err == nil {
			qs.set(job, q)
		}
	}
	return q, err
}

func (qs *keyQueues) set(job *Job, q *keyQueue) {
	if *qs == nil {
		*qs = keyQueues{}
	}
	(*qs)[[2]string{job.Type, job.KeyHash}] = q
}

func (qs *keyQueues) create(b *store.Batch, job *Job, turn, only int64) {
	q := &keyQueue{Meta: store.Meta{Tenant: job.Tenant}, Type: job.Type, Hash: job.KeyHash, Rank: rankOf(job.Priority), Turn: turn, Only: only}
	keyRecords.Insert(b, q)
	qs.set(job, q)
}

func (qs *keyQueues) drop(b *store.Batch, job *Job, q *keyQueue) {
	keyRecords.Delete(b, q)
	qs.set(job, nil)
}

// join makes sure that a job which has begun to wait in its key's queue is found.
// The caller announces it.
func (qs *keyQueues) join(ctx context.Context, b *store.Batch, job *Job, turn int64) error {
	q, err := qs.get(ctx, b, job)
	rank := rankOf(job.Priority)
	switch {
	case err != nil:
		return err
	case q == nil:
		qs.create(b, job, turn, job.Key)
	case q.QuietJoins && q.Rank <= rank:
		keyRecords.Check(b, q)
	default:
		if q.Turn == 0 && !q.Full {
			q.Turn = turn
		}
		q.Rank, q.QuietJoins, q.Only = min(q.Rank, rank), true, 0
		keyRecords.Replace(b, q)
	}
	return nil
}

// wake has a job's key looked at again, because its permits have changed.
func (qs *keyQueues) wake(ctx context.Context, b *store.Batch, job *Job, turn int64) error {
	q, err := qs.get(ctx, b, job)
	switch {
	case err != nil:
		return err
	case q == nil:
		qs.create(b, job, turn, 0)
	case q.QuietExits:
		keyRecords.Check(b, q)
	default:
		q.QuietExits = q.Turn != 0
		if q.Turn == 0 {
			q.Turn = turn
		}
		q.Full, q.Only = false, 0
		keyRecords.Replace(b, q)
	}
	b.Notify(jobTopic(job.Type))
	return nil
}

// leaveKey follows the end of a job that has a key. The last one deletes the key's record.
func leaveKey(s *step.Step, job *Job) error {
	qs := &step.Local[stepState](s).keys
	q, err := qs.get(s.Ctx, s.Batch, job)
	last := q != nil && q.Only == job.Key
	if q != nil && !last && !q.QuietJoins && !q.QuietExits {
		var others []*Job
		others, err = Records.Find(s.Ctx, s.Batch, store.Query{Where: q.jobs(store.Lt("position", positionAside)), Order: store.Asc("position", "arrival"), Limit: 2})
		last = !slices.ContainsFunc(others, func(other *Job) bool { return other.Key != job.Key })
	}
	switch {
	case err != nil:
		return err
	case last:
		qs.drop(s.Batch, job, q)
	case job.hasPermit():
		return qs.wake(s.Ctx, s.Batch, job, s.Arrival(s.Now))
	}
	return nil
}

// jobs selects those of the key.
func (q *keyQueue) jobs(more ...store.Cond) []store.Cond {
	return append(queueName{q.Tenant, q.Type}.where(store.Eq("key_hash", q.Hash), store.Set("position")), more...)
}

// hashOf returns the name of a job's key, which is stored in place of the user's value. The jobs
// for which the expression fails, or gives null, share one key, so that a mistake lifts no limit.
func (u *rules) hashOf(ctx context.Context, r *step.Runner, b *store.Batch, in *step.Instance, id interpreter.ID, env interpreter.Env, budgets feel.Budgets) (string, error) {
	if u.saltError != nil {
		return "", u.saltError
	}
	if u.lacksSalt(in) { // the regrouping that follows gives the job its key
		return u.keyPrefix, u.addSalt(ctx, r, b)
	}
	variables, err := in.Interpreter.NamedVariables(id, u.key.Reads(), env)
	if errors.Is(err, fault.NotFound) { // the job ends within the step that makes it
		return u.keyPrefix, nil
	} else if err != nil {
		return "", err
	}
	value, _ := u.key.Eval(feel.Env{Vars: variables, Globals: env.Globals, Now: env.Now, Budgets: budgets})
	if err := env.Globals.Err(); err != nil {
		return "", err
	}
	switch value := value.(type) {
	case nil:
		return u.keyPrefix, nil
	case string:
		return u.keyPrefix + u.keyDigest([]byte(value)), nil
	case feel.Number: // as in a correlation key, 42.0 is "42"
		return u.keyPrefix + u.keyDigest([]byte(value.String())), nil
	}
	return u.keyPrefix + u.keyDigest(feel.AppendJSON(nil, value)), nil
}

func (u *rules) keyDigest(data []byte) string {
	if u.salt != nil {
		data = slices.Concat(u.salt, data)
	}
	return digest(data)
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return base64.RawURLEncoding.EncodeToString(sum[:15])
}
