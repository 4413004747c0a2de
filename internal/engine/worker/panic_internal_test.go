package worker

import "testing"

func TestARepeatedPanicIsLoggedByItsValuesType(t *testing.T) {
	if got := typeOf(&Panic{Value: "secret"}); got != "string" {
		t.Errorf("got %q, want string", got)
	}
}
