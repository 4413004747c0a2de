package client

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// Resources is one tenant's resources. Each method is as that of [mortise.Resources].
type Resources struct{ tenant *Tenant }

// Resources returns the tenant's resources.
func (t *Tenant) Resources() *Resources { return &Resources{t} }

// PutType is as [mortise.Resources.PutType].
func (s *Resources) PutType(ctx context.Context, name string, spec mortise.ResourceSpec) (*mortise.ResourceType, error) {
	return call(ctx, s.tenant, operations.PutResourceType, operations.ResourceTypeWrite{Type: name}, spec)
}

// CreateType is as [mortise.Resources.CreateType].
func (s *Resources) CreateType(ctx context.Context, name string, spec mortise.ResourceSpec) (*mortise.ResourceType, error) {
	return call(ctx, s.tenant, operations.PutResourceType, operations.ResourceTypeWrite{Type: name, IfNoneMatch: "*"}, spec)
}

// UpdateType is as [mortise.Resources.UpdateType].
func (s *Resources) UpdateType(ctx context.Context, name string, baseVersion int, spec mortise.ResourceSpec) (*mortise.ResourceType, error) {
	return call(ctx, s.tenant, operations.PutResourceType, operations.ResourceTypeWrite{Type: name, IfMatch: fmt.Sprintf(`"%d"`, baseVersion)}, spec)
}

// Type is as [mortise.Resources.Type].
func (s *Resources) Type(ctx context.Context, name string, version int) (*mortise.ResourceType, error) {
	return get(ctx, s.tenant, operations.GetResourceType, operations.ByResourceType{Type: name, Version: version})
}

// Types is as [mortise.Resources.Types].
func (s *Resources) Types(ctx context.Context, p mortise.Paging) (mortise.Page[mortise.ResourceType], error) {
	return list(ctx, s.tenant, operations.ListResourceTypes, none{}, p)
}

// Create is as [mortise.Resources.Create].
func (s *Resources) Create(ctx context.Context, resourceType, id string, aspects any) (*mortise.Resource, error) {
	body := operations.NewResource{Type: resourceType, Aspects: operations.Object{Value: aspects}}
	if id != "" {
		body.ID = new(operations.Text(id))
	}
	return call(ctx, s.tenant, operations.CreateResource, none{}, body)
}

// Update is as [mortise.Resources.Update].
func (s *Resources) Update(ctx context.Context, id string, baseVersion int, aspects any) (*mortise.Resource, error) {
	return call(ctx, s.tenant, operations.UpdateResource, id, operations.ResourceUpdate{BaseVersion: baseVersion, Aspects: operations.Object{Value: aspects}})
}

// Upgrade is as [mortise.Resources.Upgrade].
func (s *Resources) Upgrade(ctx context.Context, id string, baseVersion, typeVersion int, aspects any) (*mortise.Resource, error) {
	update := operations.ResourceUpdate{BaseVersion: baseVersion, Aspects: operations.Object{Value: aspects}}
	return call(ctx, s.tenant, operations.UpgradeResource, id, operations.ResourceUpgrade{ResourceUpdate: update, TypeVersion: typeVersion})
}

// Activate is as [mortise.Resources.Activate].
func (s *Resources) Activate(ctx context.Context, id, channel string, version int) (*mortise.Resource, error) {
	return call(ctx, s.tenant, operations.ActivateResource, id, operations.ChannelChange{Channel: channel, Version: version})
}

// Deactivate is as [mortise.Resources.Deactivate].
func (s *Resources) Deactivate(ctx context.Context, id, channel string, version int) (*mortise.Resource, error) {
	return call(ctx, s.tenant, operations.DeactivateResource, id, operations.ChannelChange{Channel: channel, Version: version})
}

// Promote is as [mortise.Resources.Promote].
func (s *Resources) Promote(ctx context.Context, id, from, to string, version int) (*mortise.Resource, error) {
	return call(ctx, s.tenant, operations.PromoteResource, id, operations.Promotion{From: from, To: to, Version: version})
}

