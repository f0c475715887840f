package playtest

import (
	"io"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// WriteCSV writes one row for each setting, for a spreadsheet.
func (r *Report) WriteCSV(w io.Writer) error {
	// The mark tells spreadsheets that the text is UTF-8.
	lines := []string{"\uFEFF"}
	for i, result := range r.Results {
		var names, cells []string
		r.columns(&result, func(name, cell string) { names, cells = append(names, name), append(cells, cell) })
		if i == 0 {
			lines[0] += strings.Join(names, ",")
		}
		lines = append(lines, strings.Join(cells, ","))
	}
	_, err := io.WriteString(w, strings.Join(lines, "\n")+"\n")
	return err
}

func (r *Report) columns(result *Result, add func(name, value string)) {
	whole := func(name string, n int) { add(name, strconv.Itoa(n)) }
	fraction := func(name string, x float64) { add(name, strconv.FormatFloat(x, 'f', 4, 64)) }
	bots := make([]string, len(r.Bots))
	for seat, name := range r.Bots {
		bots[seat] = string(name)
	}
	// The designer's text comes first: a spreadsheet that expects semicolons heeds quotes only at the start of a line.
	add("variant", textCell(result.variantCell()))
	whole("stars", result.Stars)
	add("bots", strings.Join(bots, " "))
	add("seed", strconv.FormatUint(r.Seed, 10))
	whole("games", result.Games)
	whole("wins", result.Wins)
	fraction("win_rate", result.WinRate)
	fraction("win_rate_low", result.WinRateLow)
	fraction("win_rate_high", result.WinRateHigh)
	fraction("mean_turns", result.MeanTurns)
	whole("median_turns", result.Turns.Median)
	whole("most_turns", result.Turns.Most)
	if d := result.Salamamba; d != nil {
		fraction("mean_spaces_to_spare", d.Spare.Mean)
		fraction("mean_steps_missing", d.Missing.Mean)
		for cause, name := range [...]string{"lost_to_witch", "lost_stalled", "lost_by_rule", "lost_out_of_turns"} {
			games := 0
			for _, loss := range d.Losses {
				if loss.Name == string(lossNames[cause]) {
					games = loss.Games
				}
			}
			whole(name, games)
		}
	}
	if d := result.Serpent; d != nil {
		whole("draws", d.Draws.Wins)
		fraction("mean_race_turns", d.Race.Mean)
		fraction("mean_chase_turns", d.Chase.Mean)
		fraction("first_to_ascend_win_rate", d.FirstToAscend.WinRate)
		for seat := 1; seat < r.mostSeats(); seat++ {
			name := "wins_player_" + strconv.Itoa(seat+1)
			if seat < len(d.Seats) {
				whole(name, d.Seats[seat].Wins)
			} else {
				add(name, "")
			}
		}
	}
	if result.Minutes != nil {
		fraction("mean_minutes", result.Minutes.Mean)
		fraction("seconds_per_turn", r.SecondsPerTurn)
	}
}

// mostSeats looks through the results, as a variant may change the number of players.
func (r *Report) mostSeats() (seats int) {
	for _, result := range r.Results {
		seats = max(seats, len(result.Serpent.Seats))
	}
	return seats
}

// variantCell is the variant's name, unless that only spells out its key, which is what scripts look for.
func (r *Result) variantCell() string {
	if strings.EqualFold(r.VariantName, strings.NewReplacer("-", " ", "_", " ").Replace(r.Variant)) {
		return r.Variant
	}
	return r.shownVariant()
}

// textCell keeps a spreadsheet from taking a designer's text for a formula, a number, a date or several cells.
// encoding/csv will not do: it leaves semicolons and tabs unquoted, and half the world's spreadsheets split at those.
func textCell(text string) string {
	if text == "" {
		return ""
	}
	plain := strings.TrimSpace(norm.NFKC.String(text))
	_, notNumber := strconv.ParseFloat(plain, 64)
	if notNumber == nil || strings.IndexAny(plain, "=+-@") == 0 || !strings.ContainsFunc(plain, unicode.IsLetter) {
		text = "'" + text
	}
	return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
}
