package sheet

import (
	"slices"

	"coil/editor/draw"
	"coil/editor/internal/live"
	"coil/editor/internal/needs"
	"coil/editor/internal/prose"
	"coil/rules"
	"coil/rules/message"
)

// A fact is one thing that is so in a game, as a sentence. Two games are compared topic by topic.
type fact struct {
	topic string
	// says is zero where the game has nothing to say on the topic, and gone is what to say of such a game, if anything.
	says, gone message.Message
}

// A supply is a number of things of one kind in one place, such as the gnomes in a section's bag.
type supply struct {
	place, kind string
	n           int
	// where names the place, and some a number of these things.
	where message.Message
	some  func(n int) message.Message
}

// An account is all that is compared of a game.
type account struct {
	facts  []fact
	stock  []supply
	board  string
	teller teller
}

func (b *builder) accountOf(game rules.Game) account {
	t, _ := tellerOf(game, b.voice) // it is of the same game as the builder's own
	return account{t.facts(), t.stock(), draw.Board(needs.LaidOut(game), draw.Options{Blank: true}).Linked(""), t}
}

// changes tells how to get from one game to another.
func (b *builder) changes(before account, to rules.Game) []prose.Block {
	after := b.accountOf(to)
	blocks := listed(b.bullets(slices.Concat(stockChanges(before.stock, after.stock), b.factChanges(before.facts, after.facts))))
	if blocks = illustrate(blocks, after.teller, live.Of(to).Names()); before.board == after.board {
		return blocks
	}
	if board := draw.Board(needs.LaidOut(to), draw.Options{}); b.hasRoomFor(board) {
		return append(blocks, prose.Figure{Picture: board, Caption: b.text("The board is set up like this.")})
	}
	return append(blocks, b.paragraph("The board is set up differently, as this variant’s own sheet shows."))
}

// mostBoardCells is for the boards of all a sheet's variants and positions together.
const mostBoardCells = 250_000

func (b *builder) hasRoomFor(board *draw.Picture) bool {
	if b.boardCells += len(board.Centres); b.boardCells > mostBoardCells {
		b.warn("The boards pass the limit of {cells, number} cells for one sheet, so the last ones are left out.", mostBoardCells)
	}
	return b.boardCells <= mostBoardCells
}

// factChanges compares sentences as they read, since a token's being the only one of its kind need not show in them.
func (v voice) factChanges(before, after []fact) (said []message.Message) {
	old, kept := map[string]message.Message{}, map[string]bool{}
	for _, f := range before {
		old[f.topic] = f.says
	}
	for _, f := range after {
		if kept[f.topic] = !f.says.IsZero(); kept[f.topic] && old[f.topic] != f.says && v.say(old[f.topic]) != v.say(f.says) {
			said = append(said, f.says)
		}
	}
	for _, f := range before {
		if !kept[f.topic] && !f.says.IsZero() && !f.gone.IsZero() {
			said = append(said, f.gone)
		}
	}
	return said
}

func stockChanges(before, after []supply) []message.Message {
	type thing struct{ place, kind string }
	more := map[thing]int{}
	for _, s := range before {
		more[thing{s.place, s.kind}] -= s.n
	}
	for _, s := range after {
		more[thing{s.place, s.kind}] += s.n
	}
	var places []supply
	added, removed := map[string][]message.Message{}, map[string][]message.Message{}
	for _, s := range slices.Concat(after, before) {
		n := more[thing{s.place, s.kind}]
		delete(more, thing{s.place, s.kind})
		if n != 0 && added[s.place] == nil && removed[s.place] == nil {
			places = append(places, s)
		}
		if n > 0 {
			added[s.place] = append(added[s.place], s.some(n))
		} else if n < 0 {
			removed[s.place] = append(removed[s.place], s.some(-n))
		}
	}
	// Places with the same change share a sentence.
	var changes []stockChange
	where := map[stockChange][]message.Message{}
	for _, s := range places {
		change := stockChange{message.And(removed[s.place]), message.And(added[s.place])}
		if where[change] == nil {
			changes = append(changes, change)
		}
		where[change] = append(where[change], s.where)
	}
	return each(changes, func(change stockChange) message.Message { return change.say(where[change]) })
}

type stockChange struct{ removed, added message.Message }

func (c stockChange) say(places []message.Message) message.Message {
	switch where, n := message.And(places), len(places); {
	case c.added.IsZero():
		return message.New("{places, capital}: {count, plural, one {} other {in each, }}leave out {fewer, some}.", where, n, c.removed)
	case c.removed.IsZero():
		return message.New("{places, capital}: {count, plural, one {} other {in each, }}add {more, some}.", where, n, c.added)
	default:
		return message.New("{places, capital}: {count, plural, one {} other {in each, }}leave out {fewer, some}, and add {more, some}.", where, n, c.removed, c.added)
	}
}

func (b *builder) variants() (blocks []prose.Block) {
	if b.Variant != "" || len(b.scenario.Variants()) == 0 {
		return nil
	}
	standard := b.accountOf(b.game)
	for _, key := range b.scenario.Variants() {
		if b.ctx.Err() != nil {
			break
		}
		variant, _ := b.scenario.Illustrated(key, b.language) // the scenario has no errors, and named the variant itself
		changed := b.changes(standard, variant)
		if len(changed) == 0 {
			changed = append(changed, b.paragraph("This variant plays just as the standard game does."))
		}
		blocks = append(append(blocks, b.heading(3, words(b.scenario.VariantName(key)))), changed...)
	}
	return blocks
}

func (b *builder) changesFromOriginal() []prose.Block {
	original, _ := b.original.Rules("") // built-ins have no errors
	blocks := []prose.Block{b.heading(2, words(b.text("What is different")))}
	if changed := b.changes(b.accountOf(original), b.game); len(changed) > 0 {
		blocks = append(append(blocks, b.paragraph("Play “{title}”, with these changes.", b.original.Title)), changed...)
	} else {
		blocks = append(blocks, b.paragraph("The standard game plays just as “{title}” does.", b.original.Title))
	}
	return slices.Concat(blocks, b.part("variants", true), b.part("difficulty", true))
}
