package jobs

import (
	"cmp"
	"context"
	"encoding/json"
	"math"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/schedule"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
)

// Settings say how the jobs of one type are handed out. A field that is zero is not set.
type Settings struct {
	Concurrency       int            `json:"concurrency,omitempty"`
	Key               string         `json:"key,omitempty"`
	ConcurrencyPerKey int            `json:"concurrencyPerKey,omitempty"`
	Rate              Rate           `json:"rate,omitzero"`
	Timeout           time.Duration  `json:"timeout,omitempty"`
	Retry             schedule.Retry `json:"retry,omitzero"`
	Paused            bool           `json:"paused,omitempty"`
}

// Rate lets Count jobs start in any span of Per.
type Rate struct {
	Count int           `json:"count"`
	Per   time.Duration `json:"per"`
}

const maxKeyExpression = 4096

// or fills what c does not set from other.
func (c Settings) or(other Settings) Settings {
	return Settings{
		Concurrency: cmp.Or(c.Concurrency, other.Concurrency), Key: cmp.Or(c.Key, other.Key),
		ConcurrencyPerKey: cmp.Or(c.ConcurrencyPerKey, other.ConcurrencyPerKey), Rate: cmp.Or(c.Rate, other.Rate),
		Timeout: cmp.Or(c.Timeout, other.Timeout), Retry: c.Retry.Or(other.Retry), Paused: c.Paused || other.Paused,
	}
}

// Check returns what is wrong with the settings, taken by themselves.
func (c Settings) Check(l limits.Limits) error {
	switch {
	case c.Concurrency < 0 || c.Concurrency > math.MaxInt32:
		return fault.New(fault.InvalidRequest, "concurrency is %d, and must be from 1 to %d", c.Concurrency, math.MaxInt32)
	case c.ConcurrencyPerKey < 0 || c.ConcurrencyPerKey > math.MaxInt32:
		return fault.New(fault.InvalidRequest, "concurrencyPerKey is %d, and must be from 1 to %d", c.ConcurrencyPerKey, math.MaxInt32)
	case c.Rate != Rate{} && (c.Rate.Count < 1 || c.Rate.Count > math.MaxInt32 || c.Rate.Per < time.Millisecond):
		return fault.New(fault.InvalidRequest, "the rate is %d per %v; it needs a count from 1 to %d, and a period of at least a millisecond", c.Rate.Count, c.Rate.Per, math.MaxInt32)
	case c.Timeout < 0:
		return fault.New(fault.InvalidRequest, "the timeout is negative")
	}
	if err := c.Retry.Check(); err != nil {
		return fault.New(fault.InvalidRequest, "in the retry policy, %w", err)
	}
	_, err := compileKey(c.Key, l)
	return cmp.Or(err, l.OptionalIdentifier("retry policy's error code", c.Retry.Error))
}

// CheckDeclared is Check for what a handler declares.
func (c Settings) CheckDeclared(l limits.Limits) error {
	if c.Paused {
		return fault.New(fault.InvalidRequest, "a handler cannot declare a pause; pause the job type instead")
	}
	return c.Check(l)
}

// compileKey returns nil for no key.
func compileKey(key string, l limits.Limits) (*feel.Expr, error) {
	source, isExpression := strings.CutPrefix(key, "=")
	switch {
	case key == "":
		return nil, nil
	case len(key) > maxKeyExpression:
		return nil, fault.New(fault.LimitExceeded, "the key has %d bytes, and the limit is %d", len(key), maxKeyExpression)
	case !isExpression:
		return nil, fault.New(fault.InvalidRequest, "the key %.60q is no expression; start it with =, as in =customer", key)
	}
	expr, err := feel.Compile(source, feel.Options{MaxDepth: l.Nesting})
	if err != nil {
		return nil, fault.New(fault.InvalidRequest, "the key %.60q is not valid FEEL: %v", key, err)
	}
	return expr, nil
}

// Layers are one tenant's own settings for a type. What an operator has Set goes
// before what a handler has Declared, field by field, so a restart undoes no change.
type Layers struct {
	Set      Settings `json:"set,omitzero"`
	Declared Settings `json:"declared,omitzero"`
}

func (l Layers) merged() Settings { return l.Set.or(l.Declared) }

// grouping is what the records of a type's jobs depend on.
func (c Settings) grouping() Settings {
	return Settings{Concurrency: min(c.Concurrency, 1), Key: c.Key, ConcurrencyPerKey: c.ConcurrencyPerKey}
}

// typeRecord holds a type's settings. Those of the shared tenant fill in what a tenant's own
// leave out. It is never deleted, so that Epoch never returns to an earlier value.
type typeRecord struct {
	store.Meta
	Type string `store:"type,key"`
	// Epoch is the revision at which the grouping last changed, or 0.
	Epoch int64  `store:"epoch"`
	Data  []byte `store:"settings"`
	// Salt and Ranked are set by jobs. See amend.go.
	Salt   []byte `store:"salt"`
	Ranked bool   `store:"ranked"`
	Layers
}

