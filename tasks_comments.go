package mortise

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// TaskComment is a note on a task.
type TaskComment struct {
	// Number counts from 1.
	Number int64 `json:"number"`
	// Author is the person, or else the name of the application's key.
	Author  string    `json:"author"`
	Text    string    `json:"text"`
	Created time.Time `json:"created"`
}

func taskCommentOf(c *tasks.Comment) TaskComment {
	return TaskComment{Number: c.Number, Author: c.Author, Text: c.Text, Created: timeOf(c.Created)}
}

// AddTaskComment comments on an open task, whoever holds it. A task takes 1,000
// comments of up to 8 KiB each.
func (t *Tenant) AddTaskComment(ctx context.Context, task Key, text string) (*TaskComment, error) {
	added, err := tasks.AddComment(idempotency.For(ctx, "task.comment", task, idempotency.Values{text}), t.runner(), t.name, int64(task), text)
	if err != nil {
		return nil, err
	}
	return new(taskCommentOf(added)), nil
}

// TaskComments lists the comments of an open or ended task, oldest first.
func (t *Tenant) TaskComments(ctx context.Context, task Key, paging Paging) (Page[TaskComment], error) {
	found, next, err := tasks.Comments(ctx, t.runner(), t.name, int64(task), list.Paging(paging))
	return pageOf(found, next, err, taskCommentOf)
}
