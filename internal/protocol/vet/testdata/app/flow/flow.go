package flow

import (
	"context"
	"errors"
	"fmt"
	"log"

	"example.test/app/helper"
	"github.com/mortise-engine/mortise/examples/orders"
	"github.com/mortise-engine/mortise/protocol"
)

var (
	ctx = context.Background()
	db  protocol.DB
)

func load() orders.Draft { d, _ := orders.LoadDraft(ctx, db, "a"); return d }

func twice(d orders.Draft) {
	d.Submit(ctx, db)
	d.Cancel(ctx, db) // want d is used after its transition Submit
}

func read(d orders.Draft) {
	s, err := d.Submit(ctx, db)
	if err != nil {
		log.Print(d.ID())
		return
	}
	fmt.Println(s.ID())
	fmt.Println(d) // want used after
}

func deleted(d orders.Draft) {
	d.Delete(ctx, db)
	d.Submit(ctx, db) // want after its transition Delete
}

func copies(d orders.Draft) {
	a := d
	b := a
	p := &d
	var o orders.Order = d
	b.Submit(ctx, db)
	d.ID() // want used after
	a.ID() // want used after
	p.ID() // want used after
	o.ID() // want used after
}

func pointers(d orders.Draft) {
	p := &d
	p.Submit(ctx, db)
	d = load()
	p.Submit(ctx, db)
	*p = load()
	d.Submit(ctx, db)
	(*p).Cancel(ctx, db) // want used after
}

func reassigned(d orders.Draft) {
	old := d
	d.Submit(ctx, db)
	d = load()
	d.Submit(ctx, db)
	old.ID() // want used after
}

func swapped(a, b orders.Draft) {
	a.Submit(ctx, db)
	b.ID()
	a = b
	a.Submit(ctx, db)
}

func branches(d orders.Draft, n int) {
	switch {
	case n == 1:
		d.Submit(ctx, db)
		return
	case n == 2:
		d.Submit(ctx, db)
		log.Fatal()
	case n == 3:
		d.Submit(ctx, db)
		panic(n)
	}
	if n > 5 {
		d.Submit(ctx, db)
	} else {
		d.Cancel(ctx, db)
	}
}

func oneBranch(d orders.Draft, urgent bool) {
	if urgent {
		d.Submit(ctx, db)
	}
	d.Cancel(ctx, db) // want used after
}

func loop(d orders.Draft) {
	for range 3 {
		if _, err := d.Submit(ctx, db); err != nil { // want used after
			return
		}
	}
}

func freshInLoop(list []orders.Draft, byID map[string]orders.Draft, queue chan orders.Draft) {
	for _, d := range list {
		d.Submit(ctx, db)
	}
	for i := 0; i < len(list); i++ {
		list[i].Submit(ctx, db)
	}
	for id := range byID {
		byID[id].Submit(ctx, db)
	}
	for range 3 {
		d := load()
		d.Submit(ctx, db)
	}
	for {
		select {
		case d := <-queue:
			d.Submit(ctx, db)
		case <-ctx.Done():
			return
		}
	}
}

func retry(d orders.Draft) error {
	for {
		_, err := d.Submit(ctx, db)
		if errors.Is(err, protocol.ErrCommitUnknown) {
			continue
		}
		return err
	}
}

func untilDone(d orders.Draft) {
	for {
		if _, err := d.Submit(ctx, db); err == nil {
			break
		}
	}
}

func failures(d orders.Draft) {
	_, err := d.Submit(ctx, db)
	if nil != err {
		d.ID()
	}
	if _, ok := errors.AsType[error](err); ok {
		d.ID()
	}
	if nil == err {
		d.ID() // want used after
	}
}

func generic[S orders.CanCancel](s S) {
	s.Cancel(ctx, db)
	s.ID() // want used after
}

func otherError(d orders.Draft) {
	_, err := d.Submit(ctx, db)
	err = ctx.Err()
	if err != nil {
		d.ID() // want used after
	}
}

func closures(a, b, c, d orders.Draft) {
	submit := func() { a.Submit(ctx, db) }
	a.ID()
	submit()
	a.ID() // want used after

	show := func() { b.ID() } // want used after
	b.Submit(ctx, db)
	show()

	go func(own orders.Draft) { own.Submit(ctx, db) }(c)
	c.ID() // want used after

	show = func() { d.ID() }
	show()
	d.Submit(ctx, db)
}

func returnedClosure(d orders.Draft) func() {
	d.Submit(ctx, db)
	return func() { d.Cancel(ctx, db) } // want used after
}

func transact(func() error) error { return nil }

func callback(d orders.Draft) {
	err := transact(func() error {
		_, err := d.Submit(ctx, db)
		return err
	})
	if err != nil {
		d.ID()
		return
	}
	d.ID() // want used after
}

func deferred(a, b, c orders.Draft) {
	defer log.Print(a.ID())
	a.Submit(ctx, db)
	defer func() { b.Cancel(ctx, db) }()
	b.ID()
	defer c.Cancel(ctx, db) // want used after
	c.Submit(ctx, db)
}

func methodValues(a, b orders.Draft) {
	submit := a.Submit
	a.ID()
	submit(ctx, db)
	a.ID() // want used after
	orders.Draft.Submit(b, ctx, db)
	b.ID() // want used after
}

type cart struct {
	draft, other orders.Draft
	name         string
}

func (c *cart) reload() { c.draft = load() }
func (c *cart) submit() { c.draft.Submit(ctx, db) }

func fields(d orders.Draft, c *cart) {
	held, list := cart{draft: d}, []orders.Draft{load(), d}
	d.Submit(ctx, db)
	held.draft.ID() // want used after
	list[1].ID()    // want used after
	_, _, _ = held.other, held.name, list[0]

	c.draft.Submit(ctx, db)
	c.reload()
	c.submit()
	c.other.Submit(ctx, db)
	c.draft.ID() // want used after
}

func embedded(w struct{ orders.Draft }) {
	w.Submit(ctx, db)
	w.Draft.ID() // want used after
}

func typeSwitch(o orders.Order) {
	switch s := o.(type) {
	case orders.Draft:
		s.Submit(ctx, db)
		o.ID() // want used after
	case orders.Submitted:
		s.Approve(ctx, db)
	}
}

func walk(o orders.Order) {
	for {
		switch s := o.(type) {
		case orders.Draft:
			o, _ = s.Submit(ctx, db)
		case orders.Submitted:
			o, _ = s.Approve(ctx, db)
		default:
			return
		}
	}
}

func group(c orders.CanCancel, o orders.Order) {
	c.Cancel(ctx, db)
	c.ID() // want used after
	if d, ok := o.(orders.Draft); ok {
		d.Submit(ctx, db)
		o.ID() // want used after
	}
}

func acrossPackages(d orders.Draft) {
	helper.Show(d)
	if err := helper.Submit(ctx, db, d); err != nil {
		helper.Show(d)
		return
	}
	helper.Show(d) // want used after its transition Submit
}

func shadowed(d orders.Draft) {
	{
		d := load()
		d.Submit(ctx, db)
	}
	d.Submit(ctx, db)
}

func waived(d orders.Draft) {
	d.Submit(ctx, db)
	d.ID() //mortise:allow the id never changes
	d.ID() // want used after
	//mortise:allow nor here
	d.ID()
	d.ID() //mortise:allow // want used after // want needs a reason
}
