package grpc

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/mortise-engine/mortise/internal/api/camunda"
	"github.com/mortise-engine/mortise/internal/api/camunda/grpc/wire"
	"github.com/mortise-engine/mortise/internal/fault"
)

func TestEveryCallOfTheProtocolIsServed(t *testing.T) {
	served, declared := calls(camunda.New(nil)), wire.File_mortise_zeebe_proto.Services().Get(0).Methods()
	for i := range declared.Len() {
		if name := string(declared.Get(i).Name()); served[name] == nil {
			t.Errorf("%s is not served", name)
		}
	}
	if len(served) != declared.Len() {
		t.Errorf("%d calls are served, and the protocol has %d", len(served), declared.Len())
	}
}

func FuzzReceive(f *testing.F) {
	valid, _ := frame(&wire.ModifyRequest{Key: 1, Moves: []*wire.ModifyRequest_Move{{Element: "a", Scoped: []*wire.ModifyRequest_Scoped{{Variables: "{}"}}}}})
	for _, seed := range [][]byte{valid, valid[:7], append(bytes.Clone(valid), valid...), {}, {0, 255, 255, 255, 255}, {1, 0, 0, 0, 2, 0x1f, 0x8b}, {2, 0, 0, 0, 0}} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		r := httptest.NewRequest(http.MethodPost, "/", bytes.NewReader(body))
		r.Header.Set("Grpc-Encoding", "gzip")
		var in wire.ModifyRequest
		if err := receive(r, 1<<10, &in); err != nil {
			if codeOf(err) != invalidArgument {
				t.Fatalf("%v has the code %d", err, codeOf(err))
			}
			return
		}
		known := new(wire.ModifyRequest)
		data, _ := proto.Marshal(&in)
		if err := (proto.UnmarshalOptions{DiscardUnknown: true}).Unmarshal(data, known); err != nil || !proto.Equal(known, &in) {
			t.Fatalf("%v was accepted with a field that has no effect (%v)", &in, err)
		}
	})
}

func TestTimeouts(t *testing.T) {
	for text, want := range map[string]time.Duration{"500m": 500 * time.Millisecond, "2M": 2 * time.Minute, "7n": 7, "99999999H": 2562047 * time.Hour} {
		if got, err := parseTimeout(text); got != want || err != nil {
			t.Errorf("%s gives %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"m", "5", "-5S", "5s", "1.5S", "99999999999S"} {
		if _, err := parseTimeout(text); !errors.Is(err, fault.InvalidRequest) {
			t.Errorf("%s gives %v", text, err)
		}
	}
}

func TestAReasonFitsIntoAHeader(t *testing.T) {
	const text = "line 1\n  100% Grüße"
	if got, err := url.PathUnescape(escape(text)); got != text || err != nil || strings.ContainsAny(escape(text), "\nü") {
		t.Errorf("it is sent as %q", escape(text))
	}
	if long := escape(strings.Repeat("ü", 9000)); len(long) > 4100 {
		t.Errorf("a long one has %d bytes", len(long))
	}
}

func TestNoCallIsRetriedThatMayHaveTakenEffect(t *testing.T) {
	for _, err := range []error{fault.New(fault.CommitUnknown, "no answer"), errors.New("broken"), context.Canceled, context.DeadlineExceeded} {
		if got := codeOf(err); got == resourceExhausted || got == unavailable {
			t.Errorf("%v has the code %d", err, got)
		}
	}
}
