// Publishing takes an article through review and into the channel live, on SQLite.
package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

var (
	//go:embed publishing.bpmn
	model []byte
	//go:embed article.json
	articleType []byte
)

// Article holds the aspects of an article. Those that are left out stay as they are.
type Article struct {
	Content Content  `json:"content,omitzero"`
	Tags    []string `json:"tags,omitempty"`
}

// Content is what a reader sees.
type Content struct {
	Title string `json:"title"`
}

func main() {
	ctx := context.Background()
	folder := must(os.MkdirTemp("", "publishing-"))
	defer func() { check(os.RemoveAll(folder)) }()
	store := must(sqlite.Open(ctx, filepath.Join(folder, "publishing.db")))
	defer store.Close()
	engine := must(mortise.New(ctx, store))
	defer engine.Close()

	site := engine.Tenant("site")
	articles := site.Resources()
	var spec mortise.ResourceSpec
	check(json.Unmarshal(articleType, &spec))
	must(articles.PutType(ctx, "article", spec))
	must(site.Deploy(ctx, mortise.Document{Name: "publishing.bpmn", Data: model}))

	// The author's part. The activation and its event are one commit.
	draft := must(articles.Create(ctx, "article", "hello", Article{Content: Content{Title: "Helo"}, Tags: []string{"news"}}))
	draft = must(articles.Update(ctx, "hello", draft.Version, Article{Content: Content{Title: "Hello"}}))
	previewed := must(articles.Activate(ctx, "hello", "preview", draft.Version))
	check(site.WaitDelivered(ctx, previewed.Position))

	// The editor's part. The model promotes the version in the same commit.
	review := must(site.Tasks(ctx, mortise.TaskFilter{Element: "review"}, mortise.Paging{})).Items[0]
	check(site.CompleteTask(ctx, review.Key, map[string]bool{"approved": true}))

	// The reader's part.
	news := mortise.ResourceQuery{Type: "article", Channel: "live", Where: mortise.Field("aspects.tags").Contains("news")}
	for _, article := range must(articles.Query(ctx, news, mortise.Paging{})).Items {
		fmt.Println("live:", article.ID, article.Aspects)
	}
	for _, event := range must(site.Events(ctx, mortise.EventFilter{}, mortise.Paging{})).Items {
		fmt.Printf("%d %s %q version %d\n", event.Position, event.Kind, event.Channel, event.Version)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
