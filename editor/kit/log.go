package kit

import (
	"slices"
	"strconv"

	"coil/editor/draw"
	"coil/editor/internal/needs"
	"coil/editor/internal/pdf"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// lineHeight is the room for one turn in handwriting, in millimetres.
const lineHeight = 7.6

var mono = pdf.Font{Face: pdf.Mono, Size: 7.5}

// A logSheet says how one game is written down.
type logSheet struct {
	crib   []example
	tokens []cribToken
	// setUp names the rolls before the first turn.
	setUp []string
	// opening is the word that every turn's line begins with, if there is one.
	opening        string
	columns        int
	compass, stars bool
}

// An example of the notation, with what it means.
type example struct {
	notation string
	meaning  message.Pattern
	// idle is true if the game has no use for it.
	idle bool
}

// A cribToken is a token with the word that a record has for it.
type cribToken struct {
	picture *draw.Picture
	key     string
}

// log has the examples that any edition has a use for. Each lists the same ones.
func (k *kit) log() logSheet {
	sheet := k.editions[0].box.log(k.editions[0].effects)
	for _, e := range k.editions[1:] {
		for i, entry := range e.box.log(e.effects).crib {
			if i < len(sheet.crib) && sheet.crib[i].idle {
				sheet.crib[i] = entry
			}
		}
	}
	sheet.crib = slices.DeleteFunc(sheet.crib, func(entry example) bool { return entry.idle })
	return sheet
}

// blank prints a label with a line to write on, which may be filled in already.
func (k *kit) blank(label, filled string, x, baseline, width float64) {
	k.text(x, baseline, label, mono, black, 0)
	start := x + k.Width(label, mono) + 1.5
	k.text(start+1, baseline-0.3, k.Shorten(filled, plain, x+width-start-2), plain, black, 0)
	k.pen(grey)
	k.Line(start, baseline+0.7, x+width, baseline+0.7)
}

func (k *kit) firstLogPage(sheet logSheet) *page {
	const boardSide = 90.0
	return &page{part: k.say("Log sheet"), heading: k.say("Log sheet"), hint: k.say("One line for each turn. Type it into Coil to replay the game."), draw: func() {
		a := k.area
		k.blank(k.say("Scenario##to fill in on a log sheet"), k.title, a.X, a.Y, a.Width*0.45)
		k.blank(k.say("Variant##to fill in on a log sheet"), k.only, a.X+a.Width*0.48, a.Y, a.Width*0.3)
		if sheet.stars {
			k.blank(k.say("Stars##to fill in on a log sheet"), "", a.X+a.Width*0.81, a.Y, a.Width*0.19)
		}
		k.blank(k.say("Players##to fill in on a log sheet"), "", a.X, a.Y+lineHeight, a.Width*0.68)
		k.blank(k.say("Date##to fill in on a log sheet"), "", a.X+a.Width*0.71, a.Y+lineHeight, a.Width*0.29)

		y := a.Y + lineHeight + 4
		k.within(draw.Board(needs.LaidOut(k.editions[0].game), draw.Options{}), pdf.Rect{X: a.X - 2, Y: y, Width: boardSide, Height: boardSide})
		k.crib(sheet, a.X+boardSide+2, y+4, y+boardSide)
		y += boardSide + lineHeight
		const perLine = 4
		for i, roll := range sheet.setUp[:min(len(sheet.setUp), 4*perLine)] {
			if i == 0 {
				roll = "setup " + roll
			} else {
				roll = "; " + roll
			}
			k.blank(k.Shorten(roll, mono, a.Width/perLine-10), "", a.X+float64(i%perLine)*a.Width/perLine, y, a.Width/perLine-2)
			if i%perLine == perLine-1 || i == len(sheet.setUp)-1 {
				y += lineHeight
			}
		}
		k.turnLines(sheet, y, true)
	}}
}

func (k *kit) nextLogPage(sheet logSheet) *page {
	return &page{part: k.say("More lines for the log"), heading: k.say("Log sheet, continued"), hint: k.say("Print as many as you need, and number the turns."), draw: func() {
		k.turnLines(sheet, k.area.Y+2, false)
	}}
}

func (k *kit) turnLines(sheet logSheet, y float64, numbered bool) {
	rows := int((k.Doc.Paper.Height-17-y)/lineHeight) + 1
	width := (k.area.Width + 4) / float64(sheet.columns)
	for i := range rows * sheet.columns {
		x, baseline, number := k.area.X+float64(i/rows)*width, y+float64(i%rows)*lineHeight, "___"
		if numbered {
			number = strconv.Itoa(i + 1)
		}
		k.text(x+7, baseline, number+".", mono, black, 1)
		k.blank(sheet.opening, "", x+8, baseline, width-12)
	}
}

// crib explains the notation beside the board, with as many of the tokens' names as there is room for.
func (k *kit) crib(sheet logSheet, x, y, foot float64) {
	const compassRoom, icon = 24.0, 5.6
	right := k.area.X + k.area.Width
	k.text(x, y, k.say("How to write it down"), pdf.Font{Face: pdf.Bold, Size: 10}, accent, 0)
	for _, entry := range sheet.crib {
		y += 4.1
		k.fitted(x, y, 42, entry.notation, mono, black, 0)
		k.fitted(x+43, y, right-x-43, k.say(entry.meaning), plain, black, 0)
	}
	if sheet.compass {
		right -= compassRoom
		k.compass(right+compassRoom/2, foot-compassRoom/2-2)
	}
	width := (right - x) / 3
	for i, token := range sheet.tokens {
		left, top := x+float64(i%3)*width, y+3+float64(i/3)*(icon+0.3)
		if top+icon > foot+3 {
			break
		}
		k.Picture(token.picture, left, top, icon/100)
		font := pdf.Font{Face: pdf.Sans, Size: 7}
		k.fitted(left+icon+0.7, top+icon*0.68, width-icon-0.8, token.key, font, black, 0)
	}
}

func (k *kit) compass(x, y float64) {
	const rose, reach = 14.0, 9.3
	k.Picture(draw.Icon("sign-compass"), x-rose/2, y-rose/2, rose/100)
	for d := salamamba.North; d <= salamamba.West; d++ {
		dx, dy := d.Delta()
		k.text(x+float64(dx)*reach, y+float64(dy)*reach+1.1, d.String(), pdf.Font{Face: pdf.Sans | pdf.Bold, Size: 9}, black, 0.5)
	}
}
