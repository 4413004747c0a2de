package auth

import "context"

// SignedIn is a caller of the HTTP API, as far as what is shown to them and said of them goes.
type SignedIn struct {
	Name string
	// OnlyViews reports whether the caller is no more than a viewer of a tenant.
	OnlyViews func(tenant string) bool
	// Edits reports whether the caller is at least an editor of a tenant. Nil means of none.
	Edits func(tenant string) bool
}

type signedInKey struct{}

// WithSignedIn returns a context whose calls are made by c.
func WithSignedIn(ctx context.Context, c SignedIn) context.Context {
	return context.WithValue(ctx, signedInKey{}, &c)
}

// NameOf names the person for whom a call is made, or else whoever has signed in, or nobody.
func NameOf(ctx context.Context) string {
	if person := PersonOf(ctx); person != nil {
		return person.Name
	}
	if c, ok := ctx.Value(signedInKey{}).(*SignedIn); ok {
		return c.Name
	}
	return ""
}

// HidesSensitive reports whether the caller must not see a tenant's sensitive variables.
func HidesSensitive(ctx context.Context, tenant string) bool { return OnlyViews(ctx, tenant) }

// OnlyViews reports whether the caller is no more than a viewer of a tenant.
func OnlyViews(ctx context.Context, tenant string) bool {
	c, ok := ctx.Value(signedInKey{}).(*SignedIn)
	return ok && c.OnlyViews(tenant)
}

// MayEdit reports whether a call is the program's own, or that of a tenant's editor.
func MayEdit(ctx context.Context, tenant string) bool {
	c, ok := ctx.Value(signedInKey{}).(*SignedIn)
	return !ok || c.Edits != nil && c.Edits(tenant)
}

// AsViewer returns a context whose calls see no sensitive variable.
func AsViewer(ctx context.Context) context.Context {
	return WithSignedIn(ctx, SignedIn{OnlyViews: func(string) bool { return true }})
}
