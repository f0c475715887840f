package photo

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
)

// Strip returns a file without where, when and with what it was taken: it keeps only the parts that are needed
// to show it, and which way is up. The pixels are not packed anew.
func Strip(source Image) []byte {
	var exif []byte
	if o := OrientationOf(source); o != Upright {
		exif = []byte{'I', 'I', 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, byte(o), 0, 0, 0, 0, 0, 0, 0}
	}
	out := make([]byte, 0, len(source.Data))
	switch source.MediaType {
	case jpegType:
		return stripJPEG(out, source.Data, exif)
	case pngType:
		return stripPNG(out, source, exif)
	case webpType:
		return stripWebP(out, source, exif)
	}
	return stripGIF(out, source.Data)
}

// stripJPEG also cuts off what follows the picture, where phones keep a second one or a film.
func stripJPEG(out, data, exif []byte) []byte {
	const jfif, endOfImage, startOfScan, comment = 0xE0, 0xD9, 0xDA, 0xFE
	out = append(out, data[:2]...)
	for rest := data[2:]; len(rest) >= 2; {
		marker := rest[1]
		if marker == endOfImage && rest[0] == 0xFF {
			return append(out, rest[:2]...)
		}
		if rest[0] != 0xFF || marker == 0xFF || isInScan(marker) || len(rest) < 4 {
			rest = rest[1:]
			continue
		}
		if exif != nil && marker != jfif {
			out = append(append(append(out, 0xFF, 0xE1, 0, byte(2+len(exifMark)+len(exif))), exifMark...), exif...)
			exif = nil
		}
		end := min(len(rest), 2+max(2, int(binary.BigEndian.Uint16(rest[2:]))))
		if marker == startOfScan {
			end += scanLength(rest[end:])
		}
		aboutColours := func(mark string) bool { return bytes.HasPrefix(rest[4:end], []byte(mark)) }
		if marker != comment && marker&0xF0 != 0xE0 || slices.ContainsFunc([]string{"JFIF\x00", "ICC_PROFILE\x00", "Adobe"}, aboutColours) {
			out = append(out, rest[:end]...)
		}
		rest = rest[end:]
	}
	return out
}

// isInScan reports a byte after 0xFF that stands among a JPEG's pixels.
func isInScan(marker byte) bool { return marker == 0 || marker&0xF8 == 0xD0 }

func scanLength(data []byte) int {
	for at := 0; ; at++ {
		next := bytes.IndexByte(data[at:], 0xFF)
		if at += next; next < 0 || at+1 == len(data) {
			return len(data)
		}
		if marker := data[at+1]; marker != 0xFF && !isInScan(marker) {
			return at
		}
	}
}

var (
	shownPNG  = strings.Fields("IHDR PLTE IDAT IEND tRNS bKGD gAMA cHRM sRGB iCCP cICP sBIT pHYs acTL fcTL fdAT")
	shownWebP = []string{"VP8X", "VP8 ", "VP8L", "ALPH", "ICCP", "ANIM", "ANMF"}
)

func stripPNG(out []byte, source Image, exif []byte) []byte {
	file := bytes.NewBuffer(append(out, pngSignature...))
	for name, content := range chunks(source) {
		if name == "IDAT" && exif != nil {
			_, _ = chunkWriter{file, "eXIf"}.Write(exif) // a buffer cannot fail
			exif = nil
		}
		if slices.Contains(shownPNG, name) {
			_, _ = chunkWriter{file, name}.Write(content)
		}
		if name == "IEND" {
			break
		}
	}
	return file.Bytes()
}

func stripWebP(out []byte, source Image, exif []byte) []byte {
	const header, flagsAt, hasExif, hasXMP = 12, 20, 0x08, 0x04
	add := func(name string, content []byte) {
		out = append(binary.LittleEndian.AppendUint32(append(out, name...), uint32(len(content))), content...)
		out = append(out, make([]byte, len(content)%2)...)
	}
	out = append(out, source.Data[:header]...)
	for name, content := range chunks(source) {
		if slices.Contains(shownWebP, name) {
			add(name, content)
		}
	}
	if len(out) > flagsAt && bytes.HasPrefix(out[header:], []byte("VP8X")) {
		if out[flagsAt] &^= hasExif | hasXMP; exif != nil {
			out[flagsAt] |= hasExif
		}
	}
	if exif != nil {
		add("EXIF", exif)
	}
	binary.LittleEndian.PutUint32(out[4:], uint32(len(out)-8))
	return out
}

func stripGIF(out, data []byte) []byte {
	const extension, frame, trailer, timing = 0x21, 0x2C, 0x3B, 0xF9
	palette := func(flags byte) int { return int(flags>>7) * 3 << (flags&7 + 1) }
	end := min(len(data), 13+palette(data[10]))
	out = append(out, data[:end]...)
	for rest := data[end:]; len(rest) > 2 && (rest[0] == extension || rest[0] == frame && len(rest) > 10); rest = rest[end:] {
		if end = 2; rest[0] == frame {
			end = 11 + palette(rest[9])
		}
		for end < len(rest) && rest[end] != 0 {
			end += 1 + int(rest[end])
		}
		end = min(len(rest), end+1)
		if rest[0] == frame || rest[1] == timing || bytes.HasPrefix(rest[2:], []byte("\x0bNETSCAPE")) {
			out = append(out, rest[:end]...)
		}
	}
	return append(out, trailer)
}
