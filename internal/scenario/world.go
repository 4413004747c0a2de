package scenario

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// stepTime ends a step in which the model never comes to rest.
const stepTime = 2 * time.Minute

// world is the engine, the clock and the tenant in which a scenario's steps run.
type world struct {
	engine *mortise.Engine
	clock  *engine.Virtual
	tenant *mortise.Tenant
	// named holds the instances that were started with "as".
	named map[string]mortise.Key
	// processes and elements are the ids in the models. They keep a misspelt id from
	// passing as something that never happened.
	processes, elements []string
}

// newWorld starts an engine that works in a new tenant, and gives the same random
// values in every run.
func newWorld(ctx context.Context, store mortise.Store, start time.Time, options []mortise.Option) (*world, error) {
	tenant := "test-" + strings.ToLower(cryptorand.Text())
	seeded, mu := rand.NewPCG(1, 2), new(sync.Mutex)
	confined := func(s *engine.Settings) {
		s.OnlyTenant = tenant
		s.Rand = func() uint64 {
			mu.Lock()
			defer mu.Unlock()
			return seeded.Uint64()
		}
	}
	clock := &engine.Virtual{VirtualClock: engine.NewVirtualClock(start)}
	e, err := mortise.New(ctx, store, append(slices.Clone(options), clock.Attach, engine.Manual, engine.ForTests, confined)...)
	if err != nil {
		return nil, err
	}
	return &world{engine: e, clock: clock, tenant: e.Tenant(tenant), named: map[string]mortise.Key{}}, nil
}

func (s *script) run(ctx context.Context, store mortise.Store, path string, options []mortise.Option) (err error) {
	w, err := newWorld(ctx, store, s.clock, options)
	if err != nil {
		return err
	}
	defer func() {
		if left := errors.Join(w.stop(context.WithoutCancel(ctx)), w.engine.Close()); err == nil {
			err = left
		}
	}()
	deploy := step{s.modelsLine, func(ctx context.Context, w *world) error { return w.deploy(ctx, filepath.Dir(path), s.models) }}
	for _, next := range append([]step{deploy}, s.steps...) {
		if err := w.do(ctx, next.do); err != nil {
			return at(next.line, err)
		}
	}
	return nil
}

func (w *world) do(ctx context.Context, do action) error {
	ctx, cancel := context.WithTimeout(ctx, stepTime)
	defer cancel()
	err := do(ctx, w)
	if err == nil {
		err = w.engine.Settle(ctx)
	}
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return fmt.Errorf("the engine has not come to rest after %s; look for a loop of signals, messages or timers", stepTime)
	}
	return err
}

func (w *world) deploy(ctx context.Context, folder string, models []string) error {
	if len(models) == 0 {
		return nil
	}
	var documents []mortise.Document
	for _, name := range models {
		path := filepath.FromSlash(name)
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder, path)
		}
		data, err := readFile(path, w.engine.Limits().ModelBytes)
		if err != nil {
			return err
		}
		documents = append(documents, mortise.Document{Name: name, Data: data})
	}
	return w.deployDocuments(ctx, documents)
}

func (w *world) deployDocuments(ctx context.Context, documents []mortise.Document) error {
	for _, d := range documents {
		// A document that is not valid BPMN is skipped here, since Deploy reports its
		// problems.
		if doc, err := bpmn.Read(d.Data, limits.Limits(w.engine.Limits())); err == nil {
			w.noteIDs(doc)
		}
	}
	_, err := w.tenant.Deploy(ctx, documents...)
	return err
}

func (w *world) noteIDs(doc *bpmn.Document) {
	for _, p := range doc.Processes {
		w.processes = append(w.processes, p.ID)
		for _, e := range p.Elements {
			w.elements = append(w.elements, e.ID)
			if e.Call != nil {
				w.processes = append(w.processes, e.Call.ProcessID.Source())
			}
		}
	}
}

func known(what, id string, ids []string) error {
	if slices.Contains(ids, id) {
		return nil
	}
	return fmt.Errorf("the models have no %s %q%s", what, id, suggest(id, ids))
}

// stop leaves nothing in the tenant that a server on the same database would run
// later. Retracting comes first, or a buffered message would start an instance in
// the place of a canceled one.
func (w *world) stop(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, stepTime)
	defer cancel()
	definitions, err := AllPages(ctx, w.tenant.Definitions, mortise.DefinitionFilter{Kind: mortise.KindProcess})
	if err != nil {
		return err
	}
	for _, d := range definitions {
		if d.Tenant != w.tenant.Name() {
			continue
		}
		latest, err := w.tenant.Definition(ctx, d.ID)
		if err == nil {
			_, err = w.tenant.RetractDefinition(ctx, d.ID, latest.ETag)
		}
		if err != nil {
			return err
		}
	}
	active, err := AllPages(ctx, w.tenant.Instances, mortise.InstanceFilter{State: mortise.Active, Roots: true, OmitVariables: true})
	for _, in := range active {
		err = errors.Join(err, w.tenant.Cancel(ctx, in.Key))
	}
	return err
}

// instance returns the instance with that name, or for "" the newest without a parent.
func (w *world) instance(ctx context.Context, name string) (*mortise.Instance, error) {
	if key, found := w.named[name]; found {
		return w.tenant.Instance(ctx, key)
	}
	if name != "" {
		return nil, fmt.Errorf("no instance was started as %q%s", name, suggest(name, slices.Sorted(maps.Keys(w.named))))
	}
	newest, err := w.tenant.Instances(ctx, mortise.InstanceFilter{Roots: true}, mortise.Paging{Limit: 1})
	if err != nil {
		return nil, err
	}
	if len(newest.Items) == 0 {
		return nil, errors.New("no instance has been started")
	}
	return &newest.Items[0], nil
}

// describeActive lists where the active instances wait, to explain a step that cannot be done.
func (w *world) describeActive(ctx context.Context) string {
	const most = 10
	instances, err := w.tenant.Instances(ctx, mortise.InstanceFilter{OmitVariables: true}, mortise.Paging{Limit: most})
	if err != nil {
		return ""
	}
	if len(instances.Items) == 0 {
		return "\nno instance has been started"
	}
	var text strings.Builder
	for _, in := range slices.Backward(instances.Items) {
		fmt.Fprintf(&text, "\n%s is %s", in.Process, in.State)
		if len(in.Active) > 0 {
			text.WriteString(" at " + listed(in.Active))
		}
		text.WriteString(incidentLines(in.Incidents))
	}
	return text.String()
}

func incidentLines(incidents []mortise.Incident) (text string) {
	for _, i := range incidents {
		text += fmt.Sprintf("\nincident at %s: %s [%s]", i.Element, i.Message, i.Code)
	}
	return text
}

// listed writes ids as a scenario file would, in order.
func listed(ids []string) string {
	return "[" + strings.Join(slices.Sorted(slices.Values(ids)), ", ") + "]"
}
