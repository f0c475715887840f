package site

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"
)

// LargeText is a request's string that may hold a whole file. encoding/json would unquote it into one buffer and then
// copy that, so it is given to the library a part at a time.
type LargeText string

// UnmarshalJSON implements json.Unmarshaler.
func (t *LargeText) UnmarshalJSON(quoted []byte) error {
	if len(quoted) <= SmallBody || quoted[0] != '"' {
		return json.Unmarshal(quoted, (*string)(t))
	}
	var whole strings.Builder
	whole.Grow(len(quoted))
	for rest := quoted[1 : len(quoted)-1]; len(rest) > 0; {
		end := safeCut(rest, SmallBody)
		var part string
		if err := json.Unmarshal(slices.Concat([]byte{'"'}, rest[:end], []byte{'"'}), &part); err != nil {
			return err
		}
		whole.WriteString(part)
		rest = rest[end:]
	}
	*t = LargeText(whole.String())
	return nil
}

// safeCut is the first place from some offset on that lies inside neither a character nor an escape.
func safeCut(text []byte, from int) int {
	const longestEscape = len(`\ud83d\udc0d`)
	for at := from; at < len(text); at++ {
		if utf8.RuneStart(text[at]) && bytes.IndexByte(text[at-longestEscape:at], '\\') < 0 {
			return at
		}
	}
	return len(text)
}
