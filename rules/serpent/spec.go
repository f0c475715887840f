package serpent

import (
	"slices"
	"strconv"

	"coil/rules"
)

// Spec is the part of a scenario file that describes the game, as written. Compile checks it.
// Whatever is nil takes its default; an empty Special that is not nil means no special score.
type Spec struct {
	Squares *int `json:"squares,omitempty"`
	Players *int `json:"players,omitempty"`
	Animals *int `json:"animals,omitempty"`
	// Throw maps each score to its weight. A weight of 0 takes the score away.
	Throw      rules.Map[int] `json:"throw,omitzero"`
	Special    []int          `json:"special,omitzero"`
	ThrowAgain []int          `json:"throw_again,omitempty"`
	TurnLimit  *int           `json:"turn_limit,omitempty"`
	// Marks maps a square's number to "safe", "again", "miss", "trap", "prize" or "to N".
	Marks rules.Map[string] `json:"marks,omitempty"`
	// MarkLists is for squares with any number of marks. A file has them under the same key.
	MarkLists rules.Map[[]string] `json:",omitempty"`
	Rulings   RulingsSpec         `json:"rulings,omitzero"`
	// GoalText does not change the game.
	GoalText string `json:"goal_text,omitempty"`
	// Win is "last", "divine N", "catches N", "home N" or "prizes N".
	Win string `json:"win,omitempty"`
	// Teams lists the seats of each team, from 1.
	Teams [][]int `json:"teams,omitempty"`
	// Hit is "swap", "home", "never" or "back N".
	Hit          string `json:"hit,omitempty"`
	AscendAtOnce *bool  `json:"ascend_at_once,omitempty"`
	MustHit      *bool  `json:"must_hit,omitempty"`
	// Catch is "destroy" or "home".
	Catch string `json:"catch,omitempty"`
	// MostThrows is how many turns a player may have in a row. 0 is any number.
	MostThrows *int `json:"most_throws,omitempty"`
	// Tries is how often a player with nothing on the board may throw to enter.
	Tries *int `json:"tries,omitempty"`
	// Finish is "exact", "bounce" or "any".
	Finish    string `json:"finish,omitempty"`
	Blockades *bool  `json:"blockades,omitempty"`
	WayHome   *bool  `json:"way_home,omitempty"`
	// Lion is how many of a player's animals must be home for the lion to wake. 0 is no lion.
	Lion *int `json:"lion,omitempty"`
	// Seats maps a seat's number, from 1, to what it has of its own.
	Seats rules.Map[SeatSpec] `json:"seats,omitempty"`
}

// SeatSpec is one player's animal. Name, Plural, Gender and Picture do not change the game.
// The powers that are left out are the game's.
type SeatSpec struct {
	Name       string `json:"name,omitempty"`
	Plural     string `json:"plural,omitempty"`
	Gender     string `json:"gender,omitempty"`
	Picture    string `json:"picture,omitempty"`
	Special    []int  `json:"special,omitzero"`
	ThrowAgain []int  `json:"throw_again,omitzero"`
	Bonus      int    `json:"bonus,omitempty"`
	Safe       bool   `json:"safe,omitempty"`
	Animals    *int   `json:"animals,omitempty"`
	HeadStart  int    `json:"head_start,omitempty"`
	Hit        string `json:"hit,omitempty"`
	Finish     string `json:"finish,omitempty"`
}

// Defaults has the value of each key that counts for something when it is left out.
func Defaults() Spec {
	spec := Spec{
		Squares: new(defaultSquares), Players: new(defaultPlayers), Animals: new(defaultAnimals), TurnLimit: new(defaultTurnLimit),
		Special: slices.Clone(defaultSpecial), Rulings: RulingsSpec{SwapDivine: new(true), SwapOnHead: new(true)},
		Win: LastIn.String(), Hit: Swap.String(), Finish: Exact.String(), Blockades: new(false), WayHome: new(false), Lion: new(0),
		Catch: catchWords[0], AscendAtOnce: new(false), MustHit: new(false), MostThrows: new(0), Tries: new(1),
	}
	for _, throw := range defaultThrows {
		spec.Throw = append(spec.Throw, rules.Entry[int]{Key: strconv.Itoa(throw.Score), Value: throw.Weight})
	}
	return spec
}

// RulingsSpec holds the switches of the rulings. A missing one is on.
type RulingsSpec struct {
	SwapDivine *bool `json:"swap_divine,omitempty"`
	SwapOnHead *bool `json:"swap_on_head,omitempty"`
}
