// Package documents decides who may upload, read and delete a document, and how long it lasts.
package documents

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"mime"
	"strings"
	"time"
	"unicode"

	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/form"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/document"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// forSubmission is how long an upload for a form waits to be submitted. It outlasts a draft in Studio.
	forSubmission = 31 * 24 * time.Hour
	maxNameBytes  = 1024
)

// Upload describes a new document. At most one of its last four fields is set.
type Upload struct {
	Name, ContentType string
	// Expires, unless it is zero, ends the document at that time, even if it has an instance.
	Expires  time.Time
	Instance int64
	TTL      time.Duration
	// Task and Process name the form that the document will be submitted with.
	Task    int64
	Process string
}

// Store stores a document.
func Store(ctx context.Context, r *step.Runner, tenant string, u Upload, content io.Reader) (*document.Document, error) {
	if err := u.prepare(ctx, r, tenant); err != nil {
		return nil, err
	}
	written, err := document.Write(ctx, r.Conn, document.Document{Meta: store.Meta{Tenant: tenant}}, content, r.Clock())
	if err != nil {
		return nil, err
	}
	return u.finish(ctx, r, written)
}

// Stage stores content whose description comes later. The caller passes the result to [Save] or document.Discard.
func Stage(ctx context.Context, r *step.Runner, tenant string, content io.Reader) (*document.Document, error) {
	if err := new(Upload).prepare(ctx, r, tenant); err != nil {
		return nil, err
	}
	return document.Write(ctx, r.Conn, document.Document{Meta: store.Meta{Tenant: tenant}}, content, r.Clock())
}

// Save makes staged content a document, or else discards it.
func Save(ctx context.Context, r *step.Runner, u Upload, staged document.Document) (*document.Document, error) {
	if err := u.prepare(ctx, r, staged.Tenant); err != nil {
		document.Discard(ctx, r.Conn, &staged)
		return nil, err
	}
	return u.finish(ctx, r, &staged)
}

// prepare fills in the defaults, and checks all that does not depend on the content.
func (u *Upload) prepare(ctx context.Context, r *step.Runner, tenant string) error {
	u.Name, u.ContentType = cmp.Or(u.Name, "document"), cmp.Or(u.ContentType, "application/octet-stream")
	if err := cmp.Or(r.Limits.RunningTenant(tenant), auth.PersonOf(ctx).Check(r.Limits), u.check()); err != nil {
		return err
	}
	if !u.Expires.IsZero() && !u.Expires.After(r.Clock()) {
		return fault.New(fault.InvalidRequest, "the document's time to expire, %s, has passed", u.Expires.Format(time.RFC3339))
	}
	return u.checkTarget(ctx, r, tenant)
}

// finish describes and saves written content, or else discards it.
func (u Upload) finish(ctx context.Context, r *step.Runner, written *document.Document) (*document.Document, error) {
	written.Name, written.ContentType = u.Name, u.ContentType
	written.Pending = u.Task != 0 || u.Process != ""
	if person := auth.PersonOf(ctx); person != nil {
		written.Person = person.Name
	}
	id, err := u.save(ctx, r, written)
	if err == nil && id == written.ID {
		return written, nil
	}
	document.Discard(ctx, r.Conn, written)
	if err != nil {
		return nil, err
	}
	// An earlier call had the same idempotency key.
	earlier, err := document.Get(ctx, r.Conn, written.Tenant, id, r.Clock())
	if err == nil && earlier.Hash != written.Hash {
		return nil, fault.New(fault.InvalidRequest, "the idempotency key %q was used for other content; give each request a key of its own", idempotency.KeyOf(ctx))
	}
	return earlier, err
}

func (u Upload) check() error {
	targets := 0
	for _, isSet := range []bool{u.Instance != 0, u.TTL != 0, u.Task != 0, u.Process != ""} {
		if isSet {
			targets++
		}
	}
	_, _, badType := mime.ParseMediaType(u.ContentType)
	switch {
	case len(u.Name) > maxNameBytes || len(u.ContentType) > maxNameBytes:
		return fault.New(fault.LimitExceeded, "a document's name and its content type may have %d bytes each", maxNameBytes)
	case !isPrintable(u.Name):
		return fault.New(fault.InvalidRequest, "the document's name is %.80q, and must be text without control characters", u.Name)
	case badType != nil || !isPrintable(u.ContentType):
		return fault.New(fault.InvalidRequest, "the document's content type %.80q is not a media type such as application/pdf", u.ContentType)
	case targets > 1:
		return fault.New(fault.InvalidRequest, "a document has at most one of an instance, a task, a process and a time to live")
	case u.TTL < 0:
		return fault.New(fault.InvalidRequest, "the document's time to live is negative")
	}
	return nil
}

func isPrintable(text string) bool {
	return strings.ToValidUTF8(text, "") == text && !strings.ContainsFunc(text, unicode.IsControl)
}

