package enginetest

import "testing"

func TestMain(m *testing.M) { Main(m) }
