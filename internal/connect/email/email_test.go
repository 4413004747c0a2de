package email_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"mime"
	"mime/multipart"
	"net"
	netmail "net/mail"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/emersion/go-smtp"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
)

// parts returns "type|file name|content" for each part that is no multipart.
func parts(t *testing.T, contentType string, body io.Reader) (all []string) {
	_, parameters, _ := mime.ParseMediaType(contentType)
	for reader := multipart.NewReader(body, parameters["boundary"]); ; {
		part, err := reader.NextPart()
		if err != nil {
			return all
		}
		var content io.Reader = part
		if part.Header.Get("Content-Transfer-Encoding") == "base64" {
			content = base64.NewDecoder(base64.StdEncoding, part)
		}
		for name := range part.Header {
			Equal(t, strings.HasPrefix(name, "Content-"), true)
		}
		if kind, _, _ := mime.ParseMediaType(part.Header.Get("Content-Type")); strings.HasPrefix(kind, "multipart/") {
			all = append(all, parts(t, part.Header.Get("Content-Type"), part)...)
		} else {
			all = append(all, fmt.Sprintf("%s|%s|%s", kind, part.FileName(), Must(io.ReadAll(content))(t)))
		}
	}
}

func TestAMailArrivesWithItsAttachments(t *testing.T) {
	p := open(t, "starttls")
	invoice := Must(p.UploadDocument(t.Context(), mortise.DocumentUpload{Name: "invoice.pdf", ContentType: "application/pdf"}, strings.NewReader("%PDF\x00\xff")))(t)
	key := p.send(fmt.Sprintf(`{"invoice": %s, "copy": ["bo@example.com"]}`, Must(json.Marshal(invoice))(t)),
		"to", "ada@example.com, Zoë <zoe@example.com>", "cc", "=flatten(copy)", "bcc", "audit@example.com", "replyTo", "help@example.com",
		"subject", "Grüße", "text", "Paid {{secrets.NOT_USED}", "html", "<b>Paid</b>", "headers", `={"In-Reply-To": "<1@example.com>"}`,
		"attachments", `=[invoice, {name: "a.csv", contentType: "text/csv", content: "1,2"}]`)
	mail := p.take(1)[0]
	Equal(t, []any{mail.user, mail.sender, mail.encrypted}, []any{"shop", "shop@example.com", true})
	Equal(t, mail.recipients, []string{"ada@example.com", "zoe@example.com", "bo@example.com", "audit@example.com"})
	Equal(t, slices.Sorted(maps.Keys(mail.Header)), []string{"Cc", "Content-Type", "Date", "From", "In-Reply-To", "Message-Id", "Mime-Version", "Reply-To", "Subject", "To"})
	Equal(t, Must(new(mime.WordDecoder).DecodeHeader(mail.Header.Get("Subject")))(t), "Grüße")
	Equal(t, parts(t, mail.Header.Get("Content-Type"), mail.Body), []string{
		"text/plain||Paid {{secrets.NOT_USED}", "text/html||<b>Paid</b>", "application/pdf|invoice.pdf|%PDF\x00\xff", "text/csv|a.csv|1,2",
	})
	var got struct{ Response map[string]any }
	OK(t, p.Get(key).Variables.Decode(&got))
	Equal(t, got.Response, map[string]any{"subject": "Grüße", "sent": true, "messageId": mail.Header.Get("Message-Id")})
}

func TestCamundasTaskUsesEachKindOfSecurity(t *testing.T) {
	for protocol, security := range map[string]string{"TLS": "starttls", "SSL": "tls", "NONE": "none"} {
		p := open(t, security)
		key := p.run("io.camunda:email:1", `{"customer": "ada@example.com"}`,
			"authentication.type", "simple", "authentication.username", "shop", "authentication.password", "{{secrets.PASSWORD}}", "protocol", "smtp",
			"data.smtpConfig.smtpHost", "127.0.0.1", "data.smtpConfig.smtpPort", "="+p.port, "data.smtpConfig.smtpCryptographicProtocol", protocol,
			"data.smtpActionDiscriminator", "sendEmailSmtp", "data.smtpAction.from", "shop@example.com", "data.smtpAction.to", "=customer",
			"data.smtpAction.subject", "Hello", "data.smtpAction.contentType", "HTML", "data.smtpAction.htmlBody", "<p>Hi</p>", "#resultExpression", "={done: sent}")
		mail := p.take(1)[0]
		Equal(t, []any{mail.user, mail.encrypted, mail.recipients}, []any{"shop", security != "none", []string{"ada@example.com"}})
		Equal(t, mail.Header.Get("Content-Type")+string(Must(io.ReadAll(mail.Body))(t)), "text/html; charset=UTF-8<p>Hi</p>\r\n")
		p.WantVariables(key, `{"customer":"ada@example.com","done":true}`)
	}
}

