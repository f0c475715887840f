package gamefile

import (
	"image"
	"iter"
	"slices"
	"strconv"
	"strings"

	"coil/editor/internal/tree"
	"coil/rules/salamamba"
	"coil/rules/words"
)

// imageThing is what a photo names. The rules know nothing of pictures.
const imageThing words.Thing = "image"

// Site is a place in a file where a phrase stands.
type Site struct {
	Path []string
	Node *tree.Node
	// InKey is true if the phrase is the node's key, not its value.
	InKey bool
	Role  words.Role
	Bond  words.Bond
}

// Text is the phrase as it is written.
func (s Site) Text() string {
	if s.InKey {
		return s.Node.Key
	}
	return s.Node.Value
}

func (s Site) write(text string) {
	switch {
	case s.InKey:
		s.Node.Key = text
	case text != s.Node.Value:
		s.Node.Kind, s.Node.Value = tree.Text, text
	}
}

// Sites yields the places of a view or a patch where the game's vocabulary says that phrases stand.
func (g *Game) Sites(view *tree.Node) iter.Seq[Site] {
	return func(yield func(Site) bool) {
		wanted := true
		for _, m := range g.Vocabulary.Mentions {
			found := func(path []string, node *tree.Node) {
				wanted = wanted && yield(Site{path, node, m.OnKey, m.Role, m.Bond})
			}
			Visit(view, m.Path, func(path []string, node *tree.Node) {
				if m.OnKey {
					found(path, node)
				} else {
					visitScalars(node, path, found)
				}
			})
		}
	}
}

// Mention is a thing's key within a phrase, perhaps with some of its cells.
type Mention struct {
	Site
	// Entry is what goes if the mention rests on something that is deleted or cut off. It stands at Path.
	Entry *tree.Node
	To    words.Thing
	Key   string
	// Area is the cell, or the corners of the rectangle, that the mention names within a section. Max is one of its cells.
	Area *image.Rectangle
	// CutOff is true for a cell that its section has lost.
	CutOff bool
	// Known is true if the thing is there.
	Known bool

	keySpan, cellSpan words.Span
}

// Names reports whether the mention is of this thing.
func (m Mention) Names(sort Sort, key string) bool {
	return m.Key == key && m.To == sort.NamedBy && m.To != ""
}

// Mentions lists what a view names.
func (g *Game) Mentions(view *tree.Node) []Mention { return g.Scope(view).Mentions(view) }

// Mentions lists what a view or a patch names, apart from the definitions under a sort's Home.
// Within a phrase, they run from left to right.
func (s Scope) Mentions(view *tree.Node) (all []Mention) {
	for site := range s.game.Sites(view) {
		all = append(all, s.mentionsAt(site)...)
	}
	for _, key := range s.game.Keys {
		if key.NamesImage || key.MayNameImage {
			Visit(view, key.Path, func(path []string, node *tree.Node) {
				site := Site{Path: path, Node: node, Bond: words.RestsOn}
				if key.NamesImage {
					site.Path = path[:len(path)-1] // a photo is nothing without its image
				}
				all = append(all, Mention{Site: site, Entry: view.Get(site.Path...), To: imageThing, Key: node.String(), keySpan: words.Span{End: len(node.String())}})
			})
		}
	}
	return all
}

func (s Scope) mentionsAt(site Site) (all []Mention) {
	if _, atHome := s.game.SortAt(site.Path); site.Bond == words.Defines && site.InKey && atHome {
		return nil
	}
	phrase := s.game.Vocabulary.Parse(site.Role, site.Text())
	if phrase == nil {
		return nil
	}
	for _, ref := range phrase.References() {
		if ref.To != words.Cell {
			thing, _, known := s.resolve(ref)
			all = append(all, Mention{Site: site, Entry: site.Node, To: thing, Key: ref.Name, Known: known, keySpan: ref.Span})
		} else if ref.Section != "" {
			section := &all[len(all)-1]
			if section.cellSpan.End == 0 {
				section.cellSpan = ref.Span
			}
			section.cellSpan.End = ref.End // of a rectangle's second corner
			section.Area, section.CutOff = parseArea(section.cellSpan.In(site.Text())), ref.Name == words.CutOff
		}
	}
	return all
}

func parseArea(name string) *image.Rectangle {
	first, last, isRectangle := strings.Cut(name, ":")
	if !isRectangle {
		last = first
	}
	x0, y0, firstOK := salamamba.ParseCell(strings.TrimSpace(first))
	x1, y1, lastOK := salamamba.ParseCell(strings.TrimSpace(last))
	if !firstOK || !lastOK {
		return nil
	}
	return new(image.Rect(x0, y0, x1, y1))
}

// Dangling finds, among some of a view's values, those that name a cell which is cut off, or a thing which is not there.
func (g *Game) Dangling(view *tree.Node, among map[*tree.Node]bool) map[*tree.Node]bool {
	scope, dangling := g.Scope(view), map[*tree.Node]bool{}
	dangles := func(m Mention) bool {
		return m.CutOff || !m.Known && slices.ContainsFunc(g.Sorts, func(s Sort) bool { return m.Names(s, m.Key) })
	}
	for site := range g.Sites(view) {
		if among[site.Node] && slices.ContainsFunc(scope.mentionsAt(site), dangles) {
			dangling[site.Node] = true
		}
	}
	return dangling
}

// Cells lists the cells that a view or a part of one names, each with its section, and its squares.
func (g *Game) Cells(view *tree.Node) (cells []string) {
	for _, m := range g.Mentions(view) {
		switch {
		case m.Area != nil:
			cells = append(cells, m.Key+"."+salamamba.CellName(m.Area.Min.X, m.Area.Min.Y))
		case m.To == words.LocalCell:
			cells = append(cells, m.Path[1]+"."+m.Key)
		case m.To == words.Square:
			cells = append(cells, m.Key)
		}
	}
	return cells
}

// Change is new text for a part of a phrase.
type Change struct {
	site Site
	span words.Span
	text string
}

// WithKey makes the mention name another key.
func (m Mention) WithKey(key string) Change { return Change{m.Site, m.keySpan, key} }

// WithCells makes the mention name other cells of its section.
func (m Mention) WithCells(cells string) Change { return Change{m.Site, m.cellSpan, cells} }

// Rewrite makes changes in place. They must be in the order of their mentions.
func Rewrite(changes []Change) {
	for _, c := range slices.Backward(changes) {
		text := c.site.Text()
		c.site.write(text[:c.span.Start] + c.text + text[c.span.End:])
	}
}

// Visit finds the values whose paths match a pattern of keys.
func Visit(root *tree.Node, pattern string, do func(path []string, node *tree.Node)) {
	visit(root, strings.Split(pattern, "/"), nil, do)
}

func visit(node *tree.Node, pattern, path []string, do func([]string, *tree.Node)) {
	if len(pattern) == 0 {
		do(path, node)
		return
	}
	for i, child := range node.All() {
		if step := stepTo(node, i); stepMatches(pattern[0], step) {
			visit(child, pattern[1:], Below(path, step), do)
		}
	}
}

func visitScalars(node *tree.Node, path []string, do func([]string, *tree.Node)) {
	if node.IsScalar() {
		do(path, node)
	}
	for i, child := range node.Children {
		visitScalars(child, Below(path, stepTo(node, i)), do)
	}
}

func stepTo(parent *tree.Node, child int) string {
	if parent.Kind == tree.List {
		return strconv.Itoa(child)
	}
	return parent.Children[child].Key
}
