package editor

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"coil/editor/internal/tree"
	"coil/rules"
)

// Document is a YAML or JSON file of another sort, such as a campaign, read with the same care as a scenario.
type Document struct {
	// Problems are those of its syntax, its keys and the sorts of its values.
	Problems []Problem

	file *Scenario // of which only the root and the lines are known
}

// ReadDocument fills the struct that into points at, by its JSON tags. prose names the keys whose values are typed freely.
func ReadDocument(text string, into any, prose ...string) *Document {
	text = withoutFence(text)
	d := &Document{file: &Scenario{lines: strings.Split(text, "\n"), root: &tree.Node{Kind: tree.Map}}}
	root, warnings, fault := tree.Read(text, len(text), tree.Keys{Prose: prose})
	if fault != nil {
		d.Problems = []Problem{errorAt(fault.Pos, "{clause, sentence}", fault.Message)}
		return d
	}
	for _, warning := range warnings {
		d.Problems = append(d.Problems, problemAt(rules.Warning, warning.Pos, warning.Message))
	}
	var keys keyMender
	var values decoder
	keys.mend(root, reflect.TypeOf(into), nil)
	values.decode(root, reflect.ValueOf(into).Elem(), nil)
	if d.Problems = slices.Concat(d.Problems, keys.problems, values.problems); root.Kind == tree.Map {
		d.file.root = root
	}
	return d
}

// Locate finds the places of more problems, and lists them with some that have theirs, in the file's order.
func (d *Document) Locate(located []Problem, more rules.Problems) []Problem {
	all := append([]Problem{}, located...)
	for _, problem := range more {
		all = append(all, d.file.locate(&edition{root: d.file.root}, problem))
	}
	return listed(all)
}

// Rewrite returns the file for a changed struct. What has stayed keeps its comments.
func (d *Document) Rewrite(changed any) ([]byte, error) {
	document, err := json.Marshal(changed)
	if err != nil {
		return nil, err
	}
	root, err := parseDocument(string(document))
	if err != nil {
		return nil, err
	}
	root.CopyNotes(d.file.root)
	return root.YAML(), nil
}
