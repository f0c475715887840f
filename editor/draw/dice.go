package draw

import (
	"strconv"
	"strings"

	"coil/rules/message"
	"coil/rules/salamamba"
)

// pips has the spots of the scores up to six, as paths of round dots.
var pips = []string{
	1: "M0 0h0",
	2: "M-21-21h0M21 21h0",
	3: "M-22-22h0M0 0h0M22 22h0",
	4: "M-21-21h0M21 21h0M-21 21h0M21-21h0",
	5: "M-22-22h0M22 22h0M-22 22h0M22-22h0M0 0h0",
	6: "M-20-24h0M-20 0h0M-20 24h0M20-24h0M20 0h0M20 24h0",
}

// Die draws a face of either die as records spell it: "hat2", "eye", "arc", or any score.
func Die(face string) *Picture {
	return icon(sayFace(face), func(c *canvas, middle Point) { c.die(face, middle, cell) })
}

func sayFace(face string) message.Message {
	count, isHats := strings.CutPrefix(face, "hat")
	if hats, err := strconv.ParseInt(count, 10, 8); isHats && err == nil {
		return salamamba.Face(hats).Say()
	}
	for _, spell := range []salamamba.Face{salamamba.Eye, salamamba.Arc} {
		if face == spell.String() {
			return spell.Say()
		}
	}
	return message.Verbatim(face)
}

func (c *canvas) die(face string, at Point, size float64) {
	if _, known := library()["die-"+face]; known {
		c.use("die-"+face, at, size)
		return
	}
	c.use("die-blank", at, size)
	if count, ok := strings.CutPrefix(face, "hat"); ok {
		n, _ := strconv.Atoi(count) // anything else shows no hats
		c.hats(n, at, size*0.4)
		return
	}
	c.text(face, at, size*min(0.55, 1.1/float64(max(1, len(face)))), ink)
}

func composeDice(compose composer) {
	die := func(face string, draw func(*canvas)) {
		compose("die-"+face, func(c *canvas) {
			c.use("die-blank", Point{}, cell)
			draw(c)
		})
	}
	for score := 1; score < len(pips); score++ {
		die(strconv.Itoa(score), func(c *canvas) { c.stroke(pips[score], ink, 18) })
	}
	for _, spell := range []string{"eye", "arc"} {
		die(spell, func(c *canvas) { c.use("sign-"+spell, Point{}, 76) })
	}
	for i, places := range [][]Point{{{}}, {{-17, -15}, {17, 15}}, {{0, -19}, {-20, 18}, {20, 18}}} {
		die("hat"+strconv.Itoa(i+1), func(c *canvas) {
			for _, at := range places {
				c.use("sign-hat", at, []float64{72, 50, 42}[i])
			}
		})
	}
}
