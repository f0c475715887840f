package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	fence   = regexp.MustCompile("(?ms)^```(\\w*) ?(\\S*)\n(.*?)^```$")
	link    = regexp.MustCompile(`\]\(([^)#:]*)(?:#([\w-]+))?\)`)
	code    = regexp.MustCompile("`[^`\n]*`")
	command = regexp.MustCompile(`(?m)^(?:coil|go run \./cmd/coil) ([^#\n>]*)`)
)

// manual reads the README and the pages under docs, by their paths.
func manual(t *testing.T) (paths []string, texts map[string]string) {
	root, err := filepath.Abs(filepath.Join("..", ".."))
	require.NoError(t, err)
	paths, err = filepath.Glob(filepath.Join(root, "docs", "*.md"))
	require.NoError(t, err)
	paths, texts = append(paths, filepath.Join(root, "README.md")), map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		texts[path] = strings.ReplaceAll(string(text), "\r\n", "\n")
	}
	return paths, texts
}

// A fence that names a file is saved, and every coil command in an sh fence must then succeed.
func TestTheManualsExamplesRun(t *testing.T) {
	paths, texts := manual(t)
	t.Chdir(t.TempDir())
	var commands []string
	for _, path := range paths {
		for _, block := range fence.FindAllStringSubmatch(texts[path], -1) {
			if name := block[2]; name != "" {
				require.NoFileExists(t, name)
				require.NoError(t, os.WriteFile(name, []byte(block[3]), 0o600))
			} else if block[1] == "sh" {
				for _, line := range command.FindAllStringSubmatch(block[3], -1) {
					commands = append(commands, line[1])
				}
			}
		}
	}
	require.Greater(t, len(commands), 10)
	for _, line := range commands {
		if args := strings.Fields(line); args[0] != "serve" && args[0] != "open" { // which have tests of their own, as they never end
			r := runCoil(t, args...)
			assert.Equal(t, statusFine, r.status, "coil %s\n%s%s", line, r.stdout, r.stderr)
		}
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	paths, texts := manual(t)
	for _, path := range paths {
		for _, found := range link.FindAllStringSubmatch(code.ReplaceAllString(fence.ReplaceAllString(texts[path], ""), ""), -1) {
			target := path
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(path), found[1])
			}
			_, err := os.Stat(target)
			assert.NoError(t, err, "in %s", path)
			if heading := found[2]; heading != "" {
				assert.Regexp(t, `(?mi)^#+ `+strings.ReplaceAll(heading, "-", `\W+`)+`$`, texts[target], "in %s", path)
			}
		}
	}
}
