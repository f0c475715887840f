package pdf

import (
	"bytes"
	"encoding/binary"
	"slices"

	"golang.org/x/image/font/sfnt"
)

// readFallback reads a font, or the first of a collection.
func readFallback(file []byte) (*sfnt.Font, error) {
	collection, err := sfnt.ParseCollection(tidied(file))
	if err != nil {
		return nil, ErrFont
	}
	first, err := collection.Font(0)
	if err != nil {
		return nil, ErrFont
	}
	return first, nil
}

// tidied lays a font out anew if its tables are out of order or not aligned to four bytes. Other programs
// accept such fonts, WenQuanYi's for one, but package sfnt does not. Any other file comes back as it is.
func tidied(file []byte) []byte {
	const headerSize, recordSize = 12, 16
	number := func(at []byte) int64 { return int64(binary.BigEndian.Uint32(at)) }
	start, size := int64(0), int64(len(file))
	if bytes.HasPrefix(file, []byte("ttcf")) && size >= headerSize+4 {
		start = number(file[headerSize:])
	}
	if start+headerSize > size {
		return file
	}
	end := start + headerSize + recordSize*int64(binary.BigEndian.Uint16(file[start+4:]))
	if end > size {
		return file
	}
	records := slices.Collect(slices.Chunk(file[start+headerSize:end], recordSize))
	tidy, total := slices.IsSortedFunc(records, bytes.Compare), int64(0)
	for _, record := range records {
		offset, length := number(record[8:]), number(record[12:])
		if total += length; offset+length > size || total > size {
			return file
		}
		tidy = tidy && offset%4 == 0
	}
	if tidy {
		return file
	}
	slices.SortFunc(records, bytes.Compare)
	out := make([]byte, end-start, end-start+total+int64(4*len(records)))
	copy(out, file[start:start+headerSize])
	for i, record := range records {
		moved := out[headerSize+recordSize*i:]
		copy(moved, record)
		binary.BigEndian.PutUint32(moved[8:], uint32(len(out)))
		out = append(out, file[number(record[8:]):][:number(record[12:])]...)
		out = append(out, make([]byte, -len(out)&3)...)
	}
	return out
}
