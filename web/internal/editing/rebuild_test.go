package editing_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/rules/salamamba"
	"coil/rules/words"
)

// plan is a scenario file as far as rebuilding reads it.
type plan struct {
	Sections map[string]salamamba.SectionSpec
	Layout   map[string]salamamba.LayoutSpec
	Tokens   map[string]salamamba.TokenSpec
	Rules    map[string]salamamba.RuleSpec
	Portals  map[string]struct {
		Entrance map[string]string
		Needs    []string
	}
	Bags         map[string]map[string]int
	Placed       map[string]string
	Pieces, Dust map[string]int
	Tunnels      []int
	Track        struct {
		Last      int
		Stars     []int
		Mushrooms map[string]string
	}
	Start       string
	Exits, Goal []string
	Variants    map[string]*plan

	Squares, Players, Animals int
	ThrowAgain                []int `json:"throw_again"`
	Marks                     map[string]string
}

// builder makes a scenario from a blank one with the editor's controls alone.
type builder struct {
	desk
	game *salamamba.Game
}

func TestBuiltInsCanBeRebuiltFromABlankScenario(t *testing.T) {
	if testing.Short() {
		t.Skip("this takes hundreds of clicks")
	}
	names := []string{"midnight-picnic", "river-race"}
	if os.Getenv("CI") == "true" { // the largest boards take another minute
		names = append(names, "where-is-the-egg", "four-keys")
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			want, _ := content.Load(name)
			var p plan
			require.NoError(t, json.Unmarshal(want.JSON(), &p))
			game, err := want.Rules("")
			require.NoError(t, err)

			b := builder{desk: openBlank(t, want.Game)}
			if b.game, _ = game.(*salamamba.Game); b.game != nil {
				b.salamamba(p, want.Variants())
			} else {
				b.serpent(p, want.Variants())
			}
			b.panel("Story")
			b.Fill(at("title")+" input", want.Title)
			b.Fill(at("author")+" input", want.Author)
			b.Fill(at("text")+" textarea", want.Text)
			b.See(".check-card|No problems found")
			assert.Empty(t, editor.Difference(want, withKeysOf(t, p, b.saved())))
		})
	}
}

// withKeysOf gives sections the plan's keys, since the editor derives its own from their names.
func withKeysOf(t *testing.T, p plan, built *editor.Scenario) *editor.Scenario {
	t.Helper()
	for key, section := range p.Sections {
		source, err := built.Rename(editor.Section, strings.ReplaceAll(strings.TrimPrefix(section.Name, "The "), " ", "-"), key)
		require.NoError(t, err)
		built = editor.Read(source)
	}
	return built
}

// at selects the control of a key of the file.
func at(path ...string) string {
	text, _ := json.Marshal(path) // strings always encode
	return fmt.Sprintf("[data-path='%s']", text)
}

func titleOf(key string) string {
	return strings.ToUpper(key[:1]) + strings.ReplaceAll(key[1:], "-", " ")
}

func (b builder) number(selector string, n int) { b.Fill(selector+" input", strconv.Itoa(n)) }

func (b builder) variant(name string) {
	b.Fill(labelled("Variant being edited"), "\n")
	b.answer(name)
	b.See(".in-variant")
}

func (b builder) baseGame() { b.Fill(labelled("Variant being edited"), "") }

func (b builder) serpent(p plan, variants []string) {
	b.number(at("squares"), p.Squares)
	b.number(at("animals"), p.Animals)
	b.Gone(labelled(fmt.Sprint("Square ", p.Squares+1)))
	for _, score := range p.ThrowAgain {
		b.Click(labelled(fmt.Sprint(score, " throws again")))
	}
	for square, mark := range p.Marks {
		word, to, slides := strings.Cut(mark, " ")
		b.Click(".guidance button|" + map[string]string{"safe": "Safe", "again": "Throw again", "to": "Slide"}[word])
		b.Click("[data-space='" + square + "']")
		if slides {
			b.Click("[data-space='" + to + "']")
		}
	}
	for _, name := range variants {
		b.variant(titleOf(name))
		b.number(at("players"), p.Variants[name].Players)
	}
	b.baseGame()
}

