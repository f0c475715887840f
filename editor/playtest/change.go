package playtest

import (
	"encoding/json"
	"slices"
	"strings"

	"coil/editor"
	"coil/editor/internal/tree"
	"coil/rules/message"
)

// Change is a new value for one key of a scenario file.
type Change struct {
	// Path leads to it, as in ["dice", "snake"] or ["goal", "0"].
	Path []string `json:"path" nullable:"false"`
	// Value is YAML, as in "[1, 2, 3]".
	Value string `json:"value"`
}

func changeOf(value any, path ...string) Change {
	written, _ := json.Marshal(value) // it is text, a number or a list of those
	return Change{path, string(written)}
}

// WithChanges returns a scenario with other values, such as Tune proposed. The new scenario may have errors.
func WithChanges(scenario *editor.Scenario, changes []Change) (*editor.Scenario, error) {
	if len(changes) == 0 {
		return scenario, nil
	}
	root := treeOf(scenario)
	for _, change := range changes {
		if !change.apply(root) {
			return nil, message.Errorf("{key} cannot be set to {value}", message.Quote(strings.Join(change.Path, "/")), message.Quote(change.Value))
		}
	}
	source, err := scenario.Rewrite(root.YAML())
	if err != nil {
		return nil, err
	}
	return editor.Read(source), nil
}

func (c Change) apply(root *tree.Node) bool {
	const deepest = 8
	holder, fault := tree.Parse("value: "+c.Value, 0)
	if fault != nil || root == nil || len(c.Path) == 0 || len(c.Path) > deepest {
		return false
	}
	at := root
	for _, key := range c.Path {
		if at.Get(key) == nil {
			if at.Kind != tree.Map {
				return false
			}
			at.Children = append(at.Children, &tree.Node{Kind: tree.Map, Key: key})
		}
		at = at.Get(key)
	}
	value := holder.Get("value")
	at.Kind, at.Value, at.Children = value.Kind, value.Value, value.Children
	return true
}

func treeOf(scenario *editor.Scenario) *tree.Node {
	root, _ := tree.Parse(string(scenario.YAML()), 0) // the scenario wrote it, and wrote no alias
	return root
}

// lighten leaves out the story and, if the rules can do without them, the pictures, which are slow to read again.
func lighten(scenario *editor.Scenario) *editor.Scenario {
	if light := editor.Read(treeOf(scenario).Without("text", "images").YAML()); light.Err() == nil {
		return light
	}
	return scenario
}

// draft is a scenario on its way through the tuner.
type draft struct {
	scenario *editor.Scenario
	changes  []Change
	// told has a sentence for each step.
	told []message.Message
}

// with is false if the scenario or a variant would have an error.
func (d draft) with(told message.Message, changes ...Change) (draft, bool) {
	changed, err := WithChanges(d.scenario, changes)
	if err != nil || changed.Err() != nil {
		return d, false
	}
	return draft{changed, slices.Concat(d.changes, changes), append(slices.Clone(d.told), told)}, true
}
