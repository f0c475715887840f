package tilemap

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/klauspost/compress/zstd"

	"coil/rules/message"
)

// block is a rectangle of tiles: a whole layer, or a chunk of an infinite map.
type block struct {
	X           int             `json:"x"           xml:"x,attr"`
	Y           int             `json:"y"           xml:"y,attr"`
	Width       int             `json:"width"       xml:"width,attr"`
	Height      int             `json:"height"      xml:"height,attr"`
	Encoding    string          `json:"encoding"    xml:"encoding,attr"`
	Compression string          `json:"compression" xml:"compression,attr"`
	Chunks      []block         `json:"chunks"      xml:"chunk"`
	JSON        json.RawMessage `json:"data"        xml:"-"`
	Text        string          `json:"-"           xml:",chardata"`
	Tiles       []struct {
		ID uint32 `xml:"gid,attr"`
	} `json:"-" xml:"tile"`
}

// ids reads the block's global tile IDs, taking what it unpacks from room.
func (b *block) ids(room *int) (ids []uint32, err error) {
	text := b.Text
	if b.JSON != nil && json.Unmarshal(b.JSON, &text) != nil {
		text = strings.Trim(string(b.JSON), "[]")
	}
	switch encoding := fold(b.Encoding); {
	case encoding == "base64":
		ids, err = unpack(text, fold(b.Compression), room)
	case encoding != "" && encoding != "csv":
		err = message.Errorf("the encoding {encoding} is not one of Tiled's, which are csv and base64", message.Quote(encoding))
	case len(b.Tiles) > 0:
		for _, tile := range b.Tiles {
			ids = append(ids, tile.ID)
		}
	default:
		ids, err = numbers(text)
	}
	if err == nil && (b.Width < 1 || len(ids)%b.Width != 0 || len(ids)/b.Width != b.Height) {
		err = message.Errorf("it has {count} tiles, which does not fill {width} by {height} cells", len(ids), b.Width, b.Height)
	}
	return ids, err
}

func numbers(text string) (ids []uint32, err error) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		id, err := strconv.ParseUint(word, 10, 32)
		if err != nil {
			return nil, message.Errorf("tile {number} is {word}, which is not a tile's number", len(ids)+1, message.Quote(word))
		}
		ids = append(ids, uint32(id))
	}
	return ids, nil
}

func unpack(text, compression string, room *int) ([]uint32, error) {
	packed, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), ""))
	if err != nil {
		return nil, message.Errorf("its tiles are damaged: {cause}", err)
	}
	reader, err := decompressor(compression, bytes.NewReader(packed))
	if err != nil {
		return nil, message.Errorf("its tiles cannot be unpacked: {cause}", err)
	}
	defer func() { _ = reader.Close() }()
	data, err := io.ReadAll(io.LimitReader(reader, int64(*room)+1))
	switch *room -= len(data); {
	case *room < 0 || errors.Is(err, zstd.ErrDecoderSizeExceeded) || errors.Is(err, zstd.ErrWindowSizeExceeded):
		return nil, errUnpacked
	case err != nil:
		return nil, message.Errorf("its tiles cannot be unpacked: {cause}", err)
	}
	ids := make([]uint32, len(data)/4)
	for i := range ids {
		ids[i] = binary.LittleEndian.Uint32(data[4*i:])
	}
	return ids, nil
}

func decompressor(compression string, packed io.Reader) (io.ReadCloser, error) {
	switch compression {
	case "":
		return io.NopCloser(packed), nil
	case "zlib":
		return zlib.NewReader(packed)
	case "gzip":
		return gzip.NewReader(packed)
	case "zstd":
		decoder, err := zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(maxUnpacked))
		if err != nil {
			return nil, err
		}
		return decoder.IOReadCloser(), nil
	}
	return nil, message.Errorf("the compression {compression} is not one of Tiled's, which are zlib, gzip and zstd", message.Quote(compression))
}
