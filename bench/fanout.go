package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/mortise-engine/mortise"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// fanOut measures one child of a multi-instance activity, with 64 workers in all.
// Each size does the same number of children, one instance after another.
func (r *run) fanOut(ctx context.Context) error {
	large := max(r.waiting/100, 200)
	for nodes := 1; nodes <= 2; nodes++ {
		small, errSmall := r.perChild(ctx, nodes, 100, large/100)
		wide, errWide := r.perChild(ctx, nodes, large, 1)
		if err := errors.Join(errSmall, errWide); err != nil {
			return err
		}
		fmt.Printf("  %d node(s): %v a child of 100; %v a child of %d; %.2f x\n", nodes, small, wide, large, float64(wide)/float64(small))
	}
	return nil
}

func (r *run) perChild(ctx context.Context, nodes, items, instances int) (cost time.Duration, err error) {
	model := bp.Line("p", bp.Service("each", bp.XML(`<multiInstanceLoopCharacteristics><extensionElements>
		<zeebe:loopCharacteristics inputCollection="=items" inputElement="item" outputCollection="results" outputElement="=result"/>
		</extensionElements></multiInstanceLoopCharacteristics>`)))
	double := func(_ context.Context, in struct{ Item int }) (map[string]int, error) {
		return map[string]int{"result": 2 * in.Item}, nil
	}
	path := r.file()
	var node func(left int) error
	node = func(left int) error {
		return withEngine(ctx, path, func(e *virtualEngine) error {
			tenant := e.Tenant("")
			if _, err := mortise.Handle(tenant, "each", double, mortise.WithConcurrency(callers/nodes), mortise.WithVariables("item")); err != nil {
				return err
			}
			if left > 1 {
				return node(left - 1)
			}
			_, err := tenant.Deploy(ctx, document(model))
			began := time.Now()
			for i := 0; i < instances && err == nil; i++ {
				err = runChildren(ctx, tenant, items)
			}
			cost = time.Since(began) / time.Duration(items*instances)
			return err
		})
	}
	err = node(nodes)
	return cost, err
}

func runChildren(ctx context.Context, tenant *mortise.Tenant, items int) error {
	in, err := tenant.Run(ctx, "p", map[string]any{"items": slices.Repeat([]int{1}, items)})
	if err := completed(in, err); err != nil {
		return err
	}
	var got struct{ Results []int }
	if err := in.Variables.Decode(&got); err != nil || slices.Equal(got.Results, slices.Repeat([]int{2}, items)) {
		return err
	}
	return fmt.Errorf("instance %s lacks the results of some of its %d children", in.Key, items)
}
