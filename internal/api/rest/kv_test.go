package rest_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
)

func TestKeyValue(t *testing.T) {
	onEachStore(t, func(s *site) {
		const value = `{"n": 12345678901234567890.10}`
		s.run(
			step{do: "GET T/kv/a/b.c", code: mortise.ErrNotFound},
			step{do: "PUT T/kv/a/b.c", header: ifAbsent(), body: value, status: 204, gets: headers{"ETag": ">first", "Mortise-Expires": ""}},
			step{do: "PUT T/kv/a/b.c", header: ifAbsent(), body: "2", code: mortise.ErrPreconditionFailed},
			step{do: "GET T/kv/a%2Fb.c", exactly: value, gets: headers{"ETag": "$first", "Content-Type": "application/json", "Mortise-Owner": "acme"}},
			step{do: "PUT T/kv/a/b.c?ttl=PT1H", header: ifMatch("$first"), body: "null", status: 204, gets: headers{"ETag": ">second", "Mortise-Expires": ">expires"}},
			step{do: "PUT T/kv/a/b.c", header: ifMatch("$first"), body: "3", code: mortise.ErrPreconditionFailed},
			step{do: "DELETE T/kv/a/b.c", header: ifMatch("$first"), code: mortise.ErrPreconditionFailed},
			step{do: "PUT T/kv/a/b.c", header: ifMatch(""), body: "3", code: mortise.ErrPreconditionRequired},
			step{do: "PUT T/kv/a/b.c", header: headers{"If-None-Match": ""}, body: "3", code: mortise.ErrPreconditionRequired},
			step{do: "DELETE T/kv/a/b.c", header: ifMatch(""), code: mortise.ErrPreconditionRequired},
			step{do: "PUT T/kv/a/b.c", body: "{", code: mortise.ErrInvalidRequest},
			step{do: "PUT T/kv/a/b.c", code: mortise.ErrInvalidRequest},
			step{do: "PUT T/kv/a/b.c?ttl=1h", body: "3", code: mortise.ErrInvalidRequest},
			step{do: "POST T/kv/move", body: `{"from": "a/b.c", "to": "move"}`, want: `{"key": "move", "expires": "$expires"}`},
			step{do: "GET T/kv/move", exactly: "null"},

			// No key is cleaned as a path would be.
			step{do: "PUT T/kv/x/y", body: "1", status: 204},
			step{do: "PUT T/kv/x//y", body: "2", status: 204},
			step{do: "PUT T/kv/x/z/../y", body: "3", status: 204},
			step{do: "PUT T/kv/x/y/", body: "4", status: 204},
			step{do: "PUT T/kv/x%252Fy+", body: "5", status: 204},
			step{do: "GET T/kv?prefix=x", want: `{"items": [{"key": "x%2Fy+", "value": 5}, {"key": "x//y", "value": 2},
				{"key": "x/y", "value": 1}, {"key": "x/y/", "value": 4}, {"key": "x/z/../y", "value": 3}]}`},

			step{do: "PUT /api/v1/tenants/*/kv/shared", body: "1", status: 204},
			step{do: "DELETE T/kv/shared", code: mortise.ErrNotFound},
			step{do: "GET T/kv/shared", exactly: "1"},
			step{do: "PUT T/kv/elsa.quiescence.pause.x", body: "true", code: mortise.ErrForbidden},
		)
		s.wantStatuses(s.race(8, func(int) step { return step{do: "DELETE T/kv/x/y"} }), map[int]int{204: 1, 404: 7})
	})
}
