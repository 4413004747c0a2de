package jobs

import (
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/service/secret"
)

// protectJob covers what a job's record has from before a variable became sensitive.
func protectJob(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	job, err := Records.Get(s.Ctx, s.Batch, s.Tenant, in.KeyOf(w.ID))
	if job == nil {
		return err
	}
	u, err := rulesIn(s, job.Type)
	if err == nil && u.lacksSalt(in) {
		err = u.addSalt(s.Ctx, s.Runner, s.Batch)
	}
	if err != nil || job.Failure == "" && len(job.Progress) == 0 {
		return err
	}
	if job.Failure, err = s.RedactEarlier(in, job.Failure); err != nil {
		return err
	}
	if len(job.Progress) > 0 && !secret.IsEncrypted(job.Progress) {
		job.Progress, err = s.Encrypt(in, job.Progress)
	}
	Records.Replace(s.Batch, job)
	return err
}