func TestAValueAddsNoHeaderAndNoRecipient(t *testing.T) {
	p := open(t, "starttls")
	given := func(value any) string { return string(Must(json.Marshal(map[string]any{"given": value}))(t)) }
	for _, address := range []any{
		"ada@example.com, eve@example.com", "all: ada@example.com, eve@example.com;", "ada@example.com\r\nBcc: eve@example.com", "ada@example.com eve@example.com",
		"ada@example.com>\r\nRCPT TO:<eve@example.com", `"a> <eve@example.com"@example.com`, "=?utf-8?q?a=0D=0ABcc=3A_eve?= <ada@example.com>",
		[]string{"ada@example.com, eve@example.com"}, 7,
	} {
		p.wantIncident(p.send(given(address), "cc", "=given"), "the input cc ")
	}
	p.wantIncident(p.send(given([]string{"ada@example.com", "eve@example.com"}), "cc", "=[given]"), "the input cc is not an address")
	for _, name := range []string{"Bcc", "to", "Resent-To", "Content-Type", "X-A: b\r\nBcc", "Bcc "} {
		p.wantIncident(p.send(given(map[string]string{name: "eve@example.com"}), "headers", "=given"), "the input headers ")
	}
	p.take(0)

	hostile := "a\"\r\nBcc: eve@example.com\r\n\r\n.\r\nRCPT TO:<eve@example.com>\n.\n{{secrets.PASSWORD}}"
	p.send(given(hostile), "subject", "=given", "text", "=given", "headers", `={"X-Note": given}`, "attachments", `={name: given, contentType: "text/plain" + given, content: "x"}`)
	mail := p.take(1)[0]
	Equal(t, mail.recipients, []string{"ada@example.com"})
	Equal(t, slices.Sorted(maps.Keys(mail.Header)), []string{"Content-Type", "Date", "From", "Message-Id", "Mime-Version", "Subject", "To", "X-Note"})
	Equal(t, Must(mail.Header.AddressList("To"))(t), []*netmail.Address{{Address: "ada@example.com"}})
	all := parts(t, mail.Header.Get("Content-Type"), mail.Body)
	Equal(t, len(all), 2)
	Equal(t, strings.ReplaceAll(all[0], "\r", ""), "text/plain||"+strings.ReplaceAll(hostile, "\r", ""))
}

func TestARefusalIsRetriedOrThrownAsItsCodeSays(t *testing.T) {
	p := open(t, "starttls")
	var tries atomic.Int32
	p.refuse = func(recipient string) error {
		switch {
		case recipient == "gone@example.com":
			return &smtp.SMTPError{Code: 550, Message: "no such user"}
		case recipient == "" && tries.Add(1) == 1:
			return &smtp.SMTPError{Code: 451, Message: "try later"}
		}
		return nil
	}
	key := p.send("{}")
	p.WantActive(key, "mail")
	p.Advance(time.Minute)
	p.WantState(key, mortise.Completed)
	mails := p.take(2)
	Equal(t, mails[0].Header.Get("Message-Id"), mails[1].Header.Get("Message-Id"))

	p.wantIncident(p.send("{}", "cc", "gone@example.com"), "no such user")
	Equal(t, p.Completions(p.send("{}", "cc", "gone@example.com", "#errorCodes", "550=BOUNCED"), "caught"), 1)
	p.take(0) // not for the other recipient either

	OK(t, p.PutSecret(t.Context(), "PASSWORD", "an-outdated-password"))
	p.wantIncident(p.send("{}"), "the password {{secrets.PASSWORD}} is wrong")
}

