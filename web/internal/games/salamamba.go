package games

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"coil/editor/draw"
	"coil/replay"
	"coil/rules"
	"coil/rules/salamamba"
)

type salamambaTable struct{ state *salamamba.State }

func (salamambaTable) hasSecrets() bool { return true }

func (t salamambaTable) learn(tokens map[string]string) {
	s, g := t.state, t.state.Game().(*salamamba.Game)
	for i, section := range g.Sections {
		for _, space := range section.Spaces {
			cell := g.Spaces[space].Cell
			kind, known := g.KindOf(tokens[g.CellName(cell)])
			inBag := func(lot salamamba.Lot) bool { return lot.Kind == kind }
			if known && s.Token(space).Unseen() && slices.ContainsFunc(s.AppendUnseen(nil, i), inBag) {
				s.Learn(cell, kind)
			}
		}
	}
}

func (t salamambaTable) show(p *position, _ *replay.Step, _ players) {
	s, g := t.state, t.state.Game().(*salamamba.Game)
	p.addChoices(g, s, func(salamamba.Verb) bool { return true })
	// These resolve the dice by themselves, so nobody has to tap "keep" first.
	if keep := (salamamba.Action{Verb: salamamba.Keep}); s.Allows(keep) {
		kept := s.Copy()
		kept.Apply(keep)
		p.addChoices(g, kept, salamamba.Verb.ImpliesKeep)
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
		name := "Piece " + piece.Shape
		if piece.Dust {
			name = "Fairy-dust piece " + piece.Shape
		}
		p.Supply = append(p.Supply, thing{Key: strconv.Itoa(i), Name: name, Count: s.Supply(i), Picture: inPage(draw.Piece(piece.Shape, piece.Dust))})
	}
	p.addBags(g, s)
	if summary, ok := p.State.(salamamba.Summary); ok && len(summary.Snake) > 0 {
		p.Head, p.Tokens = summary.Snake[0], slices.Sorted(maps.Keys(summary.Tokens))
	}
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
