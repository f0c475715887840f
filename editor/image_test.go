package editor_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	pictures "coil/editor/draw"
	"coil/editor/internal/pdftest"
	"coil/editor/kit"
	"coil/editor/sheet"
)

var magenta = color.RGBA{255, 0, 255, 255}

// snapshot is a JPEG in one colour that tells where it was taken.
func snapshot(t *testing.T, side int) string {
	picture := image.NewRGBA(image.Rect(0, 0, side*4/3, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(magenta), image.Point{}, draw.Src)
	var file bytes.Buffer
	require.NoError(t, jpeg.Encode(&file, picture, nil))
	data := slices.Concat(file.Bytes()[:2], []byte("\xff\xe1\x00\x11Exif\x00\x00GPS 52.52"), file.Bytes()[2:])
	return editor.Image{MediaType: "image/jpeg", Data: data}.DataURI()
}

func withMia(t *testing.T, uri string) *editor.Scenario {
	s := editor.Read(append(cottage(t, "Acorn}", "Acorn, picture: mia}", "The yard\n", "The yard\n    back: mia\n"), "witch: {picture: mia}\nimages:\n  mia: "+uri+"\n"...))
	require.NoError(t, s.Err())
	return s
}

func TestOwnPicturesShowEverywhereAndChangeNoRule(t *testing.T) {
	s := withMia(t, snapshot(t, 300))
	assert.Empty(t, editor.Check(s))
	assert.Equal(t, editor.Read(cottage(t)).Fingerprint("hungry"), s.Fingerprint("hungry"))

	game, err := s.Rules("hungry")
	require.NoError(t, err)
	for _, picture := range []*pictures.Picture{pictures.Board(game.Start(1), pictures.Options{}), pictures.Track(game.Start(1), 0, pictures.Options{})} {
		assert.Equal(t, 1, strings.Count(picture.SVG(), "<image "))
		assert.Equal(t, 1, strings.Count(picture.Linked("/sprite.svg"), "<image "))
		assert.NotContains(t, picture.Linked(""), "<image ")
	}
	assert.Equal(t, 1, strings.Count(pictures.SpriteOf(game), "<image "))
	assert.Equal(t, 75.0, pictures.Motif(game, "mia").Height)
	assert.Nil(t, pictures.Cover(game))

	file, warnings, err := sheet.PDF(s, sheet.Options{})
	require.NoError(t, err)
	assert.Empty(t, warnings)
	page, seen := pdftest.Picture(t, file, 1, 50), 0
	for i := range page.Bounds().Dx() * page.Bounds().Dy() {
		if r, g, b, _ := page.At(i%page.Bounds().Dx(), i/page.Bounds().Dx()).RGBA(); r > 0xF000 && g < 0x1000 && b > 0xF000 {
			seen++
		}
	}
	assert.Greater(t, seen, 100)

	renamed, err := s.Apply(editor.Edit{Op: "rename", Thing: "image", Key: "mia", Name: "Mia"})
	require.NoError(t, err)
	assert.Equal(t, 3, strings.Count(string(renamed.Source), ": Mia"))
}

func TestAPictureTooSmallToPrintIsNamed(t *testing.T) {
	s := withMia(t, snapshot(t, 48))
	assert.Contains(t, editor.Check(s)[0].Message, `The picture "mia" has only 64 × 48 pixels, so it will print blurred.`)
	_, warnings, err := kit.PDF(s, kit.Options{})
	require.NoError(t, err)
	require.Len(t, warnings, 1)
	assert.Contains(t, warnings[0], `The picture "mia" has only 64 × 48 pixels, so it is blurred at`)
}

func TestWhereAPhotoWasTakenIsNotPassedOn(t *testing.T) {
	uri := snapshot(t, 300)
	inText := editor.Read([]byte("format: 1\ngame: serpent\ntitle: T\ntext: \"![Mia](" + uri + ") waves.\"\n"))
	for _, s := range []*editor.Scenario{withMia(t, uri), withMia(t, ">\n    "+uri[:30]+"\n    "+uri[30:]), inText} {
		for _, bare := range [][]byte{s.WithoutCameraData(), s.WithoutUnusedImages()} {
			require.NoError(t, editor.Read(bare).Err())
			assert.NotContains(t, string(bare), uri[35:50])
			assert.Contains(t, string(bare), uri[:27])
			assert.Nil(t, editor.Read(bare).WithoutCameraData())
		}
	}
	mia, _ := withMia(t, uri).Image("mia")
	assert.NotContains(t, string(mia.Data), "GPS")
}

func TestAFormatThatCannotBeReadSaysWhatToDo(t *testing.T) {
	for start, advice := range map[string]string{
		"\x00\x00\x00\x18ftypheic\x00\x00": "HEIC photo, which Coil cannot read; export it as a JPEG",
		"\x00\x00\x00\x1cftypavif\x00\x00": "but AVIF; open it in a picture program",
		"II*\x00\x08\x00":                  "but TIFF;",
		`<?xml version="1.0"?><svg>`:       "but SVG;",
	} {
		_, err := editor.ReadImage([]byte(start))
		assert.ErrorContains(t, err, advice)
	}
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 200, 200))))
	torn := editor.Image{MediaType: "image/png", Data: file.Bytes()[:file.Len()-30]}
	_, warnings, err := kit.PDF(withMia(t, torn.DataURI()), kit.Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{`The picture "mia" is damaged, so its place stays empty.`}, warnings)
}
