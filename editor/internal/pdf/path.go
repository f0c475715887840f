package pdf

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

var errUnsupported = errors.New("not part of the SVG that PDFs are drawn from")

// A stretch is a path from one M to the next, as PDF operators, with the box around it.
// A page of a large board prints only the stretches that it shows.
type stretch struct {
	operators                []byte
	left, top, right, bottom float64
}

// A pen writes stretches.
type pen struct {
	out            []stretch
	x, y           float64
	startX, startY float64
	// handleX and handleY are the last curve's last handle, which S and T mirror.
	handleX, handleY float64
}

func appendNumbers(out []byte, precision float64, numbers ...float64) []byte {
	for _, n := range numbers {
		out = append(strconv.AppendFloat(out, math.Round(n*precision)/precision+0, 'f', -1, 64), ' ')
	}
	return out
}

func (p *pen) to(operator byte, numbers ...float64) {
	s := &p.out[len(p.out)-1]
	s.operators = append(appendNumbers(s.operators, 100, numbers...), operator, ' ')
	for i := 0; i < len(numbers); i += 2 {
		s.left, s.right = min(s.left, numbers[i]), max(s.right, numbers[i])
		s.top, s.bottom = min(s.top, numbers[i+1]), max(s.bottom, numbers[i+1])
	}
	p.x, p.y = numbers[len(numbers)-2], numbers[len(numbers)-1]
	p.handleX, p.handleY = p.x, p.y
}

func (p *pen) move(x, y float64) {
	p.out = append(p.out, stretch{nil, x, y, x, y})
	p.to('m', x, y)
	p.startX, p.startY = x, y
}

func (p *pen) close() {
	s := &p.out[len(p.out)-1]
	s.operators = append(s.operators, "h "...)
	p.x, p.y = p.startX, p.startY
}

func (p *pen) cubic(n ...float64) {
	p.to('c', n...)
	p.handleX, p.handleY = n[2], n[3]
}

func (p *pen) quadratic(handleX, handleY, x, y float64) {
	p.to('c', (p.x+2*handleX)/3, (p.y+2*handleY)/3, (x+2*handleX)/3, (y+2*handleY)/3, x, y)
	p.handleX, p.handleY = handleX, handleY
}

// axes says of each number of a path command whether it is an x or a y.
var axes = map[byte]string{'M': "xy", 'L': "xy", 'H': "x", 'V': "y", 'C': "xyxyxy", 'S': "xyxy", 'Q': "xyxy", 'T': "xy", 'Z': ""}

// parsePath reads path data in which every command is spelled out.
func parsePath(data string) ([]stretch, error) {
	var p pen
	for data = strings.TrimSpace(data); data != ""; data = strings.TrimLeft(data, " ") {
		command, relative := data[0]&^0x20, data[0] >= 'a'
		wanted, known := axes[command]
		if !known || p.out == nil && command != 'M' {
			return nil, fmt.Errorf("path command %.12q: %w", data, errUnsupported)
		}
		data = data[1:]
		var n [6]float64
		for i, axis := range wanted {
			data = strings.TrimLeft(data, " ,")
			end := min(1, len(data))
			for end < len(data) && (data[end] == '.' || '0' <= data[end] && data[end] <= '9') {
				end++
			}
			var err error
			if n[i], err = strconv.ParseFloat(data[:end], 64); err != nil {
				return nil, fmt.Errorf("path command %c: %w", command, err)
			}
			data = data[end:]
			if relative && axis == 'x' {
				n[i] += p.x
			} else if relative {
				n[i] += p.y
			}
		}
		p.command(command, n)
	}
	return p.out, nil
}

func (p *pen) command(command byte, n [6]float64) {
	mirrorX, mirrorY := 2*p.x-p.handleX, 2*p.y-p.handleY
	switch command {
	case 'M':
		p.move(n[0], n[1])
	case 'L':
		p.to('l', n[0], n[1])
	case 'H':
		// SVG draws a line of no length as a dot, which some PDF viewers skip.
		if n[0] == p.x {
			n[0] += 0.02
		}
		p.to('l', n[0], p.y)
	case 'V':
		p.to('l', p.x, n[0])
	case 'C':
		p.cubic(n[:]...)
	case 'S':
		p.cubic(mirrorX, mirrorY, n[0], n[1], n[2], n[3])
	case 'Q':
		p.quadratic(n[0], n[1], n[2], n[3])
	case 'T':
		p.quadratic(mirrorX, mirrorY, n[0], n[1])
	case 'Z':
		p.close()
	}
}

func ellipse(x, y, rx, ry float64) []stretch { return rounded(x-rx, y-ry, 2*rx, 2*ry, rx, ry) }

func rounded(left, top, width, height, rx, ry float64) []stretch {
	// A curve with its handles this far from the corner is very nearly a quarter circle.
	const handle = 0.4477
	right, bottom, hx, hy := left+width, top+height, rx*handle, ry*handle
	var p pen
	corner := func(x, y float64, curve ...float64) {
		if math.Abs(x-p.x)+math.Abs(y-p.y) > 0.01 {
			p.to('l', x, y)
		}
		if rx > 0 {
			p.cubic(curve...)
		}
	}
	p.move(left+rx, top)
	corner(right-rx, top, right-hx, top, right, top+hy, right, top+ry)
	corner(right, bottom-ry, right, bottom-hy, right-hx, bottom, right-rx, bottom)
	corner(left+rx, bottom, left+hx, bottom, left, bottom-hy, left, bottom-ry)
	corner(left, top+ry, left, top+hy, left+hx, top, left+rx, top)
	p.close()
	return p.out
}
