package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func FuzzMoment(f *testing.F) {
	for _, text := range []string{"2030-03-17", "2030-03-17T09:00:00.5+01:00", "7d", "65535d", "90m", "P3D", "-1h"} {
		f.Add(text)
	}
	now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	f.Fuzz(func(t *testing.T, text string) {
		moment, err := parseMoment(text, now)
		if err != nil {
			return
		}
		later, _ := parseMoment(text, now.Add(time.Hour)) // only the text can be wrong
		if isDate, isAgo := later.Equal(moment), later.Sub(moment) == time.Hour && !moment.After(now); !isDate && !isAgo {
			t.Errorf("%q is %v at %v, and %v an hour later", text, moment, now, later)
		}
		if again, err := parseMoment(moment.Format(time.RFC3339Nano), now); err != nil || !again.Equal(moment) {
			t.Errorf("%q is %v, which is read as %v with the error %v", text, moment, again, err)
		}
	})
}

// An export drops at most the part of one of its own lines, and changes no file that it refuses.
func FuzzExportFile(f *testing.F) {
	for _, content := range []string{"", "notes", "\n", `{"cursor":"one"}` + "\n" + `{"cur`, `{"cursor":""}` + "\n"} {
		f.Add(content, uint16(0))
	}
	f.Add(`{"cursor":"one","text":"_"}`+"\n"+`{"cursor":"_`, uint16(4090))
	path := filepath.Join(f.TempDir(), "history.jsonl")
	f.Fuzz(func(t *testing.T, content string, length uint16) {
		content = strings.Replace(content, "_", strings.Repeat("x", int(length)), 2)
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		want := content
		if file, cursor, err := openExport(path); err == nil {
			want = content[:strings.LastIndexByte(content, '\n')+1]
			lines, dropped := strings.Split("\n"+want, "\n"), content[len(want):]
			ours := strings.HasPrefix(dropped, exportLineStart) || strings.HasPrefix(exportLineStart, dropped)
			if file.Close() != nil || !ours || (cursor == "") != (want == "") || cursor != "" && !strings.HasPrefix(lines[len(lines)-2], exportLineStart+cursor) {
				t.Errorf("%q goes on after %q", content, cursor)
			}
		}
		if got, err := os.ReadFile(path); err != nil || string(got) != want {
			t.Errorf("%q became %q, with the error %v", content, got, err)
		}
	})
}