// Archive is as [mortise.Resources.Archive].
func (s *Resources) Archive(ctx context.Context, id string) (*mortise.Resource, error) {
	return call(ctx, s.tenant, operations.ArchiveResource, id, none{})
}

// Delete is as [mortise.Resources.Delete].
func (s *Resources) Delete(ctx context.Context, id string) (*mortise.Resource, error) {
	return call(ctx, s.tenant, operations.DeleteResource, id, none{})
}

// Restore is as [mortise.Resources.Restore].
func (s *Resources) Restore(ctx context.Context, id string) (*mortise.Resource, error) {
	return call(ctx, s.tenant, operations.RestoreResource, id, none{})
}

// Get is as [mortise.Resources.Get].
func (s *Resources) Get(ctx context.Context, id string) (*mortise.Resource, error) {
	return get(ctx, s.tenant, operations.GetResource, operations.ByResource{ID: id})
}

// Version is as [mortise.Resources.Version].
func (s *Resources) Version(ctx context.Context, id string, version int) (*mortise.Resource, error) {
	return get(ctx, s.tenant, operations.GetResourceVersion, operations.ByResourceVersion{ID: id, Version: version})
}

// Active is as [mortise.Resources.Active].
func (s *Resources) Active(ctx context.Context, id, channel string) (*mortise.Resource, error) {
	if channel == "" { // which would ask for the latest version
		return nil, &mortise.Error{Code: mortise.ErrIdentifierWhitespace, Message: "the channel is blank"}
	}
	return get(ctx, s.tenant, operations.GetResource, operations.ByResource{ID: id, Channel: channel})
}

// Versions is as [mortise.Resources.Versions].
func (s *Resources) Versions(ctx context.Context, id string, p mortise.Paging) (mortise.Page[mortise.Resource], error) {
	return list(ctx, s.tenant, operations.ListResourceVersions, id, p)
}

// Query is as [mortise.Resources.Query].
func (s *Resources) Query(ctx context.Context, q mortise.ResourceQuery, p mortise.Paging) (mortise.Page[mortise.Resource], error) {
	return call(ctx, s.tenant, operations.QueryResources, operations.Paged[none]{}, operations.ResourceSearch{ResourceQuery: q, Limit: p.Limit, Cursor: p.Cursor})
}

// Export is as [mortise.Resources.Export].
func (s *Resources) Export(ctx context.Context, w io.Writer, resourceType string) (count mortise.ResourceTransfer, err error) {
	body, err := stream(ctx, s.tenant, operations.ExportResources, operations.ExportQuery{Type: resourceType})
	if err != nil {
		return count, err
	}
	defer body.Close()
	for lines := bufio.NewReader(body); ; {
		line, err := lines.ReadString('\n')
		if errors.Is(err, io.EOF) && line == "" {
			return count, nil
		} else if err != nil {
			return count, fmt.Errorf("the export broke off: %w", err)
		}
		if _, err := io.WriteString(w, line); err != nil {
			return count, err
		}
		if strings.HasPrefix(line, `{"type":`) {
			count.Types++
		} else {
			count.Resources++
		}
	}
}

// importPiece is the size at which an import's request ends with its current line.
const importPiece = 8 << 20

// Import is as [mortise.Resources.Import]. It sends a large export in pieces.
func (s *Resources) Import(ctx context.Context, r io.Reader) (total mortise.ResourceTransfer, err error) {
	lines := bufio.NewReader(r)
	for sent := 0; err == nil; {
		// A blank line for each that was sent before keeps the numbers in errors true.
		piece := bytes.Repeat([]byte{'\n'}, sent)
		for end := sent + importPiece; err == nil && len(piece) < end; sent++ {
			var line []byte
			line, err = lines.ReadBytes('\n')
			piece = append(piece, line...)
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return total, err
		}
		count, err := call(ctx, s.tenant, operations.ImportResources, none{}, piece)
		if err != nil {
			return total, err
		}
		total.Types, total.Resources, total.Unchanged = total.Types+count.Types, total.Resources+count.Resources, total.Unchanged+count.Unchanged
	}
	return total, nil
}
