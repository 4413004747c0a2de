package secret

import (
	"bytes"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// Sensitive variables are encrypted with data keys, which are stored encrypted with the
// secrets' keys. So a change of those rewrites a few records, however many instances there are.
// Encrypted data is: mark, the data key's id, a salt, and the cipher text with its tag.
const (
	// mark begins neither UTF-8 nor an instance's state.
	mark      = "\xff\xfe\xffenc"
	idBytes   = 8
	saltBytes = 16
	tagBytes  = 16
	// Overhead is how much longer data is once it is encrypted.
	Overhead = len(mark) + idBytes + saltBytes + tagBytes
	// dataKeysFresh is how long a node goes on encrypting with a data key before it looks for a newer one.
	dataKeysFresh = time.Minute
)

// dataKeys holds records as those of secrets, in the cluster and named by their ids. None is ever deleted.
var dataKeys = store.Declare[record]("data_keys")

var (
	// ErrNoKey says that data is encrypted with a key that this node lacks.
	ErrNoKey = errors.New("it is encrypted with a key for secrets that this node lacks; give the node that key")
	// ErrAltered says that encrypted data is not as it was written.
	ErrAltered = errors.New("its encrypted data was altered")
)

// Cipher encrypts sensitive variables. It is safe for concurrent use, and nil stands for one without keys.
type Cipher struct {
	ring   keyring
	cached atomic.Pointer[keySet]
	// fixed stands for the stored keys, in a cipher for tests.
	fixed *keySet
}

// keySet is the stored data keys. One that this node cannot decrypt is nil.
type keySet struct {
	byID   map[string][]byte
	newest string
	read   time.Time
}

// Cipher returns the cipher that has the service's keys.
func (s *Service) Cipher() *Cipher { return s.cipher }

// CipherForTests returns a cipher whose key is no secret. It lets a model's tests run without one.
func CipherForTests() *Cipher {
	const id = "testtest"
	return &Cipher{fixed: &keySet{byID: map[string][]byte{id: make([]byte, KeyBytes)}, newest: id}}
}

// HasKey reports whether the node can encrypt.
func (c *Cipher) HasKey() bool { return c != nil && (len(c.ring) > 0 || c.fixed != nil) }

// IsEncrypted reports whether data comes from [Cipher.Encrypt].
func IsEncrypted(data []byte) bool { return bytes.HasPrefix(data, []byte(mark)) }

func (c *Cipher) load(ctx context.Context, conn store.Conn) (*keySet, error) {
	if c.fixed != nil {
		return c.fixed, nil
	}
	records, err := dataKeys.Find(ctx, conn, store.Query{Where: []store.Cond{store.Tenant(store.Cluster)}})
	if err != nil {
		return nil, err
	}
	slices.SortFunc(records, func(a, b *record) int { return int(a.Updated - b.Updated) })
	set := &keySet{byID: map[string][]byte{}, read: time.Now()}
	for _, r := range records {
		key, err := c.ring.decrypt(r)
		id, _ := hex.DecodeString(r.Name) // a damaged name matches no data
		set.byID[string(id)] = key
		if err == nil && len(id) == idBytes {
			set.newest = string(id)
		}
	}
	if !conn.Lent() { // a caller's transaction may yet take a new key back
		c.cached.Store(set)
	}
	return set, nil
}

// addKey stores a new data key, which is newer than the given time.
func (c *Cipher) addKey(b *store.Batch, after int64) {
	r := &record{Meta: store.Meta{Tenant: store.Cluster}, Name: hex.EncodeToString(random(idBytes)), Updated: max(after+1, time.Now().UnixMilli())}
	c.ring.encrypt(r, random(KeyBytes))
	dataKeys.Insert(b, r)
}

func random(n int) []byte {
	data := make([]byte, n)
	_, _ = rand.Read(data) // it never fails
	return data
}

// current returns the keys, of which the newest is there to encrypt with.
func (c *Cipher) current(ctx context.Context, conn store.Conn) (*keySet, error) {
	if !c.HasKey() {
		return nil, ErrNoKey
	}
	if set := c.cached.Load(); set != nil && set.newest != "" && time.Since(set.read) < dataKeysFresh {
		return set, nil
	}
	set, err := c.load(ctx, conn)
	if err != nil || set.newest != "" {
		return set, err
	}
	if err := store.Update(ctx, conn, func(b *store.Batch) error { c.addKey(b, 0); return nil }); err != nil {
		return nil, err
	}
	return c.load(ctx, conn)
}

func keyed(key []byte, purpose string, data []byte) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(purpose))
	mac.Write(data)
	return mac.Sum(nil)
}

