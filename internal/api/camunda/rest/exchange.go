package rest

import (
	"context"
	"log/slog"
	"net/http"
	"slices"

	"github.com/mortise-engine/mortise/internal/api/access"
	"github.com/mortise-engine/mortise/internal/api/camunda"
	"github.com/mortise-engine/mortise/internal/api/signin"
)

// exchange is one request and its response.
type exchange struct {
	service *camunda.Service
	logger  *slog.Logger
	layouts *layouts
	w       http.ResponseWriter
	r       *http.Request
	// ctx is the request's context. After sign-in, it also ends when the credential does.
	ctx context.Context
	// quotesNumbers says that the body shows its sender to be of 8.8.
	quotesNumbers bool
}

// serve joins an operation to the functions that read its request and write its answer.
// Query parameters other than those named are refused.
func serve[Request, Answer any](
	op camunda.Operation[Request, Answer], read func(*exchange) (Request, error), write func(*exchange, Answer), parameters ...string,
) func(*exchange) error {
	return func(x *exchange) error {
		// A caller who has the role in no tenant is refused before the body is read.
		ctx, err := signin.Require(x.r, access.Need{Role: op.Role()})
		if err != nil {
			return err
		}
		x.ctx = ctx
		from, err := signin.Sender(x.r)
		if err != nil {
			return err
		}
		for name := range x.r.URL.Query() {
			if !slices.Contains(parameters, name) {
				return camunda.Unsupported("the query parameter %.80q", name)
			}
		}
		req, err := read(x)
		if err != nil {
			return err
		}
		answer, err := op.Call(ctx, from, req)
		if err != nil {
			return err
		}
		write(x, answer)
		return nil
	}
}

func noContent(x *exchange, _ camunda.None) { x.w.WriteHeader(http.StatusNoContent) }

// asJSON writes an answer, or 204 for nil.
func asJSON[T any](x *exchange, answer *T) {
	if answer == nil {
		x.w.WriteHeader(http.StatusNoContent)
		return
	}
	x.writeJSON(http.StatusOK, "application/json", answer)
}

func asXML(x *exchange, document camunda.XML) {
	x.w.Header().Set("Content-Type", "text/xml")
	x.w.Header().Set("Content-Security-Policy", "sandbox; default-src 'none'") // XML can hold scripts
	_, _ = x.w.Write(document)                                                 // it fails only if the client has left
}

func (x *exchange) writeJSON(status int, contentType string, value any) {
	data, err := x.layouts.encode(value, !x.wants88())
	if err != nil {
		x.fail(x.logger, err)
		return
	}
	x.w.Header().Set("Content-Type", contentType)
	x.w.WriteHeader(status)
	_, _ = x.w.Write(data) // it fails only if the client has left
}
