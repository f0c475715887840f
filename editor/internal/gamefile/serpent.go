package gamefile

import (
	"slices"
	"strconv"

	"coil/editor/internal/ruletext"
	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/serpent"
	"coil/rules/words"
)

type serpentFile struct {
	Header
	serpent.Spec
}

func (f *serpentFile) Compile() (rules.Game, rules.Problems) { return serpent.Compile(&f.Spec) }

var serpentGame = &Game{
	Description: serpent.Description,
	NewFile:     func() File { return new(serpentFile) },
	Defaults:    nodeOf(serpent.Defaults()),
	Keys:        slices.Concat(commonKeys, serpentKeys),
	Sorts:       commonSorts,
	TextNames:   func(rules.Game) ruletext.Names { return ruletext.Names{} },
	BoardCells:  serpentSquares,
}

var serpentKeys = []Key{
	{Path: "squares", Subject: "the number of squares"},
	{Path: "players", Subject: "the number of players"},
	{Path: "animals", Subject: "the number of animals"},
	{Path: "throw", Help: "Each score with its weight."},
	{Path: "throw/{score}", Subject: "the weight of a throw of {score}", Default: always(0)},
	{Path: "special", Subject: "the set of special scores", Help: "The scores that let an animal enter or ascend."},
	{Path: "throw_again", Subject: "the set of scores that throw again", Default: always([]int{}), Help: "The scores that give the same player the next turn."},
	{Path: "marks", Help: "The marks, by square."},
	{Path: "marks/{square}", Subject: "the mark on square {square}", Words: markWords},
	{Path: "rulings/swap_divine", Subject: "the ruling that a divine piece can be swapped", Words: onOrOff},
	{Path: "rulings/swap_on_head", Subject: "the ruling that a piece on the head can be swapped", Words: onOrOff},
}

// markWords says a mark as the editor's drop-down does.
func markWords(e Edition, path []string, mark *tree.Node) message.Message {
	phrase := serpent.Description.Vocabulary.Parse(words.Mark, mark.String())
	if phrase == nil {
		return quoted(e, path, mark)
	}
	parts := []message.Message{message.New(phrase.Form.Label)}
	for _, argument := range phrase.Arguments {
		parts = append(parts, message.Verbatim(argument.Value()))
	}
	return message.New("“{words}”", message.Join(" ", parts))
}

func serpentSquares(game rules.Game) map[string]string {
	squares := map[string]string{}
	for square := range game.(*serpent.Game).Squares {
		squares[strconv.Itoa(square+1)] = strconv.Itoa(square + 1)
	}
	return squares
}
