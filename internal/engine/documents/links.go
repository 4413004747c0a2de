package documents

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/audit"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/document"
	"github.com/mortise-engine/mortise/internal/store"
)

const maxLinkTime = 7 * 24 * time.Hour

// Link returns a token that opens one document for a time. It is signed with the document's
// own key, so that only an audit entry is stored for it, and it ends with the document.
func Link(ctx context.Context, r *step.Runner, tenant, id string, ttl time.Duration) (string, time.Time, error) {
	switch {
	case auth.PersonOf(ctx).IsClerk():
		return "", time.Time{}, fault.New(fault.Forbidden, "a clerk cannot make links to documents")
	case ttl <= 0 || ttl > maxLinkTime:
		return "", time.Time{}, fault.New(fault.InvalidRequest, "a link's time to live is %v, and must be above 0 and at most 7 days", ttl)
	}
	d, err := Get(ctx, r, tenant, id, nil)
	if err != nil {
		return "", time.Time{}, err
	}
	expires := step.MillisUp(r.Clock().Add(ttl))
	if d.Expires != 0 {
		expires = min(expires, d.Expires)
	}
	end := time.UnixMilli(expires).UTC()
	err = store.Update(ctx, r.Conn, func(b *store.Batch) error {
		audit.Record(ctx, b, tenant, linkEnd(end))
		return nil
	})
	if err != nil {
		return "", time.Time{}, err
	}
	return tokenFor(d, expires), end, nil
}

// linkEnd is what the audit trail says of a link. The token is a credential, and stays out of it.
type linkEnd time.Time

func (e linkEnd) AuditName() string { return "until " + time.Time(e).Format(time.RFC3339) }

func tokenFor(d *document.Document, expires int64) string {
	mac := hmac.New(sha256.New, []byte(d.LinkKey))
	fmt.Fprint(mac, expires)
	return fmt.Sprintf("%d.%x", expires, mac.Sum(nil))
}

// GetLinked returns the document that a token opens. Its refusal does not tell whether the document exists.
func GetLinked(ctx context.Context, r *step.Runner, tenant, id, token string) (*document.Document, error) {
	refusal := fault.New(fault.NotFound, "the link is wrong or has expired, or its document was deleted")
	text, _, _ := strings.Cut(token, ".")
	expires, err := strconv.ParseInt(text, 10, 64)
	if cmp.Or(err, r.Limits.RunningTenant(tenant), r.Limits.Identifier("document id", id)) != nil || expires <= r.Clock().UnixMilli() {
		return nil, refusal
	}
	d, err := document.Get(ctx, r.Conn, tenant, id, r.Clock())
	if errors.Is(err, fault.NotFound) || err == nil && !hmac.Equal([]byte(token), []byte(tokenFor(d, expires))) {
		return nil, refusal
	}
	return d, err
}
