package camunda

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/kv"
)

// ClusterVariableOperations are those on the key-value entries that expressions can read. Like a model, they
// are an editor's to change. The global ones are the shared tenant's, which only an administrator writes.
type ClusterVariableOperations struct {
	Search         Operation[VariableSearchRequest, *SearchResult[ClusterVariablePreview]]
	Get            Operation[ClusterVariableRequest, *ClusterVariable]
	Create, Update Operation[ClusterVariableRequest, *ClusterVariable]
	Delete         Operation[ClusterVariableRequest, None]
}

func clusterVariableOperations(b *backend) ClusterVariableOperations {
	return ClusterVariableOperations{
		Search: operation(b, mortise.RoleViewer, "", searchClusterVariables),
		Get:    operation(b, mortise.RoleViewer, "", getClusterVariable),
		Create: operation(b, mortise.RoleEditor, "putEntry", createClusterVariable),
		Update: operation(b, mortise.RoleEditor, "putEntry", updateClusterVariable),
		Delete: command(b, mortise.RoleEditor, "deleteEntry", deleteClusterVariable),
	}
}

// ClusterVariableRequest names a variable, and gives a new one its value.
type ClusterVariableRequest struct {
	// Tenant is empty for a global variable.
	Tenant string          `json:"-"`
	Name   string          `json:"name"`
	Value  json.RawMessage `json:"value"`
}

// ClusterVariable is a value that expressions can read. Its Value is JSON text.
type ClusterVariable struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Scope  string `json:"scope"`
	Tenant string `json:"tenantId,omitzero"`
}

// ClusterVariablePreview is a variable in a search, whose value may be cut short.
type ClusterVariablePreview struct {
	ClusterVariable
	Truncated bool `json:"isTruncated"`
}

func clusterVariableOf(owner *mortise.Tenant, name string, value json.RawMessage) *ClusterVariable {
	var compact bytes.Buffer
	if json.Compact(&compact, value) != nil {
		compact.WriteString("null") // as expressions see a damaged one
	}
	if owner.Name() == mortise.SharedTenant {
		return &ClusterVariable{Name: name, Value: compact.String(), Scope: "GLOBAL"}
	}
	return &ClusterVariable{Name: name, Value: compact.String(), Scope: "TENANT", Tenant: tenantID(owner)}
}

func (c *call) ownerOf(req ClusterVariableRequest) (*mortise.Tenant, error) {
	id := req.Tenant
	if id == "" {
		id = mortise.SharedTenant
	}
	owner, err := c.tenant(id)
	if err == nil && req.Name == "" {
		err = invalid(`"name" is missing`)
	}
	return owner, err
}

// ownEntry does not take a global variable for the tenant's, as reading an entry does.
func (c *call) ownEntry(owner *mortise.Tenant, name string) (*mortise.KVEntry, error) {
	entry, err := owner.KV().Get(c.ctx, kv.VariablePrefix+name)
	if errors.Is(err, fault.NotFound) || err == nil && entry.Tenant != owner.Name() {
		return nil, noClusterVariable(name)
	}
	return entry, err
}

func noClusterVariable(name string) error {
	return fault.New(fault.NotFound, "there is no cluster variable %q in this scope", name)
}

func getClusterVariable(c *call, req ClusterVariableRequest) (*ClusterVariable, error) {
	owner, err := c.ownerOf(req)
	if err != nil {
		return nil, err
	}
	entry, err := c.ownEntry(owner, req.Name)
	if err != nil {
		return nil, err
	}
	return clusterVariableOf(owner, req.Name, entry.Value), nil
}

func (c *call) ownerOfNew(req ClusterVariableRequest) (*mortise.Tenant, error) {
	owner, err := c.ownerOf(req)
	if err == nil && req.Value == nil {
		err = invalid(`"value" is missing`)
	}
	return owner, err
}

func createClusterVariable(c *call, req ClusterVariableRequest) (*ClusterVariable, error) {
	c.sender.Target += "/" + req.Name // the path does not name it
	owner, err := c.ownerOfNew(req)
	if err != nil {
		return nil, err
	}
	_, err = owner.KV().Insert(c.ctx, kv.VariablePrefix+req.Name, req.Value, 0)
	if errors.Is(err, fault.PreconditionFailed) {
		err = &existsError{fault.New(fault.Conflict, "there is already a cluster variable %q in this scope", req.Name)}
	}
	return clusterVariableOf(owner, req.Name, req.Value), err
}

// updateClusterVariable is conditional, so that it does not bring back a variable that was just deleted.
func updateClusterVariable(c *call, req ClusterVariableRequest) (*ClusterVariable, error) {
	owner, err := c.ownerOfNew(req)
	for err == nil {
		var entry *mortise.KVEntry
		if entry, err = c.ownEntry(owner, req.Name); err != nil {
			break
		}
		if _, err := owner.KV().CompareAndSwap(c.ctx, entry.Key, entry.ETag, req.Value, 0); !errors.Is(err, fault.PreconditionFailed) {
			return clusterVariableOf(owner, req.Name, req.Value), err
		}
	}
	return nil, err
}

func deleteClusterVariable(c *call, req ClusterVariableRequest) error {
	owner, err := c.ownerOf(req)
	if err != nil {
		return err
	}
	deleted, err := owner.KV().TryDelete(c.ctx, kv.VariablePrefix+req.Name)
	if err == nil && !deleted {
		return noClusterVariable(req.Name)
	}
	return err
}

func searchClusterVariables(c *call, req VariableSearchRequest) (*SearchResult[ClusterVariablePreview], error) {
	variables := recordsOf[ClusterVariablePreview](collection{
		name: "cluster-variables", keyField: "name", order: []SortBy{{Field: "name"}}, unprojected: true,
		fields: map[string]fieldKind{"name": text, "value": text, "scope": text, "tenantId": text, "isTruncated": flag},
		read:   (*scan).readClusterVariables,
	}).withDetails(func(_ *call, v *ClusterVariablePreview) error {
		v.Truncated = v.Truncated && !req.WholeValues
		if v.Truncated {
			v.Value = strings.ToValidUTF8(v.Value[:previewBytes], "")
		}
		return nil
	})
	return variables.searchWith(c, req.SearchRequest, req.WholeValues, func(s *scan) error {
		if err := s.readClusterVariables(c.engine.Tenant(mortise.SharedTenant)); err != nil {
			return err
		}
		return s.readAll()
	})
}

func (s *scan) readClusterVariables(owner *mortise.Tenant) error {
	entries, err := kv.Variables(s.ctx, s.rows().Conn, owner.Name(), s.rows().Clock())
	for i := 0; i < len(entries) && err == nil; i++ {
		v := clusterVariableOf(owner, entries[i].Key, entries[i].Value)
		err = s.add(&ClusterVariablePreview{ClusterVariable: *v, Truncated: len(v.Value) > previewBytes}, nil)
	}
	return err
}
