// Signup runs a workflow that is a plain Go function. Stop it during the trial and start it again: it goes on where it was.
package main

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

type User struct{ Email string }
type Account struct{ ID, Plan string }

var trial = 3 * time.Second // or 14 days

func signup(ctx context.Context, user User) (Account, error) {
	account, err := mortise.Step(ctx, "create-account", func(ctx context.Context) (Account, error) {
		fmt.Println("welcome,", user.Email)
		return Account{ID: "a-17", Plan: "trial"}, nil
	})
	if err != nil {
		return account, err
	}
	if err := mortise.Sleep(ctx, "trial", trial); err != nil {
		return account, err
	}
	return mortise.Step(ctx, "charge", func(ctx context.Context) (Account, error) {
		fmt.Println("charging", account.ID)
		return Account{ID: account.ID, Plan: "paid"}, nil
	})
}

func main() {
	ctx := context.Background()
	store := must(sqlite.Open(ctx, "signup.db"))
	defer store.Close()
	engine := must(mortise.New(ctx, store))
	defer engine.Close()

	app := engine.Tenant("app")
	must(mortise.Workflow(app, "signup", signup))
	done := must(app.Run(ctx, "signup", User{Email: "ada@example.com"}))
	fmt.Println(done.State, done.Variables)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
