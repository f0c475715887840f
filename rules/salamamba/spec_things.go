package salamamba

import "coil/rules"

// NameSpec says what a thing is called and how it looks. It does not change the game.
type NameSpec struct {
	Name    string `json:"name,omitempty"`
	Plural  string `json:"plural,omitempty"`
	Gender  string `json:"gender,omitempty"`
	Picture string `json:"picture,omitempty"`
	// Text is printed with the thing, as on a card.
	Text string `json:"text,omitempty"`
}

// NamesSpec names the things whose own entries are only lists and counts.
type NamesSpec struct {
	Areas   rules.Map[NameSpec] `json:"areas,omitempty"`
	Decks   rules.Map[NameSpec] `json:"decks,omitempty"`
	Cards   rules.Map[NameSpec] `json:"cards,omitempty"`
	Choices rules.Map[NameSpec] `json:"choices,omitempty"`
	Options rules.Map[NameSpec] `json:"options,omitempty"`
}

// CounterSpec is a whole number that rules read and change.
type CounterSpec struct {
	NameSpec
	Start *int `json:"start,omitempty"`
	Min   int  `json:"min,omitempty"`
	Max   *int `json:"max,omitempty"`
	Ticks bool `json:"ticks,omitempty"`
}

// TerrainSpec is a terrain of the designer's own.
type TerrainSpec struct {
	NameSpec
	Sign string `json:"sign"`
	// Like is "ground", "obstacle" or "wall".
	Like string `json:"like,omitempty"`
}

// FigureSpec is somebody on a cell. One without At begins off the board.
type FigureSpec struct {
	NameSpec
	At     string `json:"at,omitempty"`
	Blocks bool   `json:"blocks,omitempty"`
}

// EndingSpec is one way in which a won game can end. Only If changes the game.
type EndingSpec struct {
	NameSpec
	If  []string `json:"if,omitempty"`
	Say string   `json:"say,omitempty"`
	// WrittenFor is as in a RuleSpec.
	WrittenFor string `json:"written_for,omitempty"`
}
