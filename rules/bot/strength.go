package bot

import (
	"strconv"

	"coil/rules"
)

// Version grows whenever the players change, so that what is kept can say which ones made it.
const Version = 2

// Careless is the casual player at her weakest: two moves in five are made at random.
const Careless Name = "careless"

const (
	casualStrength, expertStrength = 50, 100
	mostSlips                      = 0.4
)

// AtStrength is the player at a strength from 0 to 100: Careless at 0, Casual at 50 and Expert at 100.
// Below 50 a share of her moves is random, and above it a share of her turns is the expert's. Both change evenly.
func AtStrength(strength int) Name {
	switch strength = min(max(strength, 0), expertStrength); strength {
	case 0:
		return Careless
	case casualStrength:
		return Casual
	case expertStrength:
		return Expert
	}
	return Name(strconv.Itoa(strength))
}

// Strength is where a player stands from 0 to 100. Random, who does not try to win, has none.
func (n Name) Strength() (strength int, has bool) {
	switch n {
	case Random:
		return 0, false
	case Careless:
		return 0, true
	case Casual:
		return casualStrength, true
	case Expert:
		return expertStrength, true
	}
	strength, err := strconv.Atoi(string(n))
	return strength, err == nil && strength >= 0 && strength <= expertStrength
}

// blend is how a strength departs from the casual player.
type blend struct{ slips, insights float64 }

func blendOf(strength int) blend {
	return blend{
		slips:    mostSlips * float64(max(casualStrength-strength, 0)) / casualStrength,
		insights: float64(max(strength-casualStrength, 0)) / (expertStrength - casualStrength),
	}
}

func happens(chance float64, random *rules.Rand) bool {
	const steps = 1 << 20
	return chance > 0 && float64(random.IntN(steps)) < chance*steps
}
