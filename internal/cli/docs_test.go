package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	codeBlock   = regexp.MustCompile("(?ms)^ *```(?:sh|console)\n(.*?)^ *```")
	commandLine = regexp.MustCompile(`(?m)(?:^ *(?:\$ )?(?:[A-Z_]+=\S+ )*|\| |\$\()mortise ((?:'[^']*'|"[^"]*"|[^\n|)'"])*)`)
	shellWord   = regexp.MustCompile(`(?:'[^']*'|"[^"]*"|[^\s'"])+`)
)

// Many pages show commands that need another machine or a provider, and so cannot run in a test.
// Those must at least be commands that the program accepts.
func TestTheProgramAcceptsEveryCommandInTheDocs(t *testing.T) {
	for line, accepted := range map[string]bool{
		"instance cancel 4097 --compensate # a comment": true,
		"instance cancel 4097 --undo":                   false,
		"instance cancel":                               false,
		"instance stop 4097":                            false,
		"serve --max-requests many":                     false,
	} {
		if err := parseLine(line); (err == nil) != accepted {
			t.Errorf("%s gave %v", line, err)
		}
	}
	commands := 0
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md", "examples/*/*.md"} {
		pages, _ := filepath.Glob(filepath.Join("../..", pattern))
		for _, page := range pages {
			text, err := os.ReadFile(page)
			if err != nil {
				t.Fatal(err)
			}
			for _, block := range codeBlock.FindAllStringSubmatch(string(text), -1) {
				for _, line := range commandLine.FindAllStringSubmatch(strings.ReplaceAll(block[1], "\\\n", ""), -1) {
					commands++
					if err := parseLine(line[1]); err != nil {
						t.Errorf("%s: mortise %s: %v", page, line[1], err)
					}
				}
			}
		}
	}
	if commands < 100 {
		t.Errorf("found only %d commands", commands)
	}
}

// parseLine checks a command's name, its flags with their values, and the number of its arguments.
func parseLine(line string) error {
	var args []string
	for _, word := range shellWord.FindAllString(line, -1) {
		if strings.ContainsAny(word[:1], "#<>&") || word == "…" {
			break
		}
		args = append(args, strings.Trim(word, `'"`))
	}
	root := NewRoot()
	cmd, args, err := root.Find(protectNegativeNumbers(root, args))
	if err == nil {
		err = cmd.ParseFlags(args)
	}
	if err != nil {
		return err
	}
	if cmd.HasSubCommands() && cmd.Flags().NArg() > 0 {
		return fmt.Errorf("%s has no command %q", cmd.Name(), cmd.Flags().Arg(0))
	}
	return cmd.ValidateArgs(cmd.Flags().Args())
}
