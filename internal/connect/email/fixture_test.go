package email_test

import (
	"bytes"
	"context"
	"crypto/tls"
	"fmt"
	"html"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	netmail "net/mail"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/connectors/email"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

const password = "correct-horse-battery"

// postOffice is an SMTP server on loopback, and an engine that may send to it.
type postOffice struct {
	*Node
	port string
	// refuse, if set, is asked at each recipient, and with "" at the end of a mail.
	refuse func(recipient string) error

	mu    sync.Mutex
	mails []delivered
}

type delivered struct {
	*netmail.Message
	user, sender string
	recipients   []string
	encrypted    bool
}

// open serves with a security of starttls, tls or none.
func open(t *testing.T, security string) *postOffice {
	web := httptest.NewTLSServer(nil) // for its certificate
	web.Close()
	listener := Must(net.Listen("tcp", "127.0.0.1:0"))(t)
	p := &postOffice{Node: NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)}
	_, p.port, _ = net.SplitHostPort(listener.Addr().String())
	server := smtp.NewServer(smtp.BackendFunc(func(c *smtp.Conn) (smtp.Session, error) { return &session{office: p, conn: c}, nil }))
	server.AllowInsecureAuth, server.ErrorLog = true, log.New(io.Discard, "", 0)
	switch config := (&tls.Config{Certificates: web.TLS.Certificates}); security {
	case "starttls":
		server.TLSConfig = config
	case "tls":
		listener = tls.NewListener(listener, config)
	}
	go func() { _ = server.Serve(listener) }() // it ends with the listener
	t.Cleanup(func() { _, _ = server.Close(), listener.Close() })
	worker := Must(email.Handle(p.Engine.Engine, mortise.HTTPConfig{
		Allow: []string{listener.Addr().String()}, TLS: web.Client().Transport.(*http.Transport).TLSClientConfig,
	}))(t)
	t.Cleanup(func() { worker.Stop(context.Background()) })
	OK(t, p.PutSecret(t.Context(), "PASSWORD", password))
	return p
}

type session struct {
	office *postOffice
	conn   *smtp.Conn
	mail   delivered
}

func (s *session) AuthMechanisms() []string { return []string{sasl.Plain} }

func (s *session) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, user, given string) error {
		s.mail.user = user
		if given != password {
			return &smtp.SMTPError{Code: 535, Message: "the password " + given + " is wrong"}
		}
		return nil
	}), nil
}

func (s *session) Mail(from string, _ *smtp.MailOptions) error {
	s.mail.sender = from
	return nil
}

func (s *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.mail.recipients = append(s.mail.recipients, to)
	if s.office.refuse != nil {
		return s.office.refuse(to)
	}
	return nil
}

func (s *session) Data(r io.Reader) error {
	data, err := io.ReadAll(r)
	if err == nil {
		s.mail.Message, err = netmail.ReadMessage(bytes.NewReader(data))
	}
	if err != nil {
		return err
	}
	_, s.mail.encrypted = s.conn.TLSConnectionState()
	s.office.mu.Lock()
	s.office.mails = append(s.office.mails, s.mail)
	s.office.mu.Unlock()
	if s.office.refuse != nil {
		return s.office.refuse("")
	}
	return nil
}

func (s *session) Reset()        {}
func (s *session) Logout() error { return nil }

// take returns the mails that have come since it was last called, which must be so many.
func (p *postOffice) take(want int) []delivered {
	p.T.Helper()
	p.mu.Lock()
	defer p.mu.Unlock()
	mails := p.mails
	p.mails = nil
	Equal(p.T, len(mails), want)
	return mails
}

// send runs a mortise:email task. Pairs are further inputs, or headers if their names start with "#".
func (p *postOffice) send(variables string, pairs ...string) mortise.Key {
	p.T.Helper()
	return p.run("mortise:email", variables, append([]string{
		"smtp.host", "127.0.0.1", "smtp.port", p.port, "smtp.username", "shop", "smtp.password", "{{secrets.PASSWORD}}",
		"from", "Shop <shop@example.com>", "to", "ada@example.com",
	}, pairs...)...)
}

func (p *postOffice) run(jobType, variables string, pairs ...string) mortise.Key {
	p.T.Helper()
	var inputs, headers strings.Builder
	for i := 0; i < len(pairs); i += 2 {
		if name, ok := strings.CutPrefix(pairs[i], "#"); ok {
			fmt.Fprintf(&headers, `<zeebe:header key="%s" value="%s"/>`, name, html.EscapeString(pairs[i+1]))
		} else if !slices.Contains(pairs[i+1:], pairs[i]) { // the last of a name counts
			fmt.Fprintf(&inputs, `<zeebe:input target="%s" source="%s"/>`, pairs[i], html.EscapeString(pairs[i+1]))
		}
	}
	content := sketch.XML("<zeebe:ioMapping>%s</zeebe:ioMapping><zeebe:taskHeaders>%s</zeebe:taskHeaders>", &inputs, &headers)
	model := sketch.Process("p", sketch.Start("start"), sketch.Job("mail", jobType, content), sketch.End("end"), sketch.Flow("start", "mail", "end"),
		sketch.Boundary("bounced", "mail", true, sketch.Error("BOUNCED")), sketch.End("caught"), sketch.Flow("bounced", "caught"))
	Must(p.Deploy(mortise.WithRollback(p.T.Context()), mortise.Document{Data: model}))(p.T)
	key := p.Begin("p", variables)
	p.Advance(0)
	return key
}

func (p *postOffice) wantIncident(key mortise.Key, part string) {
	p.T.Helper()
	if message := p.WantIncident(key, "job-failed").Message; !strings.Contains(message, part) {
		p.T.Fatalf("the incident says %q, and not %q", message, part)
	}
}
