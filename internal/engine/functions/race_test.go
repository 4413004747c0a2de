package functions_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
)

func TestAMessageThatLostARaceGoesToTheNextReceive(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		from := func(name, key string) func(context.Context) (string, error) {
			return func(ctx context.Context) (string, error) {
				message, err := mortise.Receive[numbered](ctx, name, key)
				return fmt.Sprint(name, message.N), err
			}
		}
		nested := func(ctx context.Context) (string, error) {
			return mortise.First(ctx, "inner", from("b", "k"), from("c", "k"))
		}
		loop := func(ctx context.Context, _ none) (values, error) {
			var got []string
			for range 4 {
				winner, _ := mortise.First(ctx, "race", from("a", "k"), nested)
				got = append(got, winner)
				_, err := mortise.Receive[none](ctx, "b", "another key", mortise.Within(time.Second))
				if err == nil {
					s.note("a message went to another key")
				}
			}
			slices.Sort(got[1:3]) // both are there at once, so either may win
			return values{"got": got}, mortise.Sleep(ctx, "replay", time.Minute)
		}
		stop := define(s, "f", loop)
		key := s.start("f", "")
		stop()
		s.Send("a", "k", 0, `{"n":1}`) // all come before the function runs again
		s.Send("c", "k", 0, `{"n":2}`)
		s.Send("b", "k", 0, `{"n":3}`)
		define(s, "f", loop)
		s.pass(time.Hour)
		s.WantState(key, mortise.Active) // none is taken twice
		s.Send("b", "k", 0, `{"n":4}`)
		s.pass(time.Hour)
		s.WantVariables(key, `{"got":["a1","b3","c2","b4"]}`)
		s.wantCalls()
	})
}
