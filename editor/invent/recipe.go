package invent

import (
	"maps"
	"slices"

	"coil/rules"
	"coil/rules/message"
)

// Recipe is what makes a chapter the one that it is, apart from the numbers that were fitted to the wish.
type Recipe struct {
	// Board seeds the terrain, or Serpent's marks. Size is a step of a ladder of sizes, or Serpent's squares.
	Board uint32 `json:"board"`
	Size  int    `json:"size"`
	// Setting, Quest and Treasure are Salamamba's.
	Setting  string   `json:"setting,omitempty"`
	Quest    string   `json:"quest,omitempty"`
	Treasure string   `json:"treasure,omitempty"`
	Ideas    []string `json:"ideas,omitempty"`
	// Format is a step of a ladder from short games of Serpent to long ones, and Switches seeds the other switches.
	Format   int    `json:"format,omitempty"`
	Switches uint32 `json:"switches,omitempty"`
	// Story chooses the title and the sentences.
	Story uint32 `json:"story"`
}

// Part is something of a chapter that can be kept while the rest is invented anew.
type Part string

// The parts. A story tells of the setting, the treasure and the ideas, so those stay with it.
const (
	Board Part = "board"
	Rules Part = "rules"
	Story Part = "story"
)

func (b *brief) keeps(part Part) bool { return b.Like != nil && slices.Contains(b.Keep, part) }

func (b *brief) readLike() error {
	for _, part := range b.Keep {
		if !slices.Contains([]Part{Board, Rules, Story}, part) {
			return message.Errorf("{part} cannot be kept; choose board, rules or story", message.Quote(string(part)))
		}
	}
	if b.Like == nil {
		return nil
	}
	like := *b.Like
	fits := like.Size >= fewestSquares && like.Size <= mostSquares && like.Format >= 0 && like.Format < len(formats)
	if !b.isSerpent() {
		_, isSetting := settingOf(like.Setting)
		fits = isSetting && like.Size >= 0 && like.Size < len(b.sizes()) && tasks[like.Quest] != nil &&
			slices.Contains(keysOf(treasures), like.Treasure)
	}
	for i, name := range like.Ideas {
		fits = fits && b.known[name].Name != "" && !slices.Contains(like.Ideas[:i], name)
	}
	if !fits {
		return message.Errorf("the chapter to take after was not invented for such a wish")
	}
	if len(b.Keep) == 0 {
		b.Keep, b.Setting = []Part{Rules}, like.Setting
	}
	return nil
}

// The random streams of a seed.
const (
	settingStream = iota
	treasureStream
	questStream
	ideaStream
	storyStream
	// designStream is the first of many: one for each contender of each chapter.
	designStream
)

// recipe deals out the choices, so that chapters with numbers in a row differ in all that they can.
func (b *brief) recipe(number int) (r Recipe) {
	random := rules.NewRand(b.Seed, storyStream)
	r.Story, r.Ideas = uint32(random.IntN(1<<30)+number), b.dealIdeas(number)
	if b.keeps(Rules) || b.keeps(Story) {
		r.Ideas = b.Like.Ideas
	}
	if b.keeps(Story) {
		r.Story = b.Like.Story
	}
	if !b.isSerpent() {
		b.dealQuest(&r, number)
	}
	return r
}

func (b *brief) dealQuest(r *Recipe, number int) {
	keepsTreasure := b.keeps(Rules) || b.keeps(Story)
	fitting := slices.DeleteFunc(slices.Clone(settings), func(s setting) bool {
		return keepsTreasure && !slices.Contains(b.treasuresOf(s), b.Like.Treasure)
	})
	switch {
	case b.keeps(Board) || b.keeps(Story) || b.Setting == "" && len(fitting) == 0:
		r.Setting = b.Like.Setting
	case b.Setting != "":
		r.Setting = b.Setting
	default:
		r.Setting = deal(fitting, b.Seed, settingStream, number).id()
	}
	place, _ := settingOf(r.Setting)
	choice := b.treasuresOf(place)
	if keepsTreasure && slices.Contains(choice, b.Like.Treasure) {
		choice = []string{b.Like.Treasure}
	}
	r.Treasure, r.Quest = deal(choice, b.Seed, treasureStream, number), deal(quests, b.Seed, questStream, number)
	if b.keeps(Rules) {
		r.Quest = b.Like.Quest
	}
}

// dealIdeas adds the surprises to those that were asked for.
func (b *brief) dealIdeas(number int) []string {
	chosen := slices.Clone(b.Ideas)
	if !b.Surprise {
		return chosen
	}
	stock := slices.DeleteFunc(slices.Sorted(maps.Keys(b.known)), func(name string) bool {
		hints := b.known[name].Inventing
		return hints.AskedOnly || slices.Contains(b.Ideas, name) || !b.isSerpent() && (b.Box && !hints.Boxed || hints.Roomy && b.turns < usualTurns)
	})
	const most = 2
	for i := 0; i < most && len(stock) > 0 && (i == 0 || len(b.Ideas) == 0 && !b.Box && b.turns >= usualTurns); i++ {
		name := deal(stock, b.Seed, ideaStream, number+i*len(stock)/most)
		if _, clashes := b.clash(name, chosen); !clashes && !slices.Contains(chosen, name) {
			chosen = append(chosen, name)
		}
	}
	return chosen
}

// deal takes the card with a number from a deck that a stream has shuffled.
func deal[T any](deck []T, seed, stream uint64, number int) T {
	random := rules.NewRand(seed, stream)
	return shuffled(deck, &random)[number%len(deck)]
}

func shuffled[T any](deck []T, random *rules.Rand) []T {
	deck = slices.Clone(deck)
	for i := range deck {
		j := random.IntN(i + 1)
		deck[i], deck[j] = deck[j], deck[i]
	}
	return deck
}
