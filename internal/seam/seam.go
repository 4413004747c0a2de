// Package seam lets the project's own packages reach what a public type keeps from
// its users. Whatever is exported must stay for ever, and what passes here need not.
package seam

// Box is what a public type embeds, under an unexported name. It adds no method
// that another module could call.
type Box[T any] struct{ content T }

func (b Box[T]) get() T         { return b.content }
func (b *Box[T]) put(content T) { b.content = content }

// Hide returns a box with that content.
func Hide[T any](content T) Box[T] { return Box[T]{content} }

// Open returns the content of the box that public embeds.
func Open[T any](public interface{ get() T }) T { return public.get() }

// Make returns a value of the public type P whose box has that content.
func Make[P, T any, Pointer interface {
	*P
	put(T)
}](content T) (public P) {
	Pointer(&public).put(content)
	return public
}
