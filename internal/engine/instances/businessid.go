package instances

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// businessID names the newest instance of a process that was given a business id. It lasts as
// long as that instance is stored. So any two starts with one id write a common record, even if
// the first instance ends in the commit that starts it.
type businessID struct {
	store.Meta
	Process  string `store:"process,key"`
	ID       string `store:"id,key,partition"`
	Instance int64  `store:"instance"`
}

var businessIDs = store.Declare[businessID]("business_ids")

// ReserveBusinessID refuses a business id that an active instance of the process has, and
// with neverUsed also one that an ended instance had. It changes nothing: claim then gives the id
// to an instance, and the step commits only if nobody else has taken it meanwhile.
func ReserveBusinessID(s *step.Step, process, id string, neverUsed bool) (claim func(*step.Instance), err error) {
	rec, err := businessIDs.Get(s.Ctx, s.Batch, s.Tenant, process, id)
	if err != nil {
		return nil, err
	}
	if rec == nil {
		rec = &businessID{Meta: s.Meta(), Process: process, ID: id}
	} else if active, err := s.IsActive(rec.Instance); err != nil {
		return nil, err
	} else if active {
		return nil, fault.New(fault.DuplicateBusinessID, "instance %d of process %q is active with the business id %q", rec.Instance, process, id)
	}
	if neverUsed {
		// The instances themselves are asked, since the first release kept no record for one that had ended.
		former, err := step.Records.First(s.Ctx, s.Batch, store.Query{
			Where: []store.Cond{store.Tenant(s.Tenant), store.Set("business_id"), store.Eq("business_id", id), store.Eq("process", process)},
			Omit:  step.LargeColumns(),
		})
		if err != nil {
			return nil, err
		}
		if former != nil {
			return nil, fault.New(fault.DuplicateBusinessID, "instance %d of process %q has had the business id %q, and is %s", former.Key, process, id, former.State)
		}
	}
	return func(in *step.Instance) {
		rec.Instance = in.Key
		businessIDs.Save(s.Batch, rec)
	}, nil
}

// ReleaseBusinessID frees the business id of an active instance that leaves its process.
func ReleaseBusinessID(s *step.Step, in *step.Instance) {
	businessIDs.Remove(s.Batch, s.Tenant, in.Process, in.BusinessID)
}

// Cleanup deletes a business id's record with the instance that it names.
func Cleanup() step.Cleanup {
	return step.Cleanup{Kinds: []*store.Kind{businessIDs.Kind}, Delete: deleteBusinessIDs}
}

func deleteBusinessIDs(ctx context.Context, b *store.Batch, tenant string, ended []*step.Record) (all bool, err error) {
	byProcess, keys := map[string][]string{}, map[int64]bool{}
	for _, in := range ended {
		if in.BusinessID != "" {
			byProcess[in.Process], keys[in.Key] = append(byProcess[in.Process], in.BusinessID), true
		}
	}
	for process, ids := range byProcess {
		found, err := businessIDs.Find(ctx, b, store.Query{Where: []store.Cond{store.Tenant(tenant), store.Eq("process", process), store.In("id", ids...)}})
		if err != nil {
			return false, err
		}
		for _, rec := range found {
			if keys[rec.Instance] {
				businessIDs.Delete(b, rec)
			}
		}
	}
	return true, nil
}
