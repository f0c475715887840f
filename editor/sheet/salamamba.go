package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coil/editor/draw"
	"coil/editor/internal/prose"
	"coil/editor/internal/ruletext"
	"coil/rules/salamamba"
)

// A chapter tells of a Salamamba scenario.
type chapter struct{ *salamamba.Game }

func (c chapter) part(name string) (string, []prose.Block) {
	switch name {
	case "goal":
		return "How to win", c.goal()
	case "setup":
		board := prose.Figure{Picture: draw.Board(c.Start(1), draw.Options{}), Legend: c.legend(), Wide: true}
		return "Setting up", []prose.Block{board, steps(c.setUp())}
	case "components":
		return "What you need", c.components()
	case "tokens":
		return "The tokens", c.tokens()
	case "track":
		return "The witch’s track", c.track()
	case "dice":
		return "The dice", c.dice()
	case "house-rules":
		return "House rules", c.houseRules()
	case "items":
		return "Magic items", c.items()
	}
	return "", nil
}

func (c chapter) goal() []prose.Block {
	conditions := each(c.Goal, func(condition salamamba.Condition) string { return sentence(c.ConditionClause(condition)) })
	lose := paragraph("You lose if the witch reaches space %d first.", c.Track.Last)
	if len(conditions) == 1 {
		return []prose.Block{paragraph("You all win together as soon as %s.", c.ConditionClause(c.Goal[0])), lose}
	}
	return []prose.Block{paragraph("You all win together as soon as all of this is true:"), bullets(conditions), lose}
}

func (c chapter) components() []prose.Block {
	needs := []string{count(len(c.Sections), "board section") + " and the witch’s track", "the witch, the magic die and the snake die"}
	tokens := count(c.count("token", ""), "token")
	if doors := c.doors(); doors > 0 {
		tokens += " and " + count(doors, "door")
	}
	needs = append(needs, tokens)
	if len(c.Tunnels) > 0 {
		needs = append(needs, count(len(c.Tunnels), "tunnel tile")+", of length "+numbers(c.Tunnels, "and"))
	}
	needs = append(needs, "the snake’s head and tail, and these pieces:")
	pieces := each(c.Pieces, func(piece salamamba.Piece) prose.Card {
		card := prose.Card{Picture: draw.Piece(piece.Shape, piece.Dust), Text: fmt.Sprintf("%d × %s", piece.Count, piece.Shape)}
		if piece.Dust {
			card.Text += " dust"
		}
		return card
	})
	return []prose.Block{bullets(needs), prose.Gallery{Cards: pieces, Cell: 5}}
}

func (c chapter) doors() (n int) {
	for cell := range c.Cells() {
		if c.Terrain(salamamba.Cell(cell)) == salamamba.Door {
			n++
		}
	}
	return n
}

func (c chapter) tokens() []prose.Block {
	var list prose.List
	for i, section := range c.Sections {
		if len(section.Bag) == 0 {
			continue
		}
		cards := each(section.Bag, func(lot salamamba.Lot) prose.Card {
			card := prose.Card{Picture: draw.Token(c.Kinds[lot.Kind]), Text: c.Kinds[lot.Kind].Name}
			if lot.Count > 1 {
				card.Text = c.Some(lot.Kind, lot.Count)
			}
			return card
		})
		cells := salamamba.CellName(section.X, section.Y) + " to " + salamamba.CellName(section.X+section.Width-1, section.Y+section.Height-1)
		list.Items = append(list.Items, item(draw.Back(c.Game, i), named(capital(section.Name), "("+cells+")"), prose.Gallery{Cards: cards, Cell: 9}))
	}
	var hats []string
	for _, kind := range c.KindsInPlay() {
		if token := c.Kinds[kind]; token.Class == salamamba.AnimalClass {
			hats = append(hats, fmt.Sprintf("%d for the %s", token.Hats, token.Name))
		}
	}
	if hats == nil {
		return listed(list)
	}
	return append(listed(list), paragraph("A nasty animal that you find moves the witch one space for each hat: %s.", join(hats, "and")))
}

func (c chapter) track() []prose.Block {
	const columnFull = 120
	figure := prose.Figure{Picture: draw.Track(c.Start(1), 12, draw.Options{Blank: true})}
	if c.Track.Last > columnFull {
		figure = prose.Figure{Picture: draw.Track(c.Start(1), 0, draw.Options{Blank: true}), Wide: true}
	}
	blocks := []prose.Block{figure, paragraph("%s", c.starsSentence())}
	if c.mushroomsSentence() != "" {
		blocks = append(blocks, paragraph("%s For each one that he steps on, turn over a face-down token of that section for him.", c.mushroomsSentence()))
	}
	return blocks
}

