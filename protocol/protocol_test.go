package protocol_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http/httptest"
	"net/netip"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/examples/orders"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/protocol"
	"github.com/mortise-engine/mortise/protocol/internal/invoices"
)

func TestLifecycle(t *testing.T) {
	eachWithOrders(t, func(t *testing.T, d *database) {
		ctx, db := t.Context(), d.DB
		submitted := must(newDraft(t, db, "a").Submit(ctx, db))(t)
		wantError(t, second(orders.LoadDraft(ctx, db, "a")), protocol.ErrInvalidTransition)
		must(must(submitted.Approve(ctx, db))(t).Ship(ctx, db))(t)
		wantError(t, second(orders.LoadToCancel(ctx, db, "a")), protocol.ErrInvalidTransition)
		wantOrder(t, db, "a", "Shipped 4: Create Submit Approve Ship")
		if _, ok := must(orders.Load(ctx, db, "a"))(t).(orders.Shipped); !ok {
			t.Error("Load did not return a Shipped")
		}

		newDraft(t, db, "b")
		check(t, must(must(orders.LoadToCancel(ctx, db, "b"))(t).Cancel(ctx, db))(t).Delete(ctx, db))
		wantError(t, second(orders.Load(ctx, db, "b")), protocol.ErrNotFound)
		if log := must(orders.History(ctx, db, "b"))(t); len(log) != 3 || log[2].From != "Canceled" || log[2].At.IsZero() {
			t.Errorf("the log after Delete is %v", log)
		}
		for _, id := range []string{"a", "b"} {
			wantError(t, second(orders.New().Customer("Bo").Total(2).ID(id).Create(ctx, db)), protocol.ErrDuplicate)
		}
		wantError(t, second(orders.Load(ctx, db, "A")), protocol.ErrNotFound)
		wantError(t, second(orders.Load(ctx, db, "a ")), fault.IdentifierWhitespace)
		wantFindings(t, db)
	})
}

func TestZeroValuesWriteNothing(t *testing.T) {
	eachWithOrders(t, func(t *testing.T, db *database) {
		ctx := t.Context()
		wantError(t, second(orders.Draft{}.Submit(ctx, db.DB)), protocol.ErrZeroValue)           //mortise:allow the forgery is the test
		wantError(t, orders.Canceled{}.Delete(ctx, db.DB), protocol.ErrZeroValue)                //mortise:allow the forgery is the test
		wantError(t, second(orders.Builder{}.ID("a").Create(ctx, db.DB)), protocol.ErrZeroValue) //mortise:allow the forgery is the test
		wantError(t, second(orders.History(ctx, db.DB, "a")), protocol.ErrNotFound)
		wantError(t, second(orders.Load(ctx, protocol.DB{}, "a")), fault.Internal)
		wantFindings(t, db.DB)
	})
}

func TestTenantsAreApart(t *testing.T) {
	eachWithOrders(t, func(t *testing.T, db *database) {
		ctx, acme := t.Context(), db.Tenant("acme")
		ours := newDraft(t, db.DB, "a")
		wantError(t, second(orders.Load(ctx, acme, "a")), protocol.ErrNotFound)
		theirs := newDraft(t, acme, "a")
		wantError(t, second(ours.Cancel(ctx, acme)), protocol.ErrNotFound)
		must(theirs.Submit(ctx, acme))(t)
		wantOrder(t, db.Tenant("default"), "a", "Draft 1: Create")
		wantOrder(t, acme, "a", "Submitted 2: Create Submit")
		wantError(t, second(orders.Load(ctx, db.Tenant("*"), "a")), fault.TenantScopeInvalid)
	})
}

func TestCallersTransaction(t *testing.T) {
	eachWithOrders(t, func(t *testing.T, db *database) {
		ctx := t.Context()
		newDraft(t, db.DB, "a")
		for _, commit := range []bool{false, true} {
			tx, end := db.begin()
			stale := must(orders.LoadDraft(ctx, tx, "a"))(t)
			must(must(orders.LoadDraft(ctx, tx, "a"))(t).Submit(ctx, tx))(t)
			wantError(t, second(stale.Cancel(ctx, tx)), protocol.ErrConcurrentTransition)
			wantOrder(t, tx, "a", "Submitted 2: Create Submit")
			wantOrder(t, db.DB, "a", "Draft 1: Create")
			check(t, end(commit))
		}
		wantOrder(t, db.DB, "a", "Submitted 2: Create Submit")

		// Whatever a failed write leaves in the transaction must not be committed.
		check(t, newDraft(t, db.DB, "b").Delete(ctx, db.DB))
		tx, end := db.begin()
		wantError(t, second(orders.New().Customer("Bo").Total(2).ID("b").Create(ctx, tx)), protocol.ErrDuplicate)
		if err := end(true); (err != nil) != (db.mongo != nil) {
			t.Errorf("commit after a failed write: %v", err)
		}
		wantFindings(t, db.DB)
	})
}

