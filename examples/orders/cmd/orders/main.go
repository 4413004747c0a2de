// Orders serves the example's API, and runs its fulfilment workflow.
//
// Usage:
//
//	orders [--db URL] [--listen ADDR] [--audit]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/examples/orders"
	"github.com/mortise-engine/mortise/examples/orders/shop"
)

func main() {
	url := flag.String("db", "sqlite:orders.db", "the database: sqlite:FILE, postgres://… or mongodb://…")
	address := flag.String("listen", "127.0.0.1:8081", "the address to serve on")
	onlyAudit := flag.Bool("audit", false, "compare the orders with their log, and exit with 1 if they differ")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	db, err := shop.Open(ctx, *url)
	if err == nil {
		if *onlyAudit {
			err = audit(ctx, db)
		} else {
			err = serve(ctx, db, *address)
		}
		err = errors.Join(err, db.Store.Close())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "orders:", err)
		os.Exit(1)
	}
}

func audit(ctx context.Context, db *shop.Database) error {
	findings, err := orders.Audit(ctx, db.Entities)
	for _, finding := range findings {
		fmt.Println(finding)
	}
	if len(findings) > 0 {
		return errors.New("something other than the protocol has written to the orders")
	}
	return err
}

func serve(ctx context.Context, db *shop.Database, address string) error {
	if err := orders.Install(ctx, db.Entities); err != nil {
		return err
	}
	engine, err := mortise.New(ctx, db.Store)
	if err != nil {
		return err
	}
	defer engine.Close()
	tenant := engine.Tenant(mortise.DefaultTenant)
	if err := shop.Fulfil(ctx, tenant, db, slog.Default()); err != nil {
		return err
	}

	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	fmt.Printf("listening on http://%s\n", listener.Addr())
	server := &http.Server{Handler: shop.Handler(tenant.Entities(db.Entities), slog.Default()), ReadHeaderTimeout: 10 * time.Second}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		grace, cancel := context.WithTimeout(context.Background(), 10*time.Second)
		defer cancel()
		return server.Shutdown(grace)
	}
}
