package analysis

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"coil/content/languages"
	"coil/editor"
	"coil/editor/draw"
	"coil/replay"
	"coil/replay/record"
	"coil/rules/message"
)

// PagePolicy is a Content-Security-Policy that lets the page of WritePage show, and do nothing else.
const PagePolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"

//go:embed page.html
var pageSource string

func pageTemplate(l *message.Language) (*template.Template, error) {
	return template.New("page").Funcs(template.FuncMap{"t": l.Text, "points": points}).Parse(pageSource)
}

// The graph's frame, in the units of its viewBox.
const graphLeft, graphTop, graphWidth, graphHeight = 44.0, 16.0, 660.0, 150.0

type page struct {
	*Analysis
	Language, Title, Subtitle string
	Lines                     []graphLine
	Band                      string
	Ticks                     []graphMark
	Marks                     []graphMark
	Positions                 []keyPosition
	// Solved is where the exact part of the graph begins, if it has one.
	Solved *graphMark
	Method string
}

type graphLine struct {
	Balance, Points, Colour, Dashes string
}

type graphMark struct {
	X, Y  float64
	Label string
}

type keyPosition struct {
	Moment
	Number, Turn int
	Board        template.HTML
	// Better has the better line's ways as polyline points, and ViewBox is the board's.
	Better  []string
	ViewBox string
}

// The sides differ in their dashes too, for a printer without colour.
var sideDashes = []string{"none", "7 4", "2 4", "10 4 2 4", "14 4", "1 7"}

// WritePage writes the story, the graph and the key positions as a page to print, which needs no other file.
// scenario is the title of what was played.
func (a *Analysis) WritePage(w io.Writer, game *replay.Game, scenario string) error {
	return a.writePage(w, message.English, game, scenario, game.Record.Tags.Get(record.TagVariant))
}

// WritePageIn is WritePage in a language, and with the scenario itself, which knows what the game's variant is called.
func (a *Analysis) WritePageIn(w io.Writer, l *message.Language, game *replay.Game, scenario *editor.Scenario) error {
	return a.writePage(w, cmp.Or(l, message.English), game, scenario.Title, scenario.VariantName(game.Record.Tags.Get(record.TagVariant)))
}

func (a *Analysis) writePage(w io.Writer, l *message.Language, game *replay.Game, scenario, variant string) error {
	a = languages.Translate(l, a)
	tags := game.Record.Tags
	p := page{Analysis: a, Language: l.Tag, Title: cmp.Or(tags.Get(record.TagTitle), l.Text("The story of our game"))}
	facts := []string{scenario, variant, tags.Get(record.TagPlayers), tags.Get(record.TagDate)}
	p.Subtitle = strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · ")
	p.Method = l.Say(a.method())
	p.plot(l)
	var before string
	for _, moment := range a.Story {
		step, found := game.Find(moment.At)
		if !found || moment.Title == "" {
			continue
		}
		board := draw.Board(game.State(step), draw.Options{}).In(l)
		// Moments that show the same board share one picture.
		if last := len(p.Positions) - 1; board.SVG() == before && step.Turn != nil && p.Positions[last].Turn == step.Turn.Number {
			p.Positions[last].Title += " · " + moment.Title
		} else {
			p.addPosition(moment, board)
		}
		if before = board.SVG(); moment.Kind == choiceMoment {
			p.drawBetter(moment.At, board)
		}
	}
	layout, err := pageTemplate(l)
	if err != nil {
		return err
	}
	return layout.Execute(w, p)
}

func (p *page) place(index int, chance float64) (x, y float64) {
	return graphLeft + graphWidth*float64(index)/float64(max(len(p.Points)-1, 1)), graphTop + graphHeight*(1-min(max(chance, 0), 1))
}

func (p *page) polyline(chance func(Point) float64) []string {
	corners := make([]string, len(p.Points))
	for i, point := range p.Points {
		x, y := p.place(i, chance(point))
		corners[i] = fmt.Sprintf("%.1f,%.1f", x, y)
	}
	return corners
}

func (p *page) plot(l *message.Language) {
	for seat := range p.Sides {
		corners := p.polyline(func(point Point) float64 { return point.Chances[seat] })
		colour := "#3a6b35"
		if len(p.Sides) > 1 {
			colour = draw.SeatColour(seat)
		}
		p.Lines = append(p.Lines, graphLine{p.balance(l, seat), strings.Join(corners, " "), colour, sideDashes[seat]})
	}
	below := p.polyline(func(point Point) float64 { return point.Chances[0] - point.Noise })
	slices.Reverse(below)
	p.Band = strings.Join(append(p.polyline(func(point Point) float64 { return point.Chances[0] + point.Noise }), below...), " ")

	first := len(p.Points)
	for first > 0 && p.Points[first-1].Exact {
		first--
	}
	if len(p.Turns) > 0 && p.Turns[len(p.Turns)-1].Exact {
		x, _ := p.place(first, 0)
		p.Solved = &graphMark{X: x, Label: l.Text("exact")}
	}

	const mostTicks = 12
	every := 1
	for step := 0; len(p.Turns)/every > mostTicks; step++ {
		every = every * []int{4, 5, 4}[step%3] / 2
	}
	for i, point := range p.Points {
		if i > 0 && point.Turn != p.Points[i-1].Turn && point.Turn%every == 0 {
			x, _ := p.place(i, 0)
			p.Ticks = append(p.Ticks, graphMark{X: x, Label: fmt.Sprint(point.Turn)})
		}
	}
}

func (p *page) addPosition(moment Moment, board *draw.Picture) {
	index := p.indexOf(moment.At)
	position := keyPosition{
		Moment: moment, Number: len(p.Positions) + 1, Turn: p.Points[index].Turn,
		Board:   template.HTML(board.SVG()), //nolint:gosec // draw escapes what users wrote
		ViewBox: fmt.Sprintf("0 0 %g %g", board.Width, board.Height),
	}
	x, y := p.place(index, p.Points[index].Chances[0])
	p.Marks, p.Positions = append(p.Marks, graphMark{x, y, fmt.Sprint(position.Number)}), append(p.Positions, position)
}

// drawBetter adds the better line from a step to the last key position.
func (p *page) drawBetter(from replay.Address, board *draw.Picture) {
	position := &p.Positions[len(p.Positions)-1]
	for _, m := range p.Mistakes {
		if m.From != from {
			continue
		}
		position.Turn = m.Turn
		for _, choice := range m.Better.Choices {
			var corners []string
			for _, cell := range choice.Cells {
				corners = append(corners, fmt.Sprintf("%g,%g", board.Centres[cell].X, board.Centres[cell].Y))
			}
			if len(corners) > 0 {
				// The last corner comes twice, so that a way of one cell shows as a dot.
				position.Better = append(position.Better, strings.Join(append(corners, corners[len(corners)-1]), " "))
			}
		}
	}
}
