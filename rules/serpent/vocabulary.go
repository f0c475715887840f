package serpent

import (
	"coil/rules"
	"coil/rules/message"
	"coil/rules/words"
)

// markWords has an entry for each mark that a square can have. Moves look at the Effect themselves, for speed.
var markWords = [...]words.Form{
	Safe:  {Pattern: "safe", Label: "safe", Example: "safe", Help: "no opponent may land on a piece here"},
	Again: {Pattern: "again", Label: "throw again", Example: "again", Help: "a move or entry that ends here gives the same player the next turn"},
	Slide: {
		Pattern: "to {square}", Also: []string{"to +{square}"}, Label: "go on to square", Example: "to 12",
		Help: "an ordinary animal that lands here by a move goes on to N, if that is empty; N's own mark does not act",
	},
	Miss: {
		Pattern: "miss", Label: "miss a turn", Example: "miss",
		Help: "a move or entry that ends here costs that player the next turn that would pass to them",
	},
	Trap:  {Pattern: "trap", Label: "trap", Example: "trap", Help: "an ordinary animal that stands here moves on only with a special score"},
	Prize: {Pattern: "prize", Label: "prize", Example: "prize", Help: "the side whose move or entry first ends here takes it"},
}

var vocabulary, markEffects = newVocabulary()

func newVocabulary() (*words.Vocabulary, map[*words.Form]Effect) {
	v := words.New(words.Blank{Name: "square", Takes: words.Square, Shown: "N", Low: 1, High: MaxSquares, Usual: "1"})
	v.Mentions = []words.Mention{
		{Path: "marks/*", OnKey: true, Role: "square", Bond: words.RestsOn},
		{Path: "marks/*", Role: words.Mark},
	}
	effects := map[*words.Form]Effect{}
	for effect := Safe; int(effect) < len(markWords); effect++ {
		effects[v.Add(words.Mark, markWords[effect])] = effect
	}
	return v, effects
}

func parseMark(text string) (Mark, bool) {
	parsed := vocabulary.Parse(words.Mark, text)
	if parsed == nil {
		return Mark{}, false
	}
	mark := Mark{Effect: markEffects[parsed.Form]}
	for _, square := range parsed.Arguments {
		mark.To = square.Number()
	}
	return mark, true
}

// Description is what general code needs to know of The Game of Serpent.
var Description = &rules.Description{
	Name: "serpent", Title: message.New("The Game of Serpent"), MinSeats: 2, MaxSeats: MaxPlayers, Vocabulary: vocabulary,
}

// Describe returns Description.
func (*Game) Describe() *rules.Description { return Description }