func (b builder) salamamba(p plan, variants []string) {
	b.Click("button|Delete")
	b.See("dialog|The start")
	b.accept()
	for _, section := range b.game.Sections {
		b.section(section.Key, p.Sections[section.Key])
	}
	b.layout(p)
	b.places(p)
	b.ownTokens(p)
	b.track(p)
	b.panel("Goal and rules")
	b.sentences("", "goal", p.Goal, 1, "goal")
	b.contents(p, plan{})
	for _, name := range variants {
		b.variant(titleOf(name))
		b.contents(*p.Variants[name], p)
		b.baseGame()
	}
	b.panel("Sections")
	for _, section := range b.game.Sections {
		b.Click(at("sections", section.Key))
		b.Click("button|Rename")
		b.answer(section.Name)
		b.See(".aside-cards h2|" + section.Name)
	}
}

func (b builder) section(key string, spec salamamba.SectionSpec) {
	rows := strings.Fields(spec.Map)
	b.Click("button|Add a section")
	b.Fill(labelled("Columns"), strconv.Itoa(len(rows[0])))
	b.Fill(labelled("Rows"), strconv.Itoa(len(rows)))
	b.answer(key)
	b.See(".aside-cards h2|" + key)
	b.Fill(labelled("Look"), spec.Theme)
	b.Click(".setting:nth-of-type(2) button")
	b.Click("dialog " + labelled(titleOf(spec.Back)))
	b.closed()
	for i, sign := range "T~oF#D" {
		b.Press(strconv.Itoa(i + 2))
		for y, row := range rows {
			for _, run := range regexp.MustCompile(regexp.QuoteMeta(string(sign))+"+").FindAllStringIndex(row, -1) {
				b.dragPoints(slices.Compact([]point{{run[0], y}, {run[1] - 1, y}})...)
			}
		}
	}
	b.Press("p")
	for _, passage := range spec.Passages {
		b.drag(strings.Split(passage, "-")...)
	}
	b.Press("t")
	for _, space := range spec.Spaces {
		b.drag(space)
	}
}

// layout drags each section to its place beside the first. The table's corner stays A1, so it is read afresh each time.
func (b builder) layout(p plan) {
	b.panel("Layout")
	first := b.game.Sections[0]
	for _, section := range b.game.Sections[1:] {
		for range p.Layout[section.Key].Rotate / 90 {
			b.Click(labelled("Turn " + section.Key))
		}
		var now plan
		require.NoError(b.t, json.Unmarshal(b.saved().JSON(), &now))
		anchor := b.cell(now.Layout[first.Key].At)
		b.dragPoints(b.cell(now.Layout[section.Key].At), point{anchor.x + section.X - first.X, anchor.y + section.Y - first.Y})
	}
}

// put clicks a cell such as "glade.A3" on the table, and drags the way that "glade.A3 E" faces.
func (b builder) put(place string) {
	name, facing, faces := strings.Cut(place, " ")
	for cell := range salamamba.Cell(b.game.Cells()) {
		if b.game.LocalName(cell) != name {
			continue
		}
		x, y := b.game.XY(cell)
		path := []point{{x, y}}
		if faces {
			quarters := strings.Index("NESW", facing) + b.game.Sections[b.game.SectionAt(cell)].Rotate/90
			dx, dy := salamamba.Direction(quarters % 4).Delta()
			path = append(path, point{x + dx, y + dy})
		}
		b.dragPoints(path...)
	}
}

func (b builder) places(p plan) {
	b.Click("[title='Set the start']")
	b.put(p.Start)
	for _, exit := range p.Exits {
		b.Click("button|Add an exit")
		b.put(exit)
	}
	for cell, kind := range p.Placed {
		b.Fill(labelled("Token to place"), kind)
		b.put(cell)
	}
	for _, portal := range b.game.Portals {
		b.Click("button|Add a portal")
		part, spec := at("portals", portal.Name), p.Portals[portal.Name]
		if portal.Rolled {
			b.Click(part + " [type=checkbox]")
		}
		for score, place := range spec.Entrance {
			b.Click(at("portals", portal.Name, "entrance", score) + " button")
			b.put(place)
		}
		b.sentences(part, "condition", spec.Needs, 0, "portals", portal.Name, "needs")
	}
}

func (b builder) ownTokens(p plan) {
	b.panel("Tokens")
	for _, kind := range b.game.Kinds {
		spec, own := p.Tokens[kind.Key]
		if !own {
			continue
		}
		b.Click("button|New token")
		b.Fill("dialog select", [...]string{"plain", "animal", "item"}[kind.Class])
		b.Click("dialog " + labelled(titleOf(spec.Picture)))
		b.answer(spec.Name)
		part := at("tokens", kind.Key)
		b.sentences(part, "effect", spec.Use, 1, "tokens", kind.Key, "use")
		if kind.Star {
			b.Click(part + " [type=checkbox]")
		}
		if spec.Hats != nil {
			b.number(part, *spec.Hats)
		}
	}

}

