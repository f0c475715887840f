package salamamba

// fault is a rule that an action breaks, and where. The zero fault breaks none.
// It is a plain value, so that refusing a move allocates nothing; violation.go finds the words.
type fault struct {
	code faultCode
	cell Cell
}

func (f fault) broken() bool { return f.code != noFault }

// unless waives a fault that a table may allow.
func unless(bend bool, f fault) fault {
	if bend {
		return fault{}
	}
	return f
}

type faultCode uint8

const (
	noFault faultCode = iota
	gameOver
	setupMissing
	noSuchSetup
	notRolled
	alreadyRolled
	alreadyResolved
	noSuchFace
	noSuchScore
	magicDieGone
	magicDieMissing
	pickOwed
	portalOwed
	nothingOwed
	wrongMushroom
	noSpell
	noFaceDownToken
	noMovesLeft
	itemNotHeld
	noStar
	noUse
	drawOwed
	choiceOwed
	showOwed
	slideOwed
	cardNotInDeck
	noSuchOption
	noReroll
	actionBanned
	headIsOut
	coversLink
	turnsBack
	notFromMouth
	portalInactive
	selfCrossing
	overObstacle
	doorClosed
	intoWall
	overHollow
	blocked
	crossingBanned
	bendingBanned
	leavesBoard
	leavesEarly
	reenters
	headOnObstacle
	balloonRuns
	noSuchPiece
	nothingToShrink
	tailOffBoard
	tailOnObstacle
	sideNotEdge
	sideTaken
	sideElsewhere
	sideOutOfReach
	digsUnderSnake
	nothingToDig
	digsToNoGround
	noTunnelTile
	sweepsNothing
	sweepsTwice
	sweepsAway
	sweepsUnderSnake
	sweepsOntoToken
	tokenNotNamed
	tokenNotThere
	tokenDiffers
	notInBag
)

// codes are stored and scripted against, so they never change.
var codes = [...]string{
	gameOver:         "game-over",
	setupMissing:     "setup-missing",
	noSuchSetup:      "no-such-setup",
	notRolled:        "not-rolled",
	alreadyRolled:    "already-rolled",
	alreadyResolved:  "already-resolved",
	noSuchFace:       "no-such-face",
	noSuchScore:      "no-such-face",
	magicDieGone:     "wrong-dice",
	magicDieMissing:  "wrong-dice",
	pickOwed:         "owed-pick",
	portalOwed:       "owed-portal",
	nothingOwed:      "nothing-owed",
	wrongMushroom:    "wrong-mushroom",
	noSpell:          "no-spell",
	noFaceDownToken:  "no-face-down-token",
	noMovesLeft:      "no-moves-left",
	itemNotHeld:      "item-not-held",
	noStar:           "no-star",
	noUse:            "no-use",
	drawOwed:         "owed-draw",
	choiceOwed:       "owed-choice",
	showOwed:         "owed-show",
	slideOwed:        "owed-slide",
	cardNotInDeck:    "not-in-deck",
	noSuchOption:     "no-such-option",
	noReroll:         "no-reroll",
	actionBanned:     "banned",
	blocked:          "blocked",
	crossingBanned:   "banned",
	bendingBanned:    "banned",
	headIsOut:        "off-board",
	coversLink:       "covers-link",
	turnsBack:        "self-crossing",
	notFromMouth:     "covers-link",
	portalInactive:   "portal-inactive",
	selfCrossing:     "self-crossing",
	overObstacle:     "obstacle",
	doorClosed:       "door",
	intoWall:         "wall",
	overHollow:       "covers-link",
	leavesBoard:      "off-board",
	leavesEarly:      "exit-closed",
	reenters:         "off-board",
	headOnObstacle:   "obstacle",
	balloonRuns:      "balloon-run",
	noSuchPiece:      "no-such-piece",
	nothingToShrink:  "nothing-to-shrink",
	tailOffBoard:     "tail-off-board",
	tailOnObstacle:   "tail-on-obstacle",
	sideNotEdge:      "portal-side",
	sideTaken:        "portal-side",
	sideElsewhere:    "portal-side",
	sideOutOfReach:   "portal-side",
	digsUnderSnake:   "shovel",
	nothingToDig:     "shovel",
	digsToNoGround:   "shovel",
	noTunnelTile:     "no-tunnel-tile",
	sweepsNothing:    "broom",
	sweepsTwice:      "broom",
	sweepsAway:       "broom",
	sweepsUnderSnake: "broom",
	sweepsOntoToken:  "broom",
	tokenNotNamed:    "token-not-named",
	tokenNotThere:    "no-token-there",
	tokenDiffers:     "token-differs",
	notInBag:         "not-in-bag",
}
