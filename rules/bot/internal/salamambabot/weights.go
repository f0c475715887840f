package salamambabot

// Weights are the numbers that no rule gives. All are in moves of the snake, or plain factors.
type Weights struct {
	// PlainItem is what a built-in item is worth if it has no star.
	PlainItem float64
	// A way takes Leg moves, plus its length at Stride times that of an average piece.
	Leg, Stride float64
	// On a route that is searched to its end, ways count Through times that, so that the search presses on.
	Through float64
	// Each cell of the snake costs InTheWay. Once each piece costs a shrink, a cell wins Bargain back.
	InTheWay, Bargain float64
	// NetGrows is the pieces that a move adds on average, and Slack the share of the supply that is used up without care.
	NetGrows, Slack float64
	// A route's stops are chosen by their way, plus Penalty times their harm, less Wanted and SameSection.
	Penalty, Wanted, SameSection float64
	// Passing a wanted token by costs Scarce if all are needed. With each to spare, a share Easing is left of the excess over Plenty.
	Plenty, Scarce, Easing float64
	// An atlas takes a way to need Caution times its estimate, of which Greed counts in the choice of where to go on.
	// Foresight gives an untried action a bonus of Curiosity.
	Caution, Greed, Curiosity float64
}

// Fitted are the weights that the players use. `go test ./rules/bot -run Fit -v -timeout 0 -fit 200` fits them anew by self-play.
var Fitted = Weights{
	PlainItem: 0.4, Leg: 1.1, Stride: 1.27, Through: 1.15, InTheWay: 0.02, Bargain: 0.06, NetGrows: 0.38, Slack: 0.36,
	Penalty: 2, Wanted: 4, SameSection: 1.4, Plenty: 2.6, Scarce: 24, Easing: 0.4, Caution: 1, Greed: 0.4, Curiosity: 0.15,
}
