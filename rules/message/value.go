package message

import "strconv"

// value is one argument, packed as its kind, the length of its body, a colon and the body: "t5:hello".
// A message, noun or list has further values as its body. Being a string makes it immutable, comparable and storable.
type value string

type kind byte

const (
	textKind    kind = 't'
	markupKind  kind = 'r'
	numberKind  kind = 'i'
	messageKind kind = 'm' // the pattern, then the arguments
	nounKind    kind = 'n' // the fields that Noun.Message packs
	listKind    kind = 'l' // the pattern that joins the last item, the one that joins the others, then the items
)

func appendValue(to []byte, k kind, body string) []byte {
	return append(appendHead(to, k, len(body)), body...)
}

func appendHead(to []byte, k kind, size int) []byte {
	switch {
	case size < 10:
		return append(to, byte(k), byte('0'+size), ':')
	case size < 100:
		return append(to, byte(k), byte('0'+size/10), byte('0'+size%10), ':')
	}
	return append(strconv.AppendInt(append(to, byte(k)), int64(size), 10), ':')
}

// packBytes is pack with one allocation.
func packBytes(k kind, body []byte) value {
	var room [24]byte
	return value(string(appendHead(room[:0], k, len(body))) + string(body))
}

func pack(k kind, body string) value {
	return value(string(k) + strconv.Itoa(len(body)) + ":" + body)
}

func text(body string) value { return pack(textKind, body) }

// first splits the first value off a row of them. Anything damaged reads as empty text.
func first(row string) (k kind, body, rest string) {
	colon, size := 1, 0
	for ; colon < len(row) && row[colon]-'0' <= 9 && size <= len(row); colon++ {
		size = 10*size + int(row[colon]-'0')
	}
	if colon < 2 || size > len(row)-colon-1 || row[colon] != ':' {
		return textKind, "", ""
	}
	return kind(row[0]), row[colon+1:][:size], row[colon+1+size:]
}

func (v value) open() (kind, string) {
	k, body, _ := first(string(v))
	return k, body
}

func (v value) body() string {
	_, body := v.open()
	return body
}

func appendValues(values []value, row string) []value {
	for row != "" {
		_, _, rest := first(row)
		values, row = append(values, value(row[:len(row)-len(rest)])), rest
	}
	return values
}