func TestFieldsArgumentsAndGuards(t *testing.T) {
	each(t, func(t *testing.T, d *database) {
		ctx, db := t.Context(), d.DB
		check(t, invoices.Install(ctx, db))
		lines := []string{"a\x00", `"b"`}
		builder := invoices.New().Amount(math.MaxInt64).ID("i")
		open := must(builder.Currency("€'; --").Rate(0.1).Urgent(true).Lines(lines).Scan([]byte{0, 255}).
			Origin(netip.IPv6Loopback()).Type(-128).Create(ctx, db))(t)
		lines[0], open.Lines()[1], open.Scan()[0] = "changed", "changed", 9

		disputed := must(open.Dispute(ctx, db, new("late")))(t)
		at := time.Date(2030, 1, 2, 4, 4, 5, 678_999_999, time.FixedZone("", 3600))
		if _, err := disputed.Pay(ctx, db, 1, &at); !errors.Is(err, protocol.ErrRefused) || !errors.Is(err, invoices.ErrUnderpaid) {
			t.Fatalf("the guard let it pass: %v", err)
		}
		paid := must(must(invoices.LoadToPay(ctx, db, "i"))(t).Pay(ctx, db, math.MaxInt64, &at))(t)
		const want = `{"amount":9223372036854775807,"currency":"€'; --","group":-128,"lines":["a\u0000","\"b\""],"number":"i","org":"default",` +
			`"origin":"::1","paid_at":"2030-01-02T03:04:05.678Z","phase":"Paid","rate":0.1,"reason":"late","received":9223372036854775807,"scan":"AP8=","urgent":true,"version":3}`
		for _, invoice := range []invoices.Invoice{paid, must(invoices.Load(ctx, db, "i"))(t)} {
			if got := string(must(json.Marshal(invoice))(t)); got != want {
				t.Errorf("\n got %s\nwant %s", got, want)
			}
		}

		bare := must(builder.ID("j").Create(ctx, db))(t)
		if loaded := must(invoices.Load(ctx, db, "j"))(t); loaded.Reason() != nil || loaded.Currency() != "" ||
			string(must(json.Marshal(loaded))(t)) != string(must(json.Marshal(bare))(t)) {
			t.Errorf("optional fields came back as %s", must(json.Marshal(loaded))(t))
		}
		for _, bad := range []invoices.Builder{builder.Currency("\x00"), builder.Currency("\xff"), builder.Rate(math.NaN()), builder.Received(1 << 63)} {
			wantError(t, second(bad.ID("k").Create(ctx, db)), protocol.ErrInvalidRequest)
		}
	})
}

func TestProblems(t *testing.T) {
	for err, want := range map[error]string{
		protocol.ErrInvalidTransition:                         "409 invalid_transition true",
		fmt.Errorf("x: %w", protocol.ErrConcurrentTransition): "409 concurrent_transition true",
		protocol.ErrCorruptState:                              "500 corrupt_state true",
		protocol.ErrRefused:                                   "422 transition_refused true",
		protocol.ErrNotFound:                                  "404 not-found true",
		errors.New("password=secret"):                         "500 internal false",
	} {
		w := httptest.NewRecorder()
		protocol.WriteProblem(w, err)
		var p protocol.Problem
		check(t, json.Unmarshal(w.Body.Bytes(), &p))
		if got := fmt.Sprint(w.Code, " ", p.Code, " ", p.Detail != ""); got != want || w.Header().Get("Content-Type") != "application/problem+json" {
			t.Errorf("%v: got %s, want %s", err, got, want)
		}
	}
}

func TestEachPackageLinksOnlyItsDriver(t *testing.T) {
	for pkg, own := range map[string]string{"onsqlite": "", "onpostgres": "jackc", "onmongodb": "mongodb.org"} {
		dependencies := string(must(exec.Command("go", "list", "-deps", "./"+pkg).Output())(t))
		for _, driver := range []string{"jackc", "mongodb.org", "modernc.org"} {
			if strings.Contains(dependencies, driver) != (driver == own) {
				t.Errorf("%s and %s: linked is %t", pkg, driver, driver != own)
			}
		}
	}
}
