package main

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"coil/editor"
)

// showing is a scenario whose text shows some pictures.
func showing(pictures ...[]byte) string {
	text, images := "", "images:\n"
	for n, data := range pictures {
		text += fmt.Sprintf("![Photo](photo%d)\n\n", n)
		images += fmt.Sprintf("  photo%d: %s\n", n, editor.Image{MediaType: "image/png", Data: data}.DataURI())
	}
	return withText(spiral("Album"), text) + images
}

func flatPNG(b *testing.B, picture image.Image) []byte {
	var file bytes.Buffer
	require.NoError(b, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture))
	return file.Bytes()
}

// progressiveJPEG is grey, 6,000 pixels square and not subsampled, which is the most costly kind to unpack.
func progressiveJPEG() []byte {
	header := "\xff\xd8\xff\xdb\x00\x43\x00" + strings.Repeat("\x01", 64) +
		"\xff\xc2\x00\x11\x08\x17\x70\x17\x70\x03\x01\x11\x00\x02\x11\x00\x03\x11\x00" +
		"\xff\xc4\x00\x14\x00\x01" + strings.Repeat("\x00", 16) + "\xff\xda\x00\x0c\x03\x01\x00\x02\x00\x03\x00\x00\x00\x00"
	return []byte(header + strings.Repeat("\x00", 750*750*3/8+1) + "\xff\xd9")
}

func noisyJPEGs(b *testing.B, count, side int) (files [][]byte) {
	for n := range count {
		noise := image.NewGray(image.Rect(0, 0, side, side))
		_, _ = rand.NewChaCha8([32]byte{byte(n), byte(n >> 8)}).Read(noise.Pix)
		var file bytes.Buffer
		require.NoError(b, jpeg.Encode(&file, noise, nil))
		files = append(files, file.Bytes())
	}
	return files
}

// manyBoards has a forest of the largest size, another in each variant, and as many positions as a sheet takes.
func manyBoards() string {
	file, _, _ := strings.Cut(largestBoard(), "variants:\n")
	file = withText(file, strings.Repeat("```position\nsetup start hat1\n```\n\n", 50)) + "variants:\n"
	for n := range editor.MaxVariants {
		file += fmt.Sprintf("  v%d: {sections: {grove: {spaces: [C1, A%d]}}}\n", n, 3+n)
	}
	return file
}

// BenchmarkPrintingMemory prints what costs a sheet or a kit most in a real server process, and reports its peak memory.
func BenchmarkPrintingMemory(b *testing.B) {
	const nearly = editor.MaxSize - 200<<10
	square, taller := image.Rect(0, 0, 6000, 6000), image.Rect(0, 0, 6000, 6001)
	ofText := func(piece string) func() string {
		return func() string { return spiral("Long") + "text: |\n" + strings.Repeat(piece, nearly/len(piece)) }
	}
	for _, s := range []struct {
		name     string
		scenario func() string
	}{
		{"two-flat-PNGs", func() string { return showing(flatPNG(b, image.NewNRGBA(square)), flatPNG(b, image.NewNRGBA(taller))) }},
		{"16-bit-PNG", func() string { return showing(flatPNG(b, image.NewNRGBA64(square))) }},
		{"progressive-JPEG", func() string { return showing(progressiveJPEG()) }},
		{"many-pictures", func() string { return showing(noisyJPEGs(b, 300, 500)...) }},
		{"many-boards", manyBoards},
		{"words", ofText("  a b c d e f g h i j k l m n o p q r s t u v w x y z a b c d e f g h i j k l m n o p q r s t u v w x y z\n")},
		{"one-word", func() string { return withText(spiral("Long"), strings.Repeat("x", nearly)) }},
		{"list-items", ofText("  - a\n")},
		{"table-cells", ofText("  |a|b|c|\n  |-|-|-|\n")},
		{"icons", ofText("  {{icon player1}}{{title}}\n")},
	} {
		b.Run(s.name, func(b *testing.B) {
			scenario := s.scenario()
			for b.Loop() {
				g := gauge{b: b, database: filepath.Join(b.TempDir(), "coil.db"), alone: true}
				g.server = serve(b, g.database)
				root := "/api/v1/scenarios/" + g.send(http.MethodPost, "/api/v1/scenarios", []byte(scenario))
				g.peak = 0
				for _, path := range []string{"/sheet", "/sheet?format=html", "/sheet/preview", "/kit?cell=10"} {
					g.send(http.MethodGet, root+path, nil)
				}
				g.send(http.MethodPut, root+"/publication", nil)
				b.ReportMetric(g.peak, "peak-MB")
			}
		})
	}
}
