package agent_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	. "github.com/mortise-engine/mortise/internal/testing/modeltest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// reference uploads a document, and returns its reference as JSON.
func (w *world) reference(name, contentType, content string) string {
	uploaded := Must(w.UploadDocument(w.T.Context(), mortise.DocumentUpload{Name: name, ContentType: contentType}, strings.NewReader(content)))(w.T)
	return string(Must(json.Marshal(uploaded))(w.T))
}

func TestTheDocumentsInAToolsResultReachTheModel(t *testing.T) {
	w := newWorld(t, Call("weather", `{"city":"Oslo"}`), Say("Read."))
	key := w.ask(settings(), weather())
	chart := w.reference("b.png", "image/png", "pixels")
	w.finish(w.Job("weather"), `{"toolCallResult": {"note": `+w.reference("a.txt", "text/plain", "hello "+apiKey)+`, "more": [{"chart": `+chart+`}, `+chart+`, `+
		w.reference("c.zip", "application/zip", "PK")+`, {"camunda.document.type": "camunda", "documentId": "gone"}]}}`)
	w.wantValue(key, "agent.responseText", `"Read."`)
	sent := Transcript(w.model.Requests()[1].Messages)
	Equal(t, strings.Split(sent[2], "\n\n")[1:], []string{
		"<document name=\"a.txt\">\nhello {{secrets.KEY}}\n</document>",
		`(A file is not passed on: the document "c.zip" is of the type "application/zip"; a model takes text, JSON, XML, YAML, PDF, PNG, JPEG, GIF and WebP.)`,
		"(A file is not passed on: it is not stored, or is not this instance's to read.)",
	})
	Equal(t, sent[3:], []string{`event: The tools gave these files: "b.png" from weather.`, "file image/png: pixels"})
}

func TestTheOldestFilesOfToolsMakeRoomForNewOnes(t *testing.T) {
	w := newWorld(t, Call("weather", `{"city":"a"}`), Call("weather", `{"city":"b"}`), Say("Read."))
	key := w.ask(settings(), weather())
	for _, name := range []string{"old.pdf", "new.pdf"} {
		w.finish(w.Job("weather"), `{"toolCallResult": `+w.reference(name, "application/pdf", strings.Repeat("x", 5<<20))+`}`)
	}
	w.wantValue(key, "agent.responseText", `"Read."`)
	sent := w.model.Requests()[2].Messages
	Equal(t, [2]int{len(sent[3].Files), len(sent[6].Files[0].Data)}, [2]int{0, 5 << 20})
	Equal(t, strings.HasSuffix(sent[3].Text, `(A file is not passed on: with "old.pdf", the files of the conversation have more than 8388608 bytes.)`), true)
}

func TestThePicturesOfAnMCPServerReachTheModel(t *testing.T) {
	w := newWorld(t, Call("MCP_camera___shoot", `{}`), Say("Seen."))
	key := w.ask(settings(), bp.Service("camera", bp.Properties("io.camunda.agenticai.gateway.type", "mcpClient")))
	w.finish(w.Job("camera"), `{"toolCallResult": {"toolDefinitions": [{"name": "shoot"}]}}`)
	w.finish(w.Job("camera"), `{"toolCallResult": {"content": [{"type": "text", "text": "Here."}, {"type": "image", "mimeType": "image/png", "data": "cGl4ZWxz"},
		{"type": "audio", "mimeType": "audio/wav", "data": "AA=="}, {"type": "resource", "resource": {"mimeType": "application/pdf", "blob": "cGFnZXM="}}],
		"structuredContent": `+w.reference("private.txt", "text/plain", "no server may name a document")+`}}`)
	w.wantValue(key, "agent.responseText", `"Seen."`)
	w.wantSent("user: Rain?", "call MCP_camera___shoot {}", "result: Here.\n\n(A file is not passed on: it is neither a PDF document nor a picture in PNG, JPEG, GIF or WebP.)",
		`event: The tools gave these files: "file-1.png" from MCP_camera___shoot, "file-2.pdf" from MCP_camera___shoot.`, "file image/png: pixels", "file application/pdf: pages")
}

func TestNoPictureOfASensitiveConversationBecomesADocument(t *testing.T) {
	w := newWorld(t, Call("MCP_camera___shoot", `{}`), Say("Unseen."))
	w.run(bp.Process("p", bp.XML("<extensionElements>"), bp.Properties("sensitiveVariables", "question"), bp.XML("</extensionElements>"),
		bp.Start("start"), bp.End("end"), bp.Flow("start", "helper", "end"),
		bp.Agent("helper", settings(), bp.Service("camera", bp.Properties("io.camunda.agenticai.gateway.type", "mcpClient")))), `{"question": "Rash?"}`)
	w.finish(w.Job("camera"), `{"toolCallResult": {"toolDefinitions": [{"name": "shoot"}]}}`)
	w.finish(w.Job("camera"), `{"toolCallResult": {"content": [{"type": "image", "mimeType": "image/png", "data": "cGl4ZWxz"}]}}`)
	w.wantSent("user: Rash?", "call MCP_camera___shoot {}", "result: \n\n(A file is not passed on: the files of a sensitive conversation are not stored.)")
}
