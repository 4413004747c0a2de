package demo

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/mortise-engine/mortise"
)

// addArticles stores an article whose first version is live, and whose second is
// in preview, which starts its review.
func addArticles(ctx context.Context, articles *mortise.Resources) error {
	if _, err := articles.Type(ctx, "article", 0); !errors.Is(err, mortise.ErrNotFound) {
		return err
	}
	var spec mortise.ResourceSpec
	text, err := files.ReadFile("article.json")
	if err := errors.Join(err, json.Unmarshal(text, &spec)); err != nil {
		return err
	}
	if _, err := articles.PutType(ctx, "article", spec); err != nil {
		return err
	}

	const id = "spring-catalogue"
	first := json.RawMessage(`{"content": {"title": "Our spring catalogue", "body": "Oak and ash."}, "tags": ["news"]}`)
	second := json.RawMessage(`{"content": {"title": "Our spring catalogue", "body": "Oak, ash and walnut."}, "tags": ["news", "wood"]}`)
	if _, err := articles.Create(ctx, "article", id, first); errors.Is(err, mortise.ErrDuplicateResourceID) {
		return nil // another server on this database came first
	} else if err != nil {
		return err
	}
	if _, err := articles.Activate(ctx, id, "live", 1); err != nil {
		return err
	}
	if _, err := articles.Update(ctx, id, 1, second); err != nil {
		return err
	}
	_, err = articles.Activate(ctx, id, "preview", 2)
	return err
}
