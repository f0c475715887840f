package editing_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

// savedKeys is some top-level keys of the saved file, as JSON.
func (d desk) savedKeys(keys ...string) string {
	var file map[string]json.RawMessage
	require.NoError(d.t, json.Unmarshal(d.saved().JSON(), &file))
	chosen := map[string]json.RawMessage{}
	for _, key := range keys {
		chosen[key] = file[key]
	}
	text, err := json.Marshal(chosen)
	require.NoError(d.t, err)
	return string(text)
}

// name answers a dialog's question for a name, which may lead to another dialog.
func (d desk) name(text string) {
	d.Fill("dialog input", text)
	d.Click("dialog .primary")
}

func TestExtrasAreMadeByPointing(t *testing.T) {
	d := openBlank(t, "salamamba")
	d.Click(".palette button|Your own")
	d.answer("Mud")
	d.drag("A1", "C1")

	d.panel("Goal and rules")
	d.Click("button|Add a rule")
	assert.False(t, d.Has("select:has(option[value^='meet'])"), "a form waits for the things that it names")
	d.Click("button|Show me")
	d.See("dialog a[href^='/games/']")
	d.Click("dialog button|Close")
	d.closed()

	d.panel("Extras")
	d.Picture("editor-extras-empty")
	d.Click(".offer|A counter")
	d.answer("Hearts")
	d.Fill(labelled("Begins at"), "3")
	d.Click(".offer|A figure")
	d.name("Wolf")
	d.See("dialog svg.board")
	d.drag("H8")
	d.closed()
	d.Click(".offer|An area")
	d.name("Home")
	d.See("dialog svg.board")
	d.drag("A7", "B7", "B8", "A8")
	d.Picture("editor-area")
	d.Click("dialog button|Done")
	d.closed()
	d.Click(".offer|A die face")
	d.answer("Storm")
	d.Click(".offer|A deck")
	d.answer("Weather")
	d.Click("button|Add a card")
	d.answer("Rain")
	d.Click(".offer|A choice")
	d.answer("Fairy")
	d.Click("button|Add an option")
	d.answer("Wish")
	d.Picture("editor-extras")
	d.Audit()

	d.Click(at("figures", "wolf") + " button|Say what happens")
	d.Fill(at("rules", "wolf", "do", "0")+" select", "{counter} -{size}")
	d.Click(at("rules", "wolf") + " summary")
	d.Fill(at("rules", "wolf", "say")+" textarea", "Ouch!")

	when, effect := at("rules", "rule-1", "when"), at("rules", "rule-1", "do", "0")
	d.Fill(when+" select", "cross {place}")
	d.Fill(when+" "+labelled("Place"), "\n")
	d.See("dialog svg.board")
	d.drag("E3", "C4")
	d.closed()
	d.Fill(effect+" select", "move {figure} {size} toward {place}")
	d.Fill(effect+" "+labelled("What counts"), "{counter}")
	d.Fill(effect+" "+labelled("Place"), "home")

	goal := at("goal", "0")
	d.Fill(goal+" select", "{one} or {other}")
	second := goal + " .inner-phrase ~ .inner-phrase"
	d.Fill(second+" select", "head in {place}")
	d.Fill(second+" "+labelled("Place"), "mud")
	d.Fill(second+" select", "not {one}")

	d.Click("button|Forbid something")
	d.Fill(at("rules", "rule-3", "forbid")+" select", "reverse")
	d.Click("button|Add an ending")
	d.answer("Gold")
	d.Click(at("endings", "gold") + " " + labelled("Add condition"))
	d.Fill(at("endings", "gold", "if", "0")+" select", "{left} >= {right}")
	d.See("[data-state=saved]") // the server reads "turn >= 1" as another form, which must not replace the chosen one
	d.Fill(at("endings", "gold", "if", "0")+" "+labelled("What counts"), "{counter}")

	assert.JSONEq(t, `{
		"format": 2,
		"counters": {"hearts": {"name": "Hearts", "picture": "heart", "start": 3}},
		"areas": {"home": ["glade.A7:B8"]},
		"decks": {"weather": {"rain": 1}},
		"choices": {"fairy": ["wish"]},
		"goal": ["have 2 gnome or not head in mud"],
		"rules": {
			"rule-1": {"when": "cross glade.C3:E4", "do": ["move wolf hearts toward home"]},
			"wolf": {"name": "Wolf", "when": "meet wolf", "do": ["hearts -1"], "say": "Ouch!"},
			"rule-3": {"forbid": "reverse"}
		},
		"endings": {"gold": {"name": "Gold", "picture": "medal", "if": ["hearts >= 1"]}}
	}`, d.savedKeys("format", "counters", "areas", "decks", "choices", "goal", "rules", "endings"))
	assert.Equal(t, "mmm.....", d.rows("glade")[0])
	assert.NoError(t, d.saved().Err())

	d.load()
	d.panel("Goal and rules")
	assert.NotContains(t, d.Text(".editor"), "(?)", "what was made by pointing reads back")
	d.Picture("editor-extras-rules")
	d.Audit()
	d.Click(at("rules", "rule-1") + " button|Show me")
	d.See("dialog|never came into play")
	d.Click("dialog button|Close")
	d.closed()
	d.panel("Extras")
	d.Click(at("counters", "hearts") + " button|Rename")
	d.answer("Lives")
	assert.Equal(t, []string{"lives -1"}, d.plan().Rules["wolf"].Do)
	d.panel("Sections")
	d.Picture("editor-extras-board")
}

func TestSerpentsSwitchesAndSeats(t *testing.T) {
	d := openBlank(t, "serpent")
	d.Fill(labelled("Players"), "4")
	d.Click("[data-space='7']")
	d.Click("button|Miss a turn")
	d.Click("[data-space='7']")
	d.Click("summary|Other ways to play")
	d.Fill(labelled("The winner is whoever"), "divine")
	d.Fill(labelled("How many"), "2")
	d.Fill(labelled("Landing on an opponent"), "home")
	d.Click("label|Blockades")
	d.Click("summary|Animals and teams")
	d.Fill(at("seats", "1")+" "+labelled("In a team with"), "3")
	d.Fill(at("seats", "2")+" "+labelled("In a team with"), "4")
	d.Fill(at("seats", "2")+" input", "Ёжик")
	d.Click(at("seats", "2") + " summary|Powers")
	d.Click(at("seats", "2") + " " + labelled("Enters and ascends with") + " button|2")
	assert.JSONEq(t, `{
		"marks": {"7": ["safe", "miss"]}, "win": "divine 2", "hit": "home", "blockades": true,
		"teams": [[1, 3], [2, 4]], "seats": {"2": {"name": "Ёжик", "special": [1, 2, 6]}}
	}`, d.savedKeys("marks", "win", "hit", "blockades", "teams", "seats"))
	d.See(".check-card|No problems found")
	d.Picture("editor-serpent-seats")
	d.Audit()
}

func TestAFileWithTheLargerLanguageShowsWhole(t *testing.T) {
	source, err := os.ReadFile(filepath.Join(webtest.Root(t), "replay", "testdata", "cases-2", "ideas1.yaml"))
	require.NoError(t, err)
	d := openSource(t, string(source))
	for _, panel := range []string{"Sections", "Track and box", "Extras", "Goal and rules"} {
		d.panel(panel)
		assert.NotContains(t, d.Text(".editor"), "(?)", "no drop-down under %s holds a value that it does not know", panel)
		d.Picture("editor-ideas-" + panel[:4])
	}
}
