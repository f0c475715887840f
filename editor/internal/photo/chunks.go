package photo

import (
	"encoding/binary"
	"iter"
)

const (
	pngType  = "image/png"
	jpegType = "image/jpeg"
	webpType = "image/webp"
)

// chunks yields the name and content of each part of a file, as far as the file is whole.
// A JPEG's parts are named by the second byte of their markers, and end where its pixels begin.
func chunks(source Image) iter.Seq2[string, []byte] {
	next, header := pngChunk, len(pngSignature)
	switch source.MediaType {
	case jpegType:
		next, header = jpegSegment, 2
	case webpType:
		next, header = webpChunk, 12
	}
	return func(yield func(string, []byte) bool) {
		for rest := source.Data[min(header, len(source.Data)):]; len(rest) >= 8; {
			name, start, end, after := next(rest)
			if end < start || end > int64(len(rest)) || !yield(name, rest[start:end]) {
				return
			}
			rest = rest[min(after, int64(len(rest))):]
		}
	}
}

func pngChunk(rest []byte) (name string, start, end, after int64) {
	end = 8 + int64(binary.BigEndian.Uint32(rest))
	return string(rest[4:8]), 8, end, end + 4
}

func webpChunk(rest []byte) (name string, start, end, after int64) {
	end = 8 + int64(binary.LittleEndian.Uint32(rest[4:]))
	return string(rest[:4]), 8, end, end + end%2
}

func jpegSegment(rest []byte) (name string, start, end, after int64) {
	const startOfScan = 0xDA
	switch marker := rest[1]; {
	case rest[0] != 0xFF || marker == 0xFF || marker == 0 || marker&0xF8 == 0xD0: // padding, which decoders skip
		return "", 0, 0, 1
	case marker == startOfScan:
		return "", 0, 0, int64(len(rest))
	}
	end = 2 + int64(binary.BigEndian.Uint16(rest[2:]))
	return string(rest[1:2]), 4, end, end
}
