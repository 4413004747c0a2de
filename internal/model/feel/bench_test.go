package feel_test

import (
	"testing"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

const orderJSON = `{"total": 250, "status": "open", "customer": {"name": "Acme", "tier": "gold"},
	"items": [{"price": 19.99, "quantity": 2}, {"price": 5, "quantity": 42}]}`

func BenchmarkFromJSON(b *testing.B) {
	data := []byte(orderJSON)
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		if _, err := feel.FromJSON(data, 0); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkExpression(b *testing.B) {
	env := feel.Env{Vars: mustEval(b, orderJSON).(*feel.Context)}
	for name, c := range map[string]struct{ src, want string }{
		"condition": {`total > 100 and customer.tier = "gold"`, "true"},
		"sum":       {"sum(for i in items return i.price * i.quantity)", "249.98"},
	} {
		b.Run(name+"/compile", func(b *testing.B) {
			for b.Loop() {
				if _, err := feel.Compile(c.src, feel.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(name+"/eval", func(b *testing.B) {
			e, err := feel.Compile(c.src, feel.Options{})
			var result feel.Value
			for err == nil && b.Loop() {
				result, err = e.Eval(env)
			}
			// An expression that fails quickly gives null, and no error.
			if got := string(feel.AppendJSON(nil, result)); err != nil || got != c.want {
				b.Fatalf("got %s and the error %v, want %s", got, err, c.want)
			}
		})
	}
}
