package editor

import (
	"reflect"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"coil/editor/internal/tree"
	"coil/rules/salamamba"
)

var (
	placeType = reflect.TypeFor[salamamba.PlaceSpec]()
	nodeType  = reflect.TypeFor[*tree.Node]()
)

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
	if t == placeType {
		t = t.Field(1).Type
	}
	if t.Kind() == reflect.Pointer && t != nodeType {
		t = t.Elem()
	}
	switch inner := entryValue(t); {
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
			m.problems = append(m.problems, errorAt(child.Start(), "the key %.40q is written twice; it first stands on line %d", child.Key, line))
			continue
		}
		firstLines[child.Key] = child.Start().Line
		m.mend(child, childType, append(slices.Clip(path), child.Key))
	}
}

func (m *keyMender) unknown(parent, child *tree.Node, fields []field, path []string) {
	const longestKey = 40
	if len(m.problems) > mostListed {
		return
	}
	typed := canonicalKey(child.Key)
	typed = typed[:min(len(typed), longestKey)]
	// Of two keys that are equally near, the one that is still missing is meant.
	farness := func(f field) int {
		n := 2 * levenshtein.ComputeDistance(typed, f.key)
		if len(parent.Children) <= 2*len(fields) && parent.Get(f.key) != nil {
			n++
		}
		return n
	}
	nearest := slices.MinFunc(fields, func(a, b field) int { return farness(a) - farness(b) })
	problem := errorAt(child.Start(), "there is no key %.40q here; did you mean %q?", child.Key, nearest.key)
	problem.Path = append(slices.Clip(path), nearest.key)
	m.problems = append(m.problems, problem)
}
