package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
)

func TestOutputIsWholeOrUntouched(t *testing.T) {
	folder := t.TempDir()
	out := &output{cmd: &cobra.Command{}, path: filepath.Join(folder, "out.txt")}
	require.NoError(t, out.writeBytes([]byte("whole")))
	require.ErrorIs(t, out.write(func(w io.Writer) error {
		_, err := io.WriteString(w, "half")
		return errors.Join(err, io.ErrUnexpectedEOF)
	}), io.ErrUnexpectedEOF)

	assert.Equal(t, "whole", contentOf(t, out.path))
	left, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Len(t, left, 1, "no draft stays behind")

	out.path = filepath.Join(folder, "missing", "out.txt")
	assert.ErrorContains(t, out.check(), "cannot write "+out.path)
}

func TestALargeFileIsRefusedByItsLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "large")
	require.NoError(t, os.WriteFile(path, make([]byte, 1<<20+1), 0o600))
	_, err := readFile(path, 1<<20)
	assert.ErrorContains(t, err, "limit of 1 MiB")
}

// writer is a call of a command that writes, up to the output's name, with a fitting name and the files that it must spare.
type writer struct {
	call, name string
	reads      []string
}

var writers = []writer{
	{"export serpent --db family.db -o", "out.yaml", nil},
	{"playtest rules.yaml --games 1000000 --csv", "out.csv", []string{"rules.yaml"}},
	{"tune rules.yaml --games 100000 -o", "out.yaml", nil},
	{"invent --turns 60 -o", "out.yaml", nil},
	{"idea add mud rules.yaml -o", "out.yaml", nil},
	{"analyze game.txt -o", "out.html", []string{"game.txt", "rules.yaml"}},
	{"analyze game.txt --scenario rules.yaml -o", "out.coil", []string{"rules.yaml"}},
	{"sheet rules.yaml --text story.md -o", "out.html", []string{"rules.yaml", "story.md", "map.png"}},
	{"kit rules.yaml --font font.ttf -o", "out.pdf", []string{"rules.yaml", "font.ttf"}},
	{"publish rules.yaml --font font.ttf --replace -o", "index.html", []string{"rules.yaml", "font.ttf"}},
}

// inWorkshop moves to a new folder that has the files which the writers name.
func inWorkshop(t *testing.T) {
	t.Chdir(t.TempDir())
	scenario, _ := content.Source("hide-and-seek")
	for name, text := range map[string]string{
		"rules.yaml": string(scenario), "game.txt": `[Scenario "rules.yaml"]`, "story.md": "![A map](map.png)", "map.png": "a picture", "font.ttf": "a font",
	} {
		require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	}
	require.Equal(t, statusFine, runCoil(t, "list", "games", "--db", "family.db").status)
	require.NoError(t, os.Mkdir("site", 0o700))
	if err := os.Symlink(".", "here"); err != nil {
		t.Skip("this system makes no symbolic links:", err)
	}
}

func filesHere(t *testing.T) map[string]string {
	files := map[string]string{}
	require.NoError(t, filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			files[path] = contentOf(t, path)
		}
		return err
	}))
	return files
}

func TestNoOutputReplacesADatabaseOrAnInput(t *testing.T) {
	inWorkshop(t)
	before := filesHere(t)
	refused := func(call, path, says string) {
		t.Helper()
		r := runCoil(t, append(strings.Fields(call), path)...)
		assert.Equal(t, statusBadInput, r.status, "%s %s", call, path)
		assert.Contains(t, r.stderr, says, "%s %s", call, path)
	}
	for _, writer := range writers {
		link := filepath.Join("site", writer.name)
		output := link
		if strings.HasPrefix(writer.call, "publish") {
			output = "site"
		}
		for _, file := range slices.Concat(writer.reads, []string{"family.db", "family.db-wal", "family.db-shm"}) {
			says := "which this command reads"
			if strings.HasPrefix(file, "family.db") {
				says = "it is a database"
			}
			// A file that only another file names is first refused for its ending.
			if strings.Contains(writer.call, file) || says == "it is a database" {
				refused(writer.call, file, says)
				refused(writer.call, "here/site/../"+file, says)
			}
			require.NoError(t, os.Symlink(filepath.Join("..", "here", file), link))
			refused(writer.call, output, says)
			require.NoError(t, os.Remove(link))
			if os.Link(file, link) == nil {
				refused(writer.call, output, says)
				require.NoError(t, os.Remove(link))
			}
		}
	}
	refused("export serpent --db new.db -o", "here/new.db", "it is a database")
	refused("export serpent --db other.db -o", "family.db", "it is a database")
	assert.True(t, assert.ObjectsAreEqual(before, filesHere(t)), "no file was changed or added")
}

func TestAnOutputGoesThroughALinkAndMayReplaceItsOwnKind(t *testing.T) {
	inWorkshop(t)
	require.NoError(t, os.Symlink("site/new.yaml", "serpent"))
	for range 2 {
		require.Equal(t, outcome{}, runCoil(t, "export", "serpent", "-o", "serpent", "--db", "family.db"))
		assert.Contains(t, contentOf(t, "site/new.yaml"), "game: serpent")
	}
	tuned := runCoil(t, "tune", "rules.yaml", "--games", "20", "--target", "0.5", "-o", "here/rules.yaml")
	assert.Equal(t, statusFine, tuned.status, tuned.stderr)
}

func TestCommandsWriteOnlyThroughOutputs(t *testing.T) {
	for _, cmd := range rootCommand().Commands() {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if _, isOutput := flag.Value.(*output); isOutput {
				tried := slices.ContainsFunc(writers, func(w writer) bool { return strings.HasPrefix(w.call, cmd.Name()+" ") })
				assert.True(t, tried, "add %s to the writers", cmd.Name())
			}
		})
	}
	sources, err := filepath.Glob("*.go")
	require.NoError(t, err)
	require.Contains(t, sources, "output.go")
	writes := regexp.MustCompile(`os\.(WriteFile|Create|OpenFile|Mkdir|Rename|Remove|CopyFS)|replaceFile`)
	for _, source := range sources {
		if source != "output.go" && !strings.HasSuffix(source, "_test.go") {
			assert.Empty(t, writes.FindString(contentOf(t, source)), "%s must use outputFlag", source)
		}
	}
}
