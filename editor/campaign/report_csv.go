package campaign

import (
	"fmt"
	"io"
	"strings"

	"coil/editor/playtest"
)

// WriteCSV writes a row for each chapter of each report, for a spreadsheet.
func WriteCSV(w io.Writer, reports []*Report) error {
	var out strings.Builder
	out.WriteString("\uFEFFtitle,chapter,variant,stars,bot,seed,journeys,tries,finish_rate,unbeaten_rate," +
		"reached,games,wins,win_rate,win_rate_low,win_rate_high,mean_turns,mean_items,mean_lead\n")
	for _, r := range reports {
		for i, c := range r.Chapters {
			fmt.Fprintf(&out, "%s,%d,%s,%d,%s,%d,%d,%d,%.4f,%.4f,", playtest.TextCell(c.Title), i+1, playtest.TextCell(r.Variant),
				r.Stars, r.Bot, r.Seed, r.Journeys, r.Tries, r.Finished.WinRate, r.Unbeaten.WinRate)
			fmt.Fprintf(&out, "%.4f,%d,%d,%.4f,%.4f,%.4f,%.4f,%.4f,%.4f\n",
				c.Reached, c.Games, c.Wins, c.WinRate, c.WinRateLow, c.WinRateHigh, c.MeanTurns, c.meanItems(), c.Lead)
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}
