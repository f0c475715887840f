package gamefile

import (
	"slices"
	"strconv"

	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/serpent"
	"coil/rules/words"
)

type serpentFile struct {
	Header
	serpent.Spec
	// Marks stands in for the Spec's, which has room for only one on a square.
	Marks rules.Map[[]string] `json:"marks,omitempty"`
}

func (f *serpentFile) Compile(images rules.Map[*rules.Image]) (rules.Game, rules.Problems) {
	f.MarkLists = f.Marks
	game, problems := serpent.Compile(&f.Spec)
	if game != nil {
		game.Art = rules.Art{Images: images, Cover: f.Cover}
	}
	return game, problems
}

var serpentGame = &Game{
	Description: serpent.Description,
	NewFile:     func() File { return new(serpentFile) },
	Defaults:    nodeOf(serpent.Defaults()),
	Keys:        slices.Concat(commonKeys, printKeys(serpent.Description.Name), serpentKeys),
	Sorts:       commonSorts,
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
	{Path: "marks", Help: "The marks, by square: one, or a list."},
	{Path: "marks/{square}", Subject: "the mark on square {square}", Words: markWords},
	{Path: "rulings/swap_divine", Subject: "the ruling that a divine piece can be swapped", Words: onOrOff},
	{Path: "rulings/swap_on_head", Subject: "the ruling that a piece on the head can be swapped", Words: onOrOff},
	{Path: "win", Subject: "the way to win", New: true, Form: Clauses, Words: switchWords(winWords), Help: "last, divine N (ascents), catches N, home N or prizes N. The last side in always wins."},
	{Path: "teams", Subject: "the set of teams", New: true, Help: "The seats of each team, as in [[1, 3], [2, 4]]."},
	{Path: "hit", Subject: "the rule for landing on an opponent", New: true, Form: Clauses, Words: switchWords(hitWords), Help: hitHelp},
	{Path: "catch", Subject: "the rule for a piece that is caught", New: true, Form: Clauses, Words: switchWords(catchWords), Help: "When a divine creature lands on an opponent: destroy, or home, where it waits to enter again."},
	{Path: "ascend_at_once", Subject: "the rule that an animal ascends at once", New: true, Words: onOrOff, Help: "An animal whose move ends on the head ascends with that move."},
	{Path: "must_hit", Subject: "the rule that one must hit", New: true, Words: onOrOff, Help: "A player who can land on an opponent must."},
	{Path: "most_throws", Subject: "the number of turns that one may have in a row", New: true, Help: "How many turns a player may have in a row; 0 for any number."},
	{Path: "tries", Subject: "the number of tries at entering", New: true, Help: "How often a player with nothing on the board may throw to enter."},
	{Path: "finish", Subject: "the rule for passing the head", New: true, Form: Clauses, Words: switchWords(finishWords), Help: finishHelp},
	{Path: "blockades", Subject: "the rule of blockades", New: true, Words: onOrOff, Help: "Ordinary animals may not pass or land on two opposing neighbours."},
	{Path: "way_home", Subject: "the way home", New: true, Words: onOrOff, Help: "An animal that ascends runs back, and leaves past the tail."},
	{Path: "lion", Subject: "the number of animals that wake the lion", New: true, Help: "How many of a player's animals must be home for the lion to wake; 0 for no lion."},
	{Path: "seats", New: true, Help: "What each seat has of its own, by its number."},
	{Path: "seats/{seat}", Subject: "the animal of player {seat}", Form: Definition, Default: always(struct{}{})},
	{Path: "seats/{seat}/name", Subject: "the name of player {seat}'s animal", Cosmetic: true, Words: quoted},
	{Path: "seats/{seat}/plural", Subject: "the plural of player {seat}'s animal", Cosmetic: true, Words: quoted},
	{Path: "seats/{seat}/gender", Subject: "the gender of player {seat}'s animal", Cosmetic: true, Help: genderHelp},
	pictureKey(Key{Path: "seats/{seat}/picture", Subject: "the picture of player {seat}'s animal"}),
	{Path: "seats/{seat}/special", Subject: "player {seat}'s set of special scores"},
	{Path: "seats/{seat}/throw_again", Subject: "player {seat}'s set of scores that throw again"},
	{Path: "seats/{seat}/bonus", Subject: "player {seat}'s bonus", Default: always(0), Help: "Added to each step and jump of the seat's ordinary animals."},
	{Path: "seats/{seat}/head_start", Subject: "player {seat}'s head start", Default: always(0), Help: "The square where one of the seat's animals begins; 0 for none."},
	{Path: "seats/{seat}/animals", Subject: "the number of player {seat}'s animals", Help: "For a seat that has fewer animals than the game gives."},
	{Path: "seats/{seat}/safe", Subject: "the rule that no animal lands on player {seat}", Default: always(false), Words: onOrOff, Help: "No ordinary animal may land on the seat's pieces."},
	{Path: "seats/{seat}/hit", Subject: "player {seat}'s rule for landing on an opponent", Form: Clauses, Words: switchWords(hitWords), Help: hitHelp},
	{Path: "seats/{seat}/finish", Subject: "player {seat}'s rule for passing the head", Form: Clauses, Words: switchWords(finishWords), Help: finishHelp},
}

const (
	hitHelp    = "When an ordinary animal lands on an opponent: swap, home, never or back N."
	finishHelp = "When an ordinary animal would pass the head: exact, bounce or any."
)

// switchWords explains a switch as the engine does. An edition with errors has only the file's word for it.
func switchWords(say func(g *serpent.Game, seat int) message.Message) Words {
	return func(e Edition, path []string, value *tree.Node) message.Message {
		seat := 0 // from 1, for a seat's own switch
		if len(path) > 1 {
			seat, _ = strconv.Atoi(path[1])
		}
		if e.Compiled != nil {
			if g, ok := e.Compiled().(*serpent.Game); ok && seat >= 0 && seat <= g.Players {
				return say(g, seat)
			}
		}
		return quoted(e, path, value)
	}
}

func winWords(g *serpent.Game, _ int) message.Message { return g.SayWin() }

func catchWords(g *serpent.Game, _ int) message.Message { return g.SayCatch() }

func hitWords(g *serpent.Game, seat int) message.Message {
	if seat > 0 {
		return g.Seat(seat - 1).Hit.Say(g.Seat(seat - 1).Back)
	}
	return g.Hit.Say(g.Back)
}

func finishWords(g *serpent.Game, seat int) message.Message {
	if seat > 0 {
		return g.Seat(seat - 1).Finish.Say()
	}
	return g.Finish.Say()
}

// markWords says a mark as the editor's drop-down does.
func markWords(e Edition, path []string, mark *tree.Node) message.Message {
	if mark.Kind == tree.List {
		var marks []message.Message
		for _, one := range mark.Children {
			marks = append(marks, markWords(e, path, one))
		}
		return message.And(marks)
	}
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
