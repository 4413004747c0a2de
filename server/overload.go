package server

import (
	"net/http"
	"strings"
	"sync"

	"github.com/mortise-engine/mortise/internal/fault"
)

// DefaultMaxRequests is the bound that [WithMaxRequests] changes.
const DefaultMaxRequests = 4096

const (
	// bytesPerRequest sizes the room for bodies, which requests share.
	bytesPerRequest = 32 << 10
	// undeclaredBytes is what a body counts for if it does not state its length.
	undeclaredBytes = 256 << 10
)

// WithMaxRequests bounds the requests in progress, long polls included, and their
// large bodies to n times 32 KiB in all. A further request gets 429 backlog-full with
// Retry-After, and has no effect. Polls for jobs have a bound of their own, and so
// have job results with /metrics and the runtime's routes: callers that wait must
// not shut out the work that they wait for. If n is not above zero, it is the default.
func WithMaxRequests(n int) Option { return func(c *config) { c.maxRequests = n } }

// load counts what is in progress, for each class of request.
type load struct {
	most    int
	mu      sync.Mutex
	classes [3]struct {
		requests int
		bytes    int64
	}
}

func classOf(path string) int {
	switch {
	case strings.HasSuffix(path, "/jobs/activate"), strings.HasSuffix(path, "/jobs/activation"):
		return 1
	case strings.Contains(path, "/jobs/"), strings.HasPrefix(path, "/api/v1/runtime"), path == "/metrics":
		return 2
	}
	return 0
}

// admit counts r until leave is called, or refuses it.
func (l *load) admit(r *http.Request) (leave func(), err error) {
	room, size := int64(l.most)*bytesPerRequest, r.ContentLength
	if size < 0 {
		size = undeclaredBytes
	}
	// Whether one body is too large is for its route to say.
	size = min(size, room/4)
	class := &l.classes[classOf(r.URL.Path)]
	l.mu.Lock()
	defer l.mu.Unlock()
	if class.requests >= l.most || size > bytesPerRequest && class.bytes+size > room {
		return nil, fault.New(fault.BacklogFull, "the server is busy with %d such requests, and did nothing with this one; try again shortly", class.requests)
	}
	class.requests, class.bytes = class.requests+1, class.bytes+size
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		class.requests, class.bytes = class.requests-1, class.bytes-size
	}, nil
}