func (b builder) track(p plan) {
	b.panel("Track and box")
	b.Fill(labelled("Last space"), strconv.Itoa(p.Track.Last))
	b.See(labelled(fmt.Sprint("Space ", p.Track.Last)))
	click := func(space any) { b.Click(fmt.Sprintf("[data-space='%v']", space)) }
	// The blank track has stars on 0, 2 and 4, and one always stays.
	click(2)
	click(4)
	for _, space := range p.Track.Stars {
		click(space)
		if space == p.Track.Stars[0] && space != 0 {
			click(0)
		}
	}
	for space, section := range p.Track.Mushrooms {
		b.Click(labelled("What a click sets") + " button|" + section)
		click(space)
	}
}

// contents makes the parts that variants change too.
func (b builder) contents(p, base plan) {
	b.panel("Tokens")
	for section, bag := range p.Bags {
		for kind, n := range bag {
			b.number(at("bags", section, kind), n)
		}
	}
	b.panel("Track and box")
	for shape := range p.Dust {
		b.drawPiece(shape)
	}
	for i, length := range p.Tunnels {
		b.Click("button|Add a tunnel tile")
		b.number(at("tunnels", strconv.Itoa(i)), length)
	}
	b.panel("Goal and rules")
	order := func(name string) int {
		return slices.IndexFunc(b.game.Rules, func(rule salamamba.Rule) bool { return rule.Name == name })
	}
	for _, name := range slices.SortedFunc(maps.Keys(p.Rules), func(x, y string) int { return order(x) - order(y) }) {
		b.rule(name, p.Rules[name], base.Rules[name].When != "")
	}
}

func (b builder) drawPiece(shape string) {
	path, facing := []point{{}}, salamamba.East
	for _, letter := range shape {
		facing = (facing + salamamba.Direction(strings.IndexRune("SR L", letter))) % 4
		dx, dy := facing.Delta()
		path = append(path, point{path[len(path)-1].x + dx, path[len(path)-1].y + dy})
	}
	b.Click(labelled("Fairy-dust pieces") + " button|Draw a piece")
	b.dragPoints(path...)
	b.accept()
}

func (b builder) rule(name string, spec salamamba.RuleSpec, exists bool) {
	part := at("rules", name)
	if spec.Do == nil {
		b.Click(part + " " + labelled("Delete this rule"))
		b.Gone(part)
		return
	}
	if !exists {
		b.Click("button|Add a rule")
		b.Click(".part:last-of-type button|Rename")
		b.answer(titleOf(name))
		b.phrase(at("rules", name, "when"), words.Trigger, spec.When)
	}
	b.sentences(part, "condition", spec.If, 0, "rules", name, "if")
	b.sentences(part, "effect", spec.Do, 1, "rules", name, "do")
	if spec.Once {
		b.Click(part + " [type=checkbox]")
	}
}

// sentences fills in a list, which begins with some entries already there.
func (b builder) sentences(part, what string, texts []string, there int, path ...string) {
	role := words.Condition
	if what == "effect" {
		role = words.Effect
	}
	for i, text := range texts {
		if i >= there {
			b.Click(part + " " + labelled("Add "+what))
		}
		b.phrase(at(append(path, strconv.Itoa(i))...), role, text)
	}
}

// phrase chooses a sentence's form, then fills in its blanks.
func (b builder) phrase(row string, role words.Role, text string) {
	parsed := salamamba.Description.Vocabulary.Parse(role, text)
	require.NotNil(b.t, parsed, text)
	b.Fill(row+" select", parsed.Form.Pattern)
	for _, argument := range parsed.Arguments {
		switch value := argument.Value(); {
		case argument.High > 0:
			b.Fill(row+" input", value)
		case argument.Takes == words.Cell:
			b.See("dialog svg.board")
			b.put(value)
			b.closed()
		case argument.Optional:
			b.Fill(row+" "+labelled("Where from"), value)
		case argument.Takes == words.Place:
			b.Fill(row+" "+labelled("Place"), value)
		case argument.Takes == words.Section:
			b.Fill(row+" "+labelled("Section"), value)
		default:
			b.Fill(row+" "+labelled("Token"), value)
		}
	}
}
