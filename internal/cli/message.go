package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

func messageCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "message NAME [CORRELATION-KEY]", Short: "Publish a message",
		Example: `  mortise message paid order-17 --vars '{"amount": 40}' --ttl 1h`,
	}
	var m mortise.Message
	variables, once := variablesFlag(cmd), idempotencyFlag(cmd)
	durationFlag(cmd, &m.TTL, "ttl", 0, "keep it this long for waits that open later (default: 1h if nobody takes it; 0 drops it)")
	cmd.Flags().StringVar(&m.ID, "id", "", "drop it while another with this `ID` is kept")
	return remote(cmd, func(ctx context.Context, c *call) (err error) {
		m.Name = c.args[0]
		if len(c.args) > 1 {
			m.Key = c.args[1]
		}
		if m.Variables, err = variables(); err != nil {
			return err
		}
		m.DropUnmatched = m.TTL == 0 && cmd.Flags().Changed("ttl")
		delivery, err := c.tenant.PublishMessage(once(ctx), m)
		if err != nil {
			return err
		}
		var t table
		for _, key := range delivery.Instances {
			t.add("reached instance " + key.String())
		}
		switch {
		case delivery.Duplicate:
			t.add("dropped: a message with that id is still kept")
		case delivery.Held:
			t.add("stored, to be given out after the pause")
		case delivery.Dropped:
			t.add("dropped: no instance waits for it")
		case m.TTL > 0:
			t.add(fmt.Sprintf("kept for %s", m.TTL))
		case len(t) == 0:
			t.add("no instance waits for it; kept for an hour")
		}
		return c.show(delivery, t)
	})
}

func signalCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "signal NAME", Short: "Broadcast a signal"}
	variables, once := variablesFlag(cmd), idempotencyFlag(cmd)
	return remote(cmd, func(ctx context.Context, c *call) error {
		data, err := variables()
		if err != nil {
			return err
		}
		position, err := c.tenant.BroadcastSignal(once(ctx), c.args[0], data)
		if err != nil {
			return err
		}
		return c.show(map[string]int64{"position": position}, table{{fmt.Sprintf("stored as event %d", position)}})
	})
}
