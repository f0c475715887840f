package salamamba

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"coil/rules"
	"coil/rules/internal/phrase"
)

const mostSuggestions = 12

// refusal finds the words for a fault. The action is nil at the end of a turn.
type refusal struct {
	*State
	fault
	action *written
	text   string // the action's notation
	where  string // the name of the fault's cell
}

func (s *State) explain(f fault, w *written) *rules.Violation {
	r := refusal{State: s, fault: f, action: w, text: "the turn's end", where: s.game.CellName(f.cell)}
	v := &rules.Violation{Code: codes[f.code], Cells: s.game.cellNames(f.cell)}
	if w != nil {
		r.text = s.Notation(w.Action)
		if w.Verb.grows() && len(s.snake) > 0 {
			trail := s.appendTrail(nil, w.Action)
			v.Cells = append(v.Cells, s.game.cellNames(slices.DeleteFunc(trail, func(c Cell) bool { return c == f.cell })...)...)
		}
		v.Word = r.blame()
	}
	if v.Message = cmp.Or(r.ofTurn(), r.ofGrowth(), r.ofBoard()); v.Message == "" {
		v.Message = r.ofTokens()
	}
	v.Instead = r.suggestions()
	if f.code >= headIsOut && f.code <= noSuchPiece {
		v.Message += r.waysToGrow()
	}
	return v
}

// blame picks the word at fault.
func (r refusal) blame() int {
	switch {
	case r.code >= tokenNotNamed:
		if name, found := r.naming(); found {
			return name.word
		}
		return r.action.operand
	case r.code == noSuchScore:
		return r.action.scoreWord
	case r.code >= noStar || r.code == noSuchFace || r.code == magicDieGone || r.cell != Nowhere:
		return r.action.operand
	}
	return 0
}

func (r refusal) naming() (found naming, ok bool) {
	for _, name := range r.action.names {
		if name.cell == r.cell {
			found, ok = name, true
		}
	}
	return found, ok
}

func (r refusal) ofTurn() string {
	g := r.game
	switch r.code {
	case gameOver:
		return "The game is already over. " + phrase.Sentence(r.endingClause())
	case setupMissing:
		return "The set-up is not finished. " + r.prompt()
	case noSuchSetup:
		return fmt.Sprintf("%s is not a roll that this game's set-up still needs.", r.text)
	case notRolled:
		return fmt.Sprintf("The dice must be rolled before %s.", r.text)
	case alreadyRolled:
		return "The dice have already been rolled this turn."
	case alreadyResolved:
		return fmt.Sprintf("It is too late for %s: the dice have already acted.", r.text)
	case noSuchFace:
		return fmt.Sprintf("The magic die has no face %s. It shows %s.", r.action.Face, g.faceList())
	case noSuchScore:
		return fmt.Sprintf("The snake die has no %d. It shows %s.", r.action.Score, g.scoreList())
	case magicDieGone:
		return "The witch keeps a steady pace now, so only the snake die is rolled."
	case magicDieMissing:
		return `Both dice are rolled: write the magic die first, as in "roll hat1 2".`
	case pickOwed:
		return fmt.Sprintf("The witch has stepped on a mushroom, so he must pick a token in %s before %s.", r.owedSection(), r.text)
	case portalOwed:
		return fmt.Sprintf("The %s must be placed before %s.", g.Kinds[r.owed[0].Portal].Name, r.text)
	case nothingOwed:
		if r.action.Verb == Pick {
			return "The witch has no pick to make: he has not stepped on a mushroom with tokens left."
		}
		return fmt.Sprintf("The %s is not waiting to be placed.", g.Kinds[r.action.Kind].Name)
	case noSpell:
		face := map[Verb]Face{Peek: Eye, Reveal: Arc}[r.action.Verb]
		return fmt.Sprintf("It takes an %s on the magic die to %s, once, and before the first move.", face, r.action.Verb)
	case noMovesLeft:
		return fmt.Sprintf("%s is a move too many: this turn has %s.", r.text, phrase.Count(max(0, int(r.score)+r.extraMoves), "move"))
	case itemNotHeld:
		return fmt.Sprintf("The players hold no %s.", g.Kinds[r.action.Item()].Name)
	case noStar:
		return fmt.Sprintf("The %s has no star, so it cannot send the witch back.", g.Kinds[r.action.Kind].Name)
	case noUse:
		return fmt.Sprintf(`"use" is for a scenario's own items, and the %s has no effect of that kind.`, g.Kinds[r.action.Kind].Name)
	}
	return ""
}

