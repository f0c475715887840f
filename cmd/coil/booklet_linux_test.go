package main

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"runtime/debug"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
)

// cameraJPEG has waves of colour and some grain, and so about the size of a phone's photo with as many pixels.
func cameraJPEG(b *testing.B, n, width, height int) []byte {
	picture, grain := image.NewYCbCr(image.Rect(0, 0, width, height), image.YCbCrSubsampleRatio420), rand.New(rand.NewPCG(uint64(n), 0))
	for i := range picture.Y {
		picture.Y[i] = uint8(120 + 80*math.Sin(float64(i%width+i/width*n/7)/90) + 20*grain.Float64())
	}
	for i := range picture.Cb {
		picture.Cb[i], picture.Cr[i] = uint8(100+i/picture.CStride*60/height), uint8(90+4*n)
	}
	var file bytes.Buffer
	require.NoError(b, jpeg.Encode(&file, picture, &jpeg.Options{Quality: 80}))
	return file.Bytes()
}

// albumCampaign is the built-in campaign with 20 photos in its chapters.
func albumCampaign(b *testing.B, width, height int) []byte {
	file, _ := content.Campaign("three-chapters", nil)
	for i, name := range content.Names()[:3] {
		source, _ := content.Source(name)
		text, images := "", "images:\n"
		for n := i; n < 20; n += 3 {
			text += fmt.Sprintf("![Photo](photo%d)\n\n", n)
			images += fmt.Sprintf("  photo%d: %s\n", n, editor.Image{MediaType: "image/jpeg", Data: cameraJPEG(b, n, width, height)}.DataURI())
		}
		file = fmt.Appendf(file, "--- # scenario: %s\n%s%s", name, withText(string(source), text), images)
	}
	return file
}

// BenchmarkBooklet prints a booklet of three chapters with 20 photos, by command and in a server that has just begun.
func BenchmarkBooklet(b *testing.B) {
	binary, err := os.Executable()
	require.NoError(b, err)
	for _, size := range []image.Point{{2000, 1500}, {4032, 3024}} {
		folder := b.TempDir()
		path, booklet := filepath.Join(folder, "album.yaml"), filepath.Join(folder, "album.pdf")
		require.NoError(b, os.WriteFile(path, albumCampaign(b, size.X, size.Y), 0o600))
		b.Run(fmt.Sprintf("command-%dx%d", size.X, size.Y), func(b *testing.B) {
			// A child's peak starts at its parent's, so that is brought down first.
			debug.FreeOSMemory()
			require.NoError(b, os.WriteFile("/proc/self/clear_refs", []byte("5"), 0o600))
			for b.Loop() {
				process := coilProcess(b, binary, "sheet", path, "-o", booklet)
				said, err := process.CombinedOutput()
				require.NoError(b, err)
				require.Empty(b, string(said))
				peak := float64(process.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6
				b.ReportMetric(peak, "peak-MB")
				b.ReportMetric((process.ProcessState.UserTime() + process.ProcessState.SystemTime()).Seconds(), "CPU-s")
				assert.Less(b, peak, float64(mostMegabytes))
			}
			printed, err := os.ReadFile(booklet)
			require.NoError(b, err)
			assert.Equal(b, 20, bytes.Count(printed, []byte("/DCTDecode")))
		})
		b.Run(fmt.Sprintf("server-%dx%d", size.X, size.Y), func(b *testing.B) {
			file, err := os.ReadFile(path)
			require.NoError(b, err)
			b.ReportMetric(float64(len(file))/1e6, "file-MB")
			for b.Loop() {
				g := gauge{b: b, database: filepath.Join(b.TempDir(), "coil.db"), alone: true}
				g.server = serve(b, g.database)
				root := "/api/v1/campaigns/" + g.send(http.MethodPost, "/api/v1/campaigns", file)
				began := time.Now()
				g.send(http.MethodGet, root+"/sheet", nil)
				b.ReportMetric(time.Since(began).Seconds(), "booklet-s")
				for _, more := range []string{"/sheet?fold=true", "/sheet/preview", "/kit", "/export"} {
					g.send(http.MethodGet, root+more, nil)
				}
				g.send(http.MethodPut, root+"/publication", nil)
				b.ReportMetric(g.peak, "peak-MB")
			}
		})
	}
}
