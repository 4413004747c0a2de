package email

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"mime"
	netmail "net/mail"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/wneessen/go-mail"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// No message in this file quotes an input's value, which may hold a secret.

const (
	maxAttachmentBytes = 25 << 20
	maxRecipients      = 1000
)

var (
	// plainAddress leaves out quoted local parts, in which servers disagree about where an address ends.
	plainAddress = regexp.MustCompile(`^[^\s\pC<>"(),;:\\@]+@[^\s\pC<>"(),;:\\@]+$`)
	headerName   = regexp.MustCompile(`^[A-Za-z0-9_-]{1,70}$`)
	// ownHeader matches those that name a party, or that give the mail its structure.
	ownHeader = regexp.MustCompile(`(?i)^(from|sender|to|cc|bcc|apparently-to|return-path|subject|date|mime-version|(resent|content)-.*)$`)
)

// message returns the mail, and the size of its attachments.
func (s *sending) message(ctx context.Context) (*mail.Msg, int64, error) {
	m := mail.NewMsg(mail.WithNoDefaultUserAgent())
	if err := s.address(m); err != nil {
		return nil, 0, err
	}
	// The id is the same on each try, so a mailbox can drop a repeat.
	from := m.GetFrom()[0].Address
	sum := sha256.Sum256([]byte("mail " + s.ID))
	m.SetMessageIDWithValue(fmt.Sprintf("%x%s", sum[:16], from[strings.Index(from, "@"):]))
	m.SetDateWithValue(s.Now())
	m.Subject(oneLine(s.text("subject")))
	if err := cmp.Or(s.addHeaders(m), s.addBody(m)); err != nil {
		return nil, 0, err
	}
	size, err := s.attach(ctx, m)
	return m, size, err
}

// oneLine makes a text fit for a header.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
}

func (s *sending) address(m *mail.Msg) error {
	for _, field := range []struct {
		input  string
		header mail.AddrHeader
	}{{"from", mail.HeaderFrom}, {"to", mail.HeaderTo}, {"cc", mail.HeaderCc}, {"bcc", mail.HeaderBcc}, {"replyTo", mail.HeaderReplyTo}} {
		addresses, err := parseAddresses(s.name(field.input), s.value(field.input), s.several(field.input))
		switch {
		case err != nil:
			return err
		case field.input == "from" && len(addresses) > 1:
			return outbound.Invalid("the input %s has several addresses; give one", s.name("from"))
		case len(addresses) > 0:
			m.SetAddrHeaderFromMailAddress(field.header, addresses...)
		}
	}
	switch recipients := len(m.GetTo()) + len(m.GetCc()) + len(m.GetBcc()); {
	case len(m.GetFrom()) == 0:
		return s.missing("from")
	case recipients == 0:
		return s.missing("to")
	case recipients > maxRecipients:
		return outbound.Invalid("the mail has %d recipients, and the limit is %d", recipients, maxRecipients)
	}
	return nil
}

// parseAddresses reads a text or a list of them.
func parseAddresses(input string, v feel.Value, allowed several) (all []*netmail.Address, _ error) {
	for _, item := range outbound.Items(v) {
		text, isText := feel.Plain(item).(string)
		text = strings.TrimSpace(text)
		if isText && text == "" {
			continue
		}
		addresses, err := netmail.ParseAddressList(text)
		odd := func(a *netmail.Address) bool {
			return !plainAddress.MatchString(a.Address) || a.Name != oneLine(a.Name)
		}
		switch {
		case err != nil || text != oneLine(text) || slices.ContainsFunc(addresses, odd):
			return nil, outbound.Invalid("the input %s is not an address such as ada@example.com or Ada <ada@example.com>", input)
		case len(addresses) > 1 && !allowed.inText:
			return nil, outbound.Invalid(`the input %s has several addresses in one text from a variable; if that is meant, give a list, such as =split(addresses, ",")`, input)
		}
		all = append(all, addresses...)
	}
	if len(all) > 1 && !allowed.inList {
		return nil, outbound.Invalid("the input %s has several addresses in a list from a variable; if that is meant, say so in its own mapping, as in =flatten(addresses)", input)
	}
	return all, nil
}

