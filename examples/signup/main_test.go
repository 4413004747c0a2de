package main

import (
	"os"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/mortisetest"
)

func TestTheAccountIsChargedAfterItsTrial(t *testing.T) {
	trial = 14 * 24 * time.Hour
	engine := mortisetest.New(t)
	app := engine.Tenant("app")
	must(mortise.Workflow(app, "signup", signup))
	key := must(app.Start(t.Context(), "signup", User{Email: "ada@example.com"})).Key

	engine.Advance(trial - time.Second)
	if steps := must(app.Steps(t.Context(), key, mortise.Paging{})).Items; len(steps) != 2 || steps[1].State != "waiting" {
		t.Fatalf("before the trial's end, the steps are %+v", steps)
	}
	engine.Advance(time.Second)
	var account Account
	if err := must(app.Instance(t.Context(), key)).Variables.Decode(&account); err != nil || account.Plan != "paid" {
		t.Fatalf("after the trial, the account is %+v (%v)", account, err)
	}
}

func Example() {
	folder, back := must(os.MkdirTemp("", "signup")), must(os.Getwd())
	must(0, os.Chdir(folder))
	defer func() { must(0, os.Chdir(back)); must(0, os.RemoveAll(folder)) }()
	trial = time.Millisecond
	main()
	// Output:
	// welcome, ada@example.com
	// charging a-17
	// completed {"Email":"ada@example.com","ID":"a-17","Plan":"paid"}
}
