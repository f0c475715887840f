package photo

import (
	"image"
	"image/draw"
)

// finest is the most pixels along an image's longer side. Half of it is still sharp across a column.
const finest = 1800

// reduce lays a picture on a canvas of one colour, and averages squares of its pixels.
// It goes row by row: the resamplers of x/image/draw take hundreds of megabytes for a large picture.
func reduce(picture image.Image, canvas image.Rectangle, side int, ground *image.Uniform) *image.RGBA {
	small := image.NewRGBA(image.Rect(0, 0, (canvas.Dx()+side-1)/side, (canvas.Dy()+side-1)/side))
	row := image.NewRGBA(image.Rect(0, 0, canvas.Dx(), 1))
	// Each sum has red, green, blue, alpha and the number of pixels.
	sums := make([][5]int, small.Rect.Dx())
	for y := range canvas.Dy() {
		draw.Draw(row, row.Rect, ground, image.Point{}, draw.Src)
		draw.Draw(row, row.Rect, picture, image.Pt(0, y), draw.Over)
		for i := range sums {
			sum := &sums[i]
			for pixels := row.Pix[4*i*side : min(4*(i+1)*side, len(row.Pix))]; len(pixels) >= 4; pixels = pixels[4:] {
				sum[0], sum[1], sum[2], sum[3], sum[4] = sum[0]+int(pixels[0]), sum[1]+int(pixels[1]), sum[2]+int(pixels[2]), sum[3]+int(pixels[3]), sum[4]+1
			}
		}
		if (y+1)%side == 0 || y+1 == canvas.Dy() {
			for x, sum := range sums {
				copy(small.Pix[small.PixOffset(x, y/side):], []byte{byte(sum[0] / sum[4]), byte(sum[1] / sum[4]), byte(sum[2] / sum[4]), byte(sum[3] / sum[4])})
			}
			clear(sums)
		}
	}
	return small
}

func inGrey(picture *image.RGBA) *image.Gray {
	grey := image.NewGray(picture.Rect)
	draw.Draw(grey, grey.Rect, picture, image.Point{}, draw.Src)
	return grey
}
