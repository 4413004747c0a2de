package step

import (
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/store"
)

// sharedValue is a piece of a large value that calls have passed on. A family of instances
// stores it once, under its digest, and no instance owns it. Piece 0 has no data. It counts
// the instances that were started with the value, and the last to be deleted deletes it all.
type sharedValue struct {
	store.Meta
	Root   int64  `store:"root,key,partition"`
	Digest string `store:"digest,key"`
	Piece  int64  `store:"piece,key"`
	Users  int    `store:"users"`
	Pieces int64  `store:"pieces"`
	Data   []byte `store:"data"`
}

var sharedValues = store.Declare[sharedValue]("shared_values")

const sharedPieceBytes = 1 << 20

// WithShared stores the shared values among a call's input, for the child that create makes.
func (s *Step) WithShared(parent *Instance, input *feel.Context, create func() (*Instance, error)) error {
	var digests []string
	if err := s.copySensitive(parent, input); err != nil {
		return RetryStep(err)
	}
	for _, v := range input.All() {
		if shared, ok := v.(*interpreter.Shared); ok && !slices.Contains(digests, shared.Digest) {
			if err := s.addUser(parent, shared); err != nil {
				return RetryStep(err)
			}
			digests = append(digests, shared.Digest)
		}
	}
	child, err := create()
	if err == nil {
		child.Shared = digests
	} else if failed := ReleaseShared(s.Ctx, s.Batch, parent.Record, digests); failed != nil {
		return failed
	}
	return err
}

// copySensitive gives a child its own copy of each large sensitive value, which is then
// encrypted with the child's state.
func (s *Step) copySensitive(parent *Instance, input *feel.Context) error {
	for _, name := range parent.Sensitive {
		v, _ := input.Get(name)
		if shared, ok := v.(*interpreter.Shared); ok {
			data, err := parent.Interpreter.SharedJSON(shared, s.EnvOf(parent))
			if err == nil {
				v, err = feel.FromJSON(data, len(data))
			}
			if err != nil {
				return err
			}
			input.Set(name, v)
		}
	}
	return nil
}

func (s *Step) addUser(parent *Instance, v *interpreter.Shared) error {
	head, err := sharedValues.Get(s.Ctx, s.Batch, s.Tenant, parent.Root, v.Digest, 0)
	if err != nil {
		return err
	}
	if head == nil {
		data, err := parent.Interpreter.SharedJSON(v, s.EnvOf(parent))
		if err != nil {
			return err
		}
		head = &sharedValue{Meta: s.Meta(), Root: parent.Root, Digest: v.Digest}
		for piece := range slices.Chunk(data, sharedPieceBytes) {
			head.Pieces++
			sharedValues.Put(s.Batch, &sharedValue{Meta: s.Meta(), Root: parent.Root, Digest: v.Digest, Piece: head.Pieces, Data: piece})
		}
	}
	head.Users++
	sharedValues.Save(s.Batch, head)
	return nil
}

// ReleaseShared lets go of the shared values of an instance that b deletes.
func ReleaseShared(ctx context.Context, b *store.Batch, in *Record, digests []string) error {
	for _, digest := range digests {
		head, err := sharedValues.Get(ctx, b, in.Tenant, in.Root, digest, 0)
		switch {
		case err != nil:
			return err
		case head == nil: // another node has deleted the instance, and b will meet a conflict
		case head.Users > 1:
			head.Users--
			sharedValues.Replace(b, head)
		default:
			sharedValues.Delete(b, head)
			for piece := range head.Pieces {
				sharedValues.Remove(b, in.Tenant, in.Root, digest, piece+1)
			}
		}
	}
	return nil
}

func sharedPieces(ctx context.Context, reader store.Reader, in *Record, digest string) ([]*sharedValue, error) {
	return sharedValues.Find(ctx, reader, store.Query{
		Where: []store.Cond{store.Tenant(in.Tenant), store.Eq("root", in.Root), store.Eq("digest", digest)},
		Order: store.Asc("piece"),
	})
}

// readShared returns a value of an instance's family, or nil.
func (r *Runner) readShared(ctx context.Context, reader store.Reader, in *Record, digest string) (data []byte, err error) {
	pieces, err := sharedPieces(ctx, reader, in, digest)
	if len(pieces) == 0 || int64(len(pieces)) != pieces[0].Pieces+1 {
		return nil, err
	}
	for _, p := range pieces {
		plain, err := r.Decrypt(ctx, &Record{Meta: in.Meta, Key: in.Root}, p.Data)
		if err != nil {
			return nil, err
		}
		data = append(data, plain...)
	}
	return data, nil
}
