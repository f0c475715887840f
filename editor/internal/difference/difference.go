// Package difference says in words how two editions of a scenario differ.
package difference

import (
	"cmp"
	"slices"
	"sync"

	"coil/editor/internal/edit"
	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/message"
)

// Comparison is two editions of one game.
type Comparison struct {
	Game          *gamefile.Game
	Before, After gamefile.Edition
	// Compile compiles a view, or returns nil.
	Compile func(view *tree.Node) rules.Game

	notes []edit.Note
}

// OfVariant lists how a variant differs from the standard game. edit's Revert takes back each by its path and cells.
func (c Comparison) OfVariant() []edit.Note {
	c.followSizes(false)
	c.children(nil, c.Before.View, c.After.View)
	return c.notes
}

// OfVersions lists what has changed from one version of an edition to a later one.
func (c Comparison) OfVersions() []edit.Note {
	c.followRenames()
	c.followSizes(true)
	c.children(nil, c.Before.View, c.After.View)
	return c.notes
}

func (c *Comparison) say(path, cells []string, said message.Message) {
	c.notes = append(c.notes, edit.Note{Said: message.Sentence(said), Path: path, Cells: cells})
}

// replaceBefore goes on from a view to which the differences that are said already have been applied.
func (c *Comparison) replaceBefore(view *tree.Node) {
	c.Before = gamefile.Edition{View: view, Compiled: sync.OnceValue(func() rules.Game { return c.Compile(view) })}
}

// followSizes says each resized section once, so that all which moved with its ground is no difference.
func (c *Comparison) followSizes(sayLosses bool) {
	aligned, resized := edit.Align(c.Game, c.Before.View, c.After.View)
	for _, r := range resized {
		c.say([]string{"sections", r.Section, "map"}, nil, message.New("{section, inline} is {width} by {height} cells, not {oldWidth} by {oldHeight}",
			c.section(r.Section), r.To.X, r.To.Y, r.From.X, r.From.Y))
		for _, loss := range r.Losses {
			if sayLosses && loss.Severity == "" {
				c.say(loss.Path, nil, loss.Said)
			}
		}
	}
	if resized != nil {
		c.replaceBefore(aligned)
	}
}

func (c *Comparison) section(key string) message.Noun {
	sections, _ := c.Game.Sort(gamefile.Section)
	return sections.Noun(c.After.View, key)
}

func (c *Comparison) children(path []string, was, now *tree.Node) {
	old, current := was.ByKey(), now.ByKey()
	for _, key := range edit.Keys(now, was) {
		c.value(gamefile.Below(path, key), old[key], current[key])
	}
}

func (c *Comparison) value(path []string, was, now *tree.Node) {
	if sort, _ := c.Game.SortAt(gamefile.Below(path, "")); sort.Ordered != "" && !slices.Equal(sharedKeys(was, now), sharedKeys(now, was)) {
		defer c.say(path, nil, message.New(sort.Ordered))
	}
	if edit.Same(c.Game, c.After.View, path, was, now) {
		return
	}
	was, now = c.Game.OrDefault(c.Before.View, path, was), c.Game.OrDefault(c.After.View, path, now)
	sort, defines := c.Game.SortAt(path)
	if defines && !sort.KeyIsName {
		was, now = c.thing(sort, path, was, now)
	} else if sort, isName := c.Game.SortNamedAt(path); isName {
		was, now = c.nameApart(sort, path, was, now)
	}
	switch form := c.Game.FormOf(path); {
	case edit.Same(c.Game, c.After.View, path, was, now):
	case defines && (was == nil || now == nil):
		c.whole(path, was, now)
	case form == gamefile.Area:
		c.area(path, was, now)
	case form == gamefile.Terrain && edit.ReadGrid(was) != nil && edit.ReadGrid(now) != nil:
		c.terrain(path, edit.ReadGrid(was), edit.ReadGrid(now))
	case form == gamefile.Group && (gamefile.IsMap(was) || was == nil) && (gamefile.IsMap(now) || now == nil),
		form == gamefile.Definition && gamefile.IsMap(was) && gamefile.IsMap(now):
		c.children(path, was, now)
	case form == gamefile.Members && !gamefile.IsMap(was) && !gamefile.IsMap(now):
		c.members(path, was, now)
	default:
		c.whole(path, was, now)
	}
}

