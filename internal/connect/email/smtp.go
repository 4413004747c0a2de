package email

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/textproto"
	"strconv"
	"strings"
	"time"

	"github.com/wneessen/go-mail"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

const (
	defaultTimeout = time.Minute
	maxTimeout     = time.Hour
	// goodbyeTimeout is all that a server gets once it has taken the mail.
	goodbyeTimeout = 2 * time.Second
)

// server is where a mail goes first, and how.
type server struct {
	host, port string
	// security is starttls, tls or none.
	security           string
	username, password string
	timeout            time.Duration
}

var defaultPorts = map[string]string{"starttls": "587", "tls": "465", "none": "25"}

func (s *sending) server() (server, error) {
	to := server{
		host: s.text("smtp.host"), security: cmp.Or(s.text("smtp.security"), "starttls"),
		username: s.text("smtp.username"), password: outbound.Text(s.value("smtp.password")),
	}
	choices := "starttls, tls or none"
	if s.Type == CamundaType {
		to.security, choices = map[string]string{"": "starttls", "TLS": "starttls", "SSL": "tls", "NONE": "none"}[s.text("smtp.security")], "TLS, SSL or NONE"
		if err := cmp.Or(
			outbound.CheckChoice(s.inputs, "authentication.type", "simple", "noAuth"),
			outbound.CheckChoice(s.inputs, "data.smtpActionDiscriminator", "sendEmailSmtp"),
		); err != nil {
			return to, err
		}
		if s.text("authentication.type") == "noAuth" {
			to.username, to.password = "", ""
		}
	}
	to.port = cmp.Or(s.text("smtp.port"), defaultPorts[to.security])
	_, badPort := strconv.ParseUint(to.port, 10, 16)
	timeout, badTimeout := schedule.ParseWait(cmp.Or(s.text("timeout"), "0"))
	to.timeout = min(cmp.Or(timeout, defaultTimeout), maxTimeout)
	switch {
	case to.host == "":
		return to, s.missing("smtp.host")
	case strings.ContainsAny(to.host, "/@ ") || strings.Contains(to.host, ":") && net.ParseIP(to.host) == nil:
		return to, outbound.Invalid("the input %s must be a host's name or address, without a scheme or a port", s.name("smtp.host"))
	case defaultPorts[to.security] == "":
		return to, outbound.Invalid("the input %s must be %s", s.name("smtp.security"), choices)
	case badPort != nil:
		return to, outbound.Invalid("the input %s is not a port's number", s.name("smtp.port"))
	case to.username == "" && to.password != "":
		return to, s.missing("smtp.username")
	case badTimeout != nil || timeout < 0:
		return to, outbound.Invalid("the time-out is neither a duration such as PT10S nor a number of seconds")
	}
	return to, nil
}

// deliver returns nil once the server has taken the mail for all its recipients. If it refuses one, none gets it.
func (s *sending) deliver(ctx context.Context, to server, message *mail.Msg) error {
	ctx, cancel := context.WithTimeout(ctx, to.timeout)
	defer cancel()
	conn, err := s.Dial(ctx, "tcp", net.JoinHostPort(to.host, to.port))
	if err != nil {
		return s.failure(ctx, to, err)
	}
	defer func() { _ = conn.Close() }()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })() // which fails the command under way

	client, err := mail.NewClient(to.host, s.options(to, boundedConn{conn, io.LimitReader(conn, int64(s.ResponseBytes))})...)
	if err != nil {
		return err
	}
	session, err := client.DialToSMTPClientWithContext(ctx)
	if err == nil {
		err = client.SendWithSMTPClient(session, message)
	}
	if err != nil {
		// No QUIT is sent, since that would first end a mail of which only a part was written.
		return s.failure(ctx, to, err)
	}
	defer time.AfterFunc(goodbyeTimeout, cancel).Stop()
	_ = session.Quit() // the mail is sent, and a failure now must not have it sent again
	return nil
}

func (s *sending) options(to server, conn net.Conn) []mail.Option {
	config := cmp.Or(s.TLS.Clone(), &tls.Config{})
	config.ServerName, config.NextProtos = to.host, nil
	policy := mail.NoTLS
	switch to.security {
	case "tls":
		conn = tls.Client(conn, config)
	case "starttls":
		policy = mail.TLSMandatory
	}
	options := []mail.Option{
		mail.WithDialContextFunc(func(context.Context, string, string) (net.Conn, error) { return conn, nil }),
		mail.WithTLSPolicy(policy), mail.WithTLSConfig(config), mail.WithTimeout(2 * to.timeout), mail.WithoutNoop(), mail.WithoutRset(),
	}
	if to.username == "" {
		return options
	}
	s.Redactor.Hide("\x00"+to.username+"\x00"+to.password, outbound.CredentialsLabel) // as AUTH PLAIN has them
	// Whether the connection is encrypted has been decided above, as the task says.
	return append(options, mail.WithUsername(to.username), mail.WithPassword(to.password),
		mail.WithOpportunisticSMTPAuth(mail.SMTPAuthPlainNoEnc, mail.SMTPAuthLoginNoEnc, mail.SMTPAuthCramMD5))
}

// boundedConn ends a server's answers at the limit on a response's size.
type boundedConn struct {
	net.Conn
	answers io.Reader
}

func (c boundedConn) Read(p []byte) (int, error) { return c.answers.Read(p) }

// failure has the server's reply as its code. SMTP says that 4xx may pass, and that 5xx will not.
func (s *sending) failure(ctx context.Context, to server, err error) error {
	code := 0
	if reply, ok := errors.AsType[*textproto.Error](err); ok {
		code = reply.Code
	} else if refusal, ok := errors.AsType[*mail.SendError](err); ok {
		code = refusal.ErrorCode()
	}
	if code < 400 {
		return outbound.ConnectionFailure(cmp.Or(ctx.Err(), err), !strings.HasSuffix(s.Target, " "+to.host))
	}
	return &outbound.Failure{Code: strconv.Itoa(code), Message: "the server refused: " + strings.ToValidUTF8(err.Error(), "\uFFFD"), Retry: code < 500}
}
