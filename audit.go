package mortise

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/service/audit"
	"github.com/mortise-engine/mortise/internal/store"
)

// AuditInfo says who makes a call, and what for. See [WithAudit].
// Each text is cut at 1,024 bytes.
type AuditInfo struct {
	Actor string `json:"actor"`
	// Credential is how the actor signed in, as in a [Caller].
	Credential string `json:"credential,omitempty"`
	// Action and Target are an operation's id and its path, for a call over HTTP.
	Action string `json:"action"`
	Target string `json:"target,omitempty"`
}

// WithAudit returns a context in which each writing call adds an entry to the
// audit trail, in the same commit as its change. A call that fails adds none. The
// HTTP API does this for its callers; other calls in Go leave no entry.
func WithAudit(ctx context.Context, a AuditInfo) context.Context {
	return audit.With(ctx, audit.Act(a))
}

// AuditEntry is one change.
type AuditEntry struct {
	Time time.Time `json:"time"`
	// Tenant is empty for a change to the cluster.
	Tenant string `json:"tenant,omitempty"`
	AuditInfo
	// Result names what the call made, such as the key of a new instance.
	Result string `json:"result,omitempty"`
	// Detail says more of some calls: what a bulk operation does and to which instances, or a key's name and role.
	Detail string `json:"detail,omitempty"`
}

// AuditFilter selects entries. A field that is zero selects all.
type AuditFilter struct {
	// Tenant is for [Engine.Audit]. A tenant always reads its own.
	Tenant, Actor, Action string
	// Target selects the targets that start with it.
	Target string
	// Since is inclusive, and Until is not.
	Since, Until time.Time
}

// Audit lists the changes to this tenant, newest first.
func (t *Tenant) Audit(ctx context.Context, f AuditFilter, p Paging) (Page[AuditEntry], error) {
	f.Tenant = t.name
	return t.engine.audit(ctx, t.conn, f, p)
}

// Audit lists the changes to the cluster and to all tenants, newest first. It is
// an administrator's call.
func (e *Engine) Audit(ctx context.Context, f AuditFilter, p Paging) (Page[AuditEntry], error) {
	return e.audit(ctx, e.db, f, p)
}

func (e *Engine) audit(ctx context.Context, r store.Reader, f AuditFilter, p Paging) (Page[AuditEntry], error) {
	if f.Tenant != "" {
		if err := e.settings.Limits.Tenant(f.Tenant); err != nil {
			return Page[AuditEntry]{}, err
		}
	}
	entries, next, err := audit.List(ctx, r, audit.Filter(f), p.Limit, p.Cursor)
	return pageOf(entries, next, err, func(e *audit.Entry) AuditEntry {
		return AuditEntry{Time: time.UnixMicro(e.At).UTC(), Tenant: e.Tenant, AuditInfo: AuditInfo(e.Act), Result: e.Result, Detail: e.Detail}
	})
}
