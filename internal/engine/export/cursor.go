package export

import (
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// cursor is how far a reader has come.
type cursor struct {
	// done has, for each lane, the position of the last row that was read whole.
	done [store.Partitions]int64
	// forgiven has the position up to which what retention has deleted is passed over.
	forgiven [store.Partitions]int64
	// A reader that is inside the next row of lane has read its first spans, and the
	// following span's entries up to the number entry. Otherwise those two are 0.
	lane, spans, entry int64
}

func (c *cursor) inside() bool { return c.spans != 0 || c.entry != 0 }

// checksum keeps a cursor that is cut short, or is another tenant's, from skipping entries.
func checksum(tenant string, data []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte(tenant)), crc32.IEEETable, data)
}

func (c *cursor) text(tenant string) string {
	numbers := []int64{c.lane, c.spans, c.entry}
	for lane, done := range c.done {
		if ahead := max(c.forgiven[lane]-done, 0); done > 0 || ahead > 0 {
			numbers = append(numbers, int64(lane), done, ahead)
		}
	}
	var data []byte
	for _, n := range numbers {
		data = binary.AppendUvarint(data, uint64(n))
	}
	return seal(tenant, data)
}

func seal(tenant string, data []byte) string {
	return base64.RawURLEncoding.EncodeToString(binary.BigEndian.AppendUint32(slices.Clip(data), checksum(tenant, data)))
}

func parseCursor(tenant, text string) (*cursor, error) {
	refusal := fault.New(fault.InvalidRequest, "the cursor is not one of this tenant's export; pass that of the last line that you have stored")
	data, err := base64.RawURLEncoding.DecodeString(text)
	end := len(data) - crc32.Size
	if err != nil || end < 0 || binary.BigEndian.Uint32(data[end:]) != checksum(tenant, data[:end]) {
		return nil, refusal
	}
	var numbers []int64
	for rest := data[:end]; len(rest) > 0; {
		n, size := binary.Uvarint(rest)
		if size <= 0 || n >= 1<<53 || len(numbers)%3 == 0 && n >= store.Partitions {
			return nil, refusal
		}
		numbers, rest = append(numbers, int64(n)), rest[size:]
	}
	if len(numbers) == 0 || len(numbers)%3 != 0 {
		return nil, refusal
	}
	c := &cursor{lane: numbers[0], spans: numbers[1], entry: numbers[2]}
	for rest := numbers[3:]; len(rest) > 0; rest = rest[3:] {
		c.done[rest[0]], c.forgiven[rest[0]] = rest[1], rest[1]+rest[2]
	}
	return c, nil
}
