package difference

import (
	"slices"

	"coil/editor/internal/edit"
	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules/message"
)

// members compares two lists whose items stand for themselves.
func (c *Comparison) members(path []string, was, now *tree.Node) {
	gained, lost := missingFrom(was, now), missingFrom(now, was)
	gainedWords, lostWords := c.items(c.After, path, gained), c.items(c.Before, path, lost)
	subject, cells := c.Game.Subject(c.After, path), c.cellsAt(path, &tree.Node{Kind: tree.List, Children: slices.Concat(gained, lost)})
	switch {
	case gained != nil && lost != nil:
		c.say(path, cells, message.New("{subjects} gain {gained} and lose {lost}", subject, gainedWords, lostWords))
	case gained != nil:
		c.say(path, cells, message.New("{subjects} gain {gained}", subject, gainedWords))
	case lost != nil:
		c.say(path, cells, message.New("{subjects} lose {lost}", subject, lostWords))
	default:
		c.say(path, nil, message.New("{subjects} are in another order", subject))
	}
}

// area says which cells an area has gained and lost, however its rectangles are cut.
func (c *Comparison) area(path []string, was, now *tree.Node) {
	was, now = edit.AreaCells(was), edit.AreaCells(now)
	gained, lost := missingFrom(was, now), missingFrom(now, was)
	var cells []string
	for _, cell := range slices.Concat(gained, lost) {
		cells = append(cells, cell.Value)
	}
	subject, gainedWords, lostWords := c.Game.Subject(c.After, path),
		c.items(c.After, path, edit.Rectangles(gained).Children), c.items(c.Before, path, edit.Rectangles(lost).Children)
	switch {
	case gained != nil && lost != nil:
		c.say(path, cells, message.New("{subject} gains {gained} and loses {lost}", subject, gainedWords, lostWords))
	case gained != nil:
		c.say(path, cells, message.New("{subject} gains {gained}", subject, gainedWords))
	default:
		c.say(path, cells, message.New("{subject} loses {lost}", subject, lostWords))
	}
}

// missingFrom finds the items of another list that a list lacks.
func missingFrom(list, other *tree.Node) (missing []*tree.Node) {
	has := map[string]bool{}
	for _, item := range gamefile.Items(list) {
		has[item.String()] = true
	}
	for _, item := range gamefile.Items(other) {
		if !has[item.String()] {
			missing = append(missing, item)
		}
	}
	return missing
}

func (c *Comparison) items(e gamefile.Edition, list []string, items []*tree.Node) message.Message {
	words := make([]message.Message, len(items))
	for i, item := range items {
		words[i] = c.Game.Words(e, gamefile.Below(list, "item"), item)
	}
	return message.Join(", ", words)
}

// terrain has a sentence for each sign that was painted.
func (c *Comparison) terrain(path []string, was, now edit.Grid) {
	var signs []rune
	painted := map[rune][]edit.Point{}
	for cell, sign := range now.All() {
		if sign == was.At(cell) {
			continue
		}
		if painted[sign] == nil {
			signs = append(signs, sign)
		}
		painted[sign] = append(painted[sign], cell)
	}
	for _, sign := range signs {
		var names, cells []string
		for _, cell := range painted[sign] {
			names, cells = append(names, cell.String()), append(cells, cell.In(path[1]))
		}
		c.say(path, cells, message.New("in {section, inline} there is now {terrain} on {cells}", c.section(path[1]), gamefile.TerrainWords(c.After.View, sign), edit.Some(names)))
	}
}
