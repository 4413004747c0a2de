package scenario

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// action does a step. The engine settles after it.
type action func(context.Context, *world) error

// kind is a kind of step. Its name is the field that marks it. Read asks for every
// field that the step takes, that one included, before it returns; any other is refused.
type kind struct {
	name string
	read func(*fields) action
}

// kinds lists every kind of step.
func kinds() []kind {
	return append([]kind{
		{"start", readStart},
		{"complete", readComplete},
		{"fail", readFail},
		{"error", readError},
		{"publish", readPublish},
		{"signal", readSignal},
		{"advance", readAdvance},
		{"downtime", readDowntime},
		{"set", readSet},
		{"resolve", readResolve},
		{"expect", readExpect},
	}, resourceKinds()...)
}

func readStart(f *fields) action {
	process, variables, name, businessID := f.text("start"), encode(f.object("variables")), f.text("as"), f.identifier("businessId")
	return func(ctx context.Context, w *world) error {
		if _, taken := w.named[name]; taken {
			return fmt.Errorf("another instance was started as %q", name)
		}
		instance, err := w.tenant.Start(ctx, process, variables, mortise.WithBusinessID(businessID))
		if unknown := known("process", process, w.processes); err != nil && unknown != nil {
			return unknown
		}
		if err == nil && name != "" {
			w.named[name] = instance.Key
		}
		return err
	}
}

func readPublish(f *fields) action {
	m := mortise.Message{Name: f.text("publish"), Key: f.identifier("key"), ID: f.identifier("id"), Variables: encode(f.object("variables"))}
	ttl := f.duration("ttl")
	return func(ctx context.Context, w *world) error {
		m.TTL = ttl(w.clock.Now()).Sub(w.clock.Now())
		m.DropUnmatched = m.TTL == 0
		_, err := w.tenant.PublishMessage(ctx, m)
		return err
	}
}

func readSignal(f *fields) action {
	name, variables := f.text("signal"), encode(f.object("variables"))
	return func(ctx context.Context, w *world) error {
		_, err := w.tenant.BroadcastSignal(ctx, name, variables)
		return err
	}
}

func readAdvance(f *fields) action {
	after := f.duration("advance")
	return func(ctx context.Context, w *world) error { return w.clock.AdvanceTo(ctx, after(w.clock.Now())) }
}

func readDowntime(f *fields) action {
	after := f.duration("downtime")
	return func(_ context.Context, w *world) error {
		w.clock.Set(after(w.clock.Now()))
		return nil
	}
}

// duration returns what adds a field's duration to a time. It counts as a timer
// does, so months and years are allowed. One that is left out is zero.
func (f *fields) duration(name string) func(time.Time) time.Time {
	text, sample := f.text(name), time.Unix(0, 0).UTC()
	if s, err := schedule.Parse(schedule.Duration, text, sample); f.has(name) && (err != nil || s.Due.Before(sample)) {
		f.fail(f.line(name), "%s must be an ISO 8601 duration, such as PT90S or P3D, not %q", name, text)
	}
	return func(now time.Time) time.Time {
		if s, err := schedule.Parse(schedule.Duration, text, now); err == nil {
			return s.Due
		}
		return now
	}
}

func readSet(f *fields) action {
	variables, of := encode(f.object("set")), f.text("of")
	return func(ctx context.Context, w *world) error {
		instance, err := w.instance(ctx, of)
		if err != nil {
			return err
		}
		return w.tenant.SetVariables(ctx, instance.Key, variables)
	}
}

func readResolve(f *fields) action {
	element, of := f.text("resolve"), f.text("of")
	return func(ctx context.Context, w *world) error {
		root, err := w.instance(ctx, of)
		if err != nil {
			return err
		}
		// An instance that was called has no name, so it is reached through its caller.
		for queue := []mortise.Instance{*root}; len(queue) > 0; queue = queue[1:] {
			incidents := queue[0].Incidents
			if i := slices.IndexFunc(incidents, func(i mortise.Incident) bool { return i.Element == element }); i >= 0 {
				return w.tenant.ResolveIncident(ctx, incidents[i].Key)
			}
			called, err := AllPages(ctx, w.tenant.Instances, mortise.InstanceFilter{Parent: queue[0].Key, State: mortise.Active})
			if err != nil {
				return err
			}
			slices.Reverse(called)
			queue = append(queue, called...)
		}
		return fmt.Errorf("the instance has no incident at %s%s", element, w.describeActive(ctx))
	}
}
