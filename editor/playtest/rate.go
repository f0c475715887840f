package playtest

// NewRate is some wins among some games, with their 95% interval.
func NewRate(wins, games int) Rate { return newRate(wins, games) }
