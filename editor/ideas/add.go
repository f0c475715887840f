package ideas

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"coil/content/languages"
	"coil/editor"
	"coil/editor/internal/edit"
	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// Options say how to add an idea.
type Options struct {
	// Variant alone gets the idea. Without one, the standard game and all its variants do.
	Variant string
	// Answers are by the names of the idea's questions. One that is left out is the usual one.
	Answers map[string]string
	// Language is that of the new names, unless the scenario has its own. Nil is English.
	Language *message.Language
	// Along names cells of a Salamamba board, as "glade.A3", that the idea's things take before any others.
	Along []string
}

// Add returns a scenario's file with an idea in it. It fails rather than give a file with an error.
func Add(s *editor.Scenario, name string, o Options) ([]byte, error) {
	if own, err := languages.Get(s.Language); err == nil && s.Language != "" {
		o.Language = own
	}
	idea, err := Find(name, o.Language)
	if err != nil {
		return nil, err
	}
	if err := editor.FirstError(editor.Check(s)); err != nil {
		return nil, message.Errorf("an idea needs a scenario without errors, and this has one on {problem}", err)
	}
	if idea.Game != s.Game {
		return nil, message.Errorf("the idea {idea} is for another game than this scenario", idea.Name)
	}
	if o.Variant, err = s.VariantKey(o.Variant); err != nil {
		return nil, err
	}
	answers, err := idea.answered(o.Answers)
	if err != nil {
		return nil, err
	}
	source, err := idea.fit(s, answers, o)
	if err == nil {
		err = editor.FirstError(editor.Check(editor.Read(source)))
	}
	if problem, isProblem := errors.AsType[editor.Problem](err); isProblem {
		return nil, message.Errorf("the idea does not fit this scenario: {problem}", problem.Sentence)
	} else if err != nil {
		return nil, err
	}
	return source, nil
}

// misfit is why a template's function gave up, for the designer to read.
type misfit struct{ error }

func (idea Idea) fit(s *editor.Scenario, answers map[string]any, o Options) ([]byte, error) {
	before := string(s.TidyJSON())
	root, fault := tree.Parse(before, 0)
	if fault != nil {
		return nil, fault
	}
	document := edit.Document{Root: root}
	view := document.View(o.Variant).Clone()
	functions, err := functionsFor(s, o, view)
	if err != nil {
		return nil, err
	}
	maps.Copy(functions, wordFunctions(speakerOf(o.Language)))

	var filled strings.Builder
	text, err := template.New(idea.Name).Funcs(functions).Option("missingkey=error").Parse(withFreshKeys(idea.patch, root))
	if err == nil {
		err = text.Execute(&filled, answers)
	}
	if reason, isMisfit := errors.AsType[misfit](err); isMisfit {
		return nil, reason.error
	} else if err != nil {
		return nil, err
	}
	patch, fault := tree.Parse(filled.String(), 0)
	if fault != nil {
		return nil, fmt.Errorf("the idea %s is faulty: %w", idea.Name, fault)
	}
	lay(patch, view)

	source, err := s.Rewrite(document.WithView(o.Variant, view).JSON())
	if err != nil || o.Variant != edit.Standard {
		return source, err
	}
	carried, err := editor.Read(source).Carry(before)
	if carried.Source != nil {
		source = carried.Source
	}
	return source, err
}

// functionsFor gives an idea's template the places of the scenario's game. Some of them change the view.
func functionsFor(s *editor.Scenario, o Options, view *tree.Node) (template.FuncMap, error) {
	game, err := s.Rules(o.Variant)
	if err != nil {
		return nil, err
	}
	var reached []rules.Game
	if o.Variant == edit.Standard {
		for _, other := range s.Variants() {
			compiled, _ := s.Rules(other) // an error anywhere has shown above
			reached = append(reached, compiled)
		}
	}
	switch game := game.(type) {
	case *salamamba.Game:
		return newBoard(game, alike(game, reached), view, s, o.Along).functions(), nil
	case *serpent.Game:
		return newSpiral(alike(game, reached), s).functions(), nil
	}
	return nil, fmt.Errorf("ideas do not know the game %q", game.Name())
}

// alike is one edition of a scenario and its others, in their game's own type.
func alike[Game rules.Game](first Game, others []rules.Game) []Game {
	all := []Game{first}
	for _, other := range others {
		all = append(all, other.(Game))
	}
	return all
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // strings always encode
	return string(quoted)
}

func wordFunctions(say speaker) template.FuncMap {
	return template.FuncMap{
		"quote": quote,
		"t":     func(english string) string { return quote(say(english)) },
		"noun": func(english string) string {
			var fields []string
			for i, value := range strings.SplitN(say(english), "|", 3) {
				if value != "" {
					fields = append(fields, []string{"name", "plural", "gender"}[i]+": "+quote(value))
				}
			}
			return strings.Join(fields, ", ")
		},
		"spell": spell,
		"times": func(a, b int) int { return a * b },
	}
}

var keyToFreshen = regexp.MustCompile(`@[a-z]+(-[a-z]+)*`)

// withFreshKeys turns each @key of a template into one that nothing in the scenario begins with,
// so that an idea may also number it on.
func withFreshKeys(text string, root *tree.Node) string {
	var used []string
	var collect func(node *tree.Node)
	collect = func(node *tree.Node) {
		for _, child := range node.All() {
			used = append(used, strings.ToLower(child.Key))
			if node.Kind == tree.List {
				used = append(used, strings.ToLower(child.String())) // the options of a choice
			}
			collect(child)
		}
	}
	collect(root)
	return keyToFreshen.ReplaceAllStringFunc(text, func(marked string) string {
		key := marked[1:]
		for n := 2; slices.ContainsFunc(used, func(word string) bool { return strings.HasPrefix(word, key) }); n++ {
			key = marked[1:] + strconv.Itoa(n)
		}
		return key
	})
}

// lay puts a patch over a mapping as a variant's is. A list under "key+" is appended, and "key!" replaces a whole mapping.
func lay(patch, onto *tree.Node) {
	for _, change := range patch.All() {
		marked := change.Key
		change.Key = strings.TrimRight(marked, "+!")
		old := onto.Get(change.Key)
		switch {
		case change.Kind == tree.Null:
			onto.Children = onto.Without(change.Key).Children
		case strings.HasSuffix(marked, "+") && old.IsScalar():
			first := &tree.Node{Kind: old.Kind, Value: old.Value}
			old.Kind, old.Value, old.Children = tree.List, "", append([]*tree.Node{first}, change.Children...)
		case strings.HasSuffix(marked, "+") && old != nil:
			old.Kind, old.Children = tree.List, append(old.Children, change.Children...)
		case change.Kind == tree.Map && !strings.HasSuffix(marked, "!"):
			lay(change, mapping(onto, change.Key))
		default:
			*entry(onto, change.Key) = *change
		}
	}
}

// entry finds a key's value, or adds the key. The story and the pictures stay at a file's end.
func entry(parent *tree.Node, key string) *tree.Node {
	if found := parent.Get(key); found != nil {
		return found
	}
	added, at := &tree.Node{Key: key}, len(parent.Children)
	for at > 0 && slices.Contains([]string{"text", "images"}, parent.Children[at-1].Key) {
		at--
	}
	parent.Children = slices.Insert(parent.Children, at, added)
	return added
}

func mapping(parent *tree.Node, path ...string) *tree.Node {
	for _, key := range path {
		if parent = entry(parent, key); parent.Kind != tree.Map {
			*parent = tree.Node{Kind: tree.Map, Key: key}
		}
	}
	return parent
}
