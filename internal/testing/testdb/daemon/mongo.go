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
	name    string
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
	return startSet(ctx, replicaSet, members)
}

func startSet(ctx context.Context, name string, members int, flags ...string) (*Mongo, error) {
	m, err := startMembers(ctx, name, members, flags)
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
	return startMembers(ctx, replicaSet, members, nil)
}

func startMembers(ctx context.Context, name string, members int, flags []string) (*Mongo, error) {
	program, err := MongoPackage().Find()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "mortise-mongodb-")
	if err != nil {
		return nil, err
	}
	m := &Mongo{name: name, dir: dir}
	if err := m.create(ctx, program, members, flags); err != nil {
		return nil, errors.Join(err, m.Close())
	}
	return m, nil
}

func (m *Mongo) create(ctx context.Context, program string, members int, flags []string) error {
	if members > 0 {
		flags = append(flags, "--replSet", m.name, "--oplogSize", "512")
	}
	for i := range max(members, 1) {
		member, err := newMongod(program, filepath.Join(m.dir, fmt.Sprint(i)), flags)
		if err != nil {
			return err
		}
		m.Members = append(m.Members, member)
		if err := member.Start(ctx); err != nil {
			return err
		}
	}
	m.URL = "mongodb://" + m.addresses() + "/mortise"
	if members > 0 {
		m.URL += "?replicaSet=" + m.name
	}
	return nil
}

func (m *Mongo) addresses() string {
	var all []string
	for _, member := range m.Members {
		all = append(all, member.Address)
	}
	return strings.Join(all, ",")
}

// seeds names the replica set as a sharded cluster does.
func (m *Mongo) seeds() string { return m.name + "/" + m.addresses() }

// Initiate forms the replica set, and waits for its primary.
func (m *Mongo) Initiate(ctx context.Context) error {
	var config bson.A
	for i, member := range m.Members {
		config = append(config, bson.M{"_id": i, "host": member.Address})
	}
	elections := bson.M{"electionTimeoutMillis": 3000, "heartbeatIntervalMillis": 500}
	if _, err := m.Members[0].Run(ctx, bson.D{{Key: "replSetInitiate", Value: bson.M{"_id": m.name, "members": config, "settings": elections}}}); err != nil {
		return err
	}
	_, err := m.Primary(ctx)
	return err
}

func newMongod(program, data string, flags []string) (*Mongod, error) {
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
	args = append(args, flags...)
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
