package grpc

import (
	"context"
	"net/http"
	"strconv"

	"google.golang.org/protobuf/proto"

	"github.com/mortise-engine/mortise/internal/api/access"
	"github.com/mortise-engine/mortise/internal/api/camunda"
	"github.com/mortise-engine/mortise/internal/api/camunda/grpc/wire"
	"github.com/mortise-engine/mortise/internal/api/signin"
)

// exchange is one call and its answers.
type exchange struct {
	service *camunda.Service
	w       http.ResponseWriter
	r       *http.Request
	// ctx is the request's context. After sign-in, it also ends when the credential does.
	ctx context.Context
	// endless says that only the client ends the call.
	endless bool
	// begun says that the answer has headers, so that its status must go into trailers.
	begun bool
	// bad is the first fault that the conversion of the request has found.
	bad error
}

// message is a pointer to M, as generated code declares its messages.
type message[M any] interface {
	*M
	proto.Message
}

// serve joins an operation to the functions that convert its request and send its answer.
func serve[Request, Answer, M any, In message[M]](
	op camunda.Operation[Request, Answer], convert func(*exchange, In) Request, send func(*exchange, Answer) error,
) func(*exchange) error {
	return func(x *exchange) error {
		require := signin.Require
		if x.endless {
			require = signin.RequireForStream
		}
		// A caller who has the role in no tenant is refused before the message is read.
		ctx, err := require(x.r, access.Need{Role: op.Role()})
		if err != nil {
			return err
		}
		x.ctx = ctx
		from, err := signin.Sender(x.r)
		if err != nil {
			return err
		}
		if text := x.r.Header.Get("Grpc-Timeout"); text != "" {
			timeout, err := parseTimeout(text)
			if err != nil {
				return err
			}
			var cancel context.CancelFunc
			x.ctx, cancel = context.WithTimeout(ctx, timeout)
			defer cancel()
		}
		in, limit := In(new(M)), x.service.MaxRequestBytes()
		if _, ok := any(in).(*wire.DeployRequest); ok {
			limit = x.service.MaxDeploymentBytes()
		}
		if err := receive(x.r, limit, in); err != nil {
			return err
		}
		if keyed, ok := any(in).(interface{ GetKey() int64 }); ok { // as the path of a REST request has it
			from.Target += "/" + strconv.FormatInt(keyed.GetKey(), 10)
		}
		req := convert(x, in)
		if x.bad != nil {
			return x.bad
		}
		answer, err := op.Call(x.ctx, from, req)
		if err != nil {
			return err
		}
		return send(x, answer)
	}
}

// unary is serve for a call that has one answer.
func unary[Request, Answer, M any, In message[M], Out proto.Message](
	op camunda.Operation[Request, Answer], convert func(*exchange, In) Request, answer func(Answer) Out,
) func(*exchange) error {
	return serve(op, convert, func(x *exchange, a Answer) error { return x.send(answer(a)) })
}

func endless(serve func(*exchange) error) func(*exchange) error {
	return func(x *exchange) error {
		x.endless = true
		return serve(x)
	}
}

func (x *exchange) begin() {
	if !x.begun {
		x.w.Header().Set("Content-Type", contentType)
		x.w.Header()["Date"] = nil // no client reads it
		x.begun = true
	}
}

func (x *exchange) send(m proto.Message) error {
	data, err := frame(m)
	if err != nil {
		return err
	}
	x.begin()
	if _, err := x.w.Write(data); err != nil {
		return &codeError{canceled, err}
	}
	return nil
}

func (x *exchange) flush() error {
	x.begin()
	if err := http.NewResponseController(x.w).Flush(); err != nil {
		return &codeError{canceled, err}
	}
	return nil
}