func TestNothingIsSentWhereItIsNotSafe(t *testing.T) {
	p := open(t, "none")
	once := []string{"#errorExpression", "=jobError(error.code + \" \" + error.message)"}
	p.wantIncident(p.send("{}", once...), "does not support STARTTLS")

	silent := Must(net.Listen("tcp", "127.0.0.1:0"))(t)
	defer func() { _ = silent.Close() }()
	_, port, _ := net.SplitHostPort(silent.Addr().String())
	p.wantIncident(p.send("{}", append(once, "smtp.port", port)...), "ADDRESS_REFUSED")

	p.wantIncident(p.send("{}", "smtp.host", "unix://"+t.TempDir()), "without a scheme")
	p.wantIncident(p.send("{}", "smtp.security", "ssl"), "must be starttls, tls or none")
	p.wantIncident(p.send("{}", "to", "=nobody"), "the input to is missing")
	p.wantIncident(p.run("io.camunda:email:1", "{}", "protocol", "imap"), "only sends mail")
	p.take(0)
}

func TestAServerThatHangsIsGivenUp(t *testing.T) {
	p := open(t, "starttls")
	p.refuse = func(string) error {
		<-t.Context().Done()
		return t.Context().Err()
	}
	p.wantIncident(p.send("{}", "timeout", "PT0.2S", "#errorExpression", "=jobError(error.code)"), "TIMEOUT")
}

func TestAMailWhoseAttachmentCannotBeReadIsNotSentInPart(t *testing.T) {
	p := open(t, "starttls")
	scan := Must(p.UploadDocument(t.Context(), mortise.DocumentUpload{Name: "scan"}, strings.NewReader(strings.Repeat("x", 3<<20))))(t)
	p.refuse = func(recipient string) error { return p.DeleteDocument(t.Context(), scan.ID) }
	key := p.send(fmt.Sprintf(`{"scan": %s}`, Must(json.Marshal(scan))(t)), "text", "See the scan", "attachments", "=scan")
	p.Advance(time.Minute)
	p.wantIncident(key, "which is not stored")
	p.take(0)
}

func TestOnlyTheModelMakesAListOfRecipients(t *testing.T) {
	p := open(t, "starttls")
	const variables = `{"two": ["bo@example.com", "eve@example.com"], "one": ["bo@example.com"], "text": "bo@example.com,eve@example.com"}`
	for _, source := range []string{"=two", "=[nobody, two][item != null][1]", "=if true then two else []"} {
		key := p.send(variables, "cc", source)
		p.take(0)
		p.wantIncident(key, "the input cc has several addresses")
	}
	p.wantIncident(p.send(variables, "headers.Reply-To", "=text"), "several addresses")
	for _, source := range []string{"=flatten(two)", `= split(text + "", ",") `, `=[two[1], "\"]\" <" + two[2] + ">"]`, "=for a in two return a"} {
		p.send(variables, "cc", source)
		Equal(t, p.take(1)[0].recipients, []string{"ada@example.com", "bo@example.com", "eve@example.com"})
	}
	p.send(variables, "to", "=one")
	Equal(t, p.take(1)[0].recipients, []string{"bo@example.com"})
}

func TestCamundasTaskIsRefusedWhatItCannotDoAndReadsItsInputsAgain(t *testing.T) {
	p := open(t, "none")
	key := p.run("io.camunda:email:1", `{"kind": "oauth"}`, "authentication.type", "=kind", "authentication.username", "shop", "authentication.password", "{{secrets.PASSWORD}}",
		"data.smtpConfig.smtpHost", "127.0.0.1", "data.smtpConfig.smtpPort", "="+p.port, "data.smtpConfig.smtpCryptographicProtocol", "NONE",
		"data.smtpAction.from", "shop@example.com", "data.smtpAction.to", "ada@example.com")
	p.wantIncident(key, "the input authentication.type must be one of: simple, noAuth")
	OK(t, p.SetVariables(t.Context(), key, map[string]string{"kind": "noAuth"}))
	OK(t, p.ResolveIncident(t.Context(), p.WantIncident(key, "job-failed").Key))
	p.Advance(0)
	Equal(t, p.take(1)[0].user, "")
}
