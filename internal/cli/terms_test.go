package cli

import (
	"encoding/json"
	"strings"
	"testing"
	"time"
)

func termsNow() time.Time { return time.Date(2030, 3, 17, 12, 0, 0, 0, time.FixedZone("", 3600)) }

func termCases() map[string]string {
	return map[string]string{
		`.customer=ada`:           `{"equals":"ada","field":"variables.customer"}`,
		`variables.a.b=Doe, Jane`: `{"equals":"Doe, Jane","field":"variables.a.b"}`,
		`.id=9007199254740993`:    `{"field":"variables.id","in":[9007199254740993,"9007199254740993"]}`,
		`.id=007`:                 `{"equals":"007","field":"variables.id"}`,
		`.id="42"`:                `{"equals":"42","field":"variables.id"}`,
		`.ok!=true`:               `{"not":{"field":"variables.ok","in":[true,"true"]}}`,
		`.url=a=b..c`:             `{"equals":"a=b..c","field":"variables.url"}`,
		`.total=-1.5..20`:         `{"and":[{"field":"variables.total","range":{"gte":-1.5}},{"field":"variables.total","range":{"lte":20}}]}`,
		`.total>1000`:             `{"field":"variables.total","range":{"gt":1000}}`,
		`.note~=late`:             `{"contains":"late","field":"variables.note"}`,
		`.coupon`:                 `{"exists":true,"field":"variables.coupon"}`,
		`businessId=17`:           `{"equals":"17","field":"businessId"}`,
		`businessId^=order-1`:     `{"field":"businessId","startsWith":"order-1"}`,
		`state=active,canceled`:   `{"field":"state","in":["active","canceled"]}`,
		`version=2`:               `{"equals":2,"field":"version"}`,
		`incidents`:               `{"field":"incidents","range":{"gt":0}}`,
		`suspended`:               `{"equals":true,"field":"suspended"}`,
		`tags=a,b`:                `{"contains":"a,b","field":"tags"}`,
		`active=a,b`:              `{"or":[{"contains":"a","field":"active"},{"contains":"b","field":"active"}]}`,
		`started=7d..`:            `{"field":"started","range":{"gte":"2030-03-10T11:00:00Z"}}`,
		`started=..90m`:           `{"field":"started","range":{"lt":"2030-03-17T09:30:00Z"}}`,
		`ended=2030-03-01`:        `{"and":[{"field":"ended","range":{"gte":"2030-03-01T00:00:00Z"}},{"field":"ended","range":{"lt":"2030-03-02T00:00:00Z"}}]}`,

		`stat!=active`:    `there is no field "stat"; write .stat for a variable`,
		`.customer!=`:     `it has no value`,
		`version=two`:     `"two" is not a number`,
		`started=7d`:      `want a date, or a range`,
		`started=never..`: `want a time such as`,
		``:                `there is no field ""`,
	}
}

func TestTerms(t *testing.T) {
	for term, want := range termCases() {
		f, err := parseTerm(term, termsNow())
		if !strings.HasPrefix(want, "{") {
			if err == nil || !strings.HasPrefix(err.Error(), want) {
				t.Errorf("%s gave the error %v, want %s", term, err, want)
			}
		} else if got, _ := json.Marshal(f); err != nil || string(got) != want {
			t.Errorf("%s gave %s, %v; want %s", term, got, err, want)
		}
	}
}

func FuzzTerm(f *testing.F) {
	for term := range termCases() {
		f.Add(term)
	}
	f.Fuzz(func(t *testing.T, term string) {
		filter, err := parseTerm(term, termsNow())
		if err != nil {
			return
		}
		// A term that became no condition would let a bulk operation reach every instance.
		if data, err := json.Marshal(filter); err != nil || !strings.Contains(string(data), `"field"`) {
			t.Fatalf("%q gave %s, %v", term, data, err)
		}
	})
}
