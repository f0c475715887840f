package photo

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	_ "image/gif" // the formats that an image may have
	"io"
	"slices"

	_ "golang.org/x/image/webp" // as above
)

// LongestSide is what JPEG, GIF and WebP allow. A PNG could be one row of 40 million pixels.
const LongestSide = 1 << 16

// ErrTooLong refuses an image that would print as a line.
var ErrTooLong = errors.New("a side of the image is too long")

// ErrTooLarge refuses an image that takes too much memory to unpack.
var ErrTooLarge = errors.New("the image is too large to unpack")

func unpack(ctx context.Context, source Image) (image.Image, error) {
	if max(source.Width, source.Height) > LongestSide {
		return nil, ErrTooLong
	}
	var file io.Reader = bytes.NewReader(source.Data)
	switch source.MediaType {
	case pngType:
		if isDeep(source) {
			shallow := eightBits(source)
			defer func() { _ = shallow.Close() }()
			file = shallow
		}
	case webpType:
		file = bytes.NewReader(firstFrame(source))
	}
	picture, _, err := image.Decode(whileWanted{ctx, file})
	if ctx.Err() != nil {
		return nil, ctx.Err() // which the decoder may have taken for a fault in the file
	}
	if source.MediaType == webpType {
		widenColours(picture)
	}
	return picture, err
}

// whileWanted stops a decoder when its context ends.
type whileWanted struct {
	ctx  context.Context
	file io.Reader
}

func (r whileWanted) Read(into []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.file.Read(into)
}

// jpegMemory is what image/jpeg takes to unpack a file: a byte for each sample, four more if it is progressive,
// and a second picture unless it is grey or YCbCr.
func jpegMemory(source Image) int {
	pixels, copied := source.Width*source.Height, false
	for name, content := range chunks(source) {
		const noTransform = 11
		copied = copied || name == "\xee" && len(content) > noTransform && content[noTransform] == 0
		if name != "\xc0" && name != "\xc1" && name != "\xc2" || len(content) < 9 {
			continue
		}
		blocks, most := 0, 1
		for component := content[6:]; len(component) >= 3; component = component[3:] {
			n := int(component[1]>>4) * int(component[1]&0xF)
			blocks, most = blocks+n, max(most, n)
		}
		memory := pixels * blocks / most
		if name == "\xc2" {
			memory *= 5
		}
		if copied || content[5] == 4 || content[6] == 'R' {
			memory += 4 * pixels
		}
		return memory
	}
	return 0
}

// firstFrame makes a still of an animated WebP, which x/image cannot read.
func firstFrame(source Image) []byte {
	const frameHeader, hasAlpha = 16, 0x10
	for name, content := range chunks(source) {
		if name != "ANMF" || len(content) < frameHeader {
			continue
		}
		size, frame, flags := content[6:12], content[frameHeader:], byte(0)
		if bytes.HasPrefix(frame, []byte("ALPH")) {
			flags = hasAlpha
		}
		still := slices.Concat([]byte("WEBPVP8X\x0a\x00\x00\x00"), []byte{flags, 0, 0, 0}, size, frame)
		return append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(still))), still...)
	}
	return source.Data
}

// widenColours brings a lossy WebP from video's range, where white is 235, to the full one that image.YCbCr assumes.
func widenColours(picture image.Image) {
	if transparent, ok := picture.(*image.NYCbCrA); ok {
		picture = &transparent.YCbCr
	}
	lossy, ok := picture.(*image.YCbCr)
	if !ok {
		return
	}
	widen := func(samples []byte, zero, span, newZero float64) {
		var wide [256]byte
		for i := range wide {
			wide[i] = byte(min(max((float64(i)-zero)*255/span+newZero+0.5, 0), 255))
		}
		for i, sample := range samples {
			samples[i] = wide[sample]
		}
	}
	widen(lossy.Y, 16, 219, 0)
	widen(lossy.Cb, 128, 224, 128)
	widen(lossy.Cr, 128, 224, 128)
}
