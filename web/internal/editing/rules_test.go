package editing_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/content"
	"coil/editor"
	"coil/rules/salamamba"
	"coil/web/internal/webtest"
)

func TestARuleAVariantOfItAndTheDice(t *testing.T) {
	b := builder{desk: openBlank(t, "salamamba")}
	b.panel("Goal and rules")
	b.rule("spotted", salamamba.RuleSpec{When: "witch finds gnome", Do: []string{"witch +2"}}, false)
	b.See(".check-card|can never fire")
	b.See(at("rules", "spotted", "when") + "[data-problem=warning]")

	b.variant("Expert")
	b.number(at("rules", "spotted", "do", "0"), 3)
	b.See(".remarks|the witch moves 3 spaces")
	b.Picture("editor-variant")
	b.Audit()
	p := b.plan()
	assert.Equal(t, []string{"witch +2"}, p.Rules["spotted"].Do)
	assert.Equal(t, salamamba.RuleSpec{Do: []string{"witch +3"}}, p.Variants["expert"].Rules["spotted"], "the variant holds only what differs")

	b.Click(labelled("Make this as in the standard game"))
	assert.Empty(t, b.plan().Variants["expert"].Rules)

	b.baseGame()
	b.panel("Track and box")
	b.Fill(labelled("magic face 1"), "hat3")
	b.Click(labelled("Remove magic face 2"))
	b.Fill(labelled("snake face 1"), "5")
	b.Click("button|Add a snake face")
	assert.Contains(t, b.savedText(), "magic: [hat3, hat2, hat2, eye, arc]")
	assert.Contains(t, b.savedText(), "snake: [5, 1, 2, 2, 3, 3, 1]")
}

func TestRenamingAndDeletingATokenInUse(t *testing.T) {
	d := openCopy(t, "midnight-picnic")
	d.panel("Tokens")
	d.Click(at("tokens", "apple") + " button|Rename")
	d.answer("Ripe <b>pear</b>")
	d.See("h3|Ripe <b>pear</b>")
	d.Picture("editor-own-tokens")
	assert.Contains(t, d.plan().Goal, "have 3 ripe-b-pear-b")
	d.See(".check-card|No problems found")
	d.undo()
	assert.Contains(t, d.plan().Goal, "have 3 apple", "a renaming is one step")

	d.Click(labelled("Delete Apple"))
	d.See("dialog li|The rule “Snack”")
	d.accept()
	d.See(".check-card|There is no token called")
}

func TestTheSourceMarksErrorsAndKeepsComments(t *testing.T) {
	d := openBlank(t, "salamamba")
	d.panel("Source")
	source := d.savedText()
	d.Fill(".source textarea", strings.Replace(source, "goal:", "gaol:", 1))
	d.See(".line-mark.error|did you mean")
	d.Click(".check-card button")
	assert.Equal(t, strings.Index(source, "goal:"), webtest.Eval[int](d.Browser, "document.activeElement.selectionStart"))
	d.Picture("editor-source-error")

	d.Fill(".source textarea", "title: [")
	d.See(".panel-tabs button:disabled|Sections")
	d.See("[data-state=saved]")
	d.load()
	d.See(".source textarea")

	d.Fill(".source textarea", strings.Replace(source, "goal:", "# keep it short\ngoal:", 1))
	d.panel("Sections")
	d.drag("A1")
	assert.Contains(t, d.savedText(), "# keep it short\ngoal:")
	assert.Equal(t, "T.......", d.rows("glade")[0])
}

func TestAFileInOtherLetterCaseShowsLikeACleanOne(t *testing.T) {
	s := webtest.Start(t)
	source, _ := content.Source("four-keys")
	sloppy := strings.NewReplacer("collect key from kitchen", "Collect KEY from Kitchen", "kitchen: {key: 1", "KITCHEN: {Key: 1",
		"start: kitchen.A3 E", "start: Kitchen.a3 e", "FF...FF#", "ff...ff#", "hat1,", "Hat1,").Replace(string(source))
	d := open(t, s, s.AddScenario(sloppy))
	d.See("svg.board use[href='#sign-start']")
	assert.False(t, d.Has("svg.board text|f"))
	d.panel("Tokens")
	assert.Equal(t, "1", webtest.Eval[string](d.Browser, `document.querySelector("[aria-label='Key in The kitchen']").value`))
	for _, panel := range []string{"Track and box", "Goal and rules"} {
		d.panel(panel)
		assert.NotContains(t, d.Text(".editor"), "(?)", "no drop-down holds a value that it does not know")
	}
}

func TestTheStoryIsPreviewedAsItIsTyped(t *testing.T) {
	d := openBlank(t, "salamamba")
	d.panel("Story")
	d.Fill(at("text")+" textarea", "Find **{{count gnome}}** gnomes. <img src=x>")
	d.See(".preview-page text.bold|2")
	assert.False(t, d.Has(".preview-page img[src=x]"))

	d.Upload("[type=file]", "Our map.png", chequered(t))
	d.See(".preview-page image[href^='data:image/png']")
	d.Picture("editor-story")
	exported := d.savedText()
	imported := d.server.Get("/api/v1/scenarios/" + d.server.AddScenario(exported) + "/export").Body
	assert.Equal(t, []string{"our-map"}, editor.Read([]byte(imported)).Images(), "the picture travels in the file")
}

func TestSerpentRedrawsAndTakesMarks(t *testing.T) {
	d := openCopy(t, "serpent")
	d.See(labelled("Square 88"))
	d.Fill(labelled("Squares"), "30")
	d.Gone(labelled("Square 31"))
	d.Click("[data-space='7']")
	d.Click("button|Slide")
	d.Click("[data-space='20']")
	d.Click("[data-space='3']")
	assert.Equal(t, map[string]string{"7": "safe", "20": "to 3"}, d.plan().Marks)
	d.Fill(labelled("What is thrown"), "A die")
	d.See(".share|16.7%")
	d.Click("label|Swap on the head")
	d.See("small|may not land on the head")
	assert.Contains(t, d.savedText(), "swap_on_head: false")
}