func (r refusal) ofGrowth() string {
	would := func(format string, args ...any) string {
		return r.text + " would " + fmt.Sprintf(format, args...) + "."
	}
	switch r.code {
	case headIsOut:
		return "The head has left the board."
	case coversLink, notFromMouth:
		if r.game.CrawlFromMouth {
			return would("cover the opening at %s: she crawls through with a one-cell piece, from the mouth", r.where)
		}
		return would("go on past the opening at %s: only a piece's last step may go through", r.where)
	case turnsBack:
		return would("turn straight back into the snake at %s", r.where)
	case portalInactive:
		return would("use the portal at %s, which does not work yet", r.where)
	case selfCrossing:
		if r.floor(r.cell) == offBoard {
			return would("cross the snake outside the board")
		}
		return would("cross the snake at %s", r.where)
	case overObstacle, doorClosed, intoWall, overHollow:
		return would("run into %s at %s", r.Terrain(r.cell), r.where)
	case leavesBoard:
		return would("leave the board at %s, where there is no exit", r.where)
	case leavesEarly:
		return would("leave by the exit at %s, which she may do only when that is all the goal still asks", r.where)
	case reenters:
		return would("come back onto the board at %s", r.where)
	case headOnObstacle:
		return would("put the head on %s at %s, but it must land on ground", r.Terrain(r.cell), r.where)
	case balloonRuns:
		return "The balloon carries a piece over exactly one unbroken run of obstacles, and " + r.text + " does not do that."
	case noSuchPiece:
		piece := map[bool]string{true: "fairy-dust piece", false: "piece"}[r.action.Verb == UseJug]
		return fmt.Sprintf("%s needs a %s shaped %s, and the supply has none.", r.text, piece, r.action.Path.shapeFrom(r.Head().Direction))
	case nothingToShrink:
		return "The snake has no piece left to take off."
	case tailOffBoard:
		return "She cannot reverse while her tail is off the board."
	case tailOnObstacle:
		return fmt.Sprintf("She cannot reverse while her tail lies on %s at %s.", r.Terrain(r.cell), r.where)
	}
	return ""
}

func (r refusal) ofBoard() string {
	switch r.code {
	case sideNotEdge:
		return fmt.Sprintf("A portal stands on ground at the edge of the board, and the %s side of %s is no such place.",
			r.action.Direction.word(), r.game.gridName(r.cell))
	case sideTaken:
		return fmt.Sprintf("The %s side of %s is already an exit or a portal.", r.action.Direction.word(), r.where)
	case sideElsewhere:
		return fmt.Sprintf("The portal must stand in %s, where it was found, and %s lies elsewhere.", r.owedSection(), r.where)
	case sideOutOfReach:
		return fmt.Sprintf("The head could never get to %s, so the portal cannot stand there.", r.where)
	case digsUnderSnake:
		return fmt.Sprintf("The shovel cannot dig under the snake at %s.", r.where)
	case nothingToDig:
		return fmt.Sprintf("There is no obstacle to dig through %s of the head at %s.", r.action.Direction.word(), r.where)
	case digsToNoGround:
		return fmt.Sprintf("A tunnel must come out on ground, and there is none after %s.", r.where)
	case noTunnelTile:
		_, length, _ := r.tunnel(r.action.Direction)
		return fmt.Sprintf("The tunnel from %s needs a tile of length %d, and none is left.", r.where, length)
	}
	return ""
}

