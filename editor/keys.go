package editor

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"coil/editor/internal/tree"
	"coil/rules/message"
)

var nodeType = reflect.TypeFor[*tree.Node]()

// isFixedOrRolled reports a value that a file gives either once, or in a map for each face of a die.
func isFixedOrRolled(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t.NumField() == 2 && t.Field(0).Name == "Fixed" && t.Field(1).Name == "Rolled"
}

// entryValue is T for a rules.Map[T], and nil for any other type.
func entryValue(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Slice && strings.HasPrefix(t.Name(), "Map[") {
		return t.Elem().Field(1).Type
	}
	return nil
}

type field struct {
	key string
	reflect.StructField
}

// fieldsOf lists a spec's fields by their keys in a file.
func fieldsOf(t reflect.Type) (fields []field) {
	for _, f := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(f.Tag.Get("json"), ","); key != "" {
			fields = append(fields, field{key, f})
		}
	}
	return fields
}

var keySeparators = strings.NewReplacer("-", "_", " ", "_")

// canonicalKey reads "Turn limit" as "turn_limit".
func canonicalKey(key string) string {
	return keySeparators.Replace(strings.ToLower(strings.TrimSpace(key)))
}

// keyMender gives known keys their proper spelling, so that variants merge, and reports unknown and repeated ones.
type keyMender struct{ problems []Problem }

func (m *keyMender) mend(node *tree.Node, t reflect.Type, path []string) {
	if isFixedOrRolled(t) {
		t = t.Field(1).Type
	}
	if t.Kind() == reflect.Pointer && t != nodeType {
		t = t.Elem()
	}
	switch inner := entryValue(t); {
	case node.Kind == tree.List && t.Kind() == reflect.Slice && inner == nil:
		for i, item := range node.Children {
			m.mend(item, t.Elem(), append(slices.Clip(path), strconv.Itoa(i)))
		}
	case node.Kind != tree.Map:
	case inner != nil:
		m.mendChildren(node, path, func(*tree.Node) reflect.Type { return inner })
	case t.Kind() == reflect.Struct:
		m.mendFields(node, fieldsOf(t), path)
	}
}

func (m *keyMender) mendFields(node *tree.Node, fields []field, path []string) {
	m.mendChildren(node, path, func(child *tree.Node) reflect.Type {
		i := slices.IndexFunc(fields, func(f field) bool { return f.key == canonicalKey(child.Key) })
		if i < 0 {
			m.unknown(node, child, fields, path)
			return nil
		}
		child.Key = fields[i].key
		return fields[i].Type
	})
}

// mendChildren skips a child for which typeOf is nil.
func (m *keyMender) mendChildren(node *tree.Node, path []string, typeOf func(child *tree.Node) reflect.Type) {
	firstLines := map[string]int{}
	for _, child := range node.Children {
		childType := typeOf(child)
		if childType == nil {
			continue
		}
		if line, repeated := firstLines[child.Key]; repeated {
			if len(m.problems) <= mostListed {
				m.problems = append(m.problems, errorAt(child.Start(), "The key {key} is written twice; it first stands on line {line}.", message.Quote(child.Key), line))
			}
			continue
		}
		firstLines[child.Key] = child.Start().Line
		m.mend(child, childType, append(slices.Clip(path), child.Key))
	}
}

func (m *keyMender) unknown(parent, child *tree.Node, fields []field, path []string) {
	if len(m.problems) > mostListed {
		return
	}
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	// Of two keys that are equally near, the one that is still missing is meant.
	meant := nearest(canonicalKey(child.Key), keys, func(key string) bool { return len(parent.Children) <= 2*len(fields) && parent.Get(key) != nil })
	problem := errorAt(child.Start(), "There is no key {key} here; did you mean {nearest}?", message.Quote(child.Key), message.Quote(meant))
	problem.Path = append(slices.Clip(path), meant)
	m.problems = append(m.problems, problem)
}

// nearest is the choice that a word is most likely a slip for. An unlikely one loses a tie.
func nearest(typed string, choices []string, unlikely func(choice string) bool) string {
	const longest = 40
	distance := func(choice string) int {
		n := 2 * levenshtein.ComputeDistance(typed[:min(len(typed), longest)], choice[:min(len(choice), longest)])
		if unlikely(choice) {
			n++
		}
		return n
	}
	return slices.MinFunc(choices, func(a, b string) int { return distance(a) - distance(b) })
}
