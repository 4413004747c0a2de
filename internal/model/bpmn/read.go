package bpmn

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

const (
	nsBPMN     = "http://www.omg.org/spec/BPMN/20100524/MODEL"
	nsZeebe    = "http://camunda.org/schema/zeebe/1.0"
	nsModeler  = "http://camunda.org/schema/modeler/1.0"
	nsCamunda7 = "http://camunda.org/schema/1.0/bpmn"
	nsActiviti = "http://activiti.org/bpmn"
	nsFlowable = "http://flowable.org/bpmn"
)

// Read compiles a BPMN file. It fails only if data cannot be read as BPMN at
// all, with a *fault.Error that is ModelInvalid or LimitExceeded. What keeps a
// readable file from running is in Document.Problems.
func Read(data []byte, l limits.Limits) (*Document, error) {
	root, err := xmldoc.Parse(data, l)
	if err != nil {
		return nil, err
	}
	if !root.Is(nsBPMN, "definitions") {
		return nil, fault.New(fault.ModelInvalid, "the file is not a BPMN model").With(fault.Problem{
			Line: root.Line, Code: codeNotBPMN,
			Message: fmt.Sprintf("the root element is <%s> in the namespace %q; BPMN 2.0 has <definitions> in %q", root.Name, root.Space, nsBPMN),
		})
	}
	r := &reader{
		limits:       l.OrDefault(),
		root:         root,
		doc:          &Document{Forms: map[string]string{}},
		nodes:        map[string]*xmldoc.Node{},
		associations: map[string][]string{},
		sent:         map[string]bool{},
		elements:     map[*xmldoc.Node]*Element{},
		sites:        map[*Element]elementReader{},
		compiled:     map[string]compiled{},
	}
	r.index()
	r.readProcesses()
	slices.SortStableFunc(r.doc.Problems, func(a, b fault.Problem) int { return cmp.Compare(a.Line, b.Line) })
	return r.doc, nil
}

// reader holds the state of one Read.
type reader struct {
	limits limits.Limits
	root   *xmldoc.Node
	doc    *Document

	// camunda8 marks a file that knows the zeebe namespace. It is held to
	// Camunda 8's rules where those are looser than the standard's.
	camunda8 bool
	// nodes holds the BPMN elements by id.
	nodes map[string]*xmldoc.Node
	// associations holds the ids at the other end of each id's associations.
	associations map[string][]string
	// sent holds the ids of messages that the engine publishes itself.
	sent map[string]bool
	// processPriority is the default job priority of the process being read.
	processPriority *xmldoc.Node

	elements map[*xmldoc.Node]*Element
	sites    map[*Element]elementReader
	compiled map[string]compiled
}

// elementReader reads one XML element, and reports problems at it. That is usually a flow element,
// even if the fault lies in something that it contains or refers to.
type elementReader struct {
	*reader
	node *xmldoc.Node
	// global is the global task that stands in for a call activity.
	global *xmldoc.Node
}

func (r *reader) at(n *xmldoc.Node) elementReader { return elementReader{reader: r, node: n} }

func (s elementReader) problem(code, format string, args ...any) {
	s.doc.Problems = append(s.doc.Problems, fault.Problem{
		Element: s.node.Attr("id"), Line: s.node.Line, Code: code, Message: fmt.Sprintf(format, args...),
	})
}

// zeebe returns the extension element of that name, or nil.
func (s elementReader) zeebe(name string) *xmldoc.Node {
	return cmp.Or(extension(s.node, name), extension(s.global, name))
}

func extension(n *xmldoc.Node, name string) *xmldoc.Node {
	return n.Child(nsBPMN, "extensionElements").Child(nsZeebe, name)
}

// index gathers what may be referred to from anywhere in the file.
func (r *reader) index() {
	for n := range r.root.Walk() {
		r.camunda8 = r.camunda8 || n.Declares(nsZeebe)
		if n.Is(nsZeebe, "userTaskForm") {
			r.doc.Forms[n.Attr("id")] = n.Trimmed()
		}
	}
	walkModel(r.root, func(n *xmldoc.Node) {
		id := n.Attr("id")
		switch {
		case id == "" || n == r.root:
		case r.nodes[id] != nil:
			r.at(n).problem(codeDuplicateID, "the <%s> on line %d has this id too; give each element its own", r.nodes[id].Name, r.nodes[id].Line)
		default:
			r.nodes[id] = n
		}
		switch n.Name {
		case "association":
			source, target := localName(n.Attr("sourceRef")), localName(n.Attr("targetRef"))
			r.associations[source] = append(r.associations[source], target)
			r.associations[target] = append(r.associations[target], source)
		case "sendTask", "endEvent", "intermediateThrowEvent":
			if extension(n, "taskDefinition") == nil {
				r.sent[localName(cmp.Or(n.Child(nsBPMN, "messageEventDefinition"), n).Attr("messageRef"))] = true
			}
		}
	})
}

// walkModel visits n and the BPMN elements below it, but not what extensions
// and documentation contain.
func walkModel(n *xmldoc.Node, visit func(*xmldoc.Node)) {
	if n.Space != nsBPMN || n.Name == "extensionElements" || n.Name == "documentation" {
		return
	}
	visit(n)
	for _, child := range n.Children {
		walkModel(child, visit)
	}
}

// localName returns the id in a reference, which may have a prefix.
func localName(ref string) string {
	return strings.TrimSpace(ref[strings.IndexByte(ref, ':')+1:])
}

// find returns the element that a reference names, or nil.
func (r *reader) find(ref string) *xmldoc.Node {
	return cmp.Or(r.nodes[ref], r.nodes[localName(ref)])
}

// readProcesses judges the executable processes only. If there is none, it
// judges all, so that marking one executable brings no second round of problems.
func (r *reader) readProcesses() {
	nodes := r.root.All(nsBPMN, "process")
	executable := func(n *xmldoc.Node) bool { return r.at(n).flag(n, "isExecutable", false) }
	var runnable bool
	for _, n := range nodes {
		p := &Process{Executable: executable(n), byID: map[string]*Element{}}
		runnable = runnable || p.Executable
		r.doc.Processes = append(r.doc.Processes, p)
	}
	for i, p := range r.doc.Processes {
		before := len(r.doc.Problems)
		r.readProcess(p, nodes[i])
		if runnable && !p.Executable {
			r.doc.Problems = r.doc.Problems[:before]
		}
	}
	switch {
	case len(nodes) == 0:
		r.at(r.root).problem(codeNotExecutable, "the file has no process, so nothing in it can run; add an executable process")
	case !runnable:
		r.at(nodes[0]).problem(codeNotExecutable, `the file has no executable process; set isExecutable="true" on each one that is to run`)
	}
	for _, n := range r.root.Children {
		if n.Name != "process" {
			r.checkReferences(n)
		}
	}
	r.checkCalls()
}

func (r *reader) readProcess(p *Process, n *xmldoc.Node) {
	r.processPriority = extension(n, "jobPriorityDefinition")
	p.Root = r.readElement(p, nil, KindProcess, n)
	p.ID, p.Name, p.Documentation = p.Root.ID, p.Root.Name, p.Root.Documentation
	p.VersionTag = extension(n, "versionTag").Attr("value")
	// Each pass needs the one before it to be complete for the whole process.
	for _, pass := range []func(elementReader, *Element){
		func(s elementReader, e *Element) { s.readFlows(p, e) },
		elementReader.attach,
		elementReader.connect,
		elementReader.check,
	} {
		for _, e := range p.Elements {
			pass(r.sites[e], e)
		}
	}
	r.readSensitive(p)
	r.checkReferences(n)
}
