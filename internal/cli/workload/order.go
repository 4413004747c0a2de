package workload

import (
	"context"
	"crypto/rand"
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/mortise-engine/mortise"
)

//go:embed order.bpmn
var orderModel string

// Decision is the DMN model of the workload [Order].
//
//go:embed shipping.dmn
var Decision string

// orders places an order, pays for it with a message, and waits until it is shipped.
type orders struct {
	// prefix keeps the ids apart from those of earlier runs on the same database.
	prefix  string
	samples []Sample
	placed  atomic.Int64
	express atomic.Int64
}

func newOrders() *orders { return &orders{prefix: rand.Text()[:8] + "-", samples: Samples()} }

type ordered struct {
	OrderID string `json:"orderId"`
}

func prepareOrders(ctx context.Context, tenant *mortise.Tenant, slots int) error {
	_, err := tenant.Deploy(ctx, mortise.Document{Name: "order.bpmn", Data: []byte(orderModel)}, mortise.Document{Name: "shipping.dmn", Data: []byte(Decision)})
	if err != nil {
		return err
	}
	for jobType, result := range map[string]string{"bench-reserve": "reservation", "bench-invoice": "invoice", "bench-ship": "parcel"} {
		answer := func(_ context.Context, in ordered) (map[string]string, error) {
			return map[string]string{result: result + "-" + in.OrderID}, nil
		}
		if _, err := mortise.Handle(tenant, jobType, answer, mortise.WithConcurrency(slots)); err != nil {
			return err
		}
	}
	return nil
}

// outcome is what an order's instance has gained by its end.
type outcome struct{ Shipping, Payment, Reservation, Invoice, Parcel string }

func (o *orders) runOne(ctx context.Context, tenant *mortise.Tenant) error {
	n := o.placed.Add(1)
	id, sample := fmt.Sprintf("%s%011d", o.prefix, n), o.samples[n%int64(len(o.samples))]
	want := outcome{sample.Shipping, "payment-" + id, "reservation-" + id, "invoice-" + id, "parcel-" + id}
	instance, err := tenant.Start(ctx, "order", json.RawMessage(strings.ReplaceAll(sample.Variables, OrderID, id)), mortise.WithBusinessID(id))
	if err != nil {
		return err
	}
	paid, err := tenant.PublishMessage(ctx, mortise.Message{Name: "payment", Key: id, Variables: map[string]string{"payment": want.Payment}})
	if err != nil {
		return err
	}
	if len(paid.Instances) != 1 || paid.Instances[0] != instance.Key {
		return fmt.Errorf("the payment for instance %s reached the instances %v", instance.Key, paid.Instances)
	}
	if instance, err = tenant.Wait(ctx, instance.Key); err != nil {
		return err
	}
	var got outcome
	if err := json.Unmarshal(instance.Variables, &got); err != nil {
		return err
	}
	if instance.State != mortise.Completed || got != want {
		return fmt.Errorf("instance %s is %s with %+v, and should be completed with %+v", instance.Key, instance.State, got, want)
	}
	if sample.Shipping == "express" {
		o.express.Add(1)
	}
	return nil
}

// verify asks search how many of the orders reached each end.
func (o *orders) verify(ctx context.Context, tenant *mortise.Tenant) error {
	for end, want := range map[string]int64{"express": o.express.Load(), "standard": o.placed.Load() - o.express.Load()} {
		where := mortise.And(mortise.Field("businessId").StartsWith(o.prefix), mortise.Field("endEvent").Equals(end), mortise.Field("variables.shipping").Equals(end))
		page, err := tenant.QueryInstances(ctx, mortise.InstanceQuery{Where: where, Count: true, OmitVariables: true}, mortise.Paging{Limit: 1})
		if err != nil {
			return err
		}
		if *page.Total != want {
			return fmt.Errorf("search finds %d orders that ended at %q, and should find %d", *page.Total, end, want)
		}
	}
	return nil
}