// checkTarget refuses an upload that could not be used, before any of it is read.
func (u Upload) checkTarget(ctx context.Context, r *step.Runner, tenant string) error {
	var schema []byte
	switch {
	case u.Task != 0:
		found, err := tasks.FormToFill(ctx, r, tenant, u.Task)
		if err != nil {
			return err
		}
		schema = found.Schema
	case u.Process != "":
		found, err := instances.StartForm(ctx, r, tenant, u.Process)
		if found == nil {
			return cmp.Or(err, error(fault.New(fault.NotFound, "process %q has no start form", u.Process)))
		}
		schema = found.Schema
	case auth.PersonOf(ctx).IsClerk():
		return fault.New(fault.Forbidden, "a clerk uploads documents only for a form")
	case u.Instance != 0:
		_, err := r.ReadRecord(ctx, tenant, u.Instance)
		return err
	default:
		return nil
	}
	parsed, err := form.Parse(schema)
	if err == nil && !parsed.TakesFiles() {
		return fault.New(fault.InvalidRequest, "the form has no file picker")
	}
	return err
}

// save makes a written document readable. It returns its id, or that of an earlier call with the same idempotency key.
func (u Upload) save(ctx context.Context, r *step.Runner, written *document.Document) (string, error) {
	if written.Pending {
		u.TTL = forSubmission
	}
	var expires int64
	if u.TTL > 0 {
		expires = step.MillisUp(r.Clock().Add(u.TTL))
	}
	if !u.Expires.IsZero() {
		expires = step.MillisUp(u.Expires)
	}
	// An upload for a task is its instance's from the start, so that an erasure finds it.
	owner := cmp.Or(u.Instance, u.Task)
	if owner == 0 {
		return idempotency.Update(ctx, r.Conn, written.Tenant, func(b *store.Batch) (string, error) {
			d := *written
			d.Expires = expires
			d.Save(b)
			return d.ID, nil
		})
	}
	at, err := r.Locate(ctx, written.Tenant, "instance", owner)
	if err != nil {
		return "", err
	}
	// Only an active instance is sure not to be deleted before the document is its own.
	return step.Request(ctx, r, written.Tenant, at.Root, func(s *step.Step) (string, error) {
		in, err := s.Load(at.Instance)
		if err != nil {
			return "", err
		}
		if in.State != step.Active {
			return "", fault.New(fault.NotFound, "instance %d is not active: it is %s", in.Key, in.State)
		}
		in.Unverified = true
		d := *written
		d.Instance, d.Expires = in.Root, expires
		d.Save(s.Batch)
		return d.ID, nil
	})
}

// Get returns a document that the person of ctx may read. A clerk may read what they have
// uploaded and not yet submitted. Given the variables of a task, they may also read what those
// refer to, and their own uploads, which a listener's denial leaves in the form.
func Get(ctx context.Context, r *step.Runner, tenant, id string, visible []byte) (*document.Document, error) {
	person := auth.PersonOf(ctx)
	if err := cmp.Or(r.Limits.RunningTenant(tenant), r.Limits.Identifier("document id", id), person.Check(r.Limits)); err != nil {
		return nil, err
	}
	d, err := document.Get(ctx, r.Conn, tenant, id, r.Clock())
	if err != nil || !person.IsClerk() || d.Person == person.Name && (d.Pending || d.Instance == 0 || visible != nil) {
		return d, err
	}
	// Variables are compact JSON, in whose strings a quotation mark is escaped. So no typed text matches.
	if !bytes.Contains(visible, fmt.Appendf(nil, `"documentId":%q`, d.ID)) {
		return nil, document.NotFound(id)
	}
	return d, nil
}

// GetFor returns a document that an instance may read: one of its own outermost instance, or
// one that belongs to no instance and does not wait in a form.
func GetFor(ctx context.Context, r *step.Runner, tenant string, instance int64, id string) (*document.Document, error) {
	if r.Limits.Identifier("document id", id) != nil {
		return nil, document.NotFound(id)
	}
	at, err := r.Locate(ctx, tenant, "instance", instance)
	if err != nil {
		return nil, err
	}
	d, err := document.Get(ctx, r.Conn, tenant, id, r.Clock())
	if err == nil && (d.Pending || d.Instance != 0 && d.Instance != at.Root) {
		return nil, document.NotFound(id)
	}
	return d, err
}

// Delete deletes a document with its content.
func Delete(ctx context.Context, r *step.Runner, tenant, id string) error {
	if auth.PersonOf(ctx).IsClerk() {
		return fault.New(fault.Forbidden, "a clerk cannot delete documents")
	}
	if err := cmp.Or(r.Limits.RunningTenant(tenant), r.Limits.Identifier("document id", id)); err != nil {
		return err
	}
	_, err := idempotency.Update(ctx, r.Conn, tenant, func(b *store.Batch) (struct{}, error) {
		d, err := document.Get(ctx, b, tenant, id, r.Clock())
		if err == nil {
			d.Withdraw(b)
		}
		return struct{}{}, err
	})
	if err == nil {
		document.Discard(ctx, r.Conn, &document.Document{Meta: store.Meta{Tenant: tenant}, ID: id})
	}
	return err
}
