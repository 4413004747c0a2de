package instances_test

import (
	"context"
	"encoding/json"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/service/auth"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

const totalJSON = `{"total":` + secretNumber + `}`

func evaluations(ctx context.Context, n *Node) []mortise.PastEvaluation {
	n.T.Helper()
	return Must(n.Evaluations(ctx, mortise.EvaluationFilter{}, mortise.Paging{}))(n.T).Items
}

// placesShowing names where a caller can read the secret number.
func placesShowing(ctx context.Context, n *Node, key mortise.Key) (places []string) {
	n.T.Helper()
	look := func(place string, answer any) {
		if teststore.Holds(Must(json.Marshal(answer))(n.T), secretNumber) {
			places = append(places, place)
		}
	}
	look("evaluations", evaluations(ctx, n))
	look("history", Must(n.History(ctx, key, mortise.Paging{}))(n.T))
	var exported []any
	for entry, err := range n.ExportHistory(ctx, mortise.ExportRequest{}) {
		exported = append(exported, Must(entry, err)(n.T))
	}
	look("export", exported)
	return places
}

func TestADecisionsResultIsProtectedIfOnlyItIsMarked(t *testing.T) {
	eachWithKey(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		Must(n.Deploy(ctx, Discount(918273645546, "one")))(t)
		n.Models(sensitive("percent", "p", Rule("percent", "latest")))
		key := n.Begin("p", `{"total":500}`)
		Equal(t, placesShowing(auth.AsViewer(ctx), n, key), nil)
		Equal(t, Must(teststore.ReadDump(ctx, n.URL))(t).Holding(secretNumber), []string{"definitions"}) // the rule's own text
		Equal(t, placesShowing(ctx, n, key), []string{"evaluations", "history"})
	})
}

func TestASensitiveEvaluationIsExplainedToAllButViewers(t *testing.T) {
	eachWithKey(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		Must(n.Deploy(ctx, Discount(15, "one")))(t)
		// The loop moves the evaluation's entry out of the instance's record.
		n.Models(sensitive("total", "p", Rule("percent", "latest"), bp.Element("task", "many", "", bp.ForEach("for i in 1..200 return i"))))
		n.Begin("p", totalJSON)
		n.Advance(0)
		Must(n.EvaluateDecision(ctx, "discount", 0, mortise.Variables(totalJSON)))(t)

		shown, hidden := evaluations(ctx, n), evaluations(auth.AsViewer(ctx), n)
		Equal(t, []int{len(shown), len(hidden)}, []int{2, 2})
		for i, e := range shown {
			Equal(t, []any{e.Withheld, string(e.Inputs), string(e.Result), len(e.Matched)}, []any{false, totalJSON, "15", 1})
			Equal(t, []any{hidden[i].Withheld, string(hidden[i].Inputs), string(hidden[i].Result)}, []any{true, "{}", "null"})
		}
		wantNoSecret(n)
	})
}

func TestAnEarlierEvaluationIsHiddenOnceItsInputIsSensitive(t *testing.T) {
	eachWithKey(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		Must(n.Deploy(ctx, Discount(15, "one")))(t)
		n.Models(bp.Line("p", Rule("percent", "latest"), bp.User("u")))
		key := n.Begin("p", totalJSON)
		Equal(t, placesShowing(auth.AsViewer(ctx), n, key), []string{"evaluations", "history", "export"})

		n.Models(sensitive("total", "p", Rule("percent", "latest"), bp.User("u")))
		OK(t, n.Migrate(ctx, key, mortise.Migration{}))
		Equal(t, placesShowing(auth.AsViewer(ctx), n, key), nil)
		Equal(t, placesShowing(ctx, n, key), []string{"evaluations", "history"})
	})
}

func TestAViewersEvaluationIsNotKept(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		Must(n.Deploy(ctx, Discount(15, "one")))(t)
		answer := Must(n.EvaluateDecision(auth.AsViewer(ctx), "discount", 0, mortise.Variables(totalJSON)))(t)
		Equal(t, string(answer.Result), "15")
		Equal(t, len(evaluations(ctx, n)), 0)
		wantNoSecret(n)
	})
}
