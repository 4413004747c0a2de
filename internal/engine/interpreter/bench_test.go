package interpreter

import (
	"fmt"
	"testing"
)

// BenchmarkThreeTasks runs a whole instance, and saves it after each of its four steps.
func BenchmarkThreeTasks(b *testing.B) {
	p, vars := mustCompile(b, threeTasks), object(b, `{"order": 17}`)
	b.ReportAllocs()
	for b.Loop() {
		in, err := Start(p, nil, vars, Env{})
		for err == nil {
			if _, err = in.Run(Env{}, 100); err != nil {
				break
			}
			in.Save()
			if in.State() != Active {
				break
			}
			err = in.Apply(Complete{Wait: in.LastID()}, Env{})
		}
		if err != nil {
			b.Fatal(err)
		}
		if in.State() != Completed {
			b.Fatalf("the instance ended as %v", in.State())
		}
	}
}

// BenchmarkOneChild completes the children of a multi-instance activity in random
// order, loading the instance anew for each, as when two nodes take turns.
func BenchmarkOneChild(b *testing.B) {
	for _, items := range []int{100, 10_000} {
		b.Run(fmt.Sprint(items), func(b *testing.B) {
			var h *harness
			var jobs []ID
			result := object(b, `{"n": 1}`)
			b.ReportAllocs()
			for b.Loop() {
				if len(jobs) == 0 {
					b.StopTimer()
					h, jobs = fannedOut(b, items)
					b.StartTimer()
				}
				h.complete(jobs[0], result)
				jobs = jobs[1:]
			}
		})
	}
}
