// Package ink turns Coil's pictures into line drawings, for printing with little ink.
package ink

import (
	"regexp"
	"strconv"
	"strings"
)

// A fill that follows a text-anchor is that of lettering.
var colours = regexp.MustCompile(`(anchor="middle" fill|fill|color|stroke)="#[0-9a-f]{6}`)

// chosen has the colours that are both filled and drawn as thick lines, and must look the same either way:
// the snake, her scales and water.
var chosen = map[string]string{"f08a24": "ffffff", "ffe08a": "d0d0d0", "63aed2": "e4e4e4"}

// Save redraws an SVG picture in black lines, white and a little grey.
func Save(svg string) string {
	return colours.ReplaceAllStringFunc(svg, func(match string) string {
		attribute, hex, _ := strings.Cut(match, `="#`)
		n, _ := strconv.ParseUint(hex, 16, 32) // the pattern has six digits
		light := (0.3*float64(n>>16) + 0.59*float64(n>>8&0xFF) + 0.11*float64(n&0xFF)) / 255
		grey := "ffffff"
		switch stroke := attribute == "stroke"; {
		case chosen[hex] != "":
			grey = chosen[hex]
		case light < 0.2 || strings.HasPrefix(attribute, "anchor"):
			grey = "222222"
		case stroke && light < 0.52:
			grey = "888888"
		case stroke && light < 0.8:
			grey = "d8d8d8"
		case light < 0.45:
			grey = "e4e4e4"
		}
		return attribute + `="#` + grey
	})
}
