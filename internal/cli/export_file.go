package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

// exportLineStart is how every line of an export begins.
const exportLineStart = `{"cursor":"`

// openExport opens a file to append to, and returns the cursor of its last whole line. It drops
// the part of a line that a killed command has left, and changes no file that is not an export.
func openExport(path string) (file *os.File, cursor string, err error) {
	if file, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600); err != nil {
		return nil, "", err
	}
	if cursor, err = resumeExport(file); err != nil {
		return nil, "", errors.Join(fmt.Errorf("cannot go on with %s: %w", path, err), file.Close())
	}
	return file, cursor, nil
}

func resumeExport(file *os.File) (cursor string, err error) {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return "", err
	}
	whole, rest, err := lineBefore(file, size)
	if err != nil {
		return "", err
	}
	foreign := errors.New("its last line is not one of an export")
	if !strings.HasPrefix(rest, exportLineStart) && !strings.HasPrefix(exportLineStart, rest) {
		return "", foreign
	}
	if whole > 0 {
		_, last, err := lineBefore(file, whole-1)
		if err != nil {
			return "", err
		}
		last, starts := strings.CutPrefix(last, exportLineStart)
		cursor, _, _ = strings.Cut(last, `"`)
		if !starts || cursor == "" {
			return "", foreign
		}
	}
	if err := file.Truncate(whole); err != nil {
		return "", err
	}
	_, err = file.Seek(whole, io.SeekStart)
	return cursor, err
}

// lineBefore returns where the line that reaches up to end begins, and its first few kilobytes.
func lineBefore(file *os.File, end int64) (start int64, text string, err error) {
	block := make([]byte, 4<<10)
	for start = end; start > 0; {
		n := min(start, int64(len(block)))
		start -= n
		if _, err := file.ReadAt(block[:n], start); err != nil {
			return 0, "", err
		}
		if i := bytes.LastIndexByte(block[:n], '\n'); i >= 0 {
			start += int64(i) + 1
			break
		}
	}
	block = block[:min(end-start, int64(len(block)))]
	_, err = file.ReadAt(block, start)
	return start, string(block), err
}
