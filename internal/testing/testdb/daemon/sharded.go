package daemon

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"go.mongodb.org/mongo-driver/v2/bson"
	"golang.org/x/sync/errgroup"
)

// Sharded is a private sharded MongoDB cluster.
type Sharded struct {
	// URL reaches the database "mortise" through every router.
	URL string
	// Shards are the replica sets, which are named shard0, shard1 and so on.
	Shards  []*Mongo
	Routers []*Mongod

	config  *Mongo
	members int
}

// StartSharded starts a cluster whose shards have so many members each.
func StartSharded(ctx context.Context, shards, members, routers int) (*Sharded, error) {
	c := &Sharded{Shards: make([]*Mongo, shards), members: members}
	if err := c.create(ctx, routers); err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return c, nil
}

func (c *Sharded) create(ctx context.Context, routers int) error {
	var group errgroup.Group
	for i := range c.Shards {
		group.Go(func() (err error) {
			c.Shards[i], err = c.startShard(ctx, i)
			return err
		})
	}
	group.Go(func() (err error) {
		if c.config, err = startSet(ctx, "config", 1, "--configsvr"); err != nil {
			return err
		}
		var addresses []string
		for range routers {
			if err := c.addRouter(ctx); err != nil {
				return err
			}
			addresses = append(addresses, c.Routers[len(c.Routers)-1].Address)
		}
		c.URL = "mongodb://" + strings.Join(addresses, ",") + "/mortise"
		return nil
	})
	err := group.Wait()
	for _, shard := range c.Shards {
		if err == nil {
			err = c.register(ctx, shard)
		}
	}
	return err
}

func (c *Sharded) startShard(ctx context.Context, number int) (*Mongo, error) {
	// A chunk can return to a shard only once its old documents there are deleted.
	return startSet(ctx, fmt.Sprint("shard", number), c.members, "--shardsvr", "--setParameter", "orphanCleanupDelaySecs=0")
}

func (c *Sharded) addRouter(ctx context.Context) error {
	mongod, err := MongoPackage().Find()
	if err != nil {
		return err
	}
	port, err := freePort()
	if err != nil {
		return err
	}
	router := &Mongod{Address: fmt.Sprintf("127.0.0.1:%d", port)}
	router.process.log = filepath.Join(c.config.dir, fmt.Sprint("router", len(c.Routers), ".log"))
	router.process.command = func() *exec.Cmd {
		cmd := exec.Command(filepath.Join(filepath.Dir(mongod), "mongos"), "--configdb", c.config.seeds(),
			"--bind_ip", "127.0.0.1", "--port", fmt.Sprint(port), "--nounixsocket", "--quiet",
			"--setParameter", "enableTestCommands=1", "--setParameter", "diagnosticDataCollectionEnabled=false")
		cmd.SysProcAttr = attributes(nil, syscall.SIGKILL)
		return cmd
	}
	c.Routers = append(c.Routers, router)
	return router.Start(ctx)
}

func (c *Sharded) register(ctx context.Context, shard *Mongo) error {
	_, err := c.Routers[0].Run(ctx, bson.D{{Key: "addShard", Value: shard.seeds()}})
	return err
}

// AddShard starts one more shard, and adds it to the cluster.
func (c *Sharded) AddShard(ctx context.Context) error {
	shard, err := c.startShard(ctx, len(c.Shards))
	if err != nil {
		return err
	}
	c.Shards = append(c.Shards, shard)
	return c.register(ctx, shard)
}

// Close ends every process and removes the data.
func (c *Sharded) Close() (err error) {
	for _, router := range c.Routers {
		router.process.end(os.Kill)
	}
	for _, set := range append(c.Shards, c.config) {
		if set != nil {
			err = errors.Join(err, set.Close())
		}
	}
	return err
}
