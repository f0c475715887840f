package games

import (
	"cmp"
	"slices"
	"strconv"

	"coil/editor/draw"
	"coil/rules"
	"coil/rules/salamamba"
)

func (p *position) showSalamamba(s *salamamba.State) {
	g := s.Game().(*salamamba.Game)
	p.addChoices(g, s, func(salamamba.Verb) bool { return true })
	// These resolve the dice by themselves, so nobody has to tap "keep" first.
	if keep := (salamamba.Action{Verb: salamamba.Keep}); s.Allows(keep) {
		kept := s.Copy()
		kept.Apply(keep)
		p.addChoices(g, kept, func(verb salamamba.Verb) bool {
			return verb.IsMove() || verb == salamamba.Peek || verb == salamamba.Reveal || verb == salamamba.Pick
		})
		p.Prompt = rolledPrompt(s, kept)
	}
	if magic, snake := s.Dice(); s.Phase() >= salamamba.Rolled {
		if magic != salamamba.NoFace {
			p.Dice = append(p.Dice, die(magic.String(), "Magic die: "+magic.Words()))
		}
		p.Dice = append(p.Dice, die(strconv.Itoa(snake), "Snake die: "+strconv.Itoa(snake)))
	}
	for _, condition := range g.Goal {
		goal := progress{Text: g.TaskClause(condition), Met: s.Holds(condition)}
		if condition.Subject == salamamba.Have {
			goal.Have, goal.Need = s.Measure(condition), condition.N
		}
		p.Goal = append(p.Goal, goal)
	}
	for kind, token := range g.Kinds {
		if held := s.Hand(salamamba.Kind(kind)); held > 0 {
			item := tokenThing(token, held)
			item.Note = g.ItemSentence(salamamba.Kind(kind))
			p.Hand = append(p.Hand, item)
		}
	}
	for i, piece := range g.Pieces {
		name := map[bool]string{false: "Piece ", true: "Fairy-dust piece "}[piece.Dust] + piece.Shape
		p.Supply = append(p.Supply, thing{Key: strconv.Itoa(i), Name: name, Count: s.Supply(i), Picture: inPage(draw.Piece(piece.Shape, piece.Dust))})
	}
	p.addBags(g, s)
}

func rolledPrompt(rolled, kept *salamamba.State) string {
	switch moved := kept.Witch() - rolled.Witch(); {
	case kept.Result() == rules.Lost:
		return "Careful: when the dice act, the game is lost."
	case moved > 0:
		return "The witch is about to move to " + strconv.Itoa(kept.Witch()) + ". " + kept.Status().Prompt
	}
	return kept.Status().Prompt
}

func (p *position) addChoices(g *salamamba.Game, s *salamamba.State, wanted func(salamamba.Verb) bool) {
	legal := s.Legal()
	for i, action := range s.AppendLegal(nil) {
		if !wanted(action.Verb) {
			continue
		}
		c := choice{Choice: legal[i]}
		if item := action.Item(); item != salamamba.NoKind {
			c.Item = g.Kinds[item].Key
		}
		if steps := action.Path.Len(); steps > 0 {
			c.Piece, c.Leaves = strconv.Itoa(s.PieceFor(action)), len(c.Cells) <= steps
		}
		p.Choices = append(p.Choices, c)
	}
}

func (p *position) addBags(g *salamamba.Game, s *salamamba.State) {
	for i, section := range g.Sections {
		b := bag{Section: section.Name}
		for _, space := range section.Spaces {
			if s.Token(space).Unseen() {
				b.Cells = append(b.Cells, g.CellName(g.Spaces[space].Cell))
			}
		}
		for _, lot := range s.AppendUnseen(nil, i) {
			b.Left = append(b.Left, tokenThing(g.Kinds[lot.Kind], lot.Count))
		}
		slices.SortStableFunc(b.Left, func(x, y thing) int { return cmp.Compare(y.Count, x.Count) })
		if len(b.Cells) > 0 {
			p.Bags = append(p.Bags, b)
		}
	}
}

func tokenThing(token salamamba.TokenKind, count int) thing {
	return thing{Key: token.Key, Name: token.Name, Count: count, Picture: inPage(draw.Token(token))}
}

func die(face, name string) thing {
	return thing{Key: face, Name: name, Count: 1, Picture: inPage(draw.Die(face))}
}
