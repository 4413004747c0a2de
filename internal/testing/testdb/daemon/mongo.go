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
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
)

const replicaSet = "rs1"

// Mongo is a private MongoDB deployment, with failpoints enabled.
type Mongo struct {
	// URL reaches the database "mortise". Restarts keep it.
	URL     string
	Members []*Mongod
	dir     string
}

// Mongod is one server of a deployment.
type Mongod struct {
	// Address is HOST:PORT.
	Address string
	process process
}

// StartMongo starts a replica set of so many members and waits for its primary.
// With 0 it starts a standalone server.
func StartMongo(ctx context.Context, members int) (*Mongo, error) {
	m, err := StartUninitiated(ctx, members)
	if err != nil || members == 0 {
		return m, err
	}
	if err := m.Initiate(ctx); err != nil {
		return nil, errors.Join(err, m.Close())
	}
	return m, nil
}

// StartUninitiated starts the members of a replica set, which Initiate then forms.
func StartUninitiated(ctx context.Context, members int) (*Mongo, error) {
	program, err := MongoPackage().Find()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "mortise-mongodb-")
	if err != nil {
		return nil, err
	}
	m := &Mongo{dir: dir}
	if err := m.create(ctx, program, members); err != nil {
		return nil, errors.Join(err, m.Close())
	}
	return m, nil
}

func (m *Mongo) create(ctx context.Context, program string, members int) error {
	var addresses []string
	for i := range max(members, 1) {
		member, err := newMongod(program, filepath.Join(m.dir, fmt.Sprint(i)), members > 0)
		if err != nil {
			return err
		}
		m.Members = append(m.Members, member)
		if err := member.Start(ctx); err != nil {
			return err
		}
		addresses = append(addresses, member.Address)
	}
	m.URL = "mongodb://" + strings.Join(addresses, ",") + "/mortise"
	if members > 0 {
		m.URL += "?replicaSet=" + replicaSet
	}
	return nil
}

// Initiate forms the replica set, and waits for its primary.
func (m *Mongo) Initiate(ctx context.Context) error {
	var config bson.A
	for i, member := range m.Members {
		config = append(config, bson.M{"_id": i, "host": member.Address})
	}
	elections := bson.M{"electionTimeoutMillis": 3000, "heartbeatIntervalMillis": 500}
	if _, err := m.Members[0].Run(ctx, bson.D{{Key: "replSetInitiate", Value: bson.M{"_id": replicaSet, "members": config, "settings": elections}}}); err != nil {
		return err
	}
	_, err := m.Primary(ctx)
	return err
}

func newMongod(program, data string, replicated bool) (*Mongod, error) {
	port, err := freePort()
	if err != nil {
		return nil, err
	}
	args := []string{
		"--dbpath", data, "--bind_ip", "127.0.0.1", "--port", fmt.Sprint(port), "--nounixsocket", "--quiet",
		"--wiredTigerCacheSizeGB", "1",
		"--setParameter", "enableTestCommands=1",
		"--setParameter", "diagnosticDataCollectionEnabled=false",
		// Dropped collections keep their files open for as long as this history reaches.
		"--setParameter", "minSnapshotHistoryWindowInSeconds=10",
		// A killed client's transaction holds its locks for this long.
		"--setParameter", "transactionLifetimeLimitSeconds=15",
		"--setParameter", "shutdownTimeoutMillisForSignaledShutdown=100",
	}
	if replicated {
		args = append(args, "--replSet", replicaSet, "--oplogSize", "512")
	}
	d := &Mongod{Address: fmt.Sprintf("127.0.0.1:%d", port)}
	d.process.log = data + ".log"
	d.process.command = func() *exec.Cmd {
		cmd := exec.Command(program, args...)
		cmd.SysProcAttr = attributes(nil, syscall.SIGKILL)
		return cmd
	}
	return d, os.Mkdir(data, 0o700)
}

// Primary waits until a running member accepts writes, and returns it.
func (m *Mongo) Primary(ctx context.Context) (primary *Mongod, err error) {
	err = poll(ctx, func(ctx context.Context) error {
		for _, member := range m.Members {
			if member.process.running == nil {
				continue
			}
			hello, _ := member.Run(ctx, bson.D{{Key: "hello", Value: 1}})
			if writable, _ := hello.Lookup("isWritablePrimary").BooleanOK(); writable {
				primary = member
				return nil
			}
		}
		return errors.New("no member is primary")
	})
	return primary, err
}

// StepDown makes the primary hand over to another member, and waits for that one.
func (m *Mongo) StepDown(ctx context.Context) error {
	err := poll(ctx, func(ctx context.Context) error { // refused until a secondary has caught up
		primary, err := m.Primary(ctx)
		if err == nil {
			_, err = primary.Run(ctx, bson.D{{Key: "replSetStepDown", Value: 5}, {Key: "secondaryCatchUpPeriodSecs", Value: 3}})
		}
		return err
	})
	if err == nil {
		_, err = m.Primary(ctx)
	}
	return err
}

// Close ends every member and removes the data.
func (m *Mongo) Close() error {
	for _, member := range m.Members {
		member.Kill()
	}
	return os.RemoveAll(m.dir)
}

// Run runs an administrative command on this member, such as configureFailPoint.
func (d *Mongod) Run(ctx context.Context, command bson.D) (bson.Raw, error) {
	client, err := mongo.Connect(options.Client().SetHosts([]string{d.Address}).SetDirect(true).SetServerSelectionTimeout(5 * time.Second))
	if err != nil {
		return nil, err
	}
	defer func() { _ = client.Disconnect(ctx) }()
	return client.Database("admin").RunCommand(ctx, command).Raw()
}

// Start starts the member again after Stop or Kill, and waits until it answers.
func (d *Mongod) Start(ctx context.Context) error {
	return d.process.start(ctx, func(ctx context.Context) error {
		_, err := d.Run(ctx, bson.D{{Key: "ping", Value: 1}})
		return err
	})
}

// Stop shuts the member down cleanly.
func (d *Mongod) Stop() { d.process.end(syscall.SIGTERM) }

// Kill ends the member as kill -9 does.
func (d *Mongod) Kill() { d.process.end(os.Kill) }
