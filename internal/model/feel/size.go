package feel

// What the parts of values take in memory, in bytes.
const (
	itemSize    = 16
	entrySize   = 32
	indexedSize = 96 // an entry of a context that has an index
	contextSize = 32
	decimalSize = 112
	scopeSize   = 96
)

// boxSize is what v takes apart from its text, items or entries, which are
// charged where they are built.
func boxSize(v Value) int {
	switch v := v.(type) {
	case nil, bool, *Context, *Function:
		return 0
	case string:
		return 16
	case []Value:
		return 24
	case Number:
		if v.big != nil {
			return 16 + decimalSize
		}
		return 16
	case Range:
		return 64 + 2*decimalSize
	}
	return 64
}

// entriesSize is what a context of n entries takes.
func entriesSize(n int) int {
	if n > smallContext {
		return contextSize + n*indexedSize
	}
	return contextSize + n*entrySize
}

// resultSize is what v takes if it is new, and all that it holds is not.
func resultSize(v Value) int {
	switch v := v.(type) {
	case string:
		return len(v)
	case []Value:
		return cap(v) * itemSize
	case *Context:
		return entriesSize(v.Len())
	}
	return 0
}

// closureSize is what a function keeps alive of the scope in which it was written.
func closureSize(s *scope) int {
	size := 2 * scopeSize
	for ; s.parent != nil; s = s.parent {
		size += scopeSize
		if locals, ok := s.vars.(*Context); ok {
			size += 2 * entrySize * min(locals.Len(), smallContext)
		}
	}
	return size
}

// textSize is about the length of v as JSON or a literal, without its items or entries.
func textSize(v Value) int {
	switch v := v.(type) {
	case string:
		return quotedSize(v)
	case Number:
		if v.big != nil {
			return 2 + precision + v.big.width()
		}
		size := 3
		for i := v.small; i != 0; i /= 10 {
			size++
		}
		return size
	case nil, bool, []Value, *Context:
		return 6
	case *Function:
		return len(v.String())
	}
	return 96 // it is made into a string first
}

func quotedSize(s string) int {
	size := len(s) + 4
	for i := range len(s) {
		switch c := s[i]; {
		case c == '"' || c == '\\' || c == '\n' || c == '\r' || c == '\t':
			size++
		case c < ' ':
			size += 5
		}
	}
	return size
}

// width is about how many digits d has beyond its precision, when it is written out.
func (d *decimal) width() int {
	return max(len(d.text), d.places, min(int(max(d.Exponent, -d.Exponent)), maxExponent), (d.Coeff.BitLen()-128)/3)
}
