package webhook

import (
	"net/http"
	"testing"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

func TestBodyWithAByteOrderMark(t *testing.T) {
	for _, body := range []string{"\uFEFF[7]", "\xff\xfe[\x007\x00]\x00"} {
		r := Request{Body: []byte(body), Header: http.Header{"Content-Type": {"application/json"}}}
		if value, err := r.body(0); err != nil || feel.Format(value) != "[7]" {
			t.Errorf("%q: got %v, %v", body, value, err)
		}
	}
}
