package agent

import (
	"cmp"
	"encoding/json"
	"net/http"
	"regexp"
	"strings"

	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// A region becomes part of a host's name.
var region = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// readProvider sets the loop's model from the inputs under "provider".
func (j *job) readProvider() {
	in := j.inputs
	in.required("provider.type")
	kind := in.choice("provider.type")
	base := "provider." + kind + "."
	c := llm.Connection{Transport: j.Client.Transport, ResponseBytes: j.ResponseBytes}
	provider := j.config.OpenAI
	switch kind {
	case "openai":
		c.APIKey, c.Header = in.required(base+"authentication.apiKey"), http.Header{}
		for header, input := range map[string]string{"OpenAI-Organization": "organizationId", "OpenAI-Project": "projectId"} {
			if value := in.text(base + "authentication." + input); value != "" {
				in.err = cmp.Or(in.err, outbound.AddHeader(c.Header, header, value))
			}
		}
	case "openaiCompatible":
		in.required(base + "endpoint")
		if in.oneOf(base+"authentication.type", "apiKey", "none", "noAuth") == "apiKey" {
			c.APIKey = in.text(base + "authentication.apiKey")
		}
		header, err := outbound.HeaderOf(in.context("provider." + kind))
		c.Header, c.Query = header, outbound.Pairs(in.context(base+"queryParameters"))
		in.err = cmp.Or(in.err, err)
	case "anthropic":
		provider, c.APIKey = j.config.Anthropic, in.required(base+"authentication.apiKey")
	case "bedrock":
		provider = j.config.Bedrock
		readAWS(in, base, &c)
	}
	if outbound.AddHeader(http.Header{}, "Authorization", c.APIKey+c.AccessKey+c.SessionToken) != nil {
		in.invalid(base+"authentication", "has a line break or another control character")
	}
	c.Endpoint = in.text(base + "endpoint")
	if c.Endpoint != "" {
		u, err := outbound.ParseURL(base+"endpoint", c.Endpoint)
		in.err = cmp.Or(in.err, err)
		if err == nil && (u.User != nil || u.RawQuery != "") {
			in.invalid(base+"endpoint", "may have neither a password nor a query")
		}
	}
	if provider == nil {
		in.invalid("provider.type", "is "+kind+", and this program has not given HandleAgents that provider")
	}
	j.Request.Model, j.Request.Parameters = in.required(base+"model.model"), readParameters(in, base+"model.parameters")
	j.Timeout, j.Target = in.timeout(base+"timeouts.timeout"), cmp.Or(in.shownURL(j.Try, base+"endpoint"), kind)
	if in.err == nil {
		j.Model = provider(c)
	} else {
		j.Target = ""
	}
}

func readAWS(in *inputs, base string, c *llm.Connection) {
	c.Region = in.required(base + "region")
	if !region.MatchString(c.Region) {
		in.invalid(base+"region", "is not a region such as us-east-1")
	}
	base += "authentication."
	if in.text(base+"type") == "defaultCredentialsChain" {
		in.invalid(base+"type", "asks for the server's own credentials, which no process may use; put a key in a secret, and choose credentials or apiKey")
	}
	if in.choice(base+"type") == "apiKey" {
		c.APIKey = in.required(base + "apiKey")
	} else {
		c.AccessKey, c.SecretKey, c.SessionToken = in.required(base+"accessKey"), in.required(base+"secretKey"), in.text(base+"sessionToken")
	}
}

func readParameters(in *inputs, path string) llm.Parameters {
	p := llm.Parameters{Extra: map[string]any{}}
	for name := range in.context(path).All() {
		switch input := path + "." + name; {
		case in.value(input) == nil:
		case name == "maxTokens" || name == "maxCompletionTokens":
			p.MaxTokens = in.count(input)
		case name == "temperature":
			p.Temperature = in.number(input)
		case name == "topP":
			p.TopP = in.number(input)
		case name == "topK":
			p.Extra["top_k"] = in.count(input)
		case name == "customParameters":
			for name, value := range in.context(input).All() {
				p.Extra[name] = json.RawMessage(feel.AppendJSON(nil, value))
			}
		default:
			in.invalid(strings.ToValidUTF8(input, ""), "is unknown; put it in customParameters, under the provider's name for it")
		}
	}
	return p
}
