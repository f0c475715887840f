package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"coil/editor/draw"
	"coil/editor/internal/needs"
	"coil/editor/internal/prose"
	"coil/rules/message"
	"coil/rules/salamamba"
	vocabulary "coil/rules/words"
)

// A charter sorts a chapter's rules into the panels of its card.
type charter struct {
	chapter
	phrases
	faces, goal, tokens, house []prose.Strip
	unshown                    []message.Message
}

// longestStrip is the most signs that a child can still take in as one thing.
const longestStrip = 20

func (c chapter) chart(p phrases) (panels []prose.Panel, unshown []message.Message) {
	h := &charter{chapter: c, phrases: p}
	h.addGoal()
	needed := len(h.goal)
	h.addTokens()
	h.addRules()
	turn := h.turn()
	return []prose.Panel{
		c.panel("Your turn##on a card", draw.Icon("chart-hand"), len(turn), turn),
		c.panel("How to win", draw.Icon("chart-win"), needed, h.goal),
		c.panel("The tokens", c.sign("token")[0].Picture, 6, h.tokens),
		c.panel("House rules", draw.Icon("picture-house"), 0, h.house),
	}, h.unshown
}

// add puts "these, then those" into a panel, or else notes that it cannot be shown.
func (h *charter) add(panel *[]prose.Strip, name message.Message, lead signs, causes []*vocabulary.Phrase, outcome signs, effects []*vocabulary.Phrase) {
	before, ok := h.signsOf(written("&"), causes...)
	after, alsoOK := h.signsOf(written("&"), effects...)
	if before, after = slices.Concat(lead, before), slices.Concat(outcome, after); len(before) > 0 {
		before = append(before, then()...)
	}
	if !ok || !alsoOK || len(before)+len(after) > longestStrip {
		h.unshown = append(h.unshown, name)
	} else {
		*panel = append(*panel, h.strip(name, before, after))
	}
}

func (h *charter) turn() []prose.Strip {
	scores := slices.Compact(slices.Sorted(slices.Values(h.SnakeDie)))
	most := scores[len(scores)-1]
	witch, die := h.sign("witch"), pictured(draw.Die(strconv.Itoa(most)))
	roll := h.strip(message.New("Roll the die"), symbol("hand"), die)
	magic := []prose.Strip{h.strip(message.New("The witch walks"), witch, hops(h.Track.Pace, "hop"))}
	if h.HasMagicDie() {
		roll, magic = h.strip(message.New("Roll both dice"), symbol("hand"), pictured(draw.Face(h.Game, h.MagicDie[0])), die), nil
	}
	for i, face := range h.MagicDie {
		shown := slices.Concat(pictured(draw.Face(h.Game, face)), then())
		switch {
		case slices.Index(h.MagicDie, face) < i || h.OwnFace(face) != nil && len(h.RulesFor(salamamba.Access{Part: salamamba.PartFace, Index: int(face)})) > 0:
		case face == salamamba.Eye:
			magic = append(magic, h.strip(message.New("Peek at a token"), shown, pictured(draw.Icon("sign-eye")), h.sign("token")))
		case face == salamamba.Arc:
			magic = append(magic, h.strip(message.New("Turn a token over"), shown, h.sign("token"), symbol("flip"), h.exampleToken()))
		case face == 0 || h.OwnFace(face) != nil:
			magic = append(magic, h.strip(message.New("Nothing happens."), shown, witch, crossed(symbol("hop"))))
		default:
			magic = append(magic, h.strip(message.New("The witch walks"), shown, witch, hops(int(face), "hop")))
		}
	}
	magic = append(magic, h.faces...)
	moves := []prose.Strip{h.strip(message.New("One move for each spot"), die, then(), heap(most, symbol("move"))), h.strip(message.New("Grow##on a card"), symbol("grow"))}
	if !h.alwaysBans("shrink") {
		moves = append(moves, h.strip(message.New("Shrink##on a card"), symbol("shrink")))
	}
	if !h.alwaysBans("reverse") {
		moves = append(moves, h.strip(message.New("Reverse##on a card"), symbol("reverse")))
	}
	strips := []prose.Strip{leading(1, roll)}
	for i, step := range [][]prose.Strip{magic, slices.Concat(moves, h.ways())} {
		if len(step) > 0 {
			strips = append(append(strips, leading(i+2, step[0])), step[1:]...)
		}
	}
	return strips
}

