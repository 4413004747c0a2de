// Package reference finds {{secrets.NAME}} in a model's text.
package reference

import "regexp"

var pattern = regexp.MustCompile(`\{\{ *secrets\.([A-Za-z0-9_.-]+) *\}\}`)

// To returns the reference to a name.
func To(name string) string { return "{{secrets." + name + "}}" }

// Name returns the name that text refers to, if it is one reference and no more.
func Name(text string) (string, bool) {
	if m := pattern.FindStringSubmatch(text); m != nil && m[0] == text {
		return m[1], true
	}
	return "", false
}

// IsName reports whether a reference can name that secret.
func IsName(name string) bool {
	found, ok := Name(To(name))
	return ok && found == name
}

// In reports whether text holds a reference.
func In(text string) bool { return pattern.MatchString(text) }

// Replace replaces each reference in text by what with returns for its name.
func Replace(text string, with func(name string) string) string {
	return pattern.ReplaceAllStringFunc(text, func(found string) string {
		name, _ := Name(found)
		return with(name)
	})
}
