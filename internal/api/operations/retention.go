package operations

import (
	"context"
	"errors"
	"time"

	"github.com/mortise-engine/mortise"
)

// The operations on retention.
var (
	GetRetention = declare(Operation{ID: "getRetention", Route: "GET T/retention", Role: Viewer, Summary: "Say how long the tenant and its processes keep what has ended"},
		func(ctx context.Context, c *Call, _, _ None) (*Retention, error) {
			p, err := c.Tenant.Retention(ctx)
			if err != nil {
				return nil, err
			}
			return RetentionOf(p), nil
		})

	SetRetention = declare(Operation{ID: "setRetention", Route: "PUT T/retention", Role: Operator, Unguarded: true, Summary: "Replace the tenant's periods of retention"},
		func(ctx context.Context, c *Call, p RetentionWrite, b RetentionPolicy) (None, error) {
			return done(setRetention(ctx, c, "", p.IfMatch, b))
		})

	SetProcessRetention = declare(Operation{ID: "setProcessRetention", Route: "PUT T/retention/{process}", Role: Operator, Unguarded: true, Summary: "Replace a process's periods of retention"},
		func(ctx context.Context, c *Call, p ProcessRetentionWrite, b RetentionPolicy) (None, error) {
			return done(setRetention(ctx, c, p.Process, p.IfMatch, b))
		})
)

// RetentionWrite says on what condition the tenant's policy is set.
type RetentionWrite struct {
	IfMatch string `header:"If-Match" doc:"Replaces only the policy with this ETag."`
}

// ProcessRetentionWrite says which process's policy is set, and on what condition.
type ProcessRetentionWrite struct {
	Process string `path:"process"`
	IfMatch string `header:"If-Match" doc:"Replaces only the policy with this ETag."`
}

func setRetention(ctx context.Context, c *Call, process, etag string, p RetentionPolicy) error {
	if etag != "" {
		return c.Tenant.CompareAndSwapRetention(ctx, process, etag, p.policy())
	}
	return c.Tenant.SetRetention(ctx, process, p.policy())
}

// Period is an ISO 8601 duration such as P30D, or "forever".
type Period time.Duration

const forever = "forever"

// MarshalText implements encoding.TextMarshaler.
func (p Period) MarshalText() ([]byte, error) {
	if time.Duration(p) == mortise.KeepForever {
		return []byte(forever), nil
	}
	return Duration(p).MarshalText()
}

// UnmarshalText implements encoding.TextUnmarshaler. Empty text is no period.
func (p *Period) UnmarshalText(text []byte) error {
	if string(text) == forever {
		*p = Period(mortise.KeepForever)
		return nil
	}
	err := (*Duration)(p).UnmarshalText(text)
	if err == nil && len(text) > 0 && *p == 0 {
		return errors.New(`a period must be longer than zero; leave it out for the default, or give "forever"`)
	}
	return err
}

// RetentionPolicy is a [mortise.RetentionPolicy].
type RetentionPolicy struct {
	Instances Period `json:"instances,omitempty" doc:"A duration such as P30D, or forever. It counts from an instance's end."`
	History   Period `json:"history,omitempty" doc:"Applies to active instances too."`
	Events    Period `json:"events,omitempty" doc:"Applies to delivered events. A process has none."`
}

// RetentionPolicyOf returns p as it is sent.
func RetentionPolicyOf(p mortise.RetentionPolicy) RetentionPolicy {
	return RetentionPolicy{Period(p.Instances), Period(p.History), Period(p.Events)}
}

func (p RetentionPolicy) policy() mortise.RetentionPolicy {
	return mortise.RetentionPolicy{Instances: time.Duration(p.Instances), History: time.Duration(p.History), Events: time.Duration(p.Events)}
}

// Retention is a [mortise.RetentionPolicies].
type Retention struct {
	Default   RetentionPolicy            `json:"default" doc:"What the node that answers was started with."`
	Tenant    RetentionPolicy            `json:"tenant" doc:"A period that is left out is the default's."`
	Processes map[string]RetentionPolicy `json:"processes" doc:"By id. A period that is left out is the tenant's."`
	ETags     map[string]string          `json:"etags" doc:"For If-Match, by process id. The tenant's has the empty id. A process without a policy has the ETag none."`
}

// RetentionOf returns p as it is sent.
func RetentionOf(p *mortise.RetentionPolicies) *Retention {
	sent := &Retention{Default: RetentionPolicyOf(p.Default), Tenant: RetentionPolicyOf(p.Tenant), Processes: map[string]RetentionPolicy{}}
	sent.ETags = map[string]string{"": p.Tenant.ETag()}
	for id, policy := range p.Processes {
		sent.Processes[id], sent.ETags[id] = RetentionPolicyOf(policy), policy.ETag()
	}
	return sent
}

// Policies is the inverse of [RetentionOf].
func (r *Retention) Policies() *mortise.RetentionPolicies {
	p := &mortise.RetentionPolicies{Default: r.Default.policy(), Tenant: r.Tenant.policy(), Processes: map[string]mortise.RetentionPolicy{}}
	for id, policy := range r.Processes {
		p.Processes[id] = policy.policy()
	}
	return p
}
