package analysis

import (
	"fmt"
	"math"
	"strings"
	"text/tabwriter"
)

// String is the analysis for a terminal: the story, the graph, the mistakes, and the turns that mattered.
func (a *Analysis) String() string {
	var out strings.Builder
	for _, moment := range a.Story {
		out.WriteString(moment.Text + "\n")
	}
	out.WriteString("\n" + a.textGraph() + "\n")
	for _, m := range a.Mistakes {
		fmt.Fprintf(&out, "Turn %d, %s %s\n  %s\n", m.Turn, m.playedWords(), m.Grade.Mark(), m.comment())
	}
	if len(a.Mistakes) > 0 {
		out.WriteString("\n")
	}
	rows := tabwriter.NewWriter(&out, 0, 0, 2, ' ', tabwriter.AlignRight)
	_, _ = fmt.Fprintln(rows, "Turn\tChance\tNoise\tLuck\tLoss\t")
	// A long game would fill many screens with turns in which nothing happened.
	const mostRows = 60
	for _, t := range a.Turns {
		if len(a.Turns) <= mostRows || t.Loss > 0 || math.Abs(t.Luck) > max(notable, 2*t.Noise) {
			_, _ = fmt.Fprintf(rows, "%d\t%s\t±%.0f\t%s\t%.0f\t  %s\n",
				t.Turn, percent(t.WinChance), 100*t.Noise, signed(t.Luck), 100*t.Loss, strings.TrimSpace(t.Played+" "+t.Grade.Mark()))
		}
	}
	_ = rows.Flush() // a strings.Builder does not fail
	out.WriteString("\n")
	for _, side := range a.Sides {
		fmt.Fprintf(&out, "%s: luck %s ± %.0f, loss %.0f, in points of win chance.\n", side.Name, signed(side.Luck), 100*side.LuckNoise, 100*side.Loss)
	}
	return out.String()
}

func signed(change float64) string {
	if math.Abs(change) < 0.005 {
		return "0"
	}
	return fmt.Sprintf("%+.0f", 100*change)
}

func (m Mistake) playedWords() string {
	if m.Played == "" {
		return "ending the turn"
	}
	return m.Played
}

func (m Mistake) comment() string {
	return fmt.Sprintf("A %s: it gave away %.0f ± %.0f points. Better: %s.", m.Grade, 100*m.Loss, 100*m.Noise, m.Better.Text)
}

// textGraph has a column for the start and for each turn, or for every few turns of a long game.
// One side is drawn as bars, and several as their seats' numbers.
func (a *Analysis) textGraph() string {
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
	last := fmt.Sprint("turn ", ends[len(ends)-1].Turn)
	fmt.Fprintf(&out, "  0%% └%s\n      start %*s\n", strings.Repeat("─", columns*width), columns*width-len("start "), last)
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
