package bpmn

import "regexp"

var secretPattern = regexp.MustCompile(`\{\{ *secrets\.([A-Za-z0-9_.-]+) *\}\}`)

// SecretReference returns {{secrets.NAME}}, by which a model refers to a secret.
func SecretReference(name string) string { return "{{secrets." + name + "}}" }

// secretName returns the name that text refers to, if it is one reference and no more.
func secretName(text string) (string, bool) {
	if m := secretPattern.FindStringSubmatch(text); m != nil && m[0] == text {
		return m[1], true
	}
	return "", false
}

// IsSecretName reports whether a model can refer to a secret of that name.
func IsSecretName(name string) bool {
	found, ok := secretName(SecretReference(name))
	return ok && found == name
}

// HasSecretReference reports whether text refers to a secret.
func HasSecretReference(text string) bool { return secretPattern.MatchString(text) }

// ReplaceSecretReferences replaces each reference in text by what with returns for its name.
func ReplaceSecretReferences(text string, with func(name string) string) string {
	return secretPattern.ReplaceAllStringFunc(text, func(found string) string {
		name, _ := secretName(found)
		return with(name)
	})
}
