package games

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"coil/editor/draw"
	"coil/replay"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
)

type salamambaTable struct{ game *salamamba.Game }

func (t salamambaTable) turnTakers() int { return t.game.Players }

func (salamambaTable) seatPicture(int) *draw.Picture { return nil }

func (salamambaTable) hasSecrets() bool { return true }

func (t salamambaTable) hasRules() bool { return len(t.game.Rules)+len(t.game.Bans) > 0 }

func (t salamambaTable) learn(state rules.State, tokens map[string]string) {
	s, g := state.(*salamamba.State), t.game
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

func (t salamambaTable) show(p *position, state rules.State, _ *replay.Step, _ players) {
	s, g := state.(*salamamba.State), t.game
	t.addChoices(p, s, func(salamamba.Verb) bool { return true })
	// These resolve the dice by themselves, so nobody has to tap "keep" first.
	if keep := (salamamba.Action{Verb: salamamba.Keep}); s.Allows(keep) {
		kept := s.Copy()
		kept.Apply(keep)
		t.addChoices(p, kept, salamamba.Verb.ImpliesKeep)
		p.Prompt = rolledPrompt(s, kept)
	}
	p.Dice = t.dice(p, s, nil)
	for _, condition := range g.Goal {
		goal := progress{Text: g.SayTask(condition), Met: s.Holds(condition)}
		if reads := g.Reads(condition); len(reads) == 1 && reads[0].Part == salamamba.PartFound && reads[0].Low == condition.N {
			goal.Have, goal.Need = s.Measure(condition), reads[0].Low
		}
		p.Goal = append(p.Goal, goal)
	}
	tokens := draw.TokensOf(g)
	for kind := range g.Kinds {
		if held := s.Hand(salamamba.Kind(kind)); held > 0 {
			item := p.token(g, tokens, salamamba.Kind(kind), held)
			item.Note = g.SayItem(salamamba.Kind(kind))
			p.Hand = append(p.Hand, item)
		}
	}
	for i, piece := range g.Pieces {
		name := message.New("Piece {shape}", piece.Shape)
		if piece.Dust {
			name = message.New("Fairy-dust piece {shape}", piece.Shape)
		}
		p.Supply = append(p.Supply, thing{Key: strconv.Itoa(i), Name: name, Count: s.Supply(i), Picture: p.inPage(draw.Piece(piece.Shape, piece.Dust))})
	}
	p.GoalText = g.GoalText
	p.addBags(g, s, tokens)
	t.showOwnThings(p, s, tokens)
	if summary, ok := p.State.(salamamba.Summary); ok && len(summary.Snake) > 0 {
		p.Head, p.Tokens = summary.Snake[0], slices.Sorted(maps.Keys(summary.Tokens))
	}
}

func (t salamambaTable) dice(p *position, state rules.State, _ *replay.Step) (dice []thing) {
	s, g := state.(*salamamba.State), t.game
	if s.Phase() < salamamba.Rolled {
		return nil
	}
	magic, snake := s.Dice()
	if magic != salamamba.NoFace {
		dice = append(dice, thing{
			Key: g.FaceKey(magic), Name: message.New("Magic die: {face}", g.SayFace(magic)), Count: 1, Picture: p.inPage(draw.Face(g, magic)),
		})
	}
	return append(dice, p.die(strconv.Itoa(snake), message.New("Snake die: {score}", snake)))
}

func (t salamambaTable) peeked(p *position, action *replay.Step) []peek {
	seen, isPeek := strings.CutPrefix(action.Action, salamamba.Peek.String()+" ")
	cell, key, _ := strings.Cut(seen, "=")
	kind, named := t.game.KindOf(key)
	if !isPeek || !named {
		return nil
	}
	return []peek{{cell, p.token(t.game, draw.TokensOf(t.game), kind, 1)}}
}

func rolledPrompt(rolled, kept *salamamba.State) message.Message {
	switch moved := kept.Witch() - rolled.Witch(); {
	case kept.Result() == rules.Lost:
		return message.New("Careful: when the dice act, the game is lost.")
	case moved > 0:
		return message.Sentences(message.New("The witch is about to move to {space}.", kept.Witch()), rules.SayPrompt(kept, nil))
	}
	return rules.SayPrompt(kept, nil)
}

func (t salamambaTable) addChoices(p *position, s *salamamba.State, wanted func(salamamba.Verb) bool) {
	legal := s.Legal()
	for i, action := range s.AppendLegal(nil) {
		if !wanted(action.Verb) {
			continue
		}
		c := choice{Choice: legal[i]}
		if item := action.Item(); item != salamamba.NoKind {
			c.Item = t.game.Kinds[item].Key
		}
		if steps := action.Path.Len(); steps > 0 {
			c.Piece, c.Leaves = strconv.Itoa(s.PieceFor(action)), len(c.Cells) <= steps
		}
		t.nameChoice(p, &c, action)
		p.Choices = append(p.Choices, c)
	}
}

func (p *position) addBags(g *salamamba.Game, s *salamamba.State, tokens draw.TokenSet) {
	for i, section := range g.Sections {
		b := bag{Section: section.Name}
		for _, space := range section.Spaces {
			if s.Token(space).Unseen() {
				b.Cells = append(b.Cells, g.CellName(g.Spaces[space].Cell))
			}
		}
		for _, lot := range s.AppendUnseen(nil, i) {
			b.Left = append(b.Left, p.token(g, tokens, lot.Kind, lot.Count))
		}
		slices.SortStableFunc(b.Left, func(x, y thing) int { return cmp.Compare(y.Count, x.Count) })
		if len(b.Cells) > 0 {
			p.Bags = append(p.Bags, b)
		}
	}
}

func (p *position) token(g *salamamba.Game, tokens draw.TokenSet, kind salamamba.Kind, count int) thing {
	return thing{Key: g.Kinds[kind].Key, Name: g.Noun(kind).Message(), Count: count, Picture: p.inPage(tokens.Token(kind))}
}
