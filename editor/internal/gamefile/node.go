package gamefile

import (
	"slices"
	"strings"

	"coil/editor/internal/tree"
)

// Below is a path with one more step.
func Below(path []string, step string) []string { return append(slices.Clip(path), step) }

// Truth reads the words for true and false.
func Truth(word string) (truth, known bool) {
	word = strings.ToLower(strings.TrimSpace(word))
	truth = slices.Contains([]string{"true", "yes", "on"}, word)
	return truth, truth || slices.Contains([]string{"false", "no", "off"}, word)
}

// Items lists the items of a list. As in reading a file, a single value is a list of one.
func Items(list *tree.Node) []*tree.Node {
	if list.IsScalar() {
		return []*tree.Node{list}
	}
	return list.All()
}

// Item is the value at a path that may end in the first item of a list of one.
func Item(root *tree.Node, path []string) *tree.Node {
	if list := root.Get(path[:max(len(path)-1, 0)]...); list.IsScalar() {
		return list
	}
	return root.Get(path...)
}

// IsMap reports whether a value is there, and a map.
func IsMap(node *tree.Node) bool { return node != nil && node.Kind == tree.Map }

// Set puts a copy of a value at a path of keys, and makes the maps on the way. A nil value removes the key.
func Set(root *tree.Node, path []string, value *tree.Node) {
	i := slices.IndexFunc(root.Children, func(child *tree.Node) bool { return child.Key == path[0] })
	switch {
	case value == nil && (i < 0 || len(path) > 1 && !IsMap(root.Children[i])):
		return
	case value == nil && len(path) == 1:
		root.Children = slices.Delete(root.Children, i, i+1)
		return
	case i < 0:
		i, root.Children = len(root.Children), append(root.Children, &tree.Node{Key: path[0]})
	}
	child := root.Children[i]
	if len(path) == 1 {
		child.Kind, child.Value, child.Children = value.Kind, value.Value, value.Clone().Children
		return
	}
	if child.Kind != tree.Map {
		child.Kind, child.Value, child.Children = tree.Map, "", nil
	}
	Set(child, path[1:], value)
}
