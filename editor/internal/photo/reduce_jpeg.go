package photo

import (
	"image"
	"image/color"
)

// reduceJPEG is reduce for a camera's photo. It averages each plane as it lies, and so works out the colours of the small picture only.
func reduceJPEG(picture *image.YCbCr, side int) *image.RGBA {
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	small := image.NewRGBA(image.Rect(0, 0, (width+side-1)/side, (height+side-1)/side))
	// Each of the small picture's columns covers these in a row of the colour planes.
	colours := make([][2]int, small.Rect.Dx())
	for x := range colours {
		colours[x] = [2]int{picture.COffset(x*side, 0), picture.COffset(min((x+1)*side, width)-1, 0) + 1}
	}
	y, cb, cr := rowSums{make([]uint32, width), 0}, rowSums{make([]uint32, colours[len(colours)-1][1]), 0}, rowSums{make([]uint32, colours[len(colours)-1][1]), 0}
	for row := range small.Rect.Dy() {
		first, last := row*side, min((row+1)*side, height)-1
		y.take(picture.Y, picture.YOffset(0, first), picture.YOffset(0, last), picture.YStride)
		cb.take(picture.Cb, picture.COffset(0, first), picture.COffset(0, last), picture.CStride)
		cr.take(picture.Cr, picture.COffset(0, first), picture.COffset(0, last), picture.CStride)
		pixels := small.Pix[row*small.Stride:]
		for x, c := range colours {
			r, g, b := color.YCbCrToRGB(y.mean(x*side, min((x+1)*side, width)), cb.mean(c[0], c[1]), cr.mean(c[0], c[1]))
			pixels[4*x], pixels[4*x+1], pixels[4*x+2], pixels[4*x+3] = r, g, b, 0xff
		}
	}
	return small
}

// rowSums adds some rows of a plane up, column by column.
type rowSums struct {
	sums []uint32
	rows uint32
}

// take starts anew with the rows from one offset to another, both included.
func (r *rowSums) take(plane []byte, first, last, stride int) {
	clear(r.sums)
	for r.rows = 0; first <= last; first, r.rows = first+stride, r.rows+1 {
		for x, sample := range plane[first:][:len(r.sums)] {
			r.sums[x] += uint32(sample)
		}
	}
}

func (r *rowSums) mean(from, to int) byte {
	var sum uint32
	for _, column := range r.sums[from:to] {
		sum += column
	}
	return byte(sum / (r.rows * uint32(to-from)))
}
