package editor

import (
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules/message"
)

// decoder fills a spec from a tree. The YAML library's own would stop at the first mistake, cut 1.7 to 1,
// and know nothing of variants.
type decoder struct{ problems []Problem }

func (d *decoder) decode(node *tree.Node, into reflect.Value, path []string) {
	switch t := into.Type(); {
	case t == nodeType:
		into.Set(reflect.ValueOf(node))
	case node.Kind == tree.Null:
	case isFixedOrRolled(t) && node.Kind == tree.Map:
		d.decode(node, into.FieldByName("Rolled"), path)
	case isFixedOrRolled(t):
		d.decode(node, into.FieldByName("Fixed"), path)
	case t.Kind() == reflect.Pointer:
		into.Set(reflect.New(t.Elem()))
		d.decode(node, into.Elem(), path)
	case t.Kind() == reflect.Struct || entryValue(t) != nil:
		d.mapping(node, into, path)
	case t.Kind() == reflect.Slice:
		d.list(node, into, path)
	default:
		d.scalar(node, into, path)
	}
}

func (d *decoder) mapping(node *tree.Node, into reflect.Value, path []string) {
	t := into.Type()
	switch {
	case node.Kind != tree.Map:
		d.wrong(node, path, message.New("keys with values, as in {example}", "{name: value}"))
	case t.Kind() == reflect.Struct:
		for _, f := range fieldsOf(t) {
			if child := node.Get(f.key); child != nil {
				d.decode(child, into.FieldByIndex(f.Index), append(slices.Clip(path), f.key))
			}
		}
	default:
		into.Set(reflect.MakeSlice(t, 0, len(node.Children)))
		seen := map[string]bool{}
		for _, child := range node.Children {
			if seen[child.Key] {
				continue
			}
			seen[child.Key] = true
			entry := reflect.New(t.Elem()).Elem()
			entry.Field(0).SetString(child.Key)
			d.decode(child, entry.Field(1), append(slices.Clip(path), child.Key))
			into.Set(reflect.Append(into, entry))
		}
	}
}

// list takes a single value for a list of one.
func (d *decoder) list(node *tree.Node, into reflect.Value, path []string) {
	items := node.Children
	if node.Kind == tree.Map {
		d.wrong(node, path, message.New("a list, as in [first, second]"))
		return
	}
	if node.IsScalar() {
		items = []*tree.Node{node}
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		at := append(slices.Clip(path), strconv.Itoa(i))
		if item.Kind == tree.Null {
			d.wrong(item, at, message.New("filled in"))
		}
		d.decode(item, into.Index(i), at)
	}
}

func (d *decoder) scalar(node *tree.Node, into reflect.Value, path []string) {
	word := strings.TrimSpace(node.String())
	switch into.Kind() {
	case reflect.Int:
		n, err := strconv.ParseInt(word, 10, 32)
		if errors.Is(err, strconv.ErrRange) {
			d.wrong(node, path, message.New("a much smaller number"))
		} else if err != nil {
			d.wrong(node, path, message.New("a whole number"))
		}
		into.SetInt(n)
	case reflect.Float64:
		x, err := strconv.ParseFloat(word, 64)
		if err != nil || x-x != 0 {
			d.wrong(node, path, message.New("a number"))
			return
		}
		into.SetFloat(x)
	case reflect.Bool:
		truth, known := gamefile.Truth(word)
		if !known {
			d.wrong(node, path, message.New("true or false"))
		}
		into.SetBool(truth)
	default:
		if !node.IsScalar() {
			d.wrong(node, path, message.New("text (in quotes, if it has a colon or brackets)"))
		}
		into.SetString(node.String())
	}
}

func (d *decoder) wrong(node *tree.Node, path []string, wanted message.Message) {
	if len(d.problems) > mostListed {
		return
	}
	var found message.Message
	switch node.Kind {
	case tree.Null:
		found = message.New("empty")
	case tree.List:
		found = message.New("a list")
	case tree.Map:
		found = message.New("keys with values")
	case tree.Text, tree.Number, tree.Bool:
		found = message.Quote(node.Value)
	}
	problem := errorAt(node.Pos, "The value of {key} must be {wanted}, not {found}.", message.Quote(node.Key), wanted, found)
	if node.Key == "" {
		problem = errorAt(node.Pos, "This entry must be {wanted}, not {found}.", wanted, found)
	}
	problem.Path = path
	d.problems = append(d.problems, problem)
}
