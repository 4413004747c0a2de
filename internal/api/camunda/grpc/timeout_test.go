package grpc

import (
	"math"
	"strconv"
	"testing"
	"time"
)

func FuzzTimeout(f *testing.F) {
	for _, text := range []string{"500m", "99999999H", "0n", "+1S", "H"} {
		f.Add(text)
	}
	units := map[byte]string{'H': "h", 'M': "m", 'S': "s", 'm': "ms", 'u': "us", 'n': "ns"}
	f.Fuzz(func(t *testing.T, text string) {
		if text == "" { // that is no header
			return
		}
		got, err := parseTimeout(text)
		if err != nil {
			return
		}
		n, errNumber := strconv.ParseUint(text[:len(text)-1], 10, 64)
		want, errRange := time.ParseDuration(strconv.FormatUint(n, 10) + units[text[len(text)-1]])
		if errNumber != nil || errRange == nil && got != want || errRange != nil && got < math.MaxInt64-time.Hour {
			t.Errorf("%q is read as %v", text, got)
		}
	})
}
