package protocol_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/protocol"
)

type note[V any] struct{ Body V }

// notes is a protocol with one field of any type, under names that the log and SQL use too.
func notes[V any]() protocol.Protocol[note[V]] {
	return protocol.Define[note[V]](protocol.Spec{ //mortise:allow a declaration for each type would say no more
		Type: "note", Table: "Order", Log: "user", ID: "tenant", Tenant: "id", State: "transition", Revision: "at",
		Fields: []protocol.Field{{Name: "Body", Column: "from_state"}},
		States: []string{"Open"}, Transitions: []protocol.Transition{{Name: "Edit", From: []string{"Open"}, To: "Open"}}, Deletable: []string{"Open"},
	})
}

func TestRawJSON(t *testing.T) {
	each(t, func(t *testing.T, db *database) {
		ctx, p := t.Context(), notes[json.RawMessage]()
		check(t, p.Install(ctx, db.DB))
		s := must(p.Create(ctx, db.DB, new("a"), nil))(t)
		wantBody := func(want string) {
			t.Helper()
			if got := must(json.Marshal(must(p.Load(ctx, db.DB, "a"))(t)))(t); !strings.Contains(string(got), `"from_state":`+want) {
				t.Errorf("got %s, want the body %s", got, want)
			}
		}
		wantBody("null")
		wantError(t, second(p.Move(ctx, db.DB, s, "Open", "Edit", protocol.Values{"Body": json.RawMessage("{")})), protocol.ErrInvalidRequest)
		s = must(p.Move(ctx, db.DB, s, "Open", "Edit", protocol.Values{"Body": json.RawMessage(`{"n":9007199254740993}`)}))(t)
		wantBody(`{"n":9007199254740993}`)
		check(t, p.Delete(ctx, db.DB, s, "Open"))
		if findings := must(p.Audit(ctx, db.DB))(t); len(findings) > 0 {
			t.Errorf("the audit found %v", findings)
		}
	})
}

func TestTypesThatJSONWouldEmptyAreRefused(t *testing.T) {
	type (
		money struct{ cents int64 }
		day   time.Time
		line  struct{ Price *money }
		tree  struct {
			Children []tree
			At       time.Time
			Marks    map[string]struct{}
			Cached   money `json:"-"`
		}
	)
	db := connect(t, "sqlite:"+t.TempDir()+"/db").DB
	for want, err := range map[string]error{
		"the field Body: protocol_test.money": second(notes[money]().Create(t.Context(), db, nil, protocol.Values{"Body": money{1}})),
		"protocol_test.day":                   second(notes[*day]().Schema(db)),
		"protocol_test.money":                 second(notes[map[string][]line]().Schema(db)),
	} {
		if err == nil || !strings.Contains(err.Error(), want+" has no exported field") {
			t.Errorf("got the error %v, want one about %s", err, want)
		}
	}
	check(t, second(notes[tree]().Schema(db)))
}