func (s *sending) addHeaders(m *mail.Msg) error {
	headers, ok := s.value("headers").(*feel.Context)
	if !ok && s.text("headers") != "" {
		return outbound.Invalid(`the input %s must be a context, such as ={"In-Reply-To": id}`, s.name("headers"))
	}
	for name, v := range headers.All() {
		switch value := oneLine(outbound.Text(v)); {
		case !headerName.MatchString(name):
			return outbound.Invalid("a name in the input %s is empty, or has more than letters, digits and hyphens", s.name("headers"))
		case ownHeader.MatchString(name):
			return outbound.Invalid("the input %s cannot set %s, which the task's other inputs decide", s.name("headers"), name)
		case value == "":
		case strings.EqualFold(name, "Reply-To"):
			addresses, err := parseAddresses(s.name("headers")+".Reply-To", v, s.several(s.name("headers")+"."+name))
			if err != nil {
				return err
			}
			m.ReplyToMailAddress(addresses...)
		case strings.EqualFold(name, "Message-ID"):
			m.SetGenHeader(mail.HeaderMessageID, value)
		default:
			m.SetGenHeader(mail.Header(name), value)
		}
	}
	return nil
}

func (s *sending) addBody(m *mail.Msg) error {
	text, html := outbound.Text(s.value("text")), outbound.Text(s.value("html"))
	if s.Type == CamundaType {
		switch s.text("data.smtpAction.contentType") {
		case "", "PLAIN":
			html = ""
		case "HTML":
			text = ""
		case "MULTIPART":
		default:
			return outbound.Invalid("the input data.smtpAction.contentType must be PLAIN, HTML or MULTIPART")
		}
	}
	if text != "" || html == "" {
		m.AddAlternativeString(mail.TypeTextPlain, text)
	}
	if html != "" {
		m.AddAlternativeString(mail.TypeTextHTML, html)
	}
	return nil
}

// attach returns the size of all attachments. Documents are read only while the mail is sent.
func (s *sending) attach(ctx context.Context, m *mail.Msg) (total int64, _ error) {
	var files []*mail.File
	for _, item := range outbound.Items(s.value("attachments")) {
		given, _ := item.(*feel.Context)
		switch {
		case item == "":
		case outbound.IsDocument(item):
			d, err := s.Document(ctx, item)
			if err != nil {
				return 0, err
			}
			total += d.Size
			files = append(files, file(d.Name, d.ContentType, s.Documents.Content(ctx, d)))
		case outbound.Member(given, "content") != nil:
			content := outbound.Text(outbound.Member(given, "content"))
			total += int64(len(content))
			files = append(files, file(outbound.Field(given, "name"), outbound.Field(given, "contentType"), strings.NewReader(content)))
		default:
			return 0, outbound.Invalid(`the input %s must hold documents, or contexts such as {name: "a.csv", content: text}`, s.name("attachments"))
		}
	}
	if total > maxAttachmentBytes {
		return 0, outbound.Invalid("the attachments have %d bytes, and the limit is %d", total, maxAttachmentBytes)
	}
	m.SetAttachments(files)
	return total, nil
}

func file(name, contentType string, content io.Reader) *mail.File {
	// The library writes the type as it is given. It guesses an empty one from the name.
	mediaType, parameters, _ := mime.ParseMediaType(contentType)
	return &mail.File{
		Name: cmp.Or(oneLine(name), "attachment"), ContentType: mail.ContentType(mime.FormatMediaType(mediaType, charsetOf(parameters))),
		Header: map[string][]string{}, Writer: func(w io.Writer) (int64, error) { return io.Copy(w, content) },
	}
}

func charsetOf(parameters map[string]string) map[string]string {
	if parameters["charset"] == "" {
		return nil
	}
	return map[string]string{"charset": parameters["charset"]}
}
