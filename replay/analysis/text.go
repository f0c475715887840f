package analysis

import (
	"fmt"
	"math"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"coil/content/languages"
	"coil/rules/bot"
	"coil/rules/message"
)

// String is the analysis for a terminal: the story, the graph, the mistakes, and the turns that mattered.
func (a *Analysis) String() string { return a.In(message.English) }

// In is String in a language.
func (a *Analysis) In(l *message.Language) string {
	a = languages.Translate(l, a)
	var out strings.Builder
	for _, moment := range a.Story {
		out.WriteString(moment.Text + "\n")
	}
	out.WriteString("\n" + a.textGraph(l) + "\n")
	for _, m := range a.Mistakes {
		played := l.Text("Turn {turn}, {played, select, none {ending the turn} other {{played}}}", m.Turn, m.Played)
		fmt.Fprintf(&out, "%s %s\n  %s\n", played, m.Grade.Mark(), m.comment(l))
	}
	if len(a.Mistakes) > 0 {
		out.WriteString("\n")
	}
	rows := tabwriter.NewWriter(&out, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, heading := range []message.Pattern{"Turn##a column", "Chance##to win", "Noise##of an estimate", "Luck", "Loss##of win chance"} {
		_, _ = fmt.Fprint(rows, l.Text(heading), "\t")
	}
	_, _ = fmt.Fprintln(rows)
	// A long game would fill many screens with turns in which nothing happened.
	const mostRows = 60
	for _, t := range a.Turns {
		if len(a.Turns) <= mostRows || t.Loss > 0 || math.Abs(t.Luck) > max(notable, 2*t.Noise) {
			_, _ = fmt.Fprintf(rows, "%d\t%s\t%s\t%s\t%s\t  %s\n",
				t.Turn, l.Say(percent(t.WinChance)), margin(l, t.Noise, t.Exact), signed(t.Luck), points(t.Loss), strings.TrimSpace(t.Played+" "+t.Grade.Mark()))
		}
	}
	_ = rows.Flush() // a strings.Builder does not fail
	out.WriteString("\n")
	for seat := range a.Sides {
		fmt.Fprintln(&out, a.balance(l, seat))
	}
	fmt.Fprintln(&out, l.Say(a.method()))
	return out.String()
}

// balance says how a side came from its first chance to its last.
func (a *Analysis) balance(l *message.Language, seat int) string {
	side, start, end := a.Sides[seat], percent(a.Points[0].Chances[seat]), percent(a.Points[len(a.Points)-1].Chances[seat])
	luck := signed(side.Luck - side.Gifts)
	if side.LuckNoise > 0 {
		luck += " ± " + points(side.LuckNoise)
	}
	switch {
	case len(a.Sides) == 1:
		return l.Text("{side}: from {start} to {end}, in points by luck {luck} and by choices {choices}.", side.Name, start, end, luck, signed(-side.Loss))
	case a.BotVersion == 1:
		return l.Text("{side}: luck {luck} ± {noise}, loss {loss}, in points of win chance.", side.Name, signed(side.Luck), points(side.LuckNoise), points(side.Loss))
	}
	return l.Text("{side}: from {start} to {end}, in points by the sticks {luck}, by own choices {choices} and by the others’ choices {gifts}.",
		side.Name, start, end, luck, signed(-side.Loss), signed(side.Gifts))
}

// method says whose chances these are.
func (a *Analysis) method() message.Message {
	switch {
	case a.Exact:
		return message.New("A chance is that of perfect play from there, knowing only what the players knew.")
	case a.Bot != bot.Expert:
		return message.New("A chance is how often a bot of strength {strength} in 100 wins from there, knowing only what the players knew.", a.Strength)
	}
	return message.New("An estimated chance is how often Coil’s expert bot wins from there, knowing only what the players knew.")
}

// margin is how far a figure may be off.
func margin(l *message.Language, noise float64, exact bool) string {
	if exact {
		return l.Text("exact")
	}
	return "±" + points(noise)
}

func points(share float64) string { return fmt.Sprintf("%.0f", 100*share) }

func signed(change float64) string {
	if math.Abs(change) < 0.005 {
		return "0"
	}
	return fmt.Sprintf("%+.0f", 100*change)
}

// comment takes the mistake's own text to be in the language already.
func (m Mistake) comment(l *message.Language) string {
	if m.Exact {
		return l.Text("{grade, select, slip {A slip} mistake {A mistake} other {A blunder}}: it gave away exactly {loss} points. Better: {advice}.",
			string(m.Grade), message.Decimal(100*m.Loss, 1), m.Better.Text)
	}
	return l.Text("{grade, select, slip {A slip} mistake {A mistake} other {A blunder}}: it gave away {loss} ± {noise} points. Better: {advice}.",
		string(m.Grade), points(m.Loss), points(m.Noise), m.Better.Text)
}

// textGraph has a column for the start and for each turn, or for every few turns of a long game.
// One side is drawn as bars, and several as their seats' numbers.
func (a *Analysis) textGraph(l *message.Language) string {
	const rows, mostColumns = 10, 70
	ends := []Point{a.Points[0]}
	for i, p := range a.Points {
		if p.Turn > 0 && (i == len(a.Points)-1 || a.Points[i+1].Turn != p.Turn) {
			ends = append(ends, p)
		}
	}
	columns := min(len(ends), mostColumns)
	width := min(mostColumns/columns, 3)
	var out strings.Builder
	for row := rows - 1; row >= 0; row-- {
		line := fmt.Sprintf("%4s │", map[int]string{rows - 1: "100%", rows/2 - 1: "50%"}[row])
		for column := range columns {
			p := ends[column*(len(ends)-1)/max(columns-1, 1)]
			line += strings.Repeat(graphCell(p.Chances, row, rows), width)
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	first, last := l.Text("start##of a graph"), l.Text("turn {turn}", ends[len(ends)-1].Turn)
	fmt.Fprintf(&out, "  0%% └%s\n      %s %*s\n", strings.Repeat("─", columns*width), first, columns*width-utf8.RuneCountInString(first)-1, last)
	if len(a.Sides) > 1 {
		for seat, side := range a.Sides {
			fmt.Fprintf(&out, "      %d: %s\n", seat+1, side.Name)
		}
	}
	return out.String()
}

func graphCell(chances []float64, row, rows int) string {
	if len(chances) == 1 {
		eighths := []rune(" ▁▂▃▄▅▆▇█")
		return string(eighths[min(max(int(math.Round(8*(chances[0]*float64(rows)-float64(row)))), 0), 8)])
	}
	cell := " "
	for seat, chance := range chances {
		if min(int(chance*float64(rows)), rows-1) != row {
			continue
		}
		if cell != " " {
			return "*"
		}
		cell = fmt.Sprint(seat + 1)
	}
	return cell
}
