package salamamba

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/rules"
	"coil/rules/words"
)

// exampleSpec has all that the words' examples name.
func exampleSpec() *Spec {
	return &Spec{
		Sections: rules.Map[SectionSpec]{
			{Key: "glade", Value: SectionSpec{Name: "The glade", Map: "....\n....\n....", Spaces: []string{"C1", "D1", "D2"}}},
			{Key: "marsh", Value: SectionSpec{Map: "....\n.m..\n...D"}},
		},
		Layout: rules.Map[LayoutSpec]{{Key: "glade", Value: LayoutSpec{At: "A1"}}, {Key: "marsh", Value: LayoutSpec{At: "E1"}}},
		Bags:   rules.Map[rules.Map[int]]{{Key: "glade", Value: rules.Map[int]{{Key: "gnome", Value: 2}, {Key: "animal1", Value: 1}}}},
		Placed: rules.Map[string]{{Key: "marsh.A1", Value: "key"}},
		Pieces: rules.Map[int]{{Key: "S", Value: 3}, {Key: "L", Value: 3}},
		Dice:   DiceSpec{Magic: []string{"hat1", "arc", "storm"}, Snake: []int{3}},
		Track:  TrackSpec{Last: 30, Stars: []int{3}},
		Start:  PlaceSpec{Fixed: "glade.B2 E"},
		Goal:   []string{"have 1 egg"},

		Players:  new(2),
		Counters: rules.Map[CounterSpec]{{Key: "hearts", Value: CounterSpec{Start: new(2)}}},
		Terrains: rules.Map[TerrainSpec]{{Key: "mud", Value: TerrainSpec{Sign: "m"}}},
		Areas:    rules.Map[[]string]{{Key: "home", Value: []string{"glade.A2:B3"}}},
		Figures:  rules.Map[FigureSpec]{{Key: "wolf", Value: FigureSpec{At: "marsh.C2"}}},
		Faces:    rules.Map[NameSpec]{{Key: "storm"}},
		Decks:    rules.Map[rules.Map[int]]{{Key: "weather", Value: rules.Map[int]{{Key: "rain", Value: 2}}}},
		Choices:  rules.Map[[]string]{{Key: "fairy", Value: []string{"wish", "rest"}}},
	}
}

// lacking names the fields of a word's entry that are not filled in.
func lacking(entry any, mayLack ...string) (names []string) {
	for field, value := range reflect.ValueOf(entry).Fields() {
		if value.IsZero() && !assert.Contains(quiet{}, mayLack, field.Name) {
			names = append(names, field.Name)
		}
	}
	return names
}

type quiet struct{}

func (quiet) Errorf(string, ...any) {}

func TestEveryEntryIsComplete(t *testing.T) {
	for i, word := range triggerWords {
		assert.Empty(t, lacking(word, "event", "onMove", "most"), "trigger %d", i)
	}
	for i, word := range conditionWords {
		assert.Empty(t, lacking(word, "task", "deny"), "condition %d", i)
	}
	for i, word := range effectWords {
		assert.Empty(t, lacking(word, "tell", "shuffles"), "effect %d", i)
	}
	for i, word := range banWords {
		assert.Empty(t, lacking(word, "on"), "ban %d", i)
	}
	for i, word := range amountWords {
		assert.Empty(t, lacking(word, "compare"), "number %d", i)
	}
	assert.Equal(t, []string{"forms", "run", "say", "writes"}, lacking(effectWord{}, "tell", "shuffles"))
}