var typeRecords = store.Declare[typeRecord]("job_types")

func (t *typeRecord) decode() {
	if len(t.Data) > 0 && json.Unmarshal(t.Data, &t.Layers) != nil {
		// It may have held a limit. Setting the type writes it anew.
		t.Layers = Layers{Set: Settings{Paused: true}}
	}
}

// readType returns a tenant's own record of a type, and the shared tenant's. Neither is nil.
func readType(ctx context.Context, reader store.Reader, tenant, jobType string) (own, shared *typeRecord, err error) {
	found, err := typeRecords.Find(ctx, reader, store.Query{Where: []store.Cond{store.In("tenant", tenant, limits.SharedTenant), store.Eq("type", jobType)}})
	own, shared = &typeRecord{Meta: store.Meta{Tenant: tenant}, Type: jobType}, new(typeRecord)
	for _, rec := range found {
		rec.decode()
		if rec.Tenant == tenant {
			own = rec
		} else {
			shared = rec
		}
	}
	return own, shared, err
}

// ETag names what an operator has set.
func (l Layers) ETag() string {
	data, _ := json.Marshal(l.Set) // Check has refused what cannot be encoded
	return `"` + digest(data) + `"`
}

// SetType replaces what an operator has set for a type, if that has the ETag or none is given.
func SetType(ctx context.Context, r *step.Runner, tenant, jobType, etag string, c Settings) error {
	if err := c.Check(r.Limits); err != nil {
		return err
	}
	return changeType(ctx, r, tenant, jobType, etag, func(l *Layers) { l.Set = c })
}

// DeclareType replaces what handlers have declared for a type.
func DeclareType(ctx context.Context, r *step.Runner, tenant, jobType string, c Settings) error {
	if err := c.CheckDeclared(r.Limits); err != nil {
		return err
	}
	// Each start of a handler declares, and mostly what is stored already.
	if err := cmp.Or(r.Limits.Tenant(tenant), r.Limits.Identifier("job type", jobType)); err != nil {
		return err
	}
	if own, _, err := readType(ctx, r.Conn, tenant, jobType); err != nil || own.Declared == c {
		return err
	}
	return changeType(ctx, r, tenant, jobType, "", func(l *Layers) { l.Declared = c })
}

// PauseType begins or ends a type's pause, and leaves its other settings.
func PauseType(ctx context.Context, r *step.Runner, tenant, jobType string, paused bool) error {
	return changeType(ctx, r, tenant, jobType, "", func(l *Layers) { l.Set.Paused = paused })
}

// ResetType removes all of a tenant's settings for a type, declared ones too, if
// it has the ETag or none is given.
func ResetType(ctx context.Context, r *step.Runner, tenant, jobType, etag string) error {
	return changeType(ctx, r, tenant, jobType, etag, func(l *Layers) { *l = Layers{} })
}

// changeType returns once no node can hand out a job by the former settings.
func changeType(ctx context.Context, r *step.Runner, tenant, jobType, etag string, change func(*Layers)) error {
	if err := cmp.Or(r.Limits.Tenant(tenant), r.Limits.Identifier("job type", jobType)); err != nil {
		return err
	}
	if r.Conn.Lent() {
		return fault.New(fault.InvalidRequest, "a change to a job type cannot be part of a lent transaction")
	}
	_, err := idempotency.Update(ctx, r.Conn, tenant, func(b *store.Batch) (none struct{}, err error) {
		own, shared, err := readType(ctx, b, tenant, jobType)
		if err != nil {
			return none, err
		}
		before := own.Layers
		if etag != "" && etag != before.ETag() && `"`+etag+`"` != before.ETag() {
			return none, fault.New(fault.PreconditionFailed, "the settings of job type %q have changed since they were read; read them again", jobType)
		}
		change(&own.Layers)
		after := own.merged()
		if after.ConcurrencyPerKey != 0 && after.or(shared.merged()).Key == "" && after.ConcurrencyPerKey != before.merged().ConcurrencyPerKey {
			return none, fault.New(fault.InvalidRequest, "concurrencyPerKey needs a key, such as =customer")
		}
		if after.grouping() != before.merged().grouping() {
			own.Epoch = b.Rev()
		}
		if own.Layers != before {
			own.Data, err = json.Marshal(own.Layers)
			typeRecords.Save(b, own)
			step.RenewMarks(b)
			b.Notify(jobTopic(jobType))
		}
		return none, err
	})
	if err != nil {
		return err
	}
	r.ForgetPauses()
	// Also if nothing has changed: an earlier call may have failed after its commit.
	if err := r.DB.Barrier(ctx); err != nil || tenant == limits.SharedTenant {
		return err
	}
	u, err := rulesOf(ctx, r, r.Conn.Begin(), tenant, jobType)
	if err != nil {
		return err
	}
	return regroup(ctx, r, u)
}
