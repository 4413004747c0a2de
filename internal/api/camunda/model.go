package camunda

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/dmn"
)

// model is what answers tell about a version's document.
type model struct {
	name, versionTag string
	hasStartForm     bool
	elements         map[string]element
	// fileID, fileName and decisions describe the DMN file that holds a decision.
	fileID, fileName string
	decisions        []string
}

type element struct {
	name, kind string
	headers    map[string]string
	// parent is the id of the scope around it.
	parent string
}

// modelCache needs no invalidation, since a published version's document never changes.
type modelCache struct {
	mu    sync.Mutex
	byKey map[mortise.Key]*model
}

const maxCachedModels = 2000

// model describes a version, and is empty if that was deleted. The cache is shared by all
// tenants, so the key must come from a record that t has returned.
func (c *call) model(t *mortise.Tenant, key mortise.Key) (*model, error) {
	cache := &c.models
	cache.mu.Lock()
	m := cache.byKey[key]
	cache.mu.Unlock()
	if m != nil {
		return m, nil
	}
	d, err := t.DefinitionByKey(c.ctx, key)
	if err == nil {
		m, err = describe(d, limits.Limits(c.engine.Limits()))
	}
	if errors.Is(err, fault.StoreUnavailable) || err != nil && c.ctx.Err() != nil {
		return nil, err
	} else if err != nil { // a version that is deleted or damaged only lacks its names
		return &model{}, nil
	}
	cache.mu.Lock()
	defer cache.mu.Unlock()
	if cache.byKey == nil || len(cache.byKey) >= maxCachedModels {
		cache.byKey = map[mortise.Key]*model{}
	}
	cache.byKey[key] = m
	return m, nil
}

func describe(d *mortise.Definition, l limits.Limits) (*model, error) {
	m := &model{versionTag: d.VersionTag, elements: map[string]element{}}
	if d.Kind == mortise.KindDecision {
		file, err := dmn.Read(d.Document, l)
		if err != nil {
			return nil, err
		}
		m.fileID, m.fileName = file.ID, file.Name
		for _, decision := range file.Decisions {
			m.decisions = append(m.decisions, decision.ID)
		}
		return m, nil
	}
	file, err := bpmn.Read(d.Document, l)
	if err != nil {
		return nil, err
	}
	if p := file.Process(d.ID); p != nil {
		m.name = p.Name
		m.hasStartForm = slices.ContainsFunc(p.Root.Starts, func(e *bpmn.Element) bool { return e.Form != nil })
		for _, e := range p.Elements {
			described := element{name: e.Name, kind: elementType(e), headers: e.Headers}
			if e.Parent != nil {
				described.parent = e.Parent.ID
			}
			m.elements[e.ID] = described
		}
	}
	return m, nil
}

func elementType(e *bpmn.Element) string {
	tag := e.Kind.String()
	switch {
	case e.TriggeredByEvent:
		return "EVENT_SUB_PROCESS"
	case tag == "transaction":
		return "SUB_PROCESS"
	case tag == "complexGateway":
		return "UNKNOWN"
	default:
		return upperSnakeCase(tag)
	}
}

// upperSnakeCase turns serviceTask into SERVICE_TASK.
func upperSnakeCase(camel string) string {
	var name strings.Builder
	for _, r := range camel {
		if unicode.IsUpper(r) {
			name.WriteByte('_')
		}
		name.WriteRune(unicode.ToUpper(r))
	}
	return name.String()
}
