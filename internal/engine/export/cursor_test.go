package export

import "testing"

func FuzzCursor(f *testing.F) {
	c := cursor{lane: 3, spans: 2, entry: 900}
	c.done[3], c.done[63], c.forgiven[0] = 7, 1<<40, 12
	text := c.text("shop")
	if _, err := parseCursor("other", text); err == nil {
		f.Fatal("another tenant's cursor is accepted")
	}
	for i := range text {
		if _, err := parseCursor("shop", text[:i]); err == nil {
			f.Fatalf("the first %d characters of a cursor are accepted", i)
		}
	}
	f.Add([]byte{3, 2, 100, 3, 7, 0})
	f.Add([]byte{64, 0, 0})
	f.Add([]byte{0, 0, 0, 64, 1, 1})
	f.Fuzz(func(t *testing.T, data []byte) {
		read, err := parseCursor("shop", seal("shop", data))
		if err != nil {
			return
		}
		again, err := parseCursor("shop", read.text("shop"))
		if err != nil || *again != *read {
			t.Fatalf("%+v came back as %+v, %v", read, again, err)
		}
	})
}
