package playtest

import (
	"cmp"
	"slices"

	"coil/rules/message"
	"coil/rules/salamamba"
)

// SalamambaDetails is what a result tells of a Salamamba scenario.
type SalamambaDetails struct {
	// Spare is how many spaces the witch had left in the games that were won.
	Spare Spread `json:"spare"`
	// Missing is how many steps of the goal were left in the games that were lost: tokens, and places to reach.
	Missing Spread `json:"missing"`
	// Losses says why games were lost, Lacking what the goal still wanted first, and LostIn where the head lay.
	Losses  []Share `json:"losses" nullable:"false"`
	Lacking []Share `json:"lacking" nullable:"false"`
	LostIn  []Share `json:"lost_in" nullable:"false"`
	// Endings counts the wins by the scenario's own endings, in their order.
	Endings []Share `json:"endings,omitempty"`
	// Witch says what moved the witch.
	Witch []Push `json:"witch" nullable:"false"`

	// Visited counts, for each cell, the games in which the snake lay on it.
	Visited map[string]int `json:"visited" nullable:"false"`
	// Stuck counts the turns that ended with the head on a cell and no way to grow.
	Stuck map[string]int `json:"stuck" nullable:"false"`
	// LostAt counts the games that were lost with the head on a cell.
	LostAt map[string]int `json:"lost_at" nullable:"false"`

	// Spaces has the cells where tokens lie at the start, the least reached first.
	Spaces   []Space `json:"spaces" nullable:"false"`
	Tokens   []Token `json:"tokens" nullable:"false"`
	Items    []Item  `json:"items" nullable:"false"`
	Rules    []Use   `json:"rules" nullable:"false"`
	Passages []Use   `json:"passages" nullable:"false"`
}

// Push is one cause of the witch's moves.
type Push struct {
	Name string          `json:"name"`
	Said message.Message `json:"-" says:"Name"`
	// Spaces is the mean for a game. It is negative for what sends him back.
	Spaces float64 `json:"spaces"`
}

// Space is a token's cell, with the number of games in which the snake collected a token there.
type Space struct {
	Cell    string          `json:"cell"`
	Section string          `json:"section"`
	Said    message.Message `json:"-" says:"Section"`
	Games   int             `json:"games"`
}

// Token is how often a kind of token was collected or given.
type Token struct {
	Use
	// Count is how many lie on the board at the start.
	Count int `json:"count"`
}

// Item is how often a magic item was used for its effect.
type Item struct {
	Use
	// Found is the number of games in which it was held, and Starred those in which it was spent for its star.
	Found   int `json:"found"`
	Starred int `json:"starred"`
}

// What is counted of Salamamba. Each of the last five takes three topics, as tally.addUses has it.
const (
	winsBySpare = firstGameTopic + iota
	winsByEnding
	lossesByMissing
	lossesByCause
	lossesByCondition
	lossesByCell
	lossesByRule
	visitsByCell
	stuckByCell
	collectedByCell
	witchByCause
	kindsGained
	kindsUsed      = kindsGained + 3
	kindsStarred   = kindsUsed + 3
	rulesFired     = kindsStarred + 3
	passageCrawled = rulesFired + 3
)

// Why a game was lost.
const (
	witchGotHome = iota
	snakeStalled
	ruleEndedIt
	turnsRanOut
)

var lossNames = []message.Pattern{
	witchGotHome: "The witch was quicker",
	snakeStalled: "The snake was getting nowhere",
	ruleEndedIt:  "A house rule ended the game",
	turnsRanOut:  "The turn limit was reached",
}

// What moved the witch.
const (
	byDie = iota
	byAnimal
	byRule
	byItem
)

var pushNames = []message.Pattern{
	byDie: "The magic die or his pace", byAnimal: "Nasty animals", byRule: "House rules", byItem: "Magic items",
}

func salamambaDetails(g *salamamba.Game, t *tally, games int) *SalamambaDetails {
	d := &SalamambaDetails{
		Spare:   t.counts[winsBySpare].spread(),
		Missing: t.counts[lossesByMissing].spread(),
		Losses:  shares(t.counts[lossesByCause], func(cause int) message.Message { return message.New(lossNames[cause]) }),
		Lacking: shares(t.counts[lossesByCondition], func(i int) message.Message { return g.SayTask(g.Goal[i]) }),
		LostIn:  shares(bySection(g, t.counts[lossesByCell]), func(i int) message.Message { return g.Sections[i].Noun().Message() }),
		Visited: byCell(g, t.counts[visitsByCell]),
		Stuck:   byCell(g, t.counts[stuckByCell]),
		LostAt:  byCell(g, t.counts[lossesByCell]),
		Witch:   []Push{}, Spaces: []Space{}, Tokens: []Token{}, Items: []Item{}, Rules: []Use{}, Passages: []Use{},
	}
	for cause, spaces := range t.counts[witchByCause] {
		if spaces != 0 {
			name := message.New(pushNames[cause])
			d.Witch = append(d.Witch, Push{name.String(), name, ratio(spaces, games)})
		}
	}
	for i, ending := range g.Endings {
		name := ending.Noun().Message()
		d.Endings = append(d.Endings, Share{name.String(), name, t.counts[winsByEnding].at(i)})
	}
	d.addTokens(g, t)
	for i, rule := range g.Rules {
		use := t.use(rulesFired, i, message.Verbatim(rule.Name))
		use.Title = rule.Title
		d.Rules = append(d.Rules, use)
	}
	for i, passage := range g.Passages {
		d.Passages = append(d.Passages, t.use(passageCrawled, i, message.Verbatim(g.CellName(passage.From)+"–"+g.CellName(passage.To))))
	}
	return d
}

func (d *SalamambaDetails) addTokens(g *salamamba.Game, t *tally) {
	opening := g.NewState(1)
	var onBoard counter
	for i, space := range g.Spaces {
		if opening.Token(i).Lie == salamamba.Gone {
			continue
		}
		section := g.Sections[space.Section].Noun().Message()
		d.Spaces = append(d.Spaces, Space{g.CellName(space.Cell), section.String(), section, t.counts[collectedByCell].at(int(space.Cell))})
		if space.Placed != salamamba.NoKind {
			onBoard.add(int(space.Placed), 1)
		}
	}
	slices.SortStableFunc(d.Spaces, func(a, b Space) int { return cmp.Compare(a.Games, b.Games) })

	for _, section := range g.Sections {
		for _, lot := range section.Bag {
			onBoard.add(int(lot.Kind), lot.Count)
		}
	}
	for i, kind := range g.Kinds {
		gained := t.use(kindsGained, i, kind.Noun().Message())
		if onBoard.at(i) == 0 && gained.Games == 0 {
			continue
		}
		d.Tokens = append(d.Tokens, Token{gained, onBoard.at(i)})
		if kind.Class == salamamba.ItemClass {
			d.Items = append(d.Items, Item{t.use(kindsUsed, i, kind.Noun().Message()), gained.Games, t.counts[kindsStarred].at(i)})
		}
	}
}

func byCell(g *salamamba.Game, counts counter) map[string]int {
	named := map[string]int{}
	for cell, n := range counts {
		if n > 0 && g.SectionAt(salamamba.Cell(cell)) != salamamba.NoSection {
			named[g.CellName(salamamba.Cell(cell))] = n
		}
	}
	return named
}

func bySection(g *salamamba.Game, cells counter) (sections counter) {
	for cell, n := range cells {
		if section := g.SectionAt(salamamba.Cell(cell)); section != salamamba.NoSection {
			sections.add(section, n)
		}
	}
	return sections
}
