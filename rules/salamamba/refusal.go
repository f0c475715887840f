package salamamba

import (
	"coil/rules/message"
)

// say finds the words for a fault.
func (r refusal) say() message.Message {
	g, say := r.game, message.New
	where, gridCell := g.CellName(r.cell), g.gridName(r.cell)
	switch r.code {
	case noFault:
	case gameOver:
		return say("The game is already over. {ending, sentence}", r.sayEnding())
	case setupMissing:
		return say("The set-up is not finished. {prompt}", r.SayPrompt(nil))
	case noSuchSetup:
		return say("{action} is not a roll that this game's set-up still needs.", r.text)
	case notRolled:
		return say("The dice must be rolled before {action}.", r.text)
	case alreadyRolled:
		return say("The dice have already been rolled this turn.")
	case alreadyResolved:
		return say("It is too late for {action}: the dice have already acted.", r.text)
	case noSuchFace:
		return say("The magic die has no face {face}. It shows {faces}.", g.FaceKey(r.action.Face), g.faceList())
	case noSuchScore:
		return say("The snake die has no {score}. It shows {scores}.", r.action.Score, g.scoreList())
	case magicDieGone:
		return say("The witch keeps a steady pace now, so only the snake die is rolled.")
	case magicDieMissing:
		return say(`Both dice are rolled: write the magic die first, as in "roll hat1 2".`)
	case pickOwed:
		return say("The witch has stepped on a mushroom, so he must pick a token in {section, inline} before {action}.", r.owedSection(), r.text)
	case portalOwed:
		return say("The {portal} must be placed before {action}.", g.Noun(r.owed[0].Portal), r.text)
	case nothingOwed:
		if r.action.Verb == Pick {
			return say("The witch has no pick to make: he has not stepped on a mushroom with tokens left.")
		}
		if r.action.Verb.answers() {
			return say("No rule asks for {action} now.", r.text)
		}
		return say("The {portal} is not waiting to be placed.", g.Noun(r.action.Kind))
	case noSpell:
		if r.action.Verb == Peek {
			return say("It takes an eye on the magic die to peek, once, and before the first move.")
		}
		return say("It takes an arc on the magic die to reveal, once, and before the first move.")
	case noMovesLeft:
		if r.stopped {
			return say("{action} is a move too many: a house rule has stopped the snake for this turn.", r.text)
		}
		return say("{action} is a move too many: this turn has {count, plural, one {# move} other {# moves}}.",
			r.text, max(0, int(r.score)+r.extraMoves))
	case itemNotHeld:
		return say("The players hold no {item}.", g.Noun(r.action.Item()))
	case noStar:
		return say("The {item} has no star, so it cannot send the witch back.", g.Noun(r.action.Kind))
	case noUse:
		return say(`"use" is for a scenario's own items, and {item, the} has no effect of that kind.`, g.Noun(r.action.Kind))
	case drawOwed:
		return say("A card must be drawn from the deck {deck} before {action}.", message.Quote(g.Decks[r.owed[0].Index].Name), r.text)
	case choiceOwed:
		return say("The players must choose {options} before {action}.", g.sayOptions(int(r.owed[0].Index)), r.text)
	case showOwed:
		return say(`Some tokens must be turned face up before {action}. Write "show", and what lies where.`, r.text)
	case slideOwed:
		return say("The snake must slide on with {slide} before {action}.", r.Notation(r.slide()), r.text)
	case cardNotInDeck:
		var left []string
		for _, lot := range r.CardsLeft(int(r.owed[0].Index)) {
			left = append(left, g.Cards[lot.Card].Key)
		}
		return say("The deck {deck} has no card {card} left. It can be {keys}.",
			message.Quote(g.Decks[r.owed[0].Index].Name), message.Quote(g.Cards[r.action.Index].Name), message.Or(left))
	case noSuchOption:
		return say("{option} is not on offer. The players choose {options}.", message.Quote(g.Options[r.action.Index].Name), g.sayOptions(int(r.owed[0].Index)))
	case noReroll:
		return say("No rule lets the dice be rolled again now.")
	case actionBanned:
		return r.sayBanned(r.banAgainst(r.action.Action))
	case crossingBanned:
		return r.sayBanned(r.banOn(crossing, attempt{cell: r.cell}))
	case bendingBanned:
		return r.sayBanned(r.banOn(bending, attempt{cell: r.cell}))
	case blocked:
		return say("{action} would be laid on {figure, named}, who blocks {cell}.", r.text, g.Figures[r.blocker(r.cell)].noun, where)

	case headIsOut:
		return say("The head has left the board.")
	case coversLink, notFromMouth:
		if g.CrawlFromMouth {
			return say("{action} would cover the opening at {cell}: she crawls through with a one-cell piece, from the mouth.", r.text, where)
		}
		return say("{action} would go on past the opening at {cell}: only a piece's last step may go through.", r.text, where)
	case turnsBack:
		return say("{action} would turn straight back into the snake at {cell}.", r.text, where)
	case portalInactive:
		return say("{action} would use the portal at {cell}, which does not work yet.", r.text, where)
	case selfCrossing:
		if r.floor(r.cell) == offBoard {
			return say("{action} would cross the snake outside the board.", r.text)
		}
		return say("{action} would cross the snake at {cell}.", r.text, where)
	case overObstacle, doorClosed, intoWall, overHollow:
		return say("{action} would run into {terrain} at {cell}.", r.text, g.SayTerrain(r.Terrain(r.cell)), where)
	case leavesBoard:
		return say("{action} would leave the board at {cell}, where there is no exit.", r.text, where)
	case leavesEarly:
		return say("{action} would leave by the exit at {cell}, which she may do only when that is all the goal still asks.", r.text, where)
	case reenters:
		return say("{action} would come back onto the board at {cell}.", r.text, where)
	case headOnObstacle:
		return say("{action} would put the head on {terrain} at {cell}, but it must land on ground.", r.text, g.SayTerrain(r.Terrain(r.cell)), where)
	case balloonRuns:
		return say("The balloon carries a piece over exactly one unbroken run of obstacles, and {action} does not do that.", r.text)
	case noSuchPiece:
		shape := r.action.Path.shapeFrom(r.Head().Direction)
		if r.action.Verb == UseJug {
			return say("{action} needs a fairy-dust piece shaped {shape}, and the supply has none.", r.text, shape)
		}
		return say("{action} needs a piece shaped {shape}, and the supply has none.", r.text, shape)
	case nothingToShrink:
		return say("The snake has no piece left to take off.")
	case tailOffBoard:
		return say("She cannot reverse while her tail is off the board.")
	case tailOnObstacle:
		return say("She cannot reverse while her tail lies on {terrain} at {cell}.", g.SayTerrain(r.Terrain(r.cell)), where)

	case sideNotEdge:
		return say("A portal stands on ground at the edge of the board, and the {side} side of {cell} is no such place.", r.action.Direction, gridCell)
	case sideTaken:
		return say("The {side} side of {cell} is already an exit or a portal.", r.action.Direction, where)
	case sideElsewhere:
		return say("The portal must stand in {section, inline}, where it was found, and {cell} lies elsewhere.", r.owedSection(), where)
	case sideOutOfReach:
		return say("The head could never get to {cell}, so the portal cannot stand there.", where)
	case digsUnderSnake:
		return say("The shovel cannot dig under the snake at {cell}.", where)
	case nothingToDig:
		return say("There is no obstacle to dig through {direction} of the head at {cell}.", r.action.Direction, where)
	case digsToNoGround:
		return say("A tunnel must come out on ground, and there is none after {cell}.", where)
	case noTunnelTile:
		_, length, _ := r.tunnel(r.action.Direction)
		return say("The tunnel from {cell} needs a tile of length {length}, and none is left.", where, length)

	case wrongMushroom:
		return say("The witch's mushroom belongs to {section, inline}, and {cell} lies elsewhere.", r.owedSection(), gridCell)
	case noFaceDownToken:
		return say("No token lies face down at {cell}.", gridCell)
	case sweepsNothing:
		return say("There is no token at {cell} for the broom to move.", gridCell)
	case sweepsTwice:
		return say("The broom moves the token at {cell} twice.", gridCell)
	case sweepsAway:
		return say("The broom moves tokens among the token spaces of one section, and {cell} is not one of them.", gridCell)
	case sweepsUnderSnake:
		return say("The broom cannot put a token under the snake at {cell}.", gridCell)
	case sweepsOntoToken:
		return say("The broom would leave two tokens at {cell}.", gridCell)
	case tokenNotNamed:
		left := r.unseenKeys(r.cell)
		return say("{action} turns the token at {cell}, so say what it was, as in {cell}={key}. It can be {keys}.",
			r.text, gridCell, left[0], message.Or(left))
	case tokenNotThere:
		return say("{action} meets no token at {cell}.", r.text, gridCell)
	case tokenDiffers:
		name, _ := r.naming()
		return say("The token at {cell} is already known to be {known, some}, not {written, some}.",
			gridCell, g.Noun(r.TokenAt(r.cell).Kind), g.Noun(name.kind))
	case notInBag:
		name, _ := r.naming()
		return say("The token at {cell} cannot be {written, some}: none is left face down in {section, inline}. It can be {keys}.",
			gridCell, g.Noun(name.kind), g.Sections[g.SectionAt(r.cell)].noun, message.Or(r.unseenKeys(r.cell)))
	}
	return message.Message{}
}

func (r refusal) sayBanned(index int) message.Message {
	ban := r.game.Bans[index]
	wording := r.game.SayBan(ban)
	if ban.Text != "" {
		wording = message.Verbatim(ban.Text)
	}
	return message.New("{action} is forbidden by the rule {rule}. {wording}", r.text, message.Quote(ban.Title), wording)
}

func (s *State) unseenKeys(cell Cell) (keys []string) {
	for _, lot := range s.AppendUnseen(nil, s.game.SectionAt(cell)) {
		keys = append(keys, s.game.Kinds[lot.Kind].Key)
	}
	return keys
}

func (s *State) owedSection() message.Noun { return s.game.Sections[s.owed[0].Section].noun }
