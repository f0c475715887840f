package needs

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"coil/rules/message"
	"coil/rules/salamamba"
)

// Tiles are what is laid on the board where a rule changes its terrain.
type Tiles struct {
	Terrain salamamba.Terrain
	Count   int
	// MayRunOut is true if a game can change more cells than Count.
	MayRunOut bool
}

// mostTiles is for each terrain.
const mostTiles = 64

// TerrainTiles has a tile for each cell that can become something other than what is printed there.
func TerrainTiles(game *salamamba.Game) (all []Tiles) {
	writes := slices.DeleteFunc(slices.Collect(game.AllWrites()), func(write salamamba.Access) bool { return write.Part != salamamba.PartTerrain })
	if len(writes) == 0 {
		return nil
	}
	// can has the cells that can ever be of each terrain. One change may lead to another, so it grows until it is whole.
	can, wandering := map[salamamba.Terrain]map[salamamba.Cell]bool{}, map[salamamba.Terrain]bool{}
	allow := func(terrain salamamba.Terrain, cell salamamba.Cell) (isNew bool) {
		if can[terrain] == nil {
			can[terrain] = map[salamamba.Cell]bool{}
		}
		isNew, can[terrain][cell] = !can[terrain][cell], true
		return isNew
	}
	for cell := range salamamba.Cell(game.Cells()) {
		allow(game.Terrain(cell), cell)
	}
	type change struct{ from, to salamamba.Terrain }
	changes, done := map[change]bool{}, map[*salamamba.Region]salamamba.Terrain{}
	var made []salamamba.Terrain
	for _, write := range writes {
		if !slices.Contains(made, write.Terrain) {
			made = append(made, write.Terrain)
		}
		switch region := write.Region; {
		case region.Terrain != 0:
			changes[change{region.Terrain, write.Terrain}] = true
		case region.Roams():
			wandering[write.Terrain] = true
		case done[region] != write.Terrain:
			done[region] = write.Terrain
			for _, cell := range region.Cells {
				allow(write.Terrain, cell)
			}
		}
	}
	for grown := true; grown; {
		grown = false
		for c := range changes {
			for cell := range can[c.from] {
				grown = allow(c.to, cell) || grown
			}
		}
	}
	for _, terrain := range made {
		count := 0
		for cell := range can[terrain] {
			if printed := game.Terrain(cell); printed != terrain && printed != salamamba.Hollow && printed != salamamba.Void {
				count++
			}
		}
		if wandering[terrain] {
			count += handful
		}
		if count > 0 {
			all = append(all, Tiles{terrain, min(count, mostTiles), count > mostTiles || wandering[terrain]})
		}
	}
	return all
}

// SparePieces counts, for each of the game's Pieces, those that rules and items can add to the supply, up to a few.
func SparePieces(game *salamamba.Game) []int {
	const few = 8
	spare := make([]int, len(game.Pieces))
	add := func(effects []salamamba.Effect, times int) {
		for _, write := range game.Writes(effects...) {
			if write.Part == salamamba.PartSnake && write.By > 0 {
				spare[write.Index] = min(spare[write.Index]+write.By*min(times, few), few)
			}
		}
	}
	for _, rule := range game.Rules {
		add(rule.Do, game.MostFirings(rule))
	}
	for kind, given := range game.MostGiven() {
		add(game.Kinds[kind].Use, min(given, few)+game.InBox(salamamba.Anywhere(salamamba.Kind(kind))))
	}
	return spare
}

// SayAnswer tells what a card, an option or a face does: in the designer's words, or else by the rules that wait for it.
// It is zero if none does.
func SayAnswer(game *salamamba.Game, thing salamamba.Named, part salamamba.Part, index int) message.Message {
	if thing.Text != "" {
		return message.Verbatim(thing.Text)
	}
	var sentences []message.Message
	for _, rule := range game.RulesFor(salamamba.Access{Part: part, Index: index}) {
		does := message.Sentence(game.SayEffects(rule.Do...))
		if len(rule.If) > 0 {
			does = message.New("If {conditions}, {effects}.##what a card does", game.SayConditions(rule.If...), game.SayEffects(rule.Do...))
		}
		if rule.Once {
			does = message.Sentences(does, message.New("This happens only once."))
		}
		sentences = append(sentences, cmp.Or(message.Verbatim(rule.Text), does), SayAloud(rule.Say))
	}
	if sentences == nil {
		return message.Message{}
	}
	return message.Sentences(sentences...)
}

// SayAloud asks for a text to be read aloud, unless it is empty.
func SayAloud(text string) message.Message {
	if text == "" {
		return message.Message{}
	}
	return message.New("Read aloud: “{text}”", unquoted(strings.TrimSpace(text)))
}

var quoted = regexp.MustCompile(`^["“„«»]([^"“”„«»]*)["”“»«]$`)

// unquoted takes off the quotation marks around a whole text, which the sentence has already.
func unquoted(text string) string { return quoted.ReplaceAllString(text, "$1") }
