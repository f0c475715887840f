package photo

import (
	"image"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAJPEGIsReducedAsAnyPictureIs(t *testing.T) {
	for ratio := image.YCbCrSubsampleRatio444; ratio <= image.YCbCrSubsampleRatio410; ratio++ {
		picture := image.NewYCbCr(image.Rect(0, 0, 37, 23), ratio)
		for i := range picture.Y {
			picture.Y[i] = byte(70 + i*37%100)
		}
		for i := range picture.Cb {
			picture.Cb[i], picture.Cr[i] = byte(110+i%picture.CStride), byte(115+i/picture.CStride)
		}
		for side := 1; side <= 4; side++ {
			want, got := reduce(picture, picture.Rect, side, image.White), reduceJPEG(picture, side)
			require.Equal(t, want.Rect, got.Rect)
			require.InDeltaSlice(t, want.Pix, got.Pix, 3, "%v by %d", ratio, side)
		}
	}
}
