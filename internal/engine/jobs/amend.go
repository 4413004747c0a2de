package jobs

import (
	"context"
	"crypto/rand"
	"errors"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/secret"
	"github.com/mortise-engine/mortise/internal/store"
)

// Two of a queue's rules are set by the first job that needs them, in that job's own commit. As
// with any setting, no node hands out a job by the former rules afterwards.

// amend adds a change of the queue's record to b, unless change reports that it has made none.
func (u *rules) amend(ctx context.Context, r *step.Runner, b *store.Batch, change func(*typeRecord) (bool, error)) error {
	own, _, err := readType(ctx, b, u.queue.tenant, u.queue.jobType)
	if err != nil {
		return err
	}
	if changed, err := change(own); !changed || err != nil {
		return err
	}
	typeRecords.Save(b, own)
	step.RenewMarks(b)
	b.Notify(jobTopic(own.Type))
	b.OnCommit(r.ForgetPauses)
	return nil
}

// notePriority has every node ask all shards for the jobs of a queue that has one with a priority.
func (u *rules) notePriority(s *step.Step, job *Job) error {
	if job.Priority == 0 || u.ranked || s.DB.Layout() == nil {
		return nil
	}
	return u.amend(s.Ctx, s.Runner, s.Batch, func(own *typeRecord) (changed bool, _ error) {
		changed, own.Ranked = !own.Ranked, true
		return changed, nil
	})
}

// lacksSalt reports whether a dump could confirm a guess at a sensitive variable by the hash of in's key.
func (u *rules) lacksSalt(in *step.Instance) bool {
	if u.salt != nil || u.key == nil || len(in.Sensitive) == 0 {
		return false
	}
	for _, name := range u.key.Reads() {
		if in.IsSensitive(name) {
			return true
		}
	}
	return false
}

// addSalt gives the queue a secret salt, and has its jobs regrouped. It applies to all of them,
// since one key may be sensitive in one instance and not in another. It outlasts a change of the key for secrets.
func (u *rules) addSalt(ctx context.Context, r *step.Runner, b *store.Batch) error {
	return u.amend(ctx, r, b, func(own *typeRecord) (changed bool, err error) {
		if len(own.Salt) > 0 {
			return false, nil
		}
		own.Epoch = b.Rev()
		own.Salt, err = r.Cipher.Encrypt(ctx, r.Conn, u.saltOwner(), []byte(rand.Text()))
		return true, err
	})
}

func (u *rules) saltOwner() string { return u.queue.tenant + "\x00\x00\x00" + u.queue.jobType }

// readSalt keeps a node that lacks the key away from the queue, since it would put jobs under other keys.
func (u *rules) readSalt(ctx context.Context, r *step.Runner, stored []byte) (err error) {
	if len(stored) == 0 || u.key == nil {
		return nil
	}
	u.salt, err = r.Cipher.Decrypt(ctx, r.Conn, u.saltOwner(), stored)
	if errors.Is(err, secret.ErrNoKey) || errors.Is(err, secret.ErrAltered) {
		u.Paused, u.saltError = true, fault.New(fault.StoreUnavailable, "the salt for the keys of job type %q cannot be read: %v", u.queue.jobType, err)
		return nil
	}
	return err
}
