package playtest

import (
	"coil/rules/bot"
	"coil/rules/salamamba"
)

type salamambaTable struct {
	game   *salamamba.Game
	state  *salamamba.State
	name   bot.Name
	player *bot.Salamamba
	notes  *salamambaNotes
	grows  []salamamba.Action
}

func newSalamambaTable(g *salamamba.Game, name bot.Name) (table, error) {
	player, err := bot.NewSalamamba(g, name)
	return &salamambaTable{game: g, state: g.NewState(1), name: name, player: player, notes: newSalamambaNotes(g)}, err
}

func (t *salamambaTable) play(d *deal, into *tally) {
	s := t.state
	s.Reset(d.stars)
	t.player.Forget()
	t.notes.begin(s, into)
	for kept := false; s.Ending() == salamamba.NotOver && !d.stopped.Load(); {
		a, acts := t.player.Choose(s, &d.Minds)
		if !acts {
			t.endTurn(d)
			kept = false
			continue
		}
		a = d.Throw(s, a)
		s.Deal(a, &d.Bags)
		if d.scribe != nil {
			t.write(d.scribe, a, kept)
		}
		s.Apply(a)
		kept = a.Verb == salamamba.Keep
		t.notes.afterAction(s)
	}
	if d.scribe != nil && s.Ending() != salamamba.OutOfTurns {
		d.scribe.endTurn()
	}
	t.notes.end(s, d.number)
}

func (t *salamambaTable) endTurn(d *deal) {
	s := t.state
	if s.Phase() == salamamba.Moving {
		if t.grows = s.AppendGrows(t.grows[:0], salamamba.Grow); len(t.grows) == 0 {
			t.notes.noteStuck(s)
		}
	}
	if s.FinishTurn(); d.scribe != nil {
		d.scribe.endTurn()
	}
}

// write leaves "keep" out wherever the next action implies it, as a person would.
func (t *salamambaTable) write(scribe *scribe, a salamamba.Action, kept bool) {
	implies := a.Verb.IsMove() || a.Verb == salamamba.Peek || a.Verb == salamamba.Reveal || a.Verb == salamamba.Pick
	if kept && !implies {
		scribe.write(salamamba.Keep.String())
	}
	if a.Verb != salamamba.Keep {
		scribe.write(t.state.Transcript(a))
	}
}

func (t *salamambaTable) describe(counted *tally, r *Result) {
	r.Salamamba = salamambaDetails(t.game, counted, r.Games)
	r.addSalamambaFindings(counted, string(t.name))
	r.addSalamambaExamples(counted)
}

// wantedTokens names what a `have` condition counts: "2 × gnome from The glade".
func wantedTokens(g *salamamba.Game, c salamamba.Condition) string {
	name := [...]string{salamamba.AnimalClass: "animal", salamamba.ItemClass: "item", salamamba.PortalClass: "portal"}[c.Match.Class]
	if c.Match.Kind != salamamba.NoKind {
		name = g.Kinds[c.Match.Kind].Name
	}
	if c.N == 1 {
		name = "the " + name
	} else {
		name = number(c.N) + " × " + name
	}
	if c.Match.Section != salamamba.NoSection {
		name += " from " + quoted(g.Sections[c.Match.Section].Name)
	}
	return name
}
