package photo

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var forPrint = Options{MostBytes: 1 << 20}

func read(data []byte) (Image, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	return Image{"image/" + format, config.Width, config.Height, data}, err
}

func fixture(t *testing.T, name string) Image {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	source, err := read(data)
	require.NoError(t, err)
	return source
}

func prepare(t *testing.T, source Image, o Options) image.Image {
	t.Helper()
	photo, err := Prepare(t.Context(), source, o)
	require.NoError(t, err)
	picture, _, err := image.Decode(bytes.NewReader(photo.Data))
	require.NoError(t, err)
	return picture
}

// quarters names the colour of each quarter of a picture in reading order: red, blue, white, black (k), or ? for any other.
func quarters(picture image.Image) (names string) {
	size := picture.Bounds().Size()
	for _, at := range [][2]int{{1, 1}, {3, 1}, {1, 3}, {3, 3}} {
		got, _ := color.RGBAModel.Convert(picture.At(at[0]*size.X/4, at[1]*size.Y/4)).(color.RGBA)
		near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 6 }
		name := "?"
		for letter, want := range map[string]color.RGBA{"r": {R: 255}, "b": {B: 255}, "w": {R: 255, G: 255, B: 255}, "k": {}} {
			if near(got.R, want.R) && near(got.G, want.G) && near(got.B, want.B) {
				name = letter
			}
		}
		names += name
	}
	return names
}

func TestEveryFormatKeepsItsColours(t *testing.T) {
	paths, err := filepath.Glob("testdata/quarters*")
	require.NoError(t, err)
	require.Len(t, paths, 9)
	for _, path := range paths {
		assert.Equal(t, "rbwk", quarters(prepare(t, fixture(t, filepath.Base(path)), forPrint)), path)
	}
	assert.Equal(t, color.RGBA{255, 255, 255, 255}, prepare(t, fixture(t, "lossy.webp"), forPrint).At(150, 70))
}

// held adds an Exif orientation to a file, in its format's way.
func held(source Image, orientation byte) Image {
	exif := []byte{'I', 'I', 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0, 0, 0, 0, 0}
	switch data := source.Data; source.MediaType {
	case jpegType:
		source.Data = slices.Concat(data[:2], []byte("\xff\xfe\x00\x08Exif\x00\x00\xff\xe1\x00\x22Exif\x00\x00"), exif, data[2:])
	case webpType:
		source.Data = slices.Concat(data, []byte("EXIF\x1a\x00\x00\x00"), exif)
		binary.LittleEndian.PutUint32(source.Data[4:], uint32(len(source.Data)-8))
	default:
		end := len(data) - 12
		file := bytes.NewBuffer(slices.Clone(data[:end]))
		_, _ = chunkWriter{file, "eXIf"}.Write(exif)
		source.Data = append(file.Bytes(), data[end:]...)
	}
	return source
}

func TestEveryOrientationComesOutUpright(t *testing.T) {
	for _, name := range []string{"quarters-progressive.jpg", "quarters-lossless.webp", "quarters-deep.png"} {
		for orientation, want := range []string{"rbwk", "rbwk", "brkw", "kwbr", "wkrb", "rwbk", "wrkb", "kbwr", "bkrw", "rbwk"} {
			picture := prepare(t, held(fixture(t, name), byte(orientation)), forPrint)
			assert.Equal(t, want, quarters(picture), "%s held as %d", name, orientation)
			assert.Equal(t, orientation >= 5 && orientation <= 8, picture.Bounds().Dy() > picture.Bounds().Dx())
		}
	}
	assert.Equal(t, image.Pt(160, 80), prepare(t, fixture(t, "exif6.png"), Options{Screen: true, MostBytes: 1 << 20}).Bounds().Size())
}

func TestADeepPNGLosesOnlyItsLowBytes(t *testing.T) {
	for _, name := range []string{"quarters-deep.png", "quarters-deep-interlaced.png"} {
		source := fixture(t, name)
		deep, err := png.Decode(bytes.NewReader(source.Data))
		require.NoError(t, err)
		shallow, err := png.Decode(eightBits(source))
		require.NoError(t, err)
		for i := range source.Width * source.Height {
			x, y := i%source.Width, i/source.Width
			want, _ := color.NRGBA64Model.Convert(deep.At(x, y)).(color.NRGBA64)
			require.Equal(t, color.NRGBA{uint8(want.R >> 8), uint8(want.G >> 8), uint8(want.B >> 8), uint8(want.A >> 8)}, color.NRGBAModel.Convert(shallow.At(x, y)))
		}
	}
}

func TestAPhotoKeepsToItsShareOfTheSheet(t *testing.T) {
	noise := image.NewGray(image.Rect(0, 0, 2000, 300))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, noise))
	source, err := read(file.Bytes())
	require.NoError(t, err)

	assert.Equal(t, image.Pt(1000, 150), prepare(t, source, forPrint).Bounds().Size())
	small, err := Prepare(t.Context(), source, Options{Screen: true, MostBytes: 40_000})
	require.NoError(t, err)
	assert.LessOrEqual(t, len(small.Data), 40_000)

	left, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = Prepare(left, source, Options{Grey: true})
	assert.ErrorIs(t, err, context.Canceled)
}

func FuzzPrepare(f *testing.F) {
	paths, _ := filepath.Glob("testdata/*.*")
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		source, err := read(data)
		if err != nil || source.Width*source.Height > 1<<20 || source.Width*source.Height == 0 {
			return
		}
		if photo, err := Prepare(t.Context(), source, forPrint); err == nil {
			packed, err := read(photo.Data)
			require.NoError(t, err)
			require.Equal(t, photo.Image, packed)
		}
	})
}
