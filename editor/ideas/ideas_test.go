package ideas_test

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/content/languages"
	"coil/editor"
	"coil/editor/draw"
	"coil/editor/ideas"
	"coil/rules"
	"coil/rules/serpent"
)

func builtIn(name string) *editor.Scenario {
	s, _ := content.Load(name)
	return s
}

func add(t *testing.T, s *editor.Scenario, name string, o ideas.Options) *editor.Scenario {
	t.Helper()
	source, err := ideas.Add(s, name, o)
	require.NoError(t, err, "%s in %s", name, s.Title)
	return editor.Read(source)
}

func ideasFor(game string) []ideas.Idea {
	return slices.DeleteFunc(ideas.List(nil), func(idea ideas.Idea) bool { return idea.Game != game })
}

func warnings(s *editor.Scenario) (said []string) {
	for _, problem := range editor.Check(s) {
		said = append(said, problem.Message)
	}
	return said
}

func TestEachIdeaFitsTheRulebooksChaptersAndAllTheirVariants(t *testing.T) {
	assert.GreaterOrEqual(t, len(ideas.List(nil)), 25)
	for _, name := range []string{"hide-and-seek", "where-is-the-egg", "four-keys", "serpent"} {
		before := builtIn(name)
		for _, idea := range ideasFor(before.Game) {
			t.Run(name+"/"+idea.Name, func(t *testing.T) {
				t.Parallel()
				assert.Contains(t, draw.Symbols(), idea.Picture)
				after := add(t, before, idea.Name, ideas.Options{})
				assert.Empty(t, warnings(after))
				for _, variant := range append(before.Variants(), "") {
					assert.NotEqual(t, before.Fingerprint(variant), after.Fingerprint(variant), variant)
				}
			})
		}
	}
}

func TestAllIdeasFitTogetherInEitherOrder(t *testing.T) {
	for _, name := range []string{"hide-and-seek", "serpent"} {
		all := ideasFor(builtIn(name).Game)
		for range 2 {
			s := builtIn(name)
			for _, idea := range all {
				s = add(t, s, idea.Name, ideas.Options{})
			}
			game, err := s.Rules("")
			require.NoError(t, err)
			assert.Equal(t, rules.Open, game.Start(1).Status().Result)
			slices.Reverse(all)
		}
	}
}

func TestTheSameIdeaTwiceGetsFreshKeysAndPlaces(t *testing.T) {
	twice := string(add(t, add(t, builtIn("four-keys"), "wolf", ideas.Options{}), "wolf", ideas.Options{}).YAML())
	dens := regexp.MustCompile(`move (wolf2?) to ([\w.]+)`).FindAllStringSubmatch(twice, -1)
	require.Len(t, dens, 2)
	assert.NotEqual(t, dens[0][1], dens[1][1])
	assert.NotEqual(t, dens[0][2], dens[1][2])
}

func TestAnIdeaInAVariantLeavesTheRestAlone(t *testing.T) {
	before := builtIn("hide-and-seek")
	after := add(t, before, "mud", ideas.Options{Variant: "Expert"})
	assert.NotEqual(t, before.Fingerprint("expert"), after.Fingerprint("expert"))
	assert.Equal(t, before.Fingerprint("beginner"), after.Fingerprint("beginner"))
	assert.Equal(t, before.Fingerprint(""), after.Fingerprint(""))
}

func TestEachNumberWorksAtBothItsEnds(t *testing.T) {
	chapters := map[string]string{"salamamba": "hide-and-seek", "serpent": "serpent"}
	for _, idea := range ideas.List(nil) {
		low, high := map[string]string{}, map[string]string{}
		for _, q := range idea.Questions {
			if q.High > 0 {
				low[q.Name], high[q.Name] = strconv.Itoa(q.Low), strconv.Itoa(q.High)
			}
		}
		if len(low) > 0 {
			s := builtIn(chapters[idea.Game])
			assert.NotEqual(t, add(t, s, idea.Name, ideas.Options{Answers: low}).Fingerprint(""), add(t, s, idea.Name, ideas.Options{Answers: high}).Fingerprint(""), idea.Name)
		}
	}
}

