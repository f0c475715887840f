package photo

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"io"
	"slices"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// Offsets in a PNG's header chunk.
const (
	depthAt      = 8
	colourTypeAt = 9
	interlaceAt  = 12
)

// isDeep reports whether a PNG has 16 bits a sample, and would take too much memory with them.
func isDeep(source Image) bool {
	const headerAt, bytesPerPixel, passes = 16, 8, 2
	return source.Data[headerAt+depthAt] == 16 && source.Width*source.Height*bytesPerPixel*passes > mostMemory
}

// eightBits rewrites a deep PNG, as it is read, without the low byte of each sample.
// PNG's filters only ever combine bytes of the same rank, so the rows need not be unfiltered for that.
func eightBits(source Image) io.ReadCloser {
	reader, writer := io.Pipe()
	go func() { writer.CloseWithError(writeEightBits(writer, source)) }()
	return reader
}

func writeEightBits(out io.Writer, source Image) error {
	var header []byte
	var parts []io.Reader
	start := bytes.NewBufferString(pngSignature)
	for name, content := range chunks(source) {
		switch {
		case name == "IHDR" && header == nil:
			header = slices.Clone(content)
			header[depthAt] = 8
			_, _ = chunkWriter{start, name}.Write(header) // a buffer cannot fail
		case name == "tRNS":
			colour := make([]byte, len(content))
			for i := 1; i < len(content); i += 2 {
				colour[i] = content[i-1]
			}
			_, _ = chunkWriter{start, name}.Write(colour)
		case name == "IDAT":
			parts = append(parts, bytes.NewReader(content))
		}
	}
	deep, err := zlib.NewReader(io.MultiReader(parts...))
	if err != nil {
		return err
	}
	if _, err := start.WriteTo(out); err != nil {
		return err
	}
	shallow, _ := zlib.NewWriterLevel(chunkWriter{out, "IDAT"}, zlib.NoCompression) // fails only for an unknown level
	if err := copyHighBytes(shallow, deep, header, source); err != nil {
		return err
	}
	if err := shallow.Close(); err != nil {
		return err
	}
	_, err = chunkWriter{out, "IEND"}.Write(nil)
	return err
}

func copyHighBytes(to io.Writer, from io.Reader, header []byte, source Image) error {
	type pass struct{ left, top, across, down int }
	passes := []pass{{0, 0, 1, 1}}
	if header[interlaceAt] == 1 {
		passes = []pass{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}}
	}
	channels := map[byte]int{0: 1, 2: 3, 4: 2, 6: 4}[header[colourTypeAt]]
	for _, p := range passes {
		samples := (source.Width - p.left + p.across - 1) / p.across * channels
		row := make([]byte, 1+2*samples) // after the byte that names its filter
		for y := p.top; y < source.Height && samples > 0; y += p.down {
			if _, err := io.ReadFull(from, row); err != nil {
				return err
			}
			for i := range samples {
				row[1+i] = row[1+2*i]
			}
			if _, err := to.Write(row[:1+samples]); err != nil {
				return err
			}
		}
	}
	return nil
}

// A chunkWriter makes a PNG chunk of each write.
type chunkWriter struct {
	out  io.Writer
	name string
}

func (w chunkWriter) Write(content []byte) (int, error) {
	chunk := append(append(binary.BigEndian.AppendUint32(make([]byte, 0, len(content)+12), uint32(len(content))), w.name...), content...)
	_, err := w.out.Write(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:])))
	return len(content), err
}
