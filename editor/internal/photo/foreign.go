package photo

import (
	"bytes"
	"slices"
)

// Foreign names a format that people take for a picture but that Coil cannot read, by a file's first bytes. It is empty for any other.
func Foreign(start []byte) string {
	at := func(offset int, marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return bytes.HasPrefix(start[min(offset, len(start)):], []byte(mark)) })
	}
	switch {
	case at(4, "ftypavi"):
		return "AVIF"
	case at(4, "ftyphe", "ftypmif1", "ftypmsf1"):
		return "HEIC"
	case at(0, "II*\x00", "MM\x00*"):
		return "TIFF"
	case at(0, "\xff\x0a") || at(4, "JXL "):
		return "JPEG XL"
	case at(0, "BM"):
		return "BMP"
	case at(0, "%PDF"):
		return "PDF"
	case at(0, "8BPS"):
		return "PSD"
	case bytes.Contains(start, []byte("<svg")):
		return "SVG"
	}
	return ""
}
