package step

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/secret"
	"github.com/mortise-engine/mortise/internal/store"
)

// An instance lists the names that are sensitive in it: those of its model, those that were
// sensitive where they came from, and all that it computes from them. The list only grows.
// With any name on it, the instance's whole state is stored encrypted.

// IsSensitive reports whether a variable must stay out of search, logs and viewers' sight.
func (book *Bookkeeping) IsSensitive(name string) bool {
	_, found := slices.BinarySearch(book.Sensitive, name)
	return found
}

// checkKey refuses a process that needs a key, on a node that has none.
func (n *node) checkKey(process string) error {
	if n.Cipher.HasKey() {
		return nil
	}
	return fault.New(fault.InvalidRequest, "process %q has sensitive variables, and this node has no key to encrypt them with; "+
		"give it one with --secrets-key, or with WithSecretKeys in Go", process)
}

// Protect makes names sensitive in an instance, with all that its model computes from them.
func (s *Step) Protect(in *Instance, names ...string) error {
	if !slices.ContainsFunc(names, func(name string) bool { return !in.IsSensitive(name) }) {
		return nil
	}
	if err := s.checkKey(in.Process); err != nil {
		return err
	}
	s.setSensitive(in, in.Model.Process.WithDerived(slices.Concat(in.Sensitive, names)))
	return nil
}

// sensitiveName is a name that is sensitive in a family or, with root 0, in a message or
// signal that the step passes on.
type sensitiveName struct {
	root int64
	name string
}

func (s *Step) noteSensitive(root int64, name string) {
	if s.sensitive == nil {
		s.sensitive = map[sensitiveName]bool{}
	}
	s.sensitive[sensitiveName{root, name}] = true
}

func (s *Step) noteFamily(in *Instance) {
	for _, name := range in.Sensitive {
		s.noteSensitive(in.Root, name)
	}
}

// noteThrown is for the variables of a message or signal that in throws.
func (s *Step) noteThrown(in *Instance, variables *feel.Context) {
	for _, name := range in.Sensitive {
		if _, thrown := variables.Get(name); thrown {
			s.noteSensitive(0, name)
		}
	}
}

// inherit keeps variables sensitive that come to in from its family, a message or a signal.
func (s *Step) inherit(in *Instance, variables *feel.Context) error {
	if len(s.sensitive) == 0 {
		return nil
	}
	var names []string
	for name := range variables.All() {
		if s.sensitive[sensitiveName{0, name}] || s.sensitive[sensitiveName{in.Root, name}] {
			names = append(names, name)
		}
	}
	had := len(in.Sensitive)
	err := s.Protect(in, names...)
	if u := in.Unprotected; u != nil && len(in.Sensitive) > had {
		u.Calls = true // those that it has called have its earlier values under these names
	}
	return err
}

// guard prepares in for the sensitive variables that a command brings, and takes their
// values out of the command's texts.
func (s *Step) guard(in *Instance, command interpreter.Command) (_ interpreter.Command, err error) {
	if m, ok := command.(interpreter.Migrate); ok && len(m.To.Sensitive) > 0 {
		return command, s.checkKey(m.To.ID)
	}
	if len(s.sensitive) == 0 {
		return command, nil
	}
	switch c := command.(type) {
	case interpreter.Complete:
		err = s.inherit(in, c.Variables)
		if err == nil {
			c.Reason, err = s.Redact(in, c.Wait, c.Reason, nil)
		}
		return c, err
	case interpreter.Throw:
		err = s.inherit(in, c.Variables)
		if err == nil {
			c.Message, err = s.Redact(in, c.Wait, c.Message, c.Variables)
		}
		return c, err
	case interpreter.Fail:
		c.Message, err = s.Redact(in, c.Wait, c.Message, nil)
		return c, err
	}
	return command, nil
}

const (
	// A shorter text or number turns up in any message by chance.
	minRedacted = 3
	maxRedacted = 1000
)

// Redact takes out of a message the texts and numbers in the sensitive variables that a wait
// sees, and in those among more, which may be nil.
func (s *Step) Redact(in *Instance, wait interpreter.ID, message string, more *feel.Context) (string, error) {
	if len(in.Sensitive) == 0 || message == "" {
		return message, nil
	}
	seen, err := in.Interpreter.NamedVariables(wait, in.Sensitive, s.EnvOf(in))
	if err != nil {
		return "", err
	}
	var r redactor
	r.hide(seen)
	for _, name := range in.Sensitive {
		v, _ := more.Get(name)
		r.hide(v)
	}
	return r.text(message), nil
}

// redactor takes the texts and numbers of some values out of messages.
type redactor struct {
	known secret.Redactor
	count int
}

func (r *redactor) hide(v feel.Value) {
	switch v := v.(type) {
	case string:
		r.count++
		if r.count <= maxRedacted && len(v) >= minRedacted {
			r.known.Hide(v[:min(len(v), maxMessage)], interpreter.Hidden)
		}
	case feel.Number:
		r.hide(v.String())
	case []feel.Value:
		for _, item := range v {
			r.hide(item)
		}
	case *feel.Context:
		for _, member := range v.All() {
			r.hide(member)
		}
	}
}

func (r *redactor) text(message string) string {
	if r.count > maxRedacted {
		return "the message is not shown, because it may quote a sensitive variable"
	}
	return r.known.Text(message)
}

// ownerOf ties encrypted data to an instance or a standalone entry.
func ownerOf(tenant string, key int64) string { return tenant + "\x00" + strconv.FormatInt(key, 10) }

// Encrypt returns data of an instance as it is stored: encrypted, if the instance has any sensitive variable.
func (s *Step) Encrypt(in *Instance, data []byte) ([]byte, error) {
	if len(in.Sensitive) == 0 {
		return data, nil
	}
	return s.Cipher.Encrypt(s.Ctx, s.Conn, ownerOf(in.Tenant, in.Key), data)
}

// Decrypt is the inverse. What was stored before the instance had a sensitive variable is plain.
func (r *Runner) Decrypt(ctx context.Context, in *Record, data []byte) ([]byte, error) {
	if !secret.IsEncrypted(data) {
		return data, nil
	}
	plain, err := r.Cipher.Decrypt(ctx, r.Conn, ownerOf(in.Tenant, in.Key), data)
	if errors.Is(err, secret.ErrNoKey) || errors.Is(err, secret.ErrAltered) {
		err = fmt.Errorf("%w: %w", interpreter.ErrCorrupt, err)
	}
	return plain, err
}

// markedName is a name that some published model of a tenant marks, or once marked. A message,
// a signal or a decision's input of that name is encrypted before any instance has it.
type markedName struct {
	store.Meta
	Name string `store:"name,key"`
}

// MarkedNames is the table of those names.
var MarkedNames = store.Declare[markedName]("sensitive_names")

// AdmitSensitive adds to the batch that publishes a process, or refuses that if it needs a key.
func (n *node) AdmitSensitive(b *store.Batch, tenant string, p *bpmn.Process) error {
	if len(p.Sensitive) == 0 {
		return nil
	}
	for _, name := range p.Sensitive {
		MarkedNames.Put(b, &markedName{store.Meta{Tenant: tenant}, name})
	}
	return n.checkKey(p.ID)
}
