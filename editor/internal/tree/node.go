// Package tree holds a YAML or JSON document as an ordered tree that remembers
// where each value stood and what was commented beside it.
package tree

import (
	"slices"
	"strconv"
)

// Kind is the sort of value that a Node holds.
type Kind uint8

// The kinds are those of JSON.
const (
	Null Kind = iota
	Text
	Number
	Bool
	List
	Map
)

// Pos is a place in the source, counted in characters from 1.
type Pos struct{ Line, Column int }

// Node is one value, with its key if it stands in a map.
type Node struct {
	Kind     Kind
	Key      string
	Value    string // a scalar, as it was written
	Children []*Node
	KeyPos   Pos
	Pos      Pos
	Notes    Notes
}

// Notes is what the author added for human readers.
type Notes struct {
	Above, Beside, Below string // comments, with their # signs
	Gap                  bool   // a blank line comes first
	Block                bool   // the children stand on lines of their own
}

// IsScalar reports whether n is a text, a number or a truth value.
func (n *Node) IsScalar() bool {
	return n != nil && n.Kind != Null && n.Kind != List && n.Kind != Map
}

// Get follows keys and list indexes. It is nil where there is no such value.
func (n *Node) Get(path ...string) *Node {
	for _, step := range path {
		n = n.child(step)
	}
	return n
}

func (n *Node) child(step string) *Node {
	if n != nil && n.Kind == List {
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(n.Children) {
			return n.Children[i]
		}
		return nil
	}
	for _, child := range n.All() {
		if child.Key == step {
			return child
		}
	}
	return nil
}

// All returns the children of n, which may be nil.
func (n *Node) All() []*Node {
	if n == nil {
		return nil
	}
	return n.Children
}

// ByKey indexes a map's children, for callers that look up many.
func (n *Node) ByKey() map[string]*Node {
	index := make(map[string]*Node, len(n.All()))
	for _, child := range n.All() {
		index[child.Key] = child
	}
	return index
}

// String is the scalar in n, or "" for anything else.
func (n *Node) String() string {
	if !n.IsScalar() {
		return ""
	}
	return n.Value
}

// Start is where n's key stands, or n itself if it has none.
func (n *Node) Start() Pos {
	if n.KeyPos.Line > 0 {
		return n.KeyPos
	}
	return n.Pos
}

// Clone copies n and everything in it.
func (n *Node) Clone() *Node {
	clone := *n
	clone.Children = slices.Clone(n.Children)
	for i, child := range clone.Children {
		clone.Children[i] = child.Clone()
	}
	return &clone
}

// Without returns a map that shares n's children, less those with the given keys.
func (n *Node) Without(keys ...string) *Node {
	rest := *n
	rest.Children = slices.DeleteFunc(slices.Clone(n.Children), func(child *Node) bool {
		return slices.Contains(keys, child.Key)
	})
	return &rest
}

// Equal reports whether a and b hold the same values in the same order.
func Equal(a, b *Node) bool {
	if a == b || a == nil || b == nil {
		return a == b
	}
	return a.Kind == b.Kind && a.Value == b.Value &&
		slices.EqualFunc(a.Children, b.Children, func(x, y *Node) bool { return x.Key == y.Key && Equal(x, y) })
}

// CopyNotes gives the values of n the notes that they had in an earlier version.
func (n *Node) CopyNotes(earlier *Node) {
	if earlier == nil {
		return
	}
	n.Notes = earlier.Notes
	// List items are matched by value, so that a comment follows its item.
	identity := func(child *Node) string { return child.Key }
	if n.Kind == List {
		identity = (*Node).String
	}
	twins := map[string][]*Node{}
	for _, child := range earlier.Children {
		twins[identity(child)] = append(twins[identity(child)], child)
	}
	for _, child := range n.Children {
		if waiting := twins[identity(child)]; len(waiting) > 0 {
			child.CopyNotes(waiting[0])
			twins[identity(child)] = waiting[1:]
		}
	}
}

// Size is about how many bytes n takes when it is written tightly.
func (n *Node) Size() int {
	size := len(n.Key) + len(n.Value) + len(", ")
	for _, child := range n.Children {
		size += child.Size()
	}
	return size
}