// aeadFor makes a key for one text. A random nonce alone would allow a data key only
// some billions of texts, which a busy cluster writes within a week.
func aeadFor(key, salt []byte) (aead cipher.AEAD, nonce []byte) {
	block, _ := aes.NewCipher(keyed(key, "key", salt)) // the size is right
	aead, _ = cipher.NewGCM(block)
	return aead, make([]byte, aead.NonceSize())
}

// Encrypt returns data encrypted. It decrypts only for the same owner, such as a tenant's instance.
func (c *Cipher) Encrypt(ctx context.Context, conn store.Conn, owner string, data []byte) ([]byte, error) {
	set, err := c.current(ctx, conn)
	if err != nil {
		return nil, err
	}
	salt := random(saltBytes)
	aead, nonce := aeadFor(set.byID[set.newest], salt)
	out := make([]byte, 0, len(data)+Overhead)
	return aead.Seal(append(append(append(out, mark...), set.newest...), salt...), nonce, data, []byte(owner)), nil
}

// Decrypt is the inverse of Encrypt. It fails with [ErrNoKey], [ErrAltered] or the store's error.
func (c *Cipher) Decrypt(ctx context.Context, conn store.Conn, owner string, data []byte) (plain []byte, err error) {
	data, marked := bytes.CutPrefix(data, []byte(mark))
	switch {
	case !marked || len(data) < idBytes+saltBytes:
		return nil, ErrAltered
	case c == nil:
		return nil, ErrNoKey
	}
	id, set := string(data[:idBytes]), c.cached.Load()
	if set == nil || set.byID[id] == nil {
		if set, err = c.load(ctx, conn); err != nil {
			return nil, err
		}
	}
	key, known := set.byID[id]
	switch {
	case !known:
		return nil, ErrAltered
	case key == nil:
		return nil, ErrNoKey
	}
	aead, nonce := aeadFor(key, data[idBytes:idBytes+saltBytes])
	if plain, err = aead.Open(nil, nonce, data[idBytes+saltBytes:], []byte(owner)); err != nil {
		return nil, ErrAltered
	}
	return plain, nil
}

// Digest tells values apart. Without the key, nobody can test a guess against it.
func (c *Cipher) Digest(ctx context.Context, conn store.Conn, data []byte) ([]byte, error) {
	set, err := c.current(ctx, conn)
	if err != nil {
		return nil, err
	}
	return keyed(set.byID[set.newest], "digest", data), nil
}

// rotate encrypts the data keys with the first key. If any needed that, it adds a new one, so
// that what is written from now on is safe from whoever has the old key and an old backup.
func (c *Cipher) rotate(ctx context.Context, conn store.Conn) error {
	err := store.Update(ctx, conn, func(b *store.Batch) error {
		records, err := dataKeys.Find(ctx, b, store.Query{Where: []store.Cond{store.Tenant(store.Cluster)}})
		var newest int64
		for _, r := range records {
			newest = max(newest, r.Updated)
			if r.KeyID == c.ring[0].id {
				continue
			}
			key, err := c.ring.decrypt(r)
			if err != nil {
				return fault.New(fault.InvalidRequest, "some sensitive variables are encrypted with a key that this node lacks; give it that key too")
			}
			c.ring.encrypt(r, key)
			dataKeys.Replace(b, r)
		}
		if b.Len() > 0 {
			c.addKey(b, newest)
		}
		return err
	})
	c.cached.Store(nil)
	return err
}