func (h *charter) alwaysBans(pattern string) bool {
	return slices.ContainsFunc(h.Bans, func(ban salamamba.Ban) bool {
		return len(ban.If) == 0 && slices.ContainsFunc(h.at("rules", ban.Name, "forbid"), func(p *vocabulary.Phrase) bool { return p.Form.Pattern == pattern })
	})
}

// ways shows what she may not cross, as the board has it, and what she may crawl through.
func (h *charter) ways() (strips []prose.Strip) {
	var barred signs
	seen := map[salamamba.Terrain]bool{salamamba.Void: true, salamamba.Hollow: true}
	for cell := range salamamba.Cell(h.Cells()) {
		if terrain := h.Terrain(cell); !seen[terrain] && !terrain.IsGround() && len(barred) < longestStrip/2 {
			seen[terrain] = true
			barred = append(barred, crossed(pictured(draw.TerrainOf(h.Game, h.Sections[h.SectionAt(cell)].Theme, terrain)))...)
		}
	}
	for i, figure := range h.Figures {
		if figure.Blocks && len(barred) < longestStrip-1 {
			barred = append(barred, crossed(pictured(draw.Figure(h.Game, i)))...)
		}
	}
	if barred != nil {
		strips = append(strips, h.strip(message.New("Go round these"), barred))
	}
	if len(h.Passages) > 0 {
		strips = append(strips, h.strip(message.New("Crawl through"), h.sign("tail"), h.sign("log"), h.sign("head")))
	}
	return strips
}

func (h *charter) exampleToken() signs {
	for _, kind := range h.KindsInPlay() {
		if h.Kinds[kind].Class == salamamba.PlainClass {
			return pictured(h.set.Token(kind))
		}
	}
	return pictured(draw.Icon("face-plain"))
}

func (h *charter) addGoal() {
	const shortCaption = 100
	goal, caption := h.at("goal"), cmp.Or(message.Verbatim(h.GoalText), h.SayGoal())
	if utf8.RuneCountInString(h.say(caption)) > shortCaption {
		caption = message.New("You all win")
	}
	if whole, ok := h.signsOf(written("&"), goal...); ok && len(whole) < longestStrip {
		h.add(&h.goal, caption, nil, goal, symbol("win"), nil)
	} else {
		for i, condition := range goal {
			if part, ok := h.signsOf(nil, condition); ok && len(part) < longestStrip {
				h.goal = append(h.goal, h.strip(h.SayTask(h.Goal[i]), part, written("&")))
			} else {
				h.unshown = append(h.unshown, h.SayTask(h.Goal[i]))
			}
		}
		h.goal = append(h.goal, h.strip(message.New("You all win"), then(), symbol("win")))
	}
	home := slices.Concat(h.sign("witch"), symbol("hop"), pictured(draw.Icon("figure-castle")))
	h.add(&h.goal, message.New("The witch is home: you lose"), home, nil, symbol("lose"), nil)
	if h.TurnLimit != *salamamba.Defaults().TurnLimit {
		h.add(&h.goal, h.turnLimitSentence(), slices.Concat(h.sign("clock"), written(strconv.Itoa(h.TurnLimit))), nil, symbol("lose"), nil)
	}
}

// itemPictograms draw what the published items do.
var itemPictograms = map[salamamba.Kind]string{
	salamamba.Book: "die again", salamamba.Orb: "hand die", salamamba.Broom: "token swap token", salamamba.Glasses: "token flip",
	salamamba.Balloon: "hop tree head", salamamba.Jug: "hop tree water head", salamamba.Shovel: "tunnel head",
}

