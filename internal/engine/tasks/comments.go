package tasks

import (
	"cmp"
	"context"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	maxCommentBytes = 8 << 10
	maxComments     = 1000
)

// Comment is a note on a task. It never changes, and is deleted with the task's instance.
type Comment struct {
	store.Meta
	Task int64 `store:"task,key,partition"`
	// Number counts from 1.
	Number   int64  `store:"number,key"`
	Instance int64  `store:"instance"`
	Author   string `store:"author"`
	Created  int64  `store:"created"`
	// Text is left out of the record of an idempotency key, which outlasts retention.
	Text string `store:"text" json:"-"`
}

var comments = store.Declare[Comment]("task_comments", store.On("tenant", "instance"))

// AddComment adds a comment to an open task, whoever holds it. It rewrites the task's
// record, which numbers the comments, and which conflicts with the task's end.
func AddComment(ctx context.Context, r *step.Runner, tenant string, key int64, text string) (*Comment, error) {
	person := auth.PersonOf(ctx)
	if err := cmp.Or(r.Limits.RunningTenant(tenant), person.Check(r.Limits), checkComment(text)); err != nil {
		return nil, err
	}
	added, err := idempotency.Update(ctx, r.Conn, tenant, func(b *store.Batch) (*Comment, error) {
		task, err := records.Get(ctx, b, tenant, key)
		if task == nil || !task.isVisibleTo(person) {
			return nil, step.OrNotFound(err, "open task", key)
		}
		if task.Comments >= maxComments {
			return nil, fault.New(fault.LimitExceeded, "task %d has %d comments, which is the limit", key, maxComments)
		}
		task.Comments++
		records.Replace(b, task)
		c := &Comment{
			Meta: store.Meta{Tenant: tenant}, Task: key, Number: int64(task.Comments), Instance: task.Instance,
			Author: actorOf(ctx), Created: r.Clock().UnixMilli(), Text: text,
		}
		comments.Put(b, c)
		return c, nil
	})
	if err != nil {
		return nil, err
	}
	added.Text = text
	return added, nil
}

func checkComment(text string) error {
	switch {
	case len(text) > maxCommentBytes:
		return fault.New(fault.LimitExceeded, "the comment has %d bytes, and the limit is %d", len(text), maxCommentBytes)
	case strings.TrimSpace(text) == "":
		return fault.New(fault.InvalidRequest, "the comment has no text")
	case strings.ContainsRune(text, 0) || strings.ToValidUTF8(text, "") != text:
		return fault.New(fault.InvalidRequest, "the comment contains NUL or is not valid UTF-8")
	}
	return nil
}

// Comments lists the comments of an open or ended task, oldest first.
func Comments(ctx context.Context, r *step.Runner, tenant string, key int64, p list.Paging) ([]*Comment, string, error) {
	person, f := auth.PersonOf(ctx), list.InTenant(r, tenant).Number("task", key)
	if err := cmp.Or(f.Err, person.Check(r.Limits)); err != nil {
		return nil, "", err
	}
	task, err := records.Get(ctx, r.Conn, tenant, key)
	if task == nil && err == nil {
		task, err = ended.Get(ctx, r.Conn, tenant, key)
	}
	if task == nil || !task.isVisibleTo(person) {
		return nil, "", step.OrNotFound(err, "task", key)
	}
	return list.Page(ctx, f, comments, store.Asc("number"), p)
}
