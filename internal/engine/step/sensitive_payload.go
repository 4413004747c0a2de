package step

import (
	"encoding/base64"
	"errors"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/secret"
	"github.com/mortise-engine/mortise/internal/store"
)

// In a stored message or signal, a sensitive value is an object with this one member. Its
// text is, encrypted and in base 64, a byte that says whether the receiver inherits the
// mark, and the JSON.
const encryptedMember = "$sensitive"

func encryptedIn(v feel.Value) (data []byte, ok bool) {
	object, _ := v.(*feel.Context)
	if object.Len() != 1 {
		return nil, false
	}
	member, _ := object.Get(encryptedMember)
	text, _ := member.(string)
	data, err := base64.StdEncoding.DecodeString(text)
	return data, err == nil && secret.IsEncrypted(data)
}

// MarkedAmong returns those names of variables that a model of the tenant marks as sensitive.
func (s *Step) MarkedAmong(variables *feel.Context) (names []string, err error) {
	if !s.Cipher.HasKey() || variables.Len() == 0 {
		return nil, nil
	}
	if s.marked == nil {
		marked := map[string]bool{}
		for _, tenant := range []string{s.Tenant, limits.SharedTenant} {
			found, err := MarkedNames.Find(s.Ctx, s.Batch, store.Query{Where: []store.Cond{store.Tenant(tenant)}})
			if err != nil {
				return nil, err
			}
			for _, m := range found {
				marked[m.Name] = true
			}
		}
		s.marked = marked
	}
	for name := range variables.All() {
		if s.marked[name] {
			names = append(names, name)
		}
	}
	return names, nil
}

// EncodePayload returns the variables of a message or signal as they are stored, or nil if there are none.
func (s *Step) EncodePayload(variables *feel.Context) ([]byte, error) {
	if variables.Len() == 0 {
		return nil, nil
	}
	if !s.Cipher.HasKey() {
		return feel.AppendJSON(nil, variables), nil
	}
	marked, err := s.MarkedAmong(variables)
	if err != nil {
		return nil, err
	}
	stored := variables.Clone()
	for name, v := range variables.All() {
		plain := []byte{0}
		// A sender's value that only looks encrypted must come back as it was, and not decrypted.
		if _, lookalike := encryptedIn(v); s.sensitive[sensitiveName{0, name}] {
			plain[0] = 1
		} else if !lookalike && !slices.Contains(marked, name) {
			continue
		}
		data, err := s.Cipher.Encrypt(s.Ctx, s.Conn, s.Tenant+"\x00\x00"+name, feel.AppendJSON(plain, v))
		if err != nil {
			return nil, err
		}
		stored.Set(name, feel.WithMember(nil, []string{encryptedMember}, base64.StdEncoding.EncodeToString(data)))
	}
	return feel.AppendJSON(nil, stored), nil
}

// DecryptPayload returns the variables that [Step.EncodePayload] was given, from those that
// were stored. Its error is never the payload's fault.
func (s *Step) DecryptPayload(stored *feel.Context) (*feel.Context, error) {
	variables := stored
	for name, v := range stored.All() {
		data, ok := encryptedIn(v)
		if !ok {
			continue
		}
		plain, err := s.Cipher.Decrypt(s.Ctx, s.Conn, s.Tenant+"\x00\x00"+name, data)
		switch {
		case errors.Is(err, secret.ErrAltered): // a sender made it up
			continue
		case errors.Is(err, secret.ErrNoKey): // it waits for a node that has the key
			return nil, fault.New(fault.StoreUnavailable, "a message or signal cannot be delivered: %v", err)
		case err != nil:
			return nil, err
		}
		if v, err = feel.FromJSON(plain[1:], len(plain)); err != nil {
			return nil, err
		}
		if variables == stored {
			variables = stored.Clone()
		}
		variables.Set(name, v)
		if plain[0] == 1 {
			s.noteSensitive(0, name)
		}
	}
	return variables, nil
}