func (h *charter) addTokens() {
	var kept signs
	var starred bool
	for _, kind := range h.KindsInPlay() {
		token, shown, name := h.Kinds[kind], pictured(h.set.Token(kind)), h.Noun(kind).Message()
		switch starred = starred || token.Star; {
		case token.Class == salamamba.AnimalClass:
			h.add(&h.tokens, name, shown, nil, slices.Concat(h.sign("witch"), hops(token.Hats, "hop")), nil)
		case len(token.Use) > 0:
			h.add(&h.tokens, name, shown, nil, nil, h.at("tokens", token.Key, "use"))
		case itemPictograms[kind] != "":
			h.add(&h.tokens, name, shown, nil, slices.Concat(each(strings.Fields(itemPictograms[kind]), h.sign)...), nil)
		case token.Class != salamamba.ItemClass && !slices.ContainsFunc(needs.MarkedPortals(h.Game), func(p salamamba.Portal) bool { return p.Kind == kind }):
			kept = append(kept, shown...)
		}
	}
	var first []prose.Strip
	for some := range slices.Chunk(kept, longestStrip/2) {
		first = append(first, h.strip(message.New("Collect and keep"), h.sign("head"), some, then(), symbol("hand")))
	}
	if h.tokens = append(first, h.tokens...); starred {
		h.add(&h.tokens, message.New("Or give it up for its star"), h.sign("star"), nil, slices.Concat(symbol("back"), h.sign("witch")), nil)
	}
	for _, portal := range needs.MarkedPortals(h.Game) {
		lead := pictured(h.set.Token(portal.Kind))
		if len(portal.Needs) > 0 {
			lead = append(lead, written("&")...)
		}
		h.add(&h.tokens, h.Noun(portal.Kind).Message(), lead, h.at("portals", portal.Name, "needs"), slices.Concat(pictured(h.set.Portal(portal)), h.sign("head")), nil)
	}
}

func (h *charter) addRules() {
	for _, rule := range h.Rules {
		panel := &h.house
		for _, read := range h.Awaits(rule.When) {
			if read.Part == salamamba.PartFace {
				panel = &h.faces
			}
		}
		if rule.When.Event == salamamba.Collected {
			panel = &h.tokens
		}
		if slices.ContainsFunc(h.Writes(rule.Do...), func(write salamamba.Access) bool { return write.Part == salamamba.PartOutcome }) {
			panel = &h.goal
		}
		var once signs
		if rule.Once {
			once = written("1×")
		}
		h.add(panel, message.Verbatim(rule.Title), once, slices.Concat(h.at("rules", rule.Name, "when"), h.at("rules", rule.Name, "if")), nil, h.at("rules", rule.Name, "do"))
	}
	for _, ban := range h.Bans {
		h.add(&h.house, message.Verbatim(ban.Title), nil, h.at("rules", ban.Name, "if"), nil, h.at("rules", ban.Name, "forbid"))
	}
	for _, counter := range h.Counters {
		if emblem := pictured(h.emblem(counter.Named, "")); counter.Ticks {
			h.add(&h.house, counter.Noun().Message(), slices.Concat(h.sign("clock"), h.sign("again")), nil, slices.Concat(symbol("minus"), emblem), nil)
		}
	}
	if !h.mushroomsSentence().IsZero() {
		mushroom := slices.Concat(h.sign("witch"), symbol("hop"), pictured(draw.Icon("picture-fly-agaric")))
		h.add(&h.house, message.New("On a mushroom, he turns a token over"), mushroom, nil, slices.Concat(h.sign("token"), symbol("flip")), nil)
	}
	for _, ending := range h.Endings {
		won := symbol("win")
		if len(ending.If) > 0 {
			won = append(won, written("&")...)
		}
		h.add(&h.goal, ending.Noun().Message(), won, h.at("endings", ending.Key, "if"), pictured(h.emblem(ending.Named, "medal")), nil)
	}
}
