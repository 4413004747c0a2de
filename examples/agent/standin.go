package main

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
)

type object = map[string]any

// serveStandIn speaks OpenAI's API. It is no language model: it calls the same three tools in turn, whatever it is asked.
func serveStandIn() *httptest.Server {
	call := func(tool, arguments string) object {
		return object{"tool_calls": []object{{"id": "call_" + tool, "type": "function", "function": object{"name": tool, "arguments": arguments}}}}
	}
	script := []object{
		call("find_order", `{"number": "A-17"}`),
		call("ask_manager", `{"request": "Refund 40 EUR for a broken teapot?"}`),
		call("refund", `{"number": "A-17"}`),
		{"content": "I am sorry about the teapot. We have refunded 40 EUR."},
	}
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Messages []struct{ Role string } }
		if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		results := 0
		for _, m := range request.Messages {
			if m.Role == "tool" {
				results++
			}
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(object{ // the caller notices an answer that does not arrive
			"choices": []object{{"message": script[min(results, len(script)-1)]}},
			"usage":   object{"prompt_tokens": 50 * len(request.Messages), "completion_tokens": 20},
		})
	}))
}
