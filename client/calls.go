package client

import (
	"context"
	"io"
	"net/http"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// none is the parameters or the body of an operation that has none.
type none = operations.None

// target is whom an operation is for: a Client or a Tenant.
type target interface {
	route() (c *Client, tenant string)
}

func (c *Client) route() (*Client, string) { return c, "" }

func (t *Tenant) route() (*Client, string) { return t.client, t.name }

// exchange sends an operation's request, and stores the answer as [Client.Do] does.
func exchange[P, B, A any](ctx context.Context, to target, op operations.Of[P, B, A], parameters P, body B, out any) (http.Header, error) {
	c, tenant := to.route()
	path, header := op.Request(tenant, parameters)
	if op.Body == nil {
		return c.send(ctx, op.Method, path, header, nil, out)
	}
	return c.send(ctx, op.Method, path, header, body, out)
}

// do drops the answer.
func do[P, B, A any](ctx context.Context, to target, op operations.Of[P, B, A], parameters P, body B) error {
	_, err := exchange(ctx, to, op, parameters, body, nil)
	return err
}

// call returns the answer, or the zero value and an error.
func call[P, B, A any](ctx context.Context, to target, op operations.Of[P, B, A], parameters P, body B) (A, error) {
	var answer, zero A
	if _, err := exchange(ctx, to, op, parameters, body, &answer); err != nil {
		return zero, err
	}
	return answer, nil
}

// get is call without a body.
func get[P, A any](ctx context.Context, to target, op operations.Of[P, none, A], parameters P) (A, error) {
	return call(ctx, to, op, parameters, none{})
}

// list returns one page.
func list[P, A any](ctx context.Context, to target, op operations.Of[operations.Paged[P], none, A], parameters P, p mortise.Paging) (A, error) {
	return get(ctx, to, op, operations.Paged[P]{Of: parameters, Limit: p.Limit, Cursor: p.Cursor})
}

// download returns an answer that is a file.
func download[P any](ctx context.Context, to target, op operations.Of[P, none, operations.File], parameters P) (data []byte, err error) {
	_, err = exchange(ctx, to, op, parameters, none{}, &data)
	return data, err
}

// stream returns an answer to be read as it comes. Unless it fails, the caller closes it.
func stream[P, A any](ctx context.Context, to target, op operations.Of[P, none, A], parameters P) (io.ReadCloser, error) {
	c, tenant := to.route()
	path, header := op.Request(tenant, parameters)
	resp, err := c.open(ctx, op.Method, path, header, nil)
	if err != nil {
		return nil, err
	}
	return resp.Body, nil
}

func items[T any](l operations.List[T], err error) ([]T, error) { return l.Items, err }
