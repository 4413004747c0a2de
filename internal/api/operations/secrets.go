package operations

// SecretValue is the body that stores a secret.
type SecretValue struct {
	Value string `json:"value" writeOnly:"true" doc:"Text of up to 64 KiB."`
}

// Reencrypted says how many secrets got a new key.
type Reencrypted struct {
	Secrets int `json:"secrets"`
}
