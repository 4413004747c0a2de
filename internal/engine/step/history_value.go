package step

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// inlineValueBytes is the largest value that lies in its entry. A larger one is
	// stored once for the instance, under its digest.
	inlineValueBytes = 2 << 10
	// An instance may keep valueAllowance of large values, and each change of a large value
	// adds valueCredit to that. So history grows in step with the number of changes, even
	// if a loop makes a list longer each time.
	valueAllowance = 8 << 20
	valueCredit    = 16 << 10
	// valueRefresh is the age at which a value that is set again is written again, so that
	// retention does not delete it long before the new entry.
	valueRefresh = time.Hour
)

// valueForm says where a Value's JSON is. The numbers are stored.
type valueForm uint8

const (
	formNone valueForm = iota
	formInline
	// formApart and formShared have a digest, in HistoryValues or among the family's shared values.
	formApart
	formShared
	// formOmitted was past the instance's allowance.
	formOmitted
)

// Value is a variable's value or an evaluation, as an entry has it.
type Value struct {
	// JSON is nil unless the value is small and not sensitive. [Record.ReadValue] finds a large one.
	JSON []byte
	// Size is the length of the JSON, or 0 if that is not known. A sensitive value's is that of its encrypted form.
	Size int

	form valueForm
	// ref is a digest, or the encrypted JSON of a small sensitive value.
	ref       string
	sensitive bool
}

// Sensitive reports whether the value must stay out of search, logs and exports.
func (v Value) Sensitive() bool { return v.sensitive }

// historyValue is a piece of a large value.
type historyValue struct {
	store.Meta
	// Instance may also be the key of a standalone entry.
	Instance int64  `store:"instance,key,partition"`
	Digest   string `store:"digest,key"`
	Piece    int64  `store:"piece,key"`
	Written  int64  `store:"written"`
	Data     []byte `store:"data"`
}

// HistoryValues is the table of the large values that entries refer to.
var HistoryValues = store.Declare[historyValue]("history_values", store.On("written", "partition"))

// keptValue names a large value that a step has written or found.
type keptValue struct {
	owner  int64
	digest string
}

// KeepValue returns JSON as a value for an entry of in, and stores it apart if it is large.
func (s *Step) KeepValue(in *Instance, data []byte, sensitive bool) (Value, error) {
	return s.keepValue(in.Key, in.Rev != 0, &in.ValueBytes, data, sensitive)
}

// keepValue counts what it stores in used. Only an owner that is stored can have the value already.
func (s *Step) keepValue(owner int64, stored bool, used *int, plain []byte, sensitive bool) (Value, error) {
	if len(plain) <= inlineValueBytes && !sensitive {
		return Value{JSON: plain, Size: len(plain), form: formInline}, nil
	}
	data, digest, err := s.storedForm(owner, plain, sensitive)
	if err != nil || len(plain) <= inlineValueBytes {
		return Value{Size: len(data), form: formInline, ref: string(data), sensitive: true}, RetryStep(err)
	}
	v := Value{Size: len(data), form: formApart, ref: base64.RawURLEncoding.EncodeToString(digest[:18]), sensitive: sensitive}
	name := keptValue{owner, v.ref}
	if s.kept[name] {
		return v, nil
	}
	var old *historyValue
	if stored {
		if old, err = HistoryValues.First(s.Ctx, s.Conn, store.Query{Where: name.where(s.Tenant), Omit: []string{"data"}}); err != nil {
			return Value{}, RetryStep(err)
		}
	}
	if old == nil {
		*used = max(*used-valueCredit, 0)
		if *used+len(data) > valueAllowance {
			v.form, v.ref = formOmitted, ""
			return v, nil
		}
		*used += len(data)
	}
	if old == nil || s.Now.Sub(time.UnixMilli(old.Written)) > valueRefresh {
		s.putValue(name, data, s.Now.UnixMilli())
	}
	if s.kept == nil {
		s.kept = map[keptValue]bool{}
	}
	s.kept[name] = true
	return v, nil
}

func (s *Step) putValue(name keptValue, data []byte, written int64) {
	var n int64
	for piece := range slices.Chunk(data, sharedPieceBytes) {
		HistoryValues.Put(s.Batch, &historyValue{Meta: s.Meta(), Instance: name.owner, Digest: name.digest, Piece: n, Written: written, Data: piece})
		n++
	}
}

// storedForm returns the bytes that are stored for a value, and a digest that is the same each time.
func (s *Step) storedForm(owner int64, plain []byte, sensitive bool) (data, digest []byte, err error) {
	if !sensitive {
		sum := sha256.Sum256(plain)
		return plain, sum[:], nil
	}
	digest, err = s.Cipher.Digest(s.Ctx, s.Conn, plain)
	if err == nil {
		data, err = s.Cipher.Encrypt(s.Ctx, s.Conn, ownerOf(s.Tenant, owner), plain)
	}
	return data, digest, err
}

func (k keptValue) where(tenant string) []store.Cond {
	return []store.Cond{store.Tenant(tenant), store.Eq("instance", k.owner), store.Eq("digest", k.digest)}
}

// ReadValue returns the JSON of an evaluation in one of the instance's entries. It returns nil if
// that is sensitive, was past the instance's allowance, or has been deleted by retention.
func (in *Record) ReadValue(ctx context.Context, reader store.Reader, v Value) ([]byte, error) {
	if v.sensitive {
		return nil, nil
	}
	return in.readStored(ctx, reader, v)
}

// RevealValue is ReadValue for a caller, who gets a sensitive value too unless they are only a
// viewer. The record needs only its tenant, its key and its root.
func (r *Runner) RevealValue(ctx context.Context, in *Record, v Value) ([]byte, error) {
	if v.sensitive && auth.HidesSensitive(ctx, in.Tenant) {
		return nil, nil
	}
	return r.readPlain(ctx, r.Conn, in, v)
}

func (r *Runner) readPlain(ctx context.Context, reader store.Reader, in *Record, v Value) (data []byte, err error) {
	if v.form == formShared {
		data, err = r.readShared(ctx, reader, in, v.ref)
	} else {
		data, err = in.readStored(ctx, reader, v)
	}
	if err == nil {
		data, err = r.Decrypt(ctx, in, data)
	}
	if IsUnloadable(err) {
		return nil, nil // the rest of the history can still be shown
	}
	return data, err
}

func (in *Record) readStored(ctx context.Context, reader store.Reader, v Value) (data []byte, err error) {
	switch {
	case v.form == formApart:
		pieces, err := HistoryValues.Find(ctx, reader, store.Query{Where: keptValue{in.Key, v.ref}.where(in.Tenant), Order: store.Asc("piece")})
		for _, p := range pieces {
			data = append(data, p.Data...)
		}
		if len(data) != v.Size {
			return nil, err
		}
		return data, nil
	case v.form == formInline && v.sensitive:
		return []byte(v.ref), nil
	}
	return v.JSON, nil
}

// Apart reports whether the value is too large to lie in its entry.
func (v Value) Apart() bool { return v.form > formInline }