func sharedKeys(node, other *tree.Node) []string {
	others := other.ByKey()
	return slices.DeleteFunc(edit.Keys(node), func(key string) bool { return others[key] == nil })
}

// thing says that a thing has another name, and returns its two definitions without their names.
func (c *Comparison) thing(sort gamefile.Sort, path []string, was, now *tree.Node) (*tree.Node, *tree.Node) {
	key := path[1]
	if sort.IsBuiltIn(c.Before.View, key) != sort.IsBuiltIn(c.After.View, key) && (len(was.All()) == 0 || len(now.All()) == 0) {
		return nil, nil // it came or went with a portal, which is said of that
	}
	if !gamefile.IsMap(was) || !gamefile.IsMap(now) {
		return was, now
	}
	if sort.TokenPrefix == "" && sort.NamesApart == "" {
		c.name(sort, key)
	}
	was, now = was.Without("name"), now.Without("name")
	for _, key := range edit.Keys(now, was) {
		// Its own wording is no part of the sentence that Coil makes of it.
		if at := gamefile.Below(path, key); c.Game.FormOf(path) == gamefile.Clauses && c.Game.Key(at).Cosmetic {
			c.value(at, was.Get(key), now.Get(key))
			was, now = was.Without(key), now.Without(key)
		}
	}
	return was, now
}

// nameApart is thing for the entry that only describes one. That of a thing which is new or gone is no news.
func (c *Comparison) nameApart(sort gamefile.Sort, path []string, was, now *tree.Node) (*tree.Node, *tree.Node) {
	if !sort.Defines(c.Before.View, path[2]) || !sort.Defines(c.After.View, path[2]) {
		return nil, nil
	}
	c.name(sort, path[2])
	empty := &tree.Node{Kind: tree.Map}
	return cmp.Or(was, empty).Without("name"), cmp.Or(now, empty).Without("name")
}

func (c *Comparison) name(sort gamefile.Sort, key string) {
	if old, current := sort.Noun(c.Before.View, key), sort.Noun(c.After.View, key); old.Message().String() != current.Message().String() {
		c.say(sort.NamePath(key), nil, renamed(c.Game.Subject(c.Before, sort.Path(key)), current))
	}
}

func renamed(subject message.Message, name any) message.Message {
	return message.New("{subject} is now called “{name}”", subject, name)
}

func (c *Comparison) whole(path []string, was, now *tree.Node) {
	subject, old, current := c.Game.Subject(c.After, path), c.Game.Words(c.Before, path, was), c.Game.Words(c.After, path, now)
	var said message.Message
	switch form := c.Game.FormOf(path); {
	case now == nil:
		said = message.New("{subject} is gone", c.Game.Subject(c.Before, path))
	case was == nil && current.IsZero():
		said = message.New("{subject} is new", subject)
	case was == nil:
		said = message.New("{subject} is new: {value}", subject, current)
	case current.IsZero() || old.IsZero() || current == old:
		said = message.New("{subject} has changed", subject)
	case form == gamefile.Phrases || form == gamefile.Clauses:
		said = message.New("{subject} is now: {value, sentence} It was: {old, sentence}", subject, current, old)
	default:
		said = message.New("{subject} is {value}, not {old}", subject, current, old)
	}
	c.say(path, c.cellsAt(path, cmp.Or(now, was)), said)
}

// cellsAt lists the cells and squares that a value names, or that its key does.
func (c *Comparison) cellsAt(path []string, value *tree.Node) []string {
	alone := &tree.Node{Kind: tree.Map}
	gamefile.Set(alone, path, value)
	return c.Game.Cells(alone)
}