// Each form's example is read as that form, compiles, has a sentence of its own, and says what it reads or writes.
func TestEveryFormWorks(t *testing.T) {
	said := map[string]string{}
	for _, role := range []words.Role{words.Trigger, words.Condition, words.Effect, words.Ban, words.Amount} {
		for _, form := range houseRuleWords.Forms(role) {
			require.Empty(t, lacking(*form, "Also", "Unit", "Layout", "Group", "Blanks"), form.Pattern)
			phrase := houseRuleWords.Parse(role, form.Example)
			require.NotNil(t, phrase, form.Example)
			require.Same(t, form, phrase.Form, "an earlier form takes %q", form.Example)

			spec, written := exampleSpec(), RuleSpec{When: "uncover gnome from glade", Do: []string{"give crystal"}}
			switch role {
			case words.Trigger:
				written.When = form.Example
			case words.Condition:
				written.If = []string{form.Example}
			case words.Effect:
				written.Do = []string{form.Example}
			case words.Amount:
				written.If = []string{"length = " + form.Example}
			case words.Ban, words.Mark:
				spec.Rules = rules.Map[RuleSpec]{{Key: "ban", Value: RuleSpec{Forbid: form.Example}}}
			}
			spec.Rules = append(spec.Rules, rules.Entry[RuleSpec]{Key: "example", Value: written})
			g, problems := Compile(spec)
			require.Empty(t, problems, form.Example)

			rule := g.Rules[0]
			sentence := g.RuleSentence(rule)
			for _, ban := range g.Bans {
				sentence = g.SayBan(ban).String()
				assert.NotZero(t, g.Locks(ban).Part, form.Example)
			}
			assert.NotContains(t, said, sentence, "%q reads like %q", form.Example, said[sentence])
			said[sentence] = form.Example
			assert.NotEmpty(t, g.Awaits(rule.When), form.Example)
			assert.Positive(t, g.MostFirings(rule), form.Example)
			for _, condition := range rule.If {
				assert.NotEmpty(t, g.Reads(condition), form.Example)
				assert.NotEmpty(t, g.TaskClause(condition), form.Example)
			}
			assertWritesOnlyWhatItSays(t, g, rule.Do[0], form.Example)
		}
	}
}

func assertWritesOnlyWhatItSays(t *testing.T, g *Game, effect Effect, example string) {
	var declared Part
	for _, write := range g.Writes(effect) {
		declared |= write.Part
	}
	// She has grown and been handed a key, a gnome lies face up, and another token was peeked at.
	before := g.NewState(1)
	before.grow(Action{Verb: Grow, Path: Path(0).then(East)})
	before.gain(Key, NoSection)
	before.Learn(g.Spaces[0].Cell, Gnome)
	before.Learn(g.Spaces[1].Cell, Gnome)
	before.turnOver(g.Spaces[0].Cell, FaceUp)
	after := before.Copy()
	after.it = Event{Cell: g.Spaces[0].Cell, Kind: Gnome}
	after.run([]Effect{effect})
	after.settle()
	// A gift is held too and may meet the goal, and a door is terrain too.
	others := ^(declared | PartOutcome)
	if declared&PartFound != 0 {
		others &^= PartHand
	}
	if declared&PartWays != 0 {
		others &^= PartTerrain
	}
	assert.Equal(t, before.KeyOf(others), after.KeyOf(others), "%q changes more than it says", example)
	if before.KeyOf(declared) == after.KeyOf(declared) {
		assert.NotEqual(t, before.Summary(), after.Summary(), "%q does not change what it says", example)
	}
	assert.Zero(t, testing.AllocsPerRun(3, func() { after.run([]Effect{effect}) }), example)
}

func TestReleasedProgramsCanCompareWhatIsCompiled(t *testing.T) {
	spec := exampleSpec()
	spec.Rules = rules.Map[RuleSpec]{{Key: "r", Value: RuleSpec{When: "every 2 turns", If: []string{"witch <= 4"}, Do: []string{"witch -1", "lose"}}}}
	g, _ := Compile(spec)
	assert.Equal(t, Rule{
		Name: "r", Title: "R", When: Trigger{Event: DiceResolved, N: 2, Every: true},
		If: []Condition{{Subject: WitchSpace, N: 4, AtMost: true}}, Do: []Effect{{Type: MoveWitch, N: -1}, {Type: Lose}},
	}, g.Rules[0])
}

func TestGiftsAreCounted(t *testing.T) {
	spec := exampleSpec()
	spec.Tokens = rules.Map[TokenSpec]{
		{Key: "box", Value: TokenSpec{Use: []string{"give key", "give key"}}},
		{Key: "lamp", Value: TokenSpec{Use: []string{"give lamp", "give crystal"}}},
	}
	spec.Rules = rules.Map[RuleSpec]{
		{Key: "a", Value: RuleSpec{When: "collect gnome", Do: []string{"give box"}}},
		{Key: "b", Value: RuleSpec{When: "every turn", Once: true, Do: []string{"give lamp", "give egg"}}},
		{Key: "c", Value: RuleSpec{When: "enter marsh", Do: []string{"give orb"}}},
	}
	g, _ := Compile(spec)
	given := g.MostGiven()
	assert.Equal(t, []int{4, 1, Unbounded, Unbounded, 0}, []int{given[Key], given[Egg], given[Orb], given[Crystal], given[Gnome]})
}
