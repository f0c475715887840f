package salamamba

import (
	"strconv"
	"strings"

	"coil/rules/message"
)

// Face is a face of the magic die. One that is not negative shows that many hats.
type Face int8

// The faces without hats. NoFace is the magic die left in the box.
const (
	NoFace Face = -1 - iota
	Eye
	Arc
)

// firstOwnFace is the first of a scenario's own faces, which count down from it.
const firstOwnFace = int(Arc) - 1

const maxDieNumber = 99

// String is a built-in face's word. Game.FaceKey knows a scenario's own too.
func (f Face) String() string {
	switch f {
	case NoFace:
		return ""
	case Eye:
		return "eye"
	case Arc:
		return "arc"
	}
	return "hat" + strconv.Itoa(int(f))
}

// ParseFace reads a face such as "hat2", in either letter case.
func ParseFace(word string) (Face, bool) {
	word = strings.ToLower(word)
	switch word {
	case "eye":
		return Eye, true
	case "arc":
		return Arc, true
	}
	digits, isHat := strings.CutPrefix(word, "hat")
	hats, err := strconv.ParseUint(strings.TrimSpace(digits), 10, 8)
	if !isHat || err != nil || hats > maxDieNumber {
		return NoFace, false
	}
	return Face(hats), true
}

// Say names a built-in face in a sentence.
func (f Face) Say() message.Message {
	switch f {
	case NoFace:
		return message.Message{}
	case Eye:
		return message.New("the eye")
	case Arc:
		return message.New("the arc")
	}
	return message.New("{count, plural, one {# hat} other {# hats}}", int(f))
}

// Words is Say in English.
func (f Face) Words() string { return f.Say().String() }

// OwnFace describes one of the scenario's own faces, and is nil for a built-in one.
func (g *Game) OwnFace(f Face) *OwnFace {
	if int(f) > firstOwnFace {
		return nil
	}
	return &g.Faces[firstOwnFace-int(f)]
}

// FaceOf reads a face, built in or the scenario's own.
func (g *Game) FaceOf(word string) (Face, bool) {
	if i := indexOf(g.Faces, word); i >= 0 {
		return g.Faces[i].Face, true
	}
	return ParseFace(word)
}

// FaceKey is a face's word in scenarios and records.
func (g *Game) FaceKey(f Face) string {
	if own := g.OwnFace(f); own != nil {
		return own.Key
	}
	return f.String()
}

// SayFace names a face in a sentence.
func (g *Game) SayFace(f Face) message.Message {
	if own := g.OwnFace(f); own != nil {
		return message.New("{face, named}##on the magic die", own.noun)
	}
	return f.Say()
}
