package salamamba

import (
	"encoding/json"

	"coil/rules"
)

// Spec is the part of a scenario file that describes the game, as written. Compile checks it.
type Spec struct {
	Sections  rules.Map[SectionSpec]    `json:"sections"`
	Layout    rules.Map[LayoutSpec]     `json:"layout"`
	Bags      rules.Map[rules.Map[int]] `json:"bags"`
	Placed    rules.Map[string]         `json:"placed,omitempty"`
	Tokens    rules.Map[TokenSpec]      `json:"tokens,omitempty"`
	Portals   rules.Map[PortalSpec]     `json:"portals,omitempty"`
	Pieces    rules.Map[int]            `json:"pieces"`
	Dust      rules.Map[int]            `json:"dust,omitempty"`
	Tunnels   []int                     `json:"tunnels,omitempty"`
	Dice      DiceSpec                  `json:"dice"`
	Track     TrackSpec                 `json:"track"`
	Start     PlaceSpec                 `json:"start"`
	Exits     []string                  `json:"exits,omitempty"`
	Goal      []string                  `json:"goal"`
	Rules     rules.Map[RuleSpec]       `json:"rules,omitempty"`
	Rulings   RulingsSpec               `json:"rulings,omitzero"`
	TurnLimit *int                      `json:"turn_limit,omitempty"`

	Players  *int                      `json:"players,omitempty"`
	FaceUp   bool                      `json:"face_up,omitempty"`
	Counters rules.Map[CounterSpec]    `json:"counters,omitempty"`
	Terrains rules.Map[TerrainSpec]    `json:"terrains,omitempty"`
	Areas    rules.Map[[]string]       `json:"areas,omitempty"`
	Figures  rules.Map[FigureSpec]     `json:"figures,omitempty"`
	Faces    rules.Map[NameSpec]       `json:"faces,omitempty"`
	Decks    rules.Map[rules.Map[int]] `json:"decks,omitempty"`
	Choices  rules.Map[[]string]       `json:"choices,omitempty"`
	Endings  rules.Map[EndingSpec]     `json:"endings,omitempty"`
	// Names and GoalText do not change the game.
	Names    NamesSpec `json:"names,omitzero"`
	GoalText string    `json:"goal_text,omitempty"`
}

// Defaults has the value of each key that counts for something when it is left out.
func Defaults() Spec {
	return Spec{TurnLimit: new(defaultTurnLimit), Players: new(1), Rulings: RulingsSpec{CrawlFromMouth: new(true)}}
}

// SectionSpec is a board section in its own frame. Only Map, Spaces and Passages change the game.
type SectionSpec struct {
	Name     string     `json:"name,omitempty"`
	Plural   string     `json:"plural,omitempty"`
	Gender   string     `json:"gender,omitempty"`
	Back     string     `json:"back,omitempty"`
	Theme    string     `json:"theme,omitempty"`
	Map      string     `json:"map"`
	Spaces   []string   `json:"spaces,omitempty"`
	Passages []string   `json:"passages,omitempty"`
	Photo    *PhotoSpec `json:"photo,omitempty"`
}

// PhotoSpec is a picture of a real board that the editor shows under a section, for tracing.
type PhotoSpec struct {
	// Image is a key of the file's `images`.
	Image string `json:"image"`
	// Corners are the section's corners in the picture, clockwise from the top left,
	// each as x and y in fractions of the picture's width and height.
	Corners [][]float64 `json:"corners,omitempty"`
}

// LayoutSpec says where a section lies on the table.
type LayoutSpec struct {
	At     string `json:"at"`
	Rotate int    `json:"rotate,omitempty"`
}

// TokenSpec adds a kind of token or changes a built-in one. Name, Plural, Gender and Picture do not change the game.
type TokenSpec struct {
	Name    string   `json:"name,omitempty"`
	Plural  string   `json:"plural,omitempty"`
	Gender  string   `json:"gender,omitempty"`
	Picture string   `json:"picture,omitempty"`
	Hats    *int     `json:"hats,omitempty"`
	Star    *bool    `json:"star,omitempty"`
	Use     []string `json:"use,omitempty"`
}

// PortalSpec is a portal. One without an entrance is just collected.
type PortalSpec struct {
	Entrance PlaceSpec `json:"entrance,omitzero"`
	Needs    []string  `json:"needs,omitempty"`
}

// PlaceSpec is a cell with a facing, such as "glade.A3 E": either one place, or one for each face of a die.
type PlaceSpec struct {
	Fixed  string
	Rolled rules.Map[string]
}

// MarshalJSON writes the place as a scenario file has it.
func (p PlaceSpec) MarshalJSON() ([]byte, error) {
	if len(p.Rolled) > 0 {
		return json.Marshal(p.Rolled)
	}
	return json.Marshal(p.Fixed)
}

// DiceSpec lists the faces of both dice.
type DiceSpec struct {
	Magic []string `json:"magic,omitempty"`
	Snake []int    `json:"snake"`
}

// TrackSpec is the witch's path. The keys of Mushrooms are numbers of spaces.
type TrackSpec struct {
	Last      int               `json:"last"`
	Stars     []int             `json:"stars"`
	Mushrooms rules.Map[string] `json:"mushrooms,omitempty"`
	// Pace is how far the witch moves each turn in a game without a magic die.
	Pace *int `json:"pace,omitempty"`
}

// RuleSpec is a house rule, with either When and Do, or Forbid. Name, Text and Say do not change the game.
type RuleSpec struct {
	Name   string   `json:"name,omitempty"`
	When   string   `json:"when,omitempty"`
	Forbid string   `json:"forbid,omitempty"`
	If     []string `json:"if,omitempty"`
	Once   bool     `json:"once,omitempty"`
	Do     []string `json:"do,omitempty"`
	Text   string   `json:"text,omitempty"`
	Say    string   `json:"say,omitempty"`
	// WrittenFor is the phrases as they were when Text was written, so that a check can tell when they have changed.
	WrittenFor string `json:"written_for,omitempty"`
}

// RulingsSpec holds the switches of the rulings. A missing one is on.
type RulingsSpec struct {
	CrawlFromMouth *bool `json:"crawl_from_mouth,omitempty"`
}
