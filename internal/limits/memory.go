package limits

import (
	"cmp"
	"runtime"
)

// assumedMemory stands for the node's memory where nobody has found that out.
const assumedMemory = 2 << 30

// Memory is how a node divides its memory, in bytes. What is left is for the
// program, the database driver, connections and garbage. A request holds a body, then
// a payload and then a step's memory, always in this order.
type Memory struct {
	// Bodies bounds the bodies of requests, and apart from them those of answers.
	Bodies int
	// Payloads bounds what callers have sent, decoded.
	Payloads int
	// Steps bounds what steps and reads load and build.
	Steps int
	// OnePiece is the most that one payload or step may need.
	OnePiece int
	// Instances bounds the cached instances, and Models the source of the cached models.
	Instances, Models int
}

// Memory divides l.MemoryBytes.
func (l Limits) Memory() Memory {
	all := cmp.Or(l.MemoryBytes, assumedMemory)
	return Memory{
		Bodies: all / 16, Payloads: all / 8, Steps: all / 4, OnePiece: all / 3,
		Instances: min(all/16, 128<<20), Models: min(all/128, 64<<20),
	}
}

// NewPools returns a node's pools. Costly steps leave one processor to all other work.
func (m Memory) NewPools() (payloads, steps *Pool) {
	return NewPool(m.Payloads, m.OnePiece, 0), NewPool(m.Steps, m.OnePiece, max(1, runtime.GOMAXPROCS(0)-1))
}

// DecodedSize estimates from above the memory that a JSON text takes as FEEL values.
// That is its own length for one long string, and many times that for small objects.
func DecodedSize[T ~string | ~[]byte](json T) int {
	const item, object, member, list, text, decimal = 32, 16, 24, 56, 16, 96
	size, members, digits := len(json)+item, 0, 0
	for i := 0; i < len(json); i++ {
		if json[i]-'0' <= 9 {
			digits++
			if digits == 19 { // too many for an int64
				size += decimal
			}
			continue
		}
		digits = 0
		switch json[i] {
		case '"':
			start, escaped := i, false
			for i++; i < len(json) && json[i] != '"'; i++ {
				if json[i] == '\\' {
					i, escaped = i+1, true
				}
			}
			size += text
			if escaped {
				size += i - start
			}
		case ',':
			size += item
		case '{':
			size += object + item
			members = 0
		case ':':
			size += member
			members++
			if members > 4 {
				size += 2 * item // a large object has an index
			}
		case '}':
			members = 4 // the enclosing object may be large
		case '[':
			size += list
		case '.', 'E':
			size += decimal
		case 'e':
			if i > 0 && json[i-1] <= '9' {
				size += decimal
			}
		}
	}
	return size
}

// ModelSize estimates from above the memory that reading a model's XML takes.
func ModelSize(xml []byte) int {
	size := 8 * len(xml)
	for _, c := range xml {
		switch c {
		case '<', '=', ',', '+', '-', '*', '(', '[':
			size += 200
		}
	}
	return size
}
