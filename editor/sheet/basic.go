package sheet

import (
	"slices"
	"strings"

	"coil/content"
	"coil/editor/internal/prose"
	"coil/rules/salamamba"
	"coil/rules/serpent"
	vocabulary "coil/rules/words"
)

// traits are what can happen in a game, by the names that the basic rules ask for.
type traits map[string]bool

func (t traits) note(trait string, holds bool) { t[trait] = t[trait] || holds }

// basicRules tells what can happen in the sheet's game, and in those of any other chapters that are printed with it.
func (b *builder) basicRules(others ...*builder) []prose.Block {
	all := traits{}
	for _, each := range append(others, b) {
		for _, variant := range each.told() {
			game, _ := each.scenario.Rules(variant) // a builder has a scenario without errors
			t, _ := tellerOf(game, each.voice)
			t.noteTraits(all, variant == each.Variant)
			for _, phrase := range each.scenario.PhrasesOf(variant) {
				if phrase.Form.Role == vocabulary.Effect {
					all.note(traitOfEffect[phrase.Form.Pattern], true)
				}
			}
		}
	}
	text, _ := content.RulesWith(b.scenario.Game, b.language, all) // a test has read each game's
	return b.markdown(text, 3)
}

// told lists the variants that the sheet tells of.
func (b *builder) told() []string {
	if b.Variant != "" {
		return []string{b.Variant}
	}
	return append([]string{""}, b.scenario.Variants()...)
}

// traitOfEffect has the effects that the basic rules have more to say about than their own sentence does.
var traitOfEffect = map[string]string{
	"slide": "slide", "reroll": "reroll", "spell eye": "eye", "spell arc": "arc", "pace {steps}": "pace",
	"witch picks {section}": "picks", "win": "decides", "lose": "decides",
}

// noteTraits adds those of a variant too, since the basic rules are where its items and portals are explained.
func (c chapter) noteTraits(t traits, _ bool) {
	t.note("magic_die", c.HasMagicDie())
	t.note("pace", !c.HasMagicDie())
	t.note("hats", slices.ContainsFunc(c.MagicDie, func(face salamamba.Face) bool { return face >= 0 && c.OwnFace(face) == nil }))
	t.note("eye", slices.Contains(c.MagicDie, salamamba.Eye))
	t.note("arc", slices.Contains(c.MagicDie, salamamba.Arc))
	t.note("own_faces", len(c.faces()) > 0)
	t.note("face_up", c.FaceUp)
	t.note("face_down", !c.FaceUp)
	t.note("apart", len(c.Tunnels) > 0 || slices.ContainsFunc(c.Pieces, func(piece salamamba.Piece) bool { return piece.Dust }))
	t.note("bans", len(c.Bans) > 0)
	t.note("things", len(c.Terrains)+len(c.Figures) > 0)
	t.note("exits", len(c.Exits) > 0)
	t.note("passages", len(c.Passages)+len(c.Tunnels)+len(c.Portals) > 0)
	t.note("portals", len(c.Portals) > 0)
	t.note("picks", !c.mushroomsSentence().IsZero())
	for _, kind := range c.KindsInPlay() {
		token := c.Kinds[kind]
		t.note("animals", token.Class == salamamba.AnimalClass)
		if token.Class == salamamba.ItemClass {
			t.note("items", true)
			t.note("stars", token.Star)
			t.note("own_items", kind > salamamba.Shovel)
			t.note(strings.ToLower(token.Key), kind <= salamamba.Shovel)
		}
	}
}

// noteTraits takes the switches from the sheet's own game alone. They exclude each other, and a variant says which it turns.
func (r race) noteTraits(t traits, own bool) {
	for effect, trait := range map[serpent.Effect]string{serpent.Safe: "safe", serpent.Again: "again", serpent.Miss: "miss", serpent.Trap: "trap", serpent.Prize: "prize", serpent.Slide: "to"} {
		t.note(trait, r.marked(effect) != nil)
		t.note("marks", t[trait])
	}
	if t.note("throw_again", len(r.ThrowAgain) > 0); !own {
		return
	}
	t.note("swap", r.Hit == serpent.Swap)
	t.note("hit_home", r.Hit == serpent.SendHome)
	t.note("hit_back", r.Hit == serpent.SendBack)
	t.note("exact", r.Finish == serpent.Exact)
	t.note("bounce", r.Finish == serpent.Bounce)
	t.note("divine", !r.WayHome)
	t.note("hunt", !r.WayHome || r.Lion > 0)
	t.note("catch_home", r.CatchSendsHome)
	t.note("last_in", r.Win.Aim == serpent.LastIn)
	t.note("teams", len(r.Teams) > 0)
	t.note("blockades", r.Blockades)
}
