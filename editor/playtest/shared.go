package playtest

// NewRate is some wins among some games, with their 95% interval.
func NewRate(wins, games int) Rate { return newRate(wins, games) }

// TextCell is a designer's text as a cell of a CSV file.
func TextCell(text string) string { return textCell(text) }
