package step

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"slices"
	"time"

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
	formSensitive
	lastForm = formSensitive
)

// Value is a variable's value or an evaluation, as an entry has it.
type Value struct {
	// JSON is nil unless the value is small and not sensitive. [Record.ReadValue] finds a large one.
	JSON []byte
	// Size is the length of the JSON, or 0 if that is not known.
	Size int

	form valueForm
	ref  string
}

// Sensitive reports whether the value must stay out of search, logs and exports.
func (v Value) Sensitive() bool { return v.form == formSensitive }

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
func (s *Step) KeepValue(in *Instance, data []byte) (Value, error) {
	return s.keepValue(in.Key, in.Rev != 0, &in.ValueBytes, data)
}

// keepValue counts what it stores in used. Only an owner that is stored can have the value already.
func (s *Step) keepValue(owner int64, stored bool, used *int, data []byte) (Value, error) {
	if len(data) <= inlineValueBytes {
		return Value{JSON: data, Size: len(data), form: formInline}, nil
	}
	sum := sha256.Sum256(data)
	v := Value{Size: len(data), form: formApart, ref: base64.RawURLEncoding.EncodeToString(sum[:18])}
	name := keptValue{owner, v.ref}
	if s.kept[name] {
		return v, nil
	}
	var old *historyValue
	if stored {
		var err error
		if old, err = HistoryValues.First(s.Ctx, s.Batch, store.Query{Where: name.where(s.Tenant), Omit: []string{"data"}}); err != nil {
			return Value{}, RetryStep(err)
		}
	}
	if old == nil {
		*used = max(*used-valueCredit, 0)
		if *used+len(data) > valueAllowance {
			return Value{Size: len(data), form: formOmitted}, nil
		}
		*used += len(data)
	}
	if old == nil || s.Now.Sub(time.UnixMilli(old.Written)) > valueRefresh {
		var n int64
		for piece := range slices.Chunk(data, sharedPieceBytes) {
			HistoryValues.Put(s.Batch, &historyValue{Meta: s.Meta(), Instance: owner, Digest: v.ref, Piece: n, Written: s.Now.UnixMilli(), Data: piece})
			n++
		}
	}
	if s.kept == nil {
		s.kept = map[keptValue]bool{}
	}
	s.kept[name] = true
	return v, nil
}

func (k keptValue) where(tenant string) []store.Cond {
	return []store.Cond{store.Tenant(tenant), store.Eq("instance", k.owner), store.Eq("digest", k.digest)}
}

// ReadValue returns the JSON of a value in one of the instance's entries. It returns nil if the
// value is sensitive, was past the instance's allowance, or has been deleted by retention.
func (in *Record) ReadValue(ctx context.Context, reader store.Reader, v Value) (data []byte, err error) {
	switch v.form {
	case formShared:
		return readShared(ctx, reader, in, v.ref)
	case formApart:
		pieces, err := HistoryValues.Find(ctx, reader, store.Query{Where: keptValue{in.Key, v.ref}.where(in.Tenant), Order: store.Asc("piece")})
		for _, p := range pieces {
			data = append(data, p.Data...)
		}
		if len(data) != v.Size {
			return nil, err
		}
		return data, nil
	}
	return v.JSON, nil
}
