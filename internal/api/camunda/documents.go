package camunda

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// storeID is the storeId of every reference. Camunda's documents have no tenant, so a
// request may name one after a colon.
const storeID = "mortise"

// tenantOfStore returns the tenant that a storeId names, or "".
func tenantOfStore(id string) (string, error) {
	store, tenant, _ := strings.Cut(id, ":")
	if id != "" && store != storeID {
		return "", invalid("there is no document store %.80q; leave storeId out, or give %s or %[2]s:TENANT", id, storeID)
	}
	return tenant, nil
}

// tenantForUpload is the named tenant, or else the default one, or else the only one in which the caller may upload.
func (c *call) tenantForUpload(store string) (*mortise.Tenant, error) {
	name, err := tenantOfStore(store)
	if err != nil {
		return nil, err
	}
	if name != "" || c.sender.Caller.May(mortise.DefaultTenant, c.role) {
		return c.tenant(name)
	}
	names := slices.DeleteFunc(c.grantedTenants(), func(name string) bool { return !c.sender.Caller.May(name, c.role) })
	if len(names) != 1 {
		return nil, invalid("the caller has several tenants; name one with storeId=%s:TENANT", storeID)
	}
	return c.tenant(names[0])
}

// DocumentRequest names a document. A Hash, if it is given, must be the document's.
type DocumentRequest struct{ ID, Store, Hash string }

// tenantOfDocument looks in each tenant that the caller may read. Ids are random, and so unique across tenants.
func (c *call) tenantOfDocument(req DocumentRequest) (*mortise.Tenant, error) {
	named, err := tenantOfStore(req.Store)
	if err != nil {
		return nil, err
	}
	look := func(t *mortise.Tenant) error {
		content, err := t.OpenDocument(c.ctx, req.ID)
		if err != nil {
			return err
		}
		defer content.Close()
		if req.Hash != "" && req.Hash != content.Hash {
			return invalid("contentHash is not that of document %q", req.ID)
		}
		return nil
	}
	if named != "" {
		t, err := c.tenant(named)
		if err != nil {
			return nil, err
		}
		return t, look(t)
	}
	t, err := c.findTenant(0, look)
	if errors.Is(err, fault.NotFound) {
		err = fault.New(fault.NotFound, "there is no document %.80q", req.ID)
	}
	return t, err
}

func openDocument(c *call, req DocumentRequest) (*mortise.DocumentContent, error) {
	t, err := c.tenantOfDocument(req)
	if err != nil {
		return nil, err
	}
	return t.OpenDocument(c.ctx, req.ID)
}

func deleteDocument(c *call, req DocumentRequest) error {
	t, err := c.tenantOfDocument(req)
	if err != nil {
		return err
	}
	return t.DeleteDocument(c.ctx, req.ID)
}

// LinkRequest asks for a link to a document. TimeToLive is an hour if it is 0.
type LinkRequest struct {
	Document   DocumentRequest `json:"-"`
	TimeToLive Milliseconds    `json:"timeToLive"`
}

// Link is what [Service.OpenLink] needs. A transport makes a URL of it.
type Link struct {
	Tenant, ID, Token string
	Expires           time.Time
}

func linkDocument(c *call, req LinkRequest) (link Link, err error) {
	t, err := c.tenantOfDocument(req.Document)
	if err != nil {
		return link, err
	}
	link = Link{Tenant: t.Name(), ID: req.Document.ID}
	link.Token, link.Expires, err = t.LinkDocument(c.ctx, link.ID, cmp.Or(req.TimeToLive.duration(), time.Hour))
	return link, err
}

// OpenLink opens a linked document. It needs no caller, since the link is the credential.
func (s *Service) OpenLink(ctx context.Context, link Link) (*mortise.DocumentContent, error) {
	return s.backend.engine.Tenant(link.Tenant).OpenDocumentLink(ctx, link.ID, link.Token)
}
