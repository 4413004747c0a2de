package xmldoc

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

// The codes of the problems that Parse reports.
const (
	CodeSyntax   = "xml-syntax"
	CodeEncoding = "xml-encoding"
	CodeDoctype  = "xml-doctype"
	CodeLimit    = string(fault.LimitExceeded)
)

// Parse returns the root element of a document. Its error is a *fault.Error
// with one Problem: LimitExceeded past l.ModelBytes or l.Nesting, and
// ModelInvalid otherwise. A DOCTYPE is refused, so no entity is ever expanded
// or fetched.
func Parse(data []byte, l limits.Limits) (*Node, error) {
	l = l.OrDefault()
	if len(data) > l.ModelBytes {
		return nil, refuse(0, CodeLimit, "the file has %d bytes, and the limit is %d; split the model, or raise the limit", len(data), l.ModelBytes)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || bytes.IndexByte(text[:min(len(text), 2)], 0) >= 0 {
		return nil, refuse(1, CodeEncoding, "the file is binary, in UTF-32, or in UTF-16 without a byte-order mark; save it as UTF-8")
	}
	p := &parser{nesting: l.Nesting, hadByteOrderMark: !bytes.Equal(text, data)}
	// The decoder counts only line feeds as line ends.
	p.decoder = xml.NewDecoder(strings.NewReader(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))))
	p.decoder.CharsetReader = p.charsetReader
	return p.parse()
}

// charsetReader decodes the encoding that a document declares. Editors convert a file
// and leave its declaration unchanged, so a byte-order mark takes precedence, and a
// file that declares UTF-16 but has no mark is UTF-8.
func (p *parser) charsetReader(label string, r io.Reader) (io.Reader, error) {
	if p.hadByteOrderMark || p.root != nil || strings.HasPrefix(strings.ToLower(label), "utf") {
		return r, nil
	}
	decoded, err := charset.NewReaderLabel(label, r)
	if err != nil {
		return nil, refuse(1, CodeEncoding, "the encoding %q is unknown; save the file as UTF-8", label)
	}
	return decoded, nil
}

func refuse(line int, code, format string, args ...any) error {
	problem := fault.Problem{Line: line, Code: code, Message: fmt.Sprintf(format, args...)}
	if code == CodeLimit {
		return fault.New(fault.LimitExceeded, "the model is past a limit").With(problem)
	}
	return fault.New(fault.ModelInvalid, "the model cannot be read as XML").With(problem)
}

// parser resolves prefixes itself: encoding/xml would take one that was never
// declared for a namespace, and the element would then be ignored in silence.
type parser struct {
	decoder *xml.Decoder
	nesting int
	root    *Node
	open    []openElement

	hadByteOrderMark bool
}

type openElement struct {
	node *Node
	tag  xml.Name
	text []byte
}

func (p *parser) parse() (*Node, error) {
	for {
		line, _ := p.decoder.InputPos()
		token, err := p.decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return p.finish(line)
		}
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, refuse(syntax.Line, CodeSyntax, "the XML is malformed: %s", syntax.Msg)
		}
		if refusal, ok := errors.AsType[*fault.Error](err); ok {
			return nil, refusal
		}
		if err != nil {
			return nil, refuse(line, CodeSyntax, "the XML is malformed: %v", err)
		}
		switch t := token.(type) {
		case xml.StartElement:
			err = p.start(t, line)
		case xml.EndElement:
			err = p.end(t, line)
		case xml.CharData:
			err = p.text(t, line)
		case xml.Directive:
			err = refuse(line, CodeDoctype, "a DOCTYPE or other <!…> declaration is not allowed; remove it")
		}
		if err != nil {
			return nil, err
		}
	}
}

func (p *parser) start(t xml.StartElement, line int) error {
	n := &Node{Name: t.Name.Local, Line: line}
	switch {
	case len(p.open) >= p.nesting:
		return refuse(line, CodeLimit, "elements are nested deeper than %d levels", p.nesting)
	case len(p.open) > 0:
		n.Parent = p.open[len(p.open)-1].node
		n.Parent.Children = append(n.Parent.Children, n)
	case p.root != nil:
		return refuse(line, CodeSyntax, "<%s> is a second root element, and a file has only one", tag(t.Name))
	default:
		p.root = n
	}
	p.open = append(p.open, openElement{node: n, tag: t.Name})

	seen := make(map[xml.Name]bool, len(t.Attr))
	n.Attrs = make([]Attr, 0, len(t.Attr))
	for _, a := range t.Attr {
		if seen[a.Name] {
			return refuse(line, CodeSyntax, "<%s> has the attribute %s twice", tag(t.Name), tag(a.Name))
		}
		seen[a.Name] = true
		switch {
		case a.Name.Space == "xmlns":
			n.declare(a.Name.Local, a.Value)
		case a.Name == xml.Name{Local: "xmlns"}:
			n.declare("", a.Value)
		default:
			n.Attrs = append(n.Attrs, Attr{Space: a.Name.Space, Name: a.Name.Local, Value: a.Value})
		}
	}
	return n.resolve(t.Name.Space)
}

func (n *Node) declare(prefix, space string) {
	if n.prefixes == nil {
		n.prefixes = map[string]string{}
	}
	n.prefixes[prefix] = space
}

// resolve replaces the prefixes of n and of its attributes by their namespaces.
func (n *Node) resolve(prefix string) error {
	undeclared := func(prefix string) error {
		return refuse(n.Line, CodeSyntax, "the prefix %q is not declared; add xmlns:%s to the root element", prefix, prefix)
	}
	var ok bool
	n.Space, ok = n.Namespace(prefix)
	if !ok && prefix != "" {
		return undeclared(prefix)
	}
	for i, a := range n.Attrs {
		if a.Space == "" {
			continue
		}
		n.Attrs[i].Space, ok = n.Namespace(a.Space)
		if !ok {
			return undeclared(a.Space)
		}
	}
	return nil
}

func (p *parser) end(t xml.EndElement, line int) error {
	if len(p.open) == 0 {
		return refuse(line, CodeSyntax, "</%s> closes nothing", tag(t.Name))
	}
	top := p.open[len(p.open)-1]
	if top.tag != t.Name {
		return refuse(line, CodeSyntax, "</%s> does not close <%s> of line %d", tag(t.Name), tag(top.tag), top.node.Line)
	}
	top.node.Text = string(top.text)
	p.open = p.open[:len(p.open)-1]
	return nil
}

func (p *parser) text(t xml.CharData, line int) error {
	if len(p.open) > 0 {
		top := &p.open[len(p.open)-1]
		top.text = append(top.text, t...)
		return nil
	}
	if rest := bytes.TrimLeft(t, " \t\n"); len(rest) > 0 {
		line += bytes.Count(t[:len(t)-len(rest)], []byte("\n"))
		return refuse(line, CodeSyntax, "there is text outside the root element, so this is not an XML file")
	}
	return nil
}

func (p *parser) finish(line int) (*Node, error) {
	if len(p.open) > 0 {
		top := p.open[len(p.open)-1]
		return nil, refuse(line, CodeSyntax, "the file ends before <%s> of line %d is closed", tag(top.tag), top.node.Line)
	}
	if p.root == nil {
		return nil, refuse(line, CodeSyntax, "the file holds no XML element")
	}
	return p.root, nil
}

func tag(name xml.Name) string {
	if name.Space == "" {
		return name.Local
	}
	return name.Space + ":" + name.Local
}
