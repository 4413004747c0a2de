package grpc

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/mortise-engine/mortise/internal/api/camunda"
	native "github.com/mortise-engine/mortise/internal/api/rest"
	"github.com/mortise-engine/mortise/internal/fault"
)

const contentType = "application/grpc"

// A message follows one byte that says whether it is compressed, and four with its length.
const prefixBytes = 5

// maxEntries bounds the entries of all of a request's lists. An entry of two bytes becomes
// a struct of a hundred.
const maxEntries = 100_000

func invalid(format string, args ...any) error {
	return fault.New(fault.InvalidRequest, format, args...)
}

func frame(m proto.Message) ([]byte, error) {
	data, err := proto.MarshalOptions{}.MarshalAppend(make([]byte, prefixBytes), m)
	if err != nil {
		return nil, err
	}
	binary.BigEndian.PutUint32(data[1:], uint32(len(data)-prefixBytes))
	return data, nil
}

// receive reads the one message of a request, which may have limit bytes once it is unpacked.
func receive(r *http.Request, limit int, into proto.Message) error {
	body, err := native.ReadBody(r, int64(prefixBytes+limit))
	if err != nil {
		return err
	}
	if len(body) < prefixBytes || body[0] > 1 || int64(binary.BigEndian.Uint32(body[1:])) != int64(len(body)-prefixBytes) {
		return invalid("the request must be exactly one gRPC message")
	}
	data := body[prefixBytes:]
	if body[0] == 1 {
		if data, err = unpack(r, data, limit); err != nil {
			return err
		}
	}
	entries := 0
	if err := checkFields(data, into.ProtoReflect().Descriptor(), &entries); err != nil {
		return err
	}
	if err := proto.Unmarshal(data, into); err != nil {
		return invalid("the message cannot be read: %.200v", err)
	}
	return nil
}

// unpack counts the message against the memory for bodies as if it had come unpacked.
func unpack(r *http.Request, packed []byte, limit int) ([]byte, error) {
	if encoding := r.Header.Get("Grpc-Encoding"); encoding != "gzip" {
		return nil, &codeError{unimplemented, camunda.Unsupported("the compression %.40q; use gzip or none", encoding)}
	}
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	var size int64
	if err == nil {
		size, err = io.Copy(io.Discard, io.LimitReader(reader, int64(limit)+1))
	}
	switch {
	case err != nil:
		return nil, invalid("the message cannot be unpacked: %v", err)
	case size > int64(limit):
		return nil, fault.New(fault.LimitExceeded, "the unpacked message is larger than the limit of %d bytes", limit)
	}
	if counted, ok := r.Body.(native.Streamer); ok {
		if _, err := counted.Stream(int(size)); err != nil {
			return nil, err
		}
	}
	data := make([]byte, size)
	if err := reader.Reset(bytes.NewReader(packed)); err != nil {
		return nil, err
	}
	_, err = io.ReadFull(reader, data)
	return data, err
}

// checkFields refuses a field that a later version has added, since its sender counts on
// its effect. It leaves malformed data to the decoder.
func checkFields(data []byte, of protoreflect.MessageDescriptor, entries *int) error {
	for len(data) > 0 {
		number, kind, length := protowire.ConsumeField(data)
		if length < 0 {
			return nil
		}
		*entries++
		if *entries > maxEntries {
			return fault.New(fault.LimitExceeded, "the message has more than %d fields and entries of lists", maxEntries)
		}
		field := of.Fields().ByNumber(number)
		if field == nil {
			return camunda.Unsupported("the field with the number %d in a %s", number, of.Name())
		}
		// Requests have only texts, messages and single whole numbers.
		wanted := protowire.VarintType
		if k := field.Kind(); k == protoreflect.StringKind || k == protoreflect.BytesKind || k == protoreflect.MessageKind {
			wanted = protowire.BytesType
		}
		if kind != wanted {
			return invalid("the field with the number %d in a %s has the wrong type", number, of.Name())
		}
		if field.Message() != nil {
			_, _, tag := protowire.ConsumeTag(data)
			inner, _ := protowire.ConsumeBytes(data[tag:])
			if err := checkFields(inner, field.Message(), entries); err != nil {
				return err
			}
		}
		data = data[length:]
	}
	return nil
}

// parseTimeout reads the header grpc-timeout: a number, and a letter for its unit.
func parseTimeout(text string) (time.Duration, error) {
	units := [...]time.Duration{time.Hour, time.Minute, time.Second, time.Millisecond, time.Microsecond, time.Nanosecond}
	unit := strings.IndexByte("HMSmun", text[len(text)-1])
	n, err := strconv.ParseUint(text[:len(text)-1], 10, 32)
	if unit < 0 || err != nil {
		return 0, invalid("grpc-timeout must be a number and a unit, such as 500m, not %.40q", text)
	}
	return min(time.Duration(n), math.MaxInt64/units[unit]) * units[unit], nil
}

// escape writes a text for the header grpc-message. Clients refuse headers of more than
// 8 KiB in all, so a long one is cut.
func escape(text string) string {
	const most = 4000
	var b strings.Builder
	for _, r := range text {
		switch {
		case b.Len() >= most:
			return b.String() + "..."
		case r >= ' ' && r <= '~' && r != '%':
			b.WriteRune(r)
		default:
			for _, c := range []byte(string(r)) {
				fmt.Fprintf(&b, "%%%02X", c)
			}
		}
	}
	return strings.TrimSpace(b.String()) // HTTP/2 allows no space at either end of a header
}
