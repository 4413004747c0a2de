package main

import (
	"errors"
	"sync"
)

// Provider stands in for a payment provider's API. Like a real one, it carries out a
// call once for each idempotency key.
type Provider struct {
	// Network, if set, stands between a call and its answer. A test uses it to watch the
	// calls, and to lose answers.
	Network func(customer string, cents int) error

	mu       sync.Mutex
	seen     map[string]bool
	balances map[string]int
}

// NewProvider returns a provider that has charged nobody.
func NewProvider() *Provider {
	return &Provider{seen: map[string]bool{}, balances: map[string]int{}}
}

// Charge takes money from a customer.
func (p *Provider) Charge(key, customer string, cents int) error { return p.move(key, customer, cents) }

// Refund gives it back.
func (p *Provider) Refund(key, customer string, cents int) error {
	return p.move(key, customer, -cents)
}

// Balance returns what a customer has paid, less refunds.
func (p *Provider) Balance(customer string) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.balances[customer]
}

func (p *Provider) move(key, customer string, cents int) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.seen[key] {
		p.seen[key] = true
		p.balances[customer] += cents
	}
	if p.Network == nil {
		return nil
	}
	return p.Network(customer, cents)
}

// renew stands in for the system that delivers the service. It has withdrawn one plan.
func renew(_, plan string) error {
	if plan == "legacy" {
		return errors.New("the plan legacy cannot be renewed")
	}
	return nil
}
