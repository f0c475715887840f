package photo

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/rules"
)

const secret = "52.52N 13.40E"

// telling hides a place in a file, wherever its format has room.
func telling(source Image) Image {
	switch data := source.Data; source.MediaType {
	case jpegType:
		source.Data = slices.Concat(data[:2], []byte("\xff\xe1\x00\x0f"+secret+"\xff\xed\x00\x0f"+secret), data[2:len(data)-2], []byte("\xff\xfe\x00\x0f"+secret+"\xff\xd9"+secret))
	case webpType:
		source.Data = slices.Concat(data, []byte("XMP \x0d\x00\x00\x00"+secret+"\x00"))
		binary.LittleEndian.PutUint32(source.Data[4:], uint32(len(source.Data)-8))
	case pngType:
		file := bytes.NewBuffer(slices.Clone(data[:33]))
		_, _ = chunkWriter{file, "iTXt"}.Write([]byte(secret))
		source.Data = slices.Concat(file.Bytes(), data[33:], []byte(secret))
	default:
		source.Data = slices.Concat(data[:len(data)-1], []byte("\x21\xfe\x0d"+secret+"\x00\x3b"+secret))
	}
	return source
}

func TestStrippingKeepsThePictureAndWhichWayIsUp(t *testing.T) {
	paths, err := filepath.Glob("testdata/quarters*")
	require.NoError(t, err)
	for _, path := range paths {
		source, want := fixture(t, filepath.Base(path)), "rbwk"
		if filepath.Ext(path) != ".gif" {
			source, want = held(source, 6), "wrkb"
		}
		source.Data = Strip(telling(source))
		assert.NotContains(t, string(source.Data), secret, path)
		assert.Equal(t, want, quarters(prepare(t, source, forPrint)), path)
		assert.Equal(t, source.Data, Strip(source), path)
	}
}

func TestAPhotoFillsItsFrameAndADrawingLiesWithinIt(t *testing.T) {
	framed := func(id string, ink image.Rectangle) image.Image {
		picture := image.NewRGBA(image.Rect(0, 0, 1600, 1200))
		draw.Draw(picture, ink, image.NewUniform(color.RGBA{R: 255, A: 255}), image.Point{}, draw.Src)
		var file bytes.Buffer
		require.NoError(t, png.Encode(&file, picture))
		motif, err := Motif(t.Context(), &rules.Image{MediaType: pngType, Width: 1600, Height: 1200, ID: id, Data: file.Bytes}, Fit{Frame: Round, Pixels: 236})
		require.NoError(t, err)
		made, err := png.Decode(bytes.NewReader(motif.Data))
		require.NoError(t, err)
		require.Equal(t, image.Pt(256, 256), made.Bounds().Size())
		return made
	}
	red, none := color.NRGBA{R: 255, A: 255}, color.NRGBA{}
	filled := framed("photo", image.Rect(0, 0, 1600, 1200))
	assert.Equal(t, []color.Color{red, red, none}, []color.Color{filled.At(128, 3), filled.At(3, 128), filled.At(20, 20)})
	square := framed("drawing", image.Rect(600, 400, 1000, 800))
	assert.Equal(t, []color.Color{red, none}, []color.Color{square.At(42, 42), square.At(128, 20)})
}

func FuzzStrip(f *testing.F) {
	paths, _ := filepath.Glob("testdata/*.*")
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		config, format, err := image.DecodeConfig(bytes.NewReader(data))
		if err != nil || config.Width*config.Height > 1<<16 {
			return
		}
		bare := Strip(Image{"image/" + format, config.Width, config.Height, data})
		if before, _, err := image.Decode(bytes.NewReader(data)); err == nil && format != "webp" {
			after, _, err := image.Decode(bytes.NewReader(bare))
			require.NoError(t, err)
			require.Equal(t, before.Bounds(), after.Bounds())
		}
	})
}
