package operations

import (
	"bytes"
	"context"
	"io"
	"strconv"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// maxImportBytes bounds one request to import resources. A client sends a larger
// export in several.
const maxImportBytes = 64 << 20

// The operations on the types of resources, and on exports.
var (
	ListResourceTypes = declare(Operation{ID: "listResourceTypes", Route: "GET T/resource-types", Role: Viewer, Summary: "List the latest version of each resource type"},
		func(ctx context.Context, c *Call, p Paged[None], _ None) (mortise.Page[mortise.ResourceType], error) {
			return c.Tenant.Resources().Types(ctx, p.paging())
		})

	GetResourceType = declare(Operation{ID: "getResourceType", Route: "GET T/resource-types/{type}", Role: Viewer, Summary: "Get a resource type"},
		func(ctx context.Context, c *Call, p ByResourceType, _ None) (*mortise.ResourceType, error) {
			return c.Tenant.Resources().Type(ctx, p.Type, p.Version)
		})

	PutResourceType = declare(Operation{ID: "putResourceType", Route: "PUT T/resource-types/{type}", Role: Editor, Unguarded: true, Summary: "Add a version of a type, unless the latest says the same"},
		putResourceType)

	ExportResources = declare(Operation{ID: "exportResources", Route: "GET T/resource-export", Role: Viewer, Returns: []string{LinesType}, Summary: "Export types and resources with their history"},
		func(ctx context.Context, c *Call, p ExportQuery, _ None) (File, error) {
			return File{}, c.Server.Stream(LinesType, func(w io.Writer) error {
				_, err := c.Tenant.Resources().Export(ctx, w, p.Type)
				return err
			})
		})

	ImportResources = declare(Operation{
		ID: "importResources", Route: "POST T/resource-import", Role: Editor, Summary: "Import an export, without events",
		Accepts: []string{LinesType}, MaxBytes: func(mortise.Limits) int { return maxImportBytes },
	}, func(ctx context.Context, c *Call, _ None, lines []byte) (mortise.ResourceTransfer, error) {
		return c.Tenant.Resources().Import(ctx, bytes.NewReader(lines))
	})
)

// ByResourceType names one version of a type.
type ByResourceType struct {
	Type    string `path:"type"`
	Version int    `query:"version" doc:"The latest if left out."`
}

// ResourceTypeWrite says which type is stored, and on what condition.
type ResourceTypeWrite struct {
	Type        string `path:"type"`
	IfMatch     string `header:"If-Match" doc:"The number of the version that the change was made from, in quotes."`
	IfNoneMatch string `header:"If-None-Match" doc:"* stores the type only if the name is free."`
}

func putResourceType(ctx context.Context, c *Call, p ResourceTypeWrite, spec mortise.ResourceSpec) (*mortise.ResourceType, error) {
	create, err := wantsCreation(p.IfMatch, p.IfNoneMatch)
	switch {
	case err != nil:
		return nil, err
	case create:
		return c.Tenant.Resources().CreateType(ctx, p.Type, spec)
	case p.IfMatch == "":
		return c.Tenant.Resources().PutType(ctx, p.Type, spec)
	}
	base, err := strconv.Atoi(strings.Trim(p.IfMatch, `"`))
	if err != nil {
		return nil, fault.New(fault.InvalidRequest, `If-Match is %.40q; give the number of a version of the type, such as "3"`, p.IfMatch)
	}
	return c.Tenant.Resources().UpdateType(ctx, p.Type, base, spec)
}

// ExportQuery selects what is exported.
type ExportQuery struct {
	Type string `query:"type" doc:"All types if left out."`
}