func (c chapter) dice() []prose.Block {
	faces := func(names []string) prose.Block {
		return prose.Gallery{Cards: each(names, func(name string) prose.Card { return prose.Card{Picture: draw.Die(name)} }), Cell: 9}
	}
	var meanings []string
	if slices.Max(c.MagicDie) > 0 {
		meanings = append(meanings, "Each hat moves the witch one space.")
	}
	if slices.Contains(c.MagicDie, salamamba.Eye) {
		meanings = append(meanings, "The eye lets you peek at a token.")
	}
	if slices.Contains(c.MagicDie, salamamba.Arc) {
		meanings = append(meanings, "The arc lets you turn one face up.")
	}
	return []prose.Block{
		named("The magic die", "acts first. "+strings.Join(meanings, " ")), faces(each(c.MagicDie, salamamba.Face.String)),
		named("The snake die", "shows the most moves you may make: grow, shrink or reverse."), faces(each(c.SnakeDie, strconv.Itoa)),
	}
}

func (c chapter) houseRules() []prose.Block {
	var list prose.List
	for _, portal := range c.Portals {
		if len(portal.Entrances) > 0 {
			list.Items = append(list.Items, item(nil, named(capital(c.Kinds[portal.Kind].Name)+".", c.portalSentence(portal))))
		}
	}
	for _, rule := range c.Rules {
		list.Items = append(list.Items, item(nil, named(title(rule.Name)+".", c.RuleSentence(rule))))
	}
	return listed(list)
}

// items has those of the standard game. A variant that brings in another says what it does.
func (c chapter) items() []prose.Block {
	var list prose.List
	for _, kind := range c.KindsInPlay() {
		if token := c.Kinds[kind]; token.Class == salamamba.ItemClass {
			list.Items = append(list.Items, item(draw.Token(token), named(capital(token.Name)+".", c.itemSentence(kind))))
		}
	}
	if len(list.Items) == 0 {
		return nil
	}
	return []prose.Block{paragraph("Each works once. One with a star can send the witch back one space instead."), list}
}

func (c chapter) names() ruletext.Names {
	return ruletext.Names{
		Game: c.Name(), Stars: c.Levels(),
		Tokens:   each(c.Kinds, func(kind salamamba.TokenKind) string { return kind.Key }),
		Sections: each(c.Sections, func(section salamamba.Section) string { return section.Key }),
	}
}

func (c chapter) value(p ruletext.Placeholder) string {
	n := 0
	switch p.Name {
	case "turn-limit":
		n = c.TurnLimit
	case "track-length":
		n = c.Track.Last
	case "star":
		level, _ := strconv.Atoi(p.Words[0]) // resolved already
		n = c.Track.Stars[level-1]
	case "pieces":
		for _, piece := range c.Pieces {
			if !piece.Dust {
				n += piece.Count
			}
		}
	case "count":
		section := ""
		if len(p.Words) > 1 {
			section = p.Words[2]
		}
		n = c.count(p.Words[0], section)
	}
	return strconv.Itoa(n)
}

var classes = map[string]salamamba.Class{"animal": salamamba.AnimalClass, "item": salamamba.ItemClass, "portal": salamamba.PortalClass}

// count counts the tokens of a kind or class that are set up in one section, or with "" in all.
func (c chapter) count(what, sectionKey string) (n int) {
	add := func(kind salamamba.Kind, section, count int) {
		class, isClass := classes[what]
		matches := what == "token" || what == c.Kinds[kind].Key || isClass && class == c.Kinds[kind].Class
		if matches && (sectionKey == "" || sectionKey == c.Sections[section].Key) {
			n += count
		}
	}
	for i, section := range c.Sections {
		for _, lot := range section.Bag {
			add(lot.Kind, i, lot.Count)
		}
	}
	for _, space := range c.Spaces {
		if space.Placed != salamamba.NoKind {
			add(space.Placed, space.Section, 1)
		}
	}
	return n
}

var iconSymbols = map[string]string{
	"witch": "figure-witch", "star": "sign-star", "head": "snake-head", "tail": "snake-tail", "tree": "tree-oak", "furniture": "furniture-chest",
	"water": "scene-water", "stone": "scene-stone", "wall": "scene-wall", "door": "scene-door",
}

func (c chapter) icon(name string) *draw.Picture {
	if kind, found := c.KindOf(name); found {
		return draw.Token(c.Kinds[kind])
	}
	if symbol, found := iconSymbols[name]; found {
		return draw.Icon(symbol)
	}
	if name == "log" || name == "ladder" || name == "tunnel" {
		return draw.Passage(name, 1)
	}
	return draw.Die(name)
}