func TestANameStaysText(t *testing.T) {
	source := string(add(t, builtIn("hide-and-seek"), "name-letters", ideas.Options{Answers: map[string]string{"name": `Ан{{н}}а": @x`}}).YAML())
	assert.Contains(t, source, "spelt >= 5")
	assert.Equal(t, 1, strings.Count(source, "{name: Н}"), "a letter that comes twice is one kind of token")
}

func TestWhatCannotBeAddedIsRefusedWithItsCause(t *testing.T) {
	cramped := editor.Read([]byte(`{format: 1, game: salamamba, title: Cramped, sections: {a: {map: "....", spaces: [D1]}}, layout: {a: {at: A1}},
bags: {a: {gnome: 1}}, pieces: {S: 3}, dice: {magic: [hat1], snake: [1]}, track: {last: 9, stars: [0]}, start: a.A1 E, goal: [have 1 gnome]}`))
	forest := builtIn("hide-and-seek")
	for _, c := range []struct {
		s       *editor.Scenario
		idea    string
		answers map[string]string
		want    string
	}{
		{forest, "unicorn", nil, `there is no idea called "unicorn"`},
		{forest, "teams", nil, "for another game"},
		{forest, "hearts", map[string]string{"hearts": "0"}, `from 1 to 9, not "0"`},
		{forest, "hearts", map[string]string{"lungs": "2"}, `does not ask for "lungs"`},
		{forest, "name-letters", map[string]string{"name": "123"}, "has no letters"},
		{forest, "name-letters", map[string]string{"name": strings.Repeat("a", 41)}, "limit of 40 characters"},
		{cramped, "flood", nil, "too little free ground"},
		{editor.Read([]byte("format: 1\ngame: salamamba\n")), "mud", nil, "without errors"},
	} {
		_, err := ideas.Add(c.s, c.idea, ideas.Options{Answers: c.answers})
		assert.ErrorContains(t, err, c.want)
	}
}

func TestEachLanguageHasEveryTextAndNoOther(t *testing.T) {
	used := map[string]bool{}
	for _, idea := range ideas.List(nil) {
		used[idea.Title], used[idea.Sentence] = true, true
		for _, text := range append(idea.Inventing.Titles, idea.Inventing.Tale) {
			used[text] = true
		}
		for _, q := range idea.Questions {
			if used[q.Label] = true; q.High == 0 {
				used[q.Usual] = true
			}
		}
		for _, call := range regexp.MustCompile(`\{\{(?:t|noun) "(.*?)"\}\}`).FindAllStringSubmatch(content.Ideas()[idea.Name], -1) {
			used[call[1]] = true
		}
	}
	for _, tag := range languages.Tags()[1:] {
		l, err := languages.Get(tag)
		require.NoError(t, err)
		assert.ElementsMatch(t, slices.Collect(maps.Keys(used)), slices.Collect(maps.Keys(content.IdeaWords(l))), tag)
	}
}

func TestNewNamesAreInTheScenariosLanguage(t *testing.T) {
	german, _ := languages.Get("de")
	s, _ := content.LoadIn("hide-and-seek", german)
	assert.Contains(t, string(add(t, s, "birthday", ideas.Options{}).YAML()), "name: Kerze, plural: Kerzen, gender: die")
}

func TestNewMarksLeaveTheOldOnesAlone(t *testing.T) {
	before, err := builtIn("river-race").Rules("")
	require.NoError(t, err)
	after, err := add(t, builtIn("river-race"), "quicksand", ideas.Options{Answers: map[string]string{"squares": "8"}}).Rules("")
	require.NoError(t, err)
	added := 0
	for square := 1; square <= 48; square++ {
		was, is := before.(*serpent.Game).MarksAt(square), after.(*serpent.Game).MarksAt(square)
		if added += len(is) - len(was); len(was) > 0 {
			assert.Equal(t, was, is, square)
		}
	}
	assert.Equal(t, 8, added)
}
