package mortise_test

import (
	"context"
	"database/sql"
	"fmt"
	"log"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func ExampleHandleTx() {
	ctx := context.Background()
	store, err := sqlite.Open(ctx, ":memory:")
	if err != nil {
		log.Fatal(err)
	}
	defer store.Close()
	engine, err := mortise.New(ctx, store)
	if err != nil {
		log.Fatal(err)
	}
	defer engine.Close()
	if _, err := store.DB().ExecContext(ctx, "CREATE TABLE bookings (id INTEGER PRIMARY KEY, guest TEXT)"); err != nil {
		log.Fatal(err)
	}

	tenant := engine.Tenant("")
	const model = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="hotel" targetNamespace="example">
	  <process id="stay" isExecutable="true">
	    <startEvent id="start"/>
	    <sequenceFlow id="f1" sourceRef="start" targetRef="book"/>
	    <serviceTask id="book"><extensionElements><zeebe:taskDefinition type="book"/></extensionElements></serviceTask>
	  </process>
	</definitions>`
	if _, err := tenant.Deploy(ctx, mortise.Document{Data: []byte(model)}); err != nil {
		log.Fatal(err)
	}

	type Stay struct {
		Guest string `json:"guest"`
	}
	type Booking struct {
		ID int `json:"booking"`
	}
	_, err = mortise.HandleTx(engine, store, "book", func(ctx context.Context, tx *sql.Tx, stay Stay) (b Booking, err error) {
		err = tx.QueryRowContext(ctx, "INSERT INTO bookings (guest) VALUES (?) RETURNING id", stay.Guest).Scan(&b.ID)
		return b, err
	})
	if err != nil {
		log.Fatal(err)
	}

	ended, err := tenant.Run(ctx, "stay", Stay{Guest: "g-1"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ended.State, ended.Variables)
	// Output: completed {"booking":1,"guest":"g-1"}
}
