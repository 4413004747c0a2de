package store

// Signature is a digest of a text. Without its key, nobody can test a guess against it.
type Signature struct{ KeyID, Digest string }

// Signer signs a text with each of a node's keys, the current one first.
type Signer func(text string) []Signature

// UseSigner is for implementations of Conn. It sets what [Batch.Sign] uses.
func (b *Batch) UseSigner(signer Signer) { b.signer = signer }

// Sign is as a [Signer]. It returns nothing on a node without keys.
func (b *Batch) Sign(text string) []Signature {
	if b.signer == nil {
		return nil
	}
	return b.signer(text)
}
