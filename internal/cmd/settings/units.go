package main

import (
	"strconv"
	"time"
)

// count writes a number with a comma between each three digits.
func count(n int64) string {
	text := strconv.FormatInt(n, 10)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// size writes bytes in the largest unit that is exact.
func size(n int64) string {
	for i, unit := range []string{"GiB", "MiB", "KiB"} {
		if of := int64(1) << (30 - 10*i); n%of == 0 {
			return count(n/of) + " " + unit
		}
	}
	return count(n) + " bytes"
}

// duration writes nanoseconds in the largest unit that is exact. One day is "24 hours".
func duration(n int64) string {
	d := time.Duration(n)
	for _, unit := range []struct {
		name string
		of   time.Duration
	}{{"day", 24 * time.Hour}, {"hour", time.Hour}, {"minute", time.Minute}, {"second", time.Second}} {
		switch {
		case d%unit.of != 0, d == 24*time.Hour && unit.name == "day":
		case d == unit.of:
			return "1 " + unit.name
		default:
			return count(int64(d/unit.of)) + " " + unit.name + "s"
		}
	}
	return count(d.Milliseconds()) + " ms"
}
