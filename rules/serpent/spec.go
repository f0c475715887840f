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
	// Marks maps a square's number to "safe", "again" or "to N".
	Marks   rules.Map[string] `json:"marks,omitempty"`
	Rulings RulingsSpec       `json:"rulings,omitzero"`
}

// Defaults has the value of each key that counts for something when it is left out.
func Defaults() Spec {
	spec := Spec{
		Squares: new(defaultSquares), Players: new(defaultPlayers), Animals: new(defaultAnimals), TurnLimit: new(defaultTurnLimit),
		Special: slices.Clone(defaultSpecial), Rulings: RulingsSpec{SwapDivine: new(true), SwapOnHead: new(true)},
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
