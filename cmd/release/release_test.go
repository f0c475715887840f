package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryLibraryAndFontHasItsNotice(t *testing.T) {
	notices, err := noticesFor(t.Context(), target{"windows", "arm64"})
	require.NoError(t, err)
	for _, want := range []string{`\nGo go1\S+: LICENSE\n`, `dejavu v\S+: LICENSE-DejaVu\n`, "Bitstream", `modernc.org/sqlite v\S+: LICENSE\n`, "esbuild", "ncruces/go-strftime"} {
		assert.Regexp(t, want, string(notices))
	}
	assert.NotContains(t, string(notices), "\ngithub.com/chromedp", "which only the tests use")

	bare := library{Path: "example.org/bare", Dir: t.TempDir()}
	assert.ErrorContains(t, writeNotices(&bytes.Buffer{}, bare, []string{bare.Dir}), "no licence file")
}

func TestArchivesKeepTheProgramExecutable(t *testing.T) {
	name, archive, err := pack(target{"darwin", "arm64"}, "2.0.0", []byte("program"), []byte("notices"))
	require.NoError(t, err)
	assert.Equal(t, "coil-2.0.0-macos-arm64.zip", name)
	zipped, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	require.NoError(t, err)
	info, err := fs.Stat(zipped, "coil-2.0.0-macos-arm64/coil")
	require.NoError(t, err)
	assert.EqualValues(t, 0o755, info.Mode())
	guide, err := fs.ReadFile(zipped, "coil-2.0.0-macos-arm64/README.txt")
	require.NoError(t, err)
	assert.Regexp(t, "(?s)^Coil 2.0.0.*macOS", string(guide))

	_, archive, err = pack(target{"linux", "amd64"}, "2.0.0", []byte("program"), []byte("notices"))
	require.NoError(t, err)
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	require.NoError(t, err)
	modes, files := map[string]int64{}, tar.NewReader(unzipped)
	for file, err := files.Next(); err == nil; file, err = files.Next() {
		modes[file.FileInfo().Name()] = file.Mode
	}
	assert.Equal(t, map[string]int64{"coil-2.0.0-linux-amd64": 0o755, "coil": 0o755, "NOTICES.txt": 0o644, "README.txt": 0o644}, modes)
}

func TestAWrongCallBuildsNothing(t *testing.T) {
	assert.ErrorContains(t, release(t.Context(), t.TempDir(), "2 beta", ""), "a version looks like")
	assert.ErrorContains(t, release(t.Context(), t.TempDir(), "2", "macos/arm64"), "darwin/arm64")
}
