package sheet_test

import (
	"context"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor/internal/pdftest"
	"coil/editor/sheet"
)

func worded(text string) string {
	return strings.Replace(glade, "do: [witch +1]}", "do: [witch +2], "+text+"}", 1)
}

func TestOwnWordsArePrintedWithLiveValues(t *testing.T) {
	source := worded(`text: "A {{icon gnome}} sends him {{number 1}} of his {{track-length}} on.", say: "“Only {{count gnome}}!”"`) +
		"counters: {hearts: {start: 3, max: 5}}\ngoal_text: Find {{number 1}} with {{counter hearts}} of {{counter hearts max}} hearts.\n" +
		"endings: {gold: {if: [hearts >= 4], text: 'With {{number 1}} left.'}}\n" +
		"variants: {far: {rules: {spotted: {do: [witch +3]}}}, other: {rules: {spotted: {do: [moves -1]}}}}\n"
	file, warnings := page(t, source, sheet.Options{})
	assert.Empty(t, warnings)
	assert.Regexp(t, `A <svg[^>]*aria-label="gnome"`, file)
	text := words(file)
	for _, want := range []string{"Find 2 with 3 of 5 hearts.", "Gold. With 4 left.", "sends him 2 of his 9 on. Read aloud: “Only 2!”"} {
		assert.Contains(t, text, want)
	}
	assert.Contains(t, part(text, "Far", "Other"), "sends him 3 of his 9 on.")
	assert.Contains(t, part(text, "Other", "Rulings"), "When the witch finds a gnome", "words that a variant makes untrue give way to Coil's")

	assert.Contains(t, told(t, race+"win: divine 2\ngoal_text: Let {{number 1}} rise on {{squares}}.\n", sheet.Options{}), "How to win Let 2 rise on 20. Setting up")
}

func TestWordsForAnEarlierRuleArePrintedWithAWarning(t *testing.T) {
	file, warnings := page(t, worded(`text: He hops once., written_for: "witch finds gnome; witch +1"`), sheet.Options{})
	assert.Contains(t, words(file), "Spotted. He hops once.")
	require.Len(t, warnings, 1)
	assert.Regexp(t, "“He hops once.” were written for a rule that has changed.*2 spaces", warnings[0])
}

func headings(file string) (all []string) {
	for _, match := range regexp.MustCompile(`<h2[^>]*>(.*?)</h2>`).FindAllStringSubmatch(file, -1) {
		all = append(all, html.UnescapeString(match[1]))
	}
	return all
}

func TestPartsCanBeMovedAndLeftOut(t *testing.T) {
	source := glade + "text: |\n  ## Once\n  upon a time\n\n  {{dice}}\n\n  {{tokens}}\nsheet: {order: [House rules, story, track], leave_out: [rulings, tokens, setup]}\n"
	file, warnings := page(t, source, sheet.Options{LeaveOut: []string{"items"}})
	assert.Empty(t, warnings)
	assert.Equal(t, []string{"House rules", "Once", "The dice", "The witch’s track", "How to win", "What you need"}, headings(file))

	parts := sheet.Parts(read(t, source), nil)
	assert.Equal(t, sheet.Part{Name: "house-rules", Label: "House rules"}, parts[0])
	assert.Contains(t, parts, sheet.Part{Name: "dice", Label: "The dice or the throw", InStory: true})
	assert.False(t, slices.ContainsFunc(parts, func(p sheet.Part) bool { return p.Name == "figures" }))

	_, _, err := sheet.PDF(read(t, glade), sheet.Options{LeaveOut: []string{"rules"}})
	require.ErrorContains(t, err, `no part "rules"; it has story, goal,`)
	_, _, err = sheet.PDF(read(t, glade), sheet.Options{Look: "fancy"})
	require.ErrorContains(t, err, "choose storybook, plain or large-print")
}

func TestTheThreeLooksSayTheSameInOtherType(t *testing.T) {
	const word = "together"
	sizes := map[sheet.Look]float64{}
	for look, font := range map[sheet.Look]string{sheet.Storybook: "serif", sheet.Plain: "sans", sheet.LargePrint: "sans"} {
		file, warnings := printed(t, wolfWood(t)+"sheet: {look: "+string(look)+"}\n", sheet.Options{})
		assert.Empty(t, warnings)
		assert.Equal(t, font == "serif", strings.Contains(string(pdftest.Run(t, file, "pdffonts", "FILE")), "serif"), look)
		assert.Contains(t, pdftest.Text(t, file), "She carries one gnome at a time.")
		pages := pdftest.Pages(t, file)
		tidy(t, pages)
		w := pages[0].Words[slices.IndexFunc(pages[0].Words, func(w pdftest.Word) bool { return w.Text == word })]
		sizes[look] = w.Bottom - w.Top
	}
	assert.InDelta(t, 16/9.6, sizes[sheet.LargePrint]/sizes[sheet.Plain], 0.01)
	file, _ := page(t, glade+"sheet: {look: plain}\n", sheet.Options{Look: sheet.LargePrint})
	assert.Contains(t, file, `class="sheet large-print"`)
}

func TestProofsHaveThePagesOfThePDF(t *testing.T) {
	texts := regexp.MustCompile(`<text x="[^"]*" y="[^"]*" class[^>]*>([^<]*)</text>`)
	for _, o := range []sheet.Options{{Length: sheet.Full}, {Look: sheet.LargePrint, Paper: "letter"}} {
		source := wolfWood(t) + "text: \"<script> & {{count gnome}}\"\n"
		proofs, count, _, err := sheet.Proofs(context.Background(), read(t, source), o)
		require.NoError(t, err)
		assert.NotContains(t, proofs, "<script")
		file, _ := printed(t, source, o)
		pages := pdftest.Pages(t, file)
		require.Len(t, pages, count)
		for i, proof := range strings.Split(proofs, `<svg class="proof"`)[1:] {
			for _, match := range texts.FindAllStringSubmatch(proof, -1) {
				assert.Contains(t, pages[i].Text(), strings.Fields(html.UnescapeString(match[1]))[0], "page %d", i+1)
			}
		}
	}
}
