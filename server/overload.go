package server

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	camundagrpc "github.com/mortise-engine/mortise/internal/api/camunda/grpc"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

// DefaultMaxRequests is the bound that [WithMaxRequests] changes.
const DefaultMaxRequests = 4096

// The defaults of [RequestLimits.PerSecond]. A node answers fewer than either.
const (
	DefaultTenantRate = 100_000
	DefaultCallerRate = 50_000
)

// WithMaxRequests bounds the requests in progress, long polls included. A further request
// gets 429 backlog-full with Retry-After, and has no effect. Polls for jobs have a bound of
// their own, and so have job results with /metrics and the runtime's routes: callers that wait
// must not shut out the work that they wait for. If n is not above zero, it is the default.
func WithMaxRequests(n int) Option { return func(c *config) { c.maxRequests = n } }

// RequestLimits bounds the requests of one tenant or one caller on one node. Polls and
// job results count apart, as for [WithMaxRequests]. A field that is not above zero takes
// its default.
type RequestLimits struct {
	// InProgress bounds the requests that have not been answered.
	InProgress int
	// PerSecond bounds their rate. One second's worth may come at once.
	PerSecond int
}

// WithTenantLimits bounds each tenant. The defaults are seven eighths of the node's
// requests in progress, and [DefaultTenantRate].
func WithTenantLimits(l RequestLimits) Option { return func(c *config) { c.perTenant = l } }

// WithCallerLimits bounds each API key or user. The defaults are three quarters of the
// node's requests in progress, and [DefaultCallerRate].
func WithCallerLimits(l RequestLimits) Option { return func(c *config) { c.perCaller = l } }

// class is a group of requests that is counted apart.
type class uint8

const (
	ordinary class = iota
	polls
	results
	classes
)

func classOf(path string) class {
	switch {
	case strings.HasSuffix(path, "/jobs/activate"), strings.HasSuffix(path, "/jobs/activation"), camundagrpc.IsPoll(path):
		return polls
	case strings.Contains(path, "/jobs/"), strings.HasPrefix(path, "/api/v1/runtime"), strings.HasSuffix(path, "/runtime/pause"), path == "/metrics",
		camundagrpc.IsJobResult(path):
		return results
	}
	return ordinary
}

// load counts what is in progress: on the node, for each tenant and for each caller.
type load struct {
	most                 int
	perTenant, perCaller RequestLimits
	// room bounds the bytes of bodies, and apart from them those of answers.
	room int

	mu             sync.Mutex
	requests       [classes]int
	bytes, answers int
	// oversized says that one body is past its sender's share.
	oversized bool
	shares    map[shareKey]*share
	// sweepAt is the number of shares at which the idle ones are dropped.
	sweepAt int
}

type shareKey struct {
	party
	class class
}

// share is what one tenant or caller has in progress, of one class.
type share struct {
	party
	RequestLimits
	requests, bytes, answers int
	rate                     *rate.Limiter
}

func newLoad(c *config) *load {
	most := cmp.Or(max(c.maxRequests, 0), DefaultMaxRequests)
	orDefault := func(l RequestLimits, inProgress, perSecond int) RequestLimits {
		return RequestLimits{cmp.Or(max(l.InProgress, 0), inProgress), cmp.Or(max(l.PerSecond, 0), perSecond)}
	}
	return &load{
		most: most, room: limits.Limits(c.api.Engine.Limits()).Memory().Bodies, shares: map[shareKey]*share{},
		perTenant: orDefault(c.perTenant, most-most/8, DefaultTenantRate), perCaller: orDefault(c.perCaller, most-most/4, DefaultCallerRate),
	}
}

// admit counts r until its ticket leaves, or refuses it. It makes r's body count as it is read.
func (l *load) admit(r *http.Request) (*ticket, error) {
	t := &ticket{load: l, body: r.Body}
	t.caller, t.tenant = partiesOf(r)
	now := time.Now()
	l.mu.Lock()
	defer l.mu.Unlock()
	l.sweep(now)
	t.place = l.placeOf(classOf(r.URL.Path), t.caller, t.tenant)
	if _, err := l.take(&t.place, 1, now); err != nil {
		return nil, err
	}
	if r.Body != nil && r.Body != http.NoBody {
		r.Body = t
	}
	return t, nil
}

// place is a number of requests of one class, which count against a caller and a tenant.
type place struct {
	class  class
	shares []*share
	count  int
}

func (l *load) placeOf(c class, caller, tenant party) place {
	p := place{class: c, shares: append(make([]*share, 0, 2), l.shareOf(caller, c, l.perCaller))}
	if tenant != (party{}) {
		p.shares = append(p.shares, l.shareOf(tenant, c, l.perTenant))
	}
	return p
}

// take counts as many of n requests as the limits allow, and says why it refuses the rest. It needs the lock.
func (l *load) take(p *place, n int, now time.Time) (taken int, refusal error) {
	if free := l.most - l.requests[p.class]; free < n {
		n, refusal = free, busy("the server has %d such requests in progress", l.most)
	}
	for _, s := range p.shares {
		if free := s.InProgress - s.requests; free < n {
			n, refusal = free, busy("%s has %d such requests in progress, which is its limit", s.party, s.InProgress)
		}
		if free := int(s.rate.TokensAt(now)); free < n {
			n, refusal = max(free, 0), busy("%s has sent more than %d such requests a second, which is its limit", s.party, s.PerSecond)
		}
		if s.answers > l.room && p.class != results && n > 0 { // before its next answer would have to be dropped
			n, refusal = 0, s.unread()
		}
	}
	p.count += n
	l.requests[p.class] += n
	for _, s := range p.shares {
		s.requests += n
		s.rate.AllowN(now, n)
	}
	return n, refusal
}

// give ends the count of a place's requests. It needs the lock.
func (l *load) give(p place) {
	l.requests[p.class] -= p.count
	for _, s := range p.shares {
		s.requests -= p.count
	}
}

func busy(format string, args ...any) error {
	return fault.New(fault.BacklogFull, "%s; nothing was done with this request, so try again shortly", fmt.Sprintf(format, args...))
}

func (l *load) shareOf(p party, c class, bounds RequestLimits) *share {
	s := l.shares[shareKey{p, c}]
	if s == nil {
		p.name = strings.Clone(p.name) // or it would keep its request
		s = &share{party: p, RequestLimits: bounds, rate: rate.NewLimiter(rate.Limit(bounds.PerSecond), bounds.PerSecond)}
		l.shares[shareKey{p, c}] = s
	}
	return s
}

// sweep drops the shares that are as good as new, whenever their number has doubled.
func (l *load) sweep(now time.Time) {
	if len(l.shares) < l.sweepAt {
		return
	}
	for key, s := range l.shares {
		if s.requests == 0 && s.rate.TokensAt(now) >= float64(s.PerSecond) {
			delete(l.shares, key)
		}
	}
	l.sweepAt = max(1024, 2*len(l.shares))
}
