package tree

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"
)

// jsonReader follows a json.Decoder through its text to give tokens a position.
type jsonReader struct {
	decoder *json.Decoder
	text    string
	offset  int
	pos     Pos
	values  int
}

func parseJSON(text string) (*Node, *Error) {
	reader := jsonReader{decoder: json.NewDecoder(strings.NewReader(text)), text: text, pos: Pos{1, 1}}
	reader.decoder.UseNumber()
	return reader.value(1)
}

func (r *jsonReader) token() (json.Token, Pos, *Error) {
	rest := strings.TrimLeft(r.text[r.decoder.InputOffset():], " \t\n,:")
	for start := len(r.text) - len(rest); r.offset < start; r.offset++ {
		if b := r.text[r.offset]; b == '\n' {
			r.pos = Pos{r.pos.Line + 1, 1}
		} else if utf8.RuneStart(b) {
			r.pos.Column++
		}
	}
	token, err := r.decoder.Token()
	if err != nil {
		return nil, r.pos, errorAt(r.pos, Syntax, "this is not valid JSON: {complaint}", err)
	}
	return token, r.pos, nil
}

func (r *jsonReader) value(depth int) (*Node, *Error) {
	token, pos, err := r.token()
	if err != nil {
		return nil, err
	}
	switch token := token.(type) {
	case string:
		return &Node{Kind: Text, Value: token, Pos: pos}, nil
	case json.Number:
		return &Node{Kind: Number, Value: token.String(), Pos: pos}, nil
	case bool:
		return &Node{Kind: Bool, Value: fmt.Sprint(token), Pos: pos}, nil
	case json.Delim:
		node := &Node{Kind: List, Pos: pos}
		if token == '{' {
			node.Kind = Map
		}
		return node, r.children(node, depth)
	}
	return &Node{Pos: pos}, nil
}

func (r *jsonReader) children(parent *Node, depth int) *Error {
	if depth > MaxDepth {
		return tooDeep(parent.Pos)
	}
	for r.decoder.More() {
		key := &Node{}
		if parent.Kind == Map {
			var err *Error
			if key, err = r.value(depth); err != nil {
				return err
			}
		}
		if r.values++; r.values >= MaxValues {
			return tooMany(r.pos)
		}
		child, err := r.value(depth + 1)
		if err != nil {
			return err
		}
		child.Key, child.KeyPos = key.Value, key.Pos
		parent.Children = append(parent.Children, child)
	}
	_, _, err := r.token()
	return err
}

// JSON writes n on one line, with its keys in order.
func (n *Node) JSON() []byte {
	return written(n, func(n *Node) []byte {
		var out bytes.Buffer
		n.writeJSON(&out)
		return out.Bytes()
	})
}

func (n *Node) writeJSON(out *bytes.Buffer) {
	switch {
	case n.Kind == Null:
		out.WriteString("null")
	case n.Kind == List || n.Kind == Map:
		brackets := n.brackets()
		out.WriteByte(brackets[0])
		for i, child := range n.Children {
			if i > 0 {
				out.WriteByte(',')
			}
			if n.Kind == Map {
				writeJSONString(out, child.Key)
				out.WriteByte(':')
			}
			child.writeJSON(out)
		}
		out.WriteByte(brackets[1])
	case n.isLiteral():
		out.WriteString(n.Value)
	default:
		writeJSONString(out, n.Value)
	}
}

func (n *Node) brackets() string {
	if n.Kind == Map {
		return "{}"
	}
	return "[]"
}

// isLiteral reports a number or truth value that JSON and YAML spell alike.
func (n *Node) isLiteral() bool {
	return (n.Kind == Number || n.Kind == Bool) && json.Valid([]byte(n.Value))
}

func writeJSONString(out *bytes.Buffer, text string) {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // any string can be encoded, and a buffer takes all
	out.Truncate(out.Len() - len("\n"))
}
