package publish_test

import (
	"bytes"
	"context"
	"encoding/base64"
	"image"
	"image/png"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/editor/publish"
	"coil/editor/sheet"
)

// picture is a PNG in base64, which differs for each width.
func picture(t *testing.T, width int) string {
	t.Helper()
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, 1))))
	return base64.StdEncoding.EncodeToString(file.Bytes())
}

const pond = `format: 1
game: salamamba
title: Pond
sections:
  pond: {map: "...\n...\n", spaces: [C1], photo: {image: traced}}
layout: {pond: {at: A1}}
bags: {pond: {gnome: 1}}
pieces: {S: 2}
dice: {magic: [hat1], snake: [1]}
track: {last: 9, stars: [0]}
start: pond.A1 E
goal: [have 1 gnome]
`

func TestAPictureThatNothingShowsIsInNoFile(t *testing.T) {
	const uri = ": data:image/png;base64,"
	source := pond + "text: \"![a](shown) <!-- ![b](hidden) --> `![c](deleted)`\"\nimages:\n" +
		"  shown" + uri + picture(t, 1) + "\n  traced" + uri + picture(t, 2) + "\n  hidden" + uri + picture(t, 3) + "\n  deleted" + uri + picture(t, 4) + "\n"
	s := editor.Read([]byte(source))
	files, _, err := publish.Files(s, []byte(source), sheet.Options{}, 20)
	require.NoError(t, err)
	require.Len(t, files, 6)
	for _, file := range files {
		assert.NotContains(t, string(file.Data), picture(t, 3), file.Name)
		assert.NotContains(t, string(file.Data), picture(t, 4), file.Name)
		if file.Name == publish.Scenario {
			published := editor.Read(file.Data)
			require.NoError(t, published.Err())
			assert.Equal(t, []string{"shown", "traced"}, published.Images())
			assert.Equal(t, s.Fingerprint(""), published.Fingerprint(""))
		}
	}
}

func TestWorkStopsWhenNobodyWaitsForIt(t *testing.T) {
	left, leave := context.WithCancel(t.Context())
	leave()
	_, _, err := publish.FilesContext(left, editor.Read([]byte(pond)), nil, sheet.Options{}, 20)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestTheSettingsOfAPublicationByRelease1(t *testing.T) {
	index, err := os.ReadFile("testdata/release1-index.html")
	require.NoError(t, err)
	kit, err := os.ReadFile("testdata/release1-kit-first-page.pdf")
	require.NoError(t, err)
	assert.Equal(t, publish.Settings{Length: sheet.Full, Variant: "die", SaveInk: true, Cell: 12.5}, publish.SettingsOf(index, kit))
	assert.Equal(t, publish.DefaultSettings(), publish.SettingsOf(nil, nil))
}
