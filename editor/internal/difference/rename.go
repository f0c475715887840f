package difference

import (
	"slices"
	"strconv"
	"strings"

	"coil/editor/internal/edit"
	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules/message"
)

// Rename is a thing that has another key.
type Rename struct{ From, To string }

// mostCandidates bounds the pairs that are tried. Nobody renames more between two versions.
const mostCandidates = 64

// Renames finds the things of a sort that have changed their key. No file says so: a thing that is gone and one
// that is new are the same if they agree in most of what they are and where they are named.
func Renames(g *gamefile.Game, sort gamefile.Sort, before, after *tree.Node) (renames []Rename) {
	gone, added := onlyIn(sort, before, after), onlyIn(sort, after, before)
	if len(gone) == 0 || len(added) == 0 {
		return nil
	}
	old, current := traitsOf(g, sort, before, gone), traitsOf(g, sort, after, added)
	for _, from := range gone {
		best, most := "", 0
		for _, to := range added {
			shared := 0
			for trait := range old[from] {
				if current[to][trait] {
					shared++
				}
			}
			if 2*shared > max(len(old[from]), len(current[to])) && shared > most {
				best, most = to, shared
			}
		}
		if most > 0 {
			renames, added = append(renames, Rename{from, best}), slices.DeleteFunc(added, func(key string) bool { return key == best })
		}
	}
	return renames
}

func onlyIn(sort gamefile.Sort, view, other *tree.Node) []string {
	others := map[string]bool{}
	for _, key := range sort.Keys(other) {
		others[key] = true
	}
	keys := slices.DeleteFunc(sort.Keys(view), func(key string) bool {
		seen := others[key]
		others[key] = true
		return seen || sort.IsBuiltIn(view, key)
	})
	return keys[:min(len(keys), mostCandidates)]
}

// traitsOf describes each of some things without its key or name: its rank, its values, and the places that name it.
func traitsOf(g *gamefile.Game, sort gamefile.Sort, view *tree.Node, keys []string) map[string]map[string]bool {
	all, ranks := map[string]map[string]bool{}, sort.Keys(view)
	for _, key := range keys {
		traits := map[string]bool{"rank " + strconv.Itoa(slices.Index(ranks, key)): true}
		if definition := view.Get(sort.Home, key); definition != nil {
			addValues(traits, "", definition.Without("name"))
		}
		all[key] = traits
	}
	tokens, _ := g.Sort(gamefile.Token)
	for _, m := range g.Mentions(view) {
		key, isOurs := m.Key, m.Names(sort, m.Key)
		if sort.TokenPrefix != "" && m.Names(tokens, m.Key) {
			key, isOurs = strings.CutPrefix(key, sort.TokenPrefix)
		}
		if traits := all[key]; isOurs && traits != nil && !slices.Equal(m.Path, sort.Entry(key)) {
			traits[strings.ReplaceAll(strings.Join(m.Path, "/")+" "+m.Node.String(), key, "")] = true
		}
	}
	return all
}

func addValues(traits map[string]bool, at string, node *tree.Node) {
	for row, line := range strings.Fields(strings.ReplaceAll(node.String(), " ", "")) {
		traits[at+" "+strconv.Itoa(row)+" "+line] = true
	}
	for _, child := range node.Children {
		addValues(traits, at+"/"+child.Key, child)
	}
}

// followRenames says each rename once, so that the places which name the thing are no difference.
func (c *Comparison) followRenames() {
	for _, sort := range c.Game.Sorts {
		renames := Renames(c.Game, sort, c.Before.View, c.After.View)
		if renames == nil {
			continue
		}
		view := c.Before.View.Clone()
		for _, r := range renames {
			subject, name := c.Game.Subject(c.Before, sort.Path(r.From)), sort.Noun(c.After.View, r.To)
			said := renamed(subject, name)
			if name.Message().String() == sort.Noun(c.Before.View, r.From).Message().String() {
				said = message.New("{subject} has the key {key} in the file, not {old}", subject, message.Quote(r.To), message.Quote(r.From))
			}
			c.say(sort.Path(r.To), nil, said)
			edit.Document{Game: c.Game, Root: view}.Rekey(sort, r.From, r.To, view)
			if !sort.KeyIsName {
				gamefile.Set(view, sort.NamePath(r.To), c.After.View.Get(sort.NamePath(r.To)...))
			}
		}
		c.replaceBefore(view)
	}
}
