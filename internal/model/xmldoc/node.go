// Package xmldoc reads an XML document into a tree that knows namespaces and
// lines. The BPMN and DMN readers share it, so both accept and refuse the same
// encodings, sizes and constructs.
package xmldoc

import (
	"iter"
	"strings"
)

// Node is an element. Its methods accept a nil receiver, which stands for an
// element that is absent, so that look-ups chain.
type Node struct {
	// Space is the namespace's URI, never its prefix.
	Space, Name string
	// Line is where the start tag begins, counting from 1.
	Line int
	// Attrs leaves out namespace declarations.
	Attrs    []Attr
	Parent   *Node
	Children []*Node
	// Text is the character data directly inside the element, untrimmed.
	Text string

	prefixes map[string]string // declared on this element
}

// Attr is an attribute. Space is empty if it has no prefix.
type Attr struct{ Space, Name, Value string }

// Is reports whether n has that namespace and name.
func (n *Node) Is(space, name string) bool {
	return n != nil && n.Name == name && n.Space == space
}

// Attr returns the value of an attribute without a prefix, or "".
func (n *Node) Attr(name string) string {
	value, _ := n.Lookup("", name)
	return value
}

// Lookup returns the value of an attribute, and whether it is there.
func (n *Node) Lookup(space, name string) (string, bool) {
	if n == nil {
		return "", false
	}
	for _, a := range n.Attrs {
		if a.Name == name && a.Space == space {
			return a.Value, true
		}
	}
	return "", false
}

// Child returns the first child with that namespace and name, or nil.
func (n *Node) Child(space, name string) *Node {
	if n == nil {
		return nil
	}
	for _, c := range n.Children {
		if c.Is(space, name) {
			return c
		}
	}
	return nil
}

// All returns the children with that namespace and name, in document order.
func (n *Node) All(space, name string) []*Node {
	if n == nil {
		return nil
	}
	var found []*Node
	for _, c := range n.Children {
		if c.Is(space, name) {
			found = append(found, c)
		}
	}
	return found
}

// Trimmed returns the element's text without the space around it.
func (n *Node) Trimmed() string {
	if n == nil {
		return ""
	}
	return strings.TrimSpace(n.Text)
}

// Walk yields n and every element below it, in document order.
func (n *Node) Walk() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		if n != nil {
			n.walk(yield)
		}
	}
}

func (n *Node) walk(yield func(*Node) bool) bool {
	if !yield(n) {
		return false
	}
	for _, c := range n.Children {
		if !c.walk(yield) {
			return false
		}
	}
	return true
}

// Namespace returns the URI that a prefix stands for at n. The empty prefix
// gives the default namespace.
func (n *Node) Namespace(prefix string) (string, bool) {
	if prefix == "xml" {
		return "http://www.w3.org/XML/1998/namespace", true
	}
	for ; n != nil; n = n.Parent {
		if space, ok := n.prefixes[prefix]; ok {
			return space, true
		}
	}
	return "", false
}

// QName splits a value such as "xsd:string" into its namespace at n and its
// local name. The namespace is empty if the prefix is not declared.
func (n *Node) QName(value string) (space, name string) {
	prefix, name, ok := strings.Cut(strings.TrimSpace(value), ":")
	if !ok {
		prefix, name = "", prefix
	}
	space, _ = n.Namespace(prefix)
	return space, name
}

// Declares reports whether n itself binds a prefix, or the default one, to a namespace.
func (n *Node) Declares(space string) bool {
	if n == nil {
		return false
	}
	for _, declared := range n.prefixes {
		if declared == space {
			return true
		}
	}
	return false
}
