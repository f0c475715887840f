package sheet

import (
	"slices"
	"strconv"
	"strings"

	"coil/editor/draw"
	"coil/rules/salamamba"
	vocabulary "coil/rules/words"
)

// The names that a word's Signs may use, besides those of an {{icon}}.
var (
	ownSymbols   = strings.Fields("hop back plus minus win lose hand flip swap speed move snake grow shrink reverse")
	otherSymbols = map[string]string{"clock": "picture-hourglass", "again": "mark-again", "exit": "sign-exit", "die": "die-3", "doorway": "scene-doorway", "ground": "chart-square"}
)

// signsOf draws phrases, with something between them. It is false if one of them has no pictogram.
func (c chapter) signsOf(between signs, phrases ...*vocabulary.Phrase) (all signs, ok bool) {
	for i, phrase := range phrases {
		pictogram, found := phrase.Form.Signs, phrase.Form.Signs != ""
		if i > 0 {
			all = append(all, between...)
		}
		for word := range strings.FieldsSeq(pictogram) {
			some, drawn := c.signsFor(word, phrase)
			all, found = append(all, some...), found && drawn
		}
		if !found {
			return nil, false
		}
	}
	return all, true
}

func (c chapter) signsFor(word string, phrase *vocabulary.Phrase) (signs, bool) {
	argument := func(blank string) *vocabulary.Argument {
		return &phrase.Arguments[slices.IndexFunc(phrase.Arguments, func(a vocabulary.Argument) bool { return a.Name == blank })]
	}
	blank, counted, isHeap := strings.Cut(word, "*")
	switch {
	case word[0] == '\'':
		return written(word[1:]), true
	case word[0] == '!':
		some, ok := c.signsFor(word[1:], phrase)
		if !ok {
			return nil, false
		}
		return crossed(some), true
	case word[0] == '$':
		return c.argumentSigns(argument(word[1:]))
	case !isHeap:
		return c.sign(word), true
	}
	thing, ok := c.signsFor(counted, phrase)
	switch count := argument(blank); {
	case count.Inner != nil:
		amount, drawn := c.argumentSigns(count)
		return slices.Concat(amount, written("×"), thing), ok && drawn
	case counted == "hop" || counted == "back":
		return hops(count.Number(), counted), true
	default:
		return heap(count.Number(), thing), ok
	}
}

func (c chapter) sign(name string) signs {
	switch {
	case slices.Contains(ownSymbols, name):
		return symbol(name)
	case name == "bend":
		return pictured(draw.Piece("L", false))
	case name == "token":
		return pictured(draw.Back(c.Game, max(c.dealtSection(), 0)))
	case otherSymbols[name] != "":
		return pictured(draw.Icon(otherSymbols[name]))
	}
	return pictured(c.gameIcon(name))
}

// classExamples stand for any token of a class.
var classExamples = map[string]salamamba.Class{"animal": salamamba.AnimalClass, "item": salamamba.ItemClass, "portal": salamamba.PortalClass}

func (c chapter) argumentSigns(a *vocabulary.Argument) (signs, bool) {
	name := strings.ToLower(a.Text)
	sorts := []vocabulary.Thing{a.Takes}
	switch a.Takes { //nolint:exhaustive // the rest name one sort of thing
	case vocabulary.Token:
		sorts = []vocabulary.Thing{vocabulary.Kind}
	case vocabulary.Removable:
		sorts = []vocabulary.Thing{vocabulary.Figure, vocabulary.Kind}
	case vocabulary.Place:
		sorts = []vocabulary.Thing{vocabulary.Section, vocabulary.Area, vocabulary.Terrain, vocabulary.Figure}
	}
	switch {
	case a.Inner != nil:
		return c.signsOf(nil, a.Inner)
	case a.Name == "score":
		return pictured(draw.Die(a.Text)), true
	case a.Takes == vocabulary.Number || a.Takes == vocabulary.Space:
		return written(strconv.Itoa(a.Number())), true
	case name == "":
		return nil, true
	case a.Section != "":
		return c.cellSigns(a), true
	case a.Takes == vocabulary.Direction:
		return written(map[byte]string{'n': "↑", 'e': "→", 's': "↓", 'w': "←"}[name[0]]), true
	case a.Takes == vocabulary.Shape:
		return pictured(draw.Piece(name, false)), true
	}
	if picture := c.pictureOf(name, sorts...); picture != nil {
		return pictured(picture), true
	}
	if class, isClass := classExamples[name]; isClass {
		if i := slices.IndexFunc(c.KindsInPlay(), func(kind salamamba.Kind) bool { return c.Kinds[kind].Class == class }); i >= 0 {
			return slices.Concat(pictured(c.set.Token(c.KindsInPlay()[i])), written("…")), true
		}
	}
	switch name {
	case "token", "anything":
		return c.sign("token"), true
	case "ground":
		return c.sign(name), true
	case "ahead":
		return slices.Concat(c.sign("head"), c.sign("ground")), true
	case "nearby":
		return slices.Concat(c.sign("ground"), c.sign("head"), c.sign("ground")), true
	case "behind":
		return slices.Concat(c.sign("ground"), c.sign("tail")), true
	}
	picture := c.gameIcon(name)
	return pictured(picture), picture != nil
}

// cellSigns shows a cell by its name on the board, or by the flag that the board has on it.
func (c chapter) cellSigns(a *vocabulary.Argument) signs {
	find := func(name string) salamamba.Cell { return c.cells()[strings.ToLower(a.Section+"."+name)] }
	square := func(cell salamamba.Cell) signs {
		return signs{{Picture: draw.Icon("chart-square"), Text: c.CellName(cell)}}
	}
	switch cell := find(a.Text); {
	case a.Corner != "":
		return slices.Concat(square(cell), written("…"), square(find(a.Corner)))
	case slices.Equal(draw.GoalCells(c.Game), []salamamba.Cell{cell}):
		return pictured(draw.Icon("sign-goal"))
	default:
		return square(cell)
	}
}

// cellsByName finds cells as a scenario file names them, in lower case.
func cellsByName(game *salamamba.Game) map[string]salamamba.Cell {
	cells := map[string]salamamba.Cell{}
	for cell := range salamamba.Cell(game.Cells()) {
		cells[strings.ToLower(game.LocalName(cell))] = cell
	}
	return cells
}
