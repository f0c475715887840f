package games

import (
	"cmp"
	"slices"

	"coil/editor/draw"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// showOwnThings adds what the scenario's house rules bring to the table.
func (t salamambaTable) showOwnThings(p *position, s *salamamba.State, tokens draw.TokenSet) {
	g := t.game
	for i, counter := range g.Counters {
		shown := t.named(p, counter.Named, "", s.Counter(i))
		shown.Name = message.New("{counter, many}", counter.Noun())
		p.Counters = append(p.Counters, shown)
	}
	for i, figure := range g.Figures {
		shown := thing{Key: figure.Key, Name: message.Verbatim(figure.Name), Count: 1, Picture: p.inPage(draw.Figure(g, i))}
		if shown.Note = message.New("not on the board"); s.Figure(i) != salamamba.Nowhere {
			shown.Note = message.Verbatim(g.CellName(s.Figure(i)))
		}
		p.Figures = append(p.Figures, shown)
	}
	for i := range g.Kinds {
		if kind := salamamba.Kind(i); g.Format() > 1 && s.Held(kind) > 0 && s.Hand(kind) == 0 {
			p.Held = append(p.Held, p.token(g, tokens, kind, s.Held(kind)))
		}
	}
	for i, own := range g.Decks {
		shown := deck{Name: own.Name}
		for _, lot := range s.CardsLeft(i) {
			shown.Left = append(shown.Left, t.named(p, g.Cards[lot.Card], "card", lot.Count))
		}
		p.Decks = append(p.Decks, shown)
	}
	for _, ban := range g.Bans {
		if !slices.ContainsFunc(ban.If, func(c salamamba.Condition) bool { return !s.Holds(c) }) {
			p.Bans = append(p.Bans, cmp.Or(message.Verbatim(ban.Text), g.SayBan(ban)))
		}
	}
	if ending := s.OwnEnding(); ending != nil {
		p.Ending = new(t.named(p, ending.Named, "medal", 1))
	}
}

// nameChoice gives a choice the scenario's own words and pictures for its card, its option or its die face.
func (t salamambaTable) nameChoice(p *position, c *choice, action salamamba.Action) {
	if action.Verb == salamamba.DrawCard {
		c.Thing = new(t.named(p, t.game.Cards[action.Index], "card", 1))
	} else if action.Verb == salamamba.Choose {
		c.Thing = new(t.named(p, t.game.Options[action.Index], "gift", 1))
	} else if face := t.game.OwnFace(action.Face); face != nil {
		p.Faces[face.Key], p.FaceNames[face.Key] = p.inPage(draw.Face(t.game, action.Face)), face.Name
	}
}

func (t salamambaTable) named(p *position, own salamamba.Named, usualPicture string, count int) thing {
	return thing{
		Key: own.Key, Name: message.Verbatim(own.Name), Count: count, Note: message.Verbatim(own.Text),
		Picture: p.inPage(draw.EmblemIn(t.game, own, usualPicture)),
	}
}