func (r refusal) ofTokens() string {
	g, where := r.game, r.game.gridName(r.cell)
	switch r.code {
	case wrongMushroom:
		return fmt.Sprintf("The witch's mushroom belongs to %s, and %s lies elsewhere.", r.owedSection(), where)
	case noFaceDownToken:
		return fmt.Sprintf("No token lies face down at %s.", where)
	case sweepsNothing:
		return fmt.Sprintf("There is no token at %s for the broom to move.", where)
	case sweepsTwice:
		return fmt.Sprintf("The broom moves the token at %s twice.", where)
	case sweepsAway:
		return fmt.Sprintf("The broom moves tokens among the token spaces of one section, and %s is not one of them.", where)
	case sweepsUnderSnake:
		return fmt.Sprintf("The broom cannot put a token under the snake at %s.", where)
	case sweepsOntoToken:
		return fmt.Sprintf("The broom would leave two tokens at %s.", where)
	case tokenNotNamed:
		left := r.unseenKeys(r.cell)
		return fmt.Sprintf("%s turns the token at %s, so say what it was, as in %s=%s. It can be %s.", r.text, where, where, left[0], phrase.Or(left))
	case tokenNotThere:
		return fmt.Sprintf("%s meets no token at %s.", r.text, where)
	}
	name, _ := r.naming()
	if r.code == tokenDiffers {
		return fmt.Sprintf("The token at %s is already known to be %s, not %s.", where, g.Some(r.TokenAt(r.cell).Kind, 1), g.Some(name.kind, 1))
	}
	return fmt.Sprintf("The token at %s cannot be %s: none is left face down in %s. It can be %s.",
		where, g.Some(name.kind, 1), g.Sections[g.SectionAt(r.cell)].inSentence(), phrase.Or(r.unseenKeys(r.cell)))
}

func (s *State) unseenKeys(cell Cell) (keys []string) {
	for _, lot := range s.AppendUnseen(nil, s.game.SectionAt(cell)) {
		keys = append(keys, s.game.Kinds[lot.Kind].Key)
	}
	return keys
}

func (s *State) owedSection() string { return s.game.Sections[s.owed[0].Section].inSentence() }

func (r refusal) waysToGrow() string {
	if !r.action.Verb.grows() || r.code == headIsOut {
		return ""
	}
	var paths []string
	for _, grow := range r.AppendGrows(nil, r.action.Verb) {
		paths = append(paths, grow.Path.String())
	}
	head, how := r.game.CellName(r.Head().Cell), "grow"
	if r.action.Verb != Grow {
		how = "use the " + r.action.Verb.String()
	}
	if len(paths) == 0 {
		return fmt.Sprintf(" From %s she cannot %s at all.", head, how)
	}
	slices.SortFunc(paths, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	return fmt.Sprintf(" From %s she can %s %s.", head, how, phrase.Or(paths))
}

// suggestions lists legal actions, those most like the refused one first.
func (r refusal) suggestions() []string {
	if r.code == tokenNotNamed || r.code == notInBag {
		return r.otherNames()
	}
	type candidate struct {
		text     string
		distance int
	}
	var candidates []candidate
	for _, a := range r.AppendLegal(nil) {
		c := candidate{text: r.Notation(a)}
		if r.action != nil {
			c.distance = r.unlikeness(a, r.action.Action)
		}
		candidates = append(candidates, c)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return a.distance - b.distance })
	var texts []string
	for _, c := range candidates[:min(len(candidates), mostSuggestions)] {
		texts = append(texts, c.text)
	}
	return texts
}

// otherNames offers the same action with each kind that the token at fault can be.
func (r refusal) otherNames() (texts []string) {
	token := &r.tokens[r.game.spaceAt[r.cell]]
	for _, lot := range r.AppendUnseen(nil, r.game.SectionAt(r.cell)) {
		token.Kind = lot.Kind
		texts = append(texts, r.spellOut(r.action))
	}
	return texts
}

func (s *State) unlikeness(a, wanted Action) int {
	const otherVerb, otherGrow, otherMove = 3000, 3, 1000
	switch {
	case a.Verb.grows() && wanted.Verb.grows():
		distance := 2 * pathDistance(a.Path, wanted.Path)
		if a.Verb != wanted.Verb {
			distance += otherGrow
		}
		return distance
	case a.Verb == wanted.Verb:
		x, y := s.game.XY(a.Cell)
		wantedX, wantedY := s.game.XY(wanted.Cell)
		distance := abs(x-wantedX) + abs(y-wantedY) + abs(int(a.Score)-int(wanted.Score))
		if a.Face != wanted.Face && (a.Verb <= UseBook) {
			distance++
		}
		return distance
	case a.Verb.IsMove() || a.Verb == Keep || a.Verb == Roll:
		return otherMove + a.Path.Len()
	}
	return otherVerb
}

// pathDistance counts the steps that differ, and those that one path has beyond the other.
func pathDistance(a, b Path) int {
	distance := abs(a.Len() - b.Len())
	for i := range min(a.Len(), b.Len()) {
		if a.Step(i) != b.Step(i) {
			distance++
		}
	}
	return distance
}

func abs(n int) int { return max(n, -n) }
