package campaign_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/content/languages"
	"coil/editor"
	"coil/editor/campaign"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
)

// lanterns is the test campaign's file, with each pair of texts exchanged once.
func lanterns(t testing.TB, changes ...string) string {
	source, err := os.ReadFile("testdata/lanterns.yaml")
	require.NoError(t, err)
	text := strings.ReplaceAll(string(source), "\r\n", "\n")
	for i := 0; i < len(changes); i += 2 {
		require.Contains(t, text, changes[i])
		text = strings.Replace(text, changes[i], changes[i+1], 1)
	}
	return text
}

func open(text string) *campaign.Campaign { return campaign.Read([]byte(text)).Open(nil, nil) }

func TestBuiltInsAreSoundAndAlikeInEveryLanguage(t *testing.T) {
	require.Contains(t, content.Campaigns(), "three-chapters")
	for _, name := range content.Campaigns() {
		titles, fingerprints := map[string]bool{}, map[string]bool{}
		for _, tag := range languages.Tags() {
			l, _ := languages.Get(tag)
			source, _ := content.Campaign(name, l)
			c := open(string(source))
			assert.Empty(t, campaign.Check(c))
			titles[c.File.Title+c.Title(0)], fingerprints[c.Fingerprint()] = true, true
		}
		assert.Len(t, titles, len(languages.Tags()))
		assert.Len(t, fingerprints, 1)
	}
}

func TestProblemsNameTheirPlaceAndCause(t *testing.T) {
	require.Empty(t, campaign.Check(open(lanterns(t))))
	for _, c := range []struct {
		from, to string
		line     int
		severity rules.Severity
		says     string
	}{
		{"next: hill, story", "next: hil, story", 10, rules.Error, `leads to "hil", which is no chapter. Choose "again", "end", "lane", "feast" or "hill"`},
		{"variant: long", "vriant: long", 16, rules.Error, `did you mean "variant"`},
		{"variant: long", "variant: tall", 16, rules.Error, `no variant "tall"`},
		{"key: feast", "key: End", 14, rules.Error, `"end" is taken`},
		{"lead: 4", "lead: 21", 5, rules.Error, "20"},
		{"lead: 4", "lead: far", 5, rules.Error, "a whole number"},
		{"    scenario: hill", "    scenario: dale", 20, rules.Error, `"dale" is neither built in nor enclosed`},
		{"format: 2", "format: 3", 1, rules.Error, "needs a newer Coil"},
		{"hill.A1 E", "hill.Z1 E", 56, rules.Error, "Chapter 3: "},
		{"--- # scenario: hill", "--- # scenario: Lane", 44, rules.Error, "two scenarios"},
		{"ending: bright", "ending: dim", 12, rules.Warning, `no ending "dim"`},
		{"next: feast", "next: hill", 14, rules.Warning, "No way leads to chapter 2"},
		{"lost: {next: end, story: Good night.}", "won: {next: again}", 19, rules.Warning, "can no longer finish"},
		{"counters: [candles]", "counters: [candles, cakes]", 5, rules.Warning, `"cakes" is never carried`},
		{"lead: 4", "lead: 9", 5, rules.Warning, "may take them all but one"},
		{"{{count gnome}}", "{{count gnom}}", 9, rules.Warning, "In a story of chapter 1"},
		{"story: It is getting dark.", "cover: moon", 4, rules.Warning, `"moon"`},
		{"lane.B1: book, lane.C1: gnome}", "lane.B1: book, lane.C1: gnome, lane.H1: wand}\ntokens: {wand: {star: true}}", 15, rules.Warning, "no later chapter knows"},
	} {
		problems := campaign.Check(open(lanterns(t, c.from, c.to)))
		found := false
		for _, p := range problems {
			found = found || p.Line == c.line && p.Severity == c.severity && strings.Contains(p.Message, c.says)
		}
		assert.True(t, found, "%s: %v", c.to, problems)
	}
	assert.ErrorContains(t, open("format: 2\nchapters: [{scenario: serpent, won: {next: again}}]").Err(), "cannot be finished")
	assert.ErrorContains(t, open("format: 2\nchapters: []").Err(), "no chapters yet")
}

func TestLimits(t *testing.T) {
	for _, text := range []string{
		"format: 2\nchapters:\n" + strings.Repeat("- scenario: serpent\n", campaign.MaxChapters+1),
		"format: 2\nchapters: []\nstory: " + strings.Repeat("x", campaign.MaxSize),
	} {
		file := campaign.Read([]byte(text))
		require.Len(t, file.Problems, 1)
		assert.True(t, file.Problems[0].TooLarge)
	}
	assert.NoError(t, open("format: 2\nchapters:\n"+strings.Repeat("- scenario: serpent\n", campaign.MaxChapters)).Err())
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := lanterns(t)
	for name, text := range map[string]string{
		"Windows": "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"case":    lanterns(t, "chapters:", "Chapters:", "next: feast", "Next: Feast", "[candles]", "Candles", "--- # scenario: hill", "---  #Scenario: Hill  "),
		"fence":   "```yaml\n" + clean + "```\n",
	} {
		assert.True(t, campaign.Is([]byte(text)), name)
		c := open(text)
		require.NoError(t, c.Err(), name)
		assert.Equal(t, open(clean).Fingerprint(), c.Fingerprint(), name)
	}
	assert.True(t, campaign.Is([]byte(`{"format": 2, "chapters": [{"scenario": "serpent"}]}`)))
	assert.True(t, campaign.Is([]byte("title: [\nchapters:\n")), "a broken campaign gets a campaign's errors")
	assert.False(t, campaign.Is([]byte("game: serpent\ntext: |\n  chapters: three\n")))
}

func TestAnExportIsOneFileThatReadsBackTheSame(t *testing.T) {
	own, lane, _ := strings.Cut(lanterns(t, "  - key: hill\n    scenario: hill", "  - key: hill\n    scenario: four-keys"), "--- # scenario: lane\n")
	lane, _, _ = strings.Cut(strings.Replace(lane, "The lane", "小道", 1), "--- #")
	c := campaign.Read([]byte(own)).Open(nil, func(string) (campaign.Found, error) {
		return campaign.Found{Scenario: editor.Read([]byte(lane)), Source: func() ([]byte, error) { return []byte(lane), nil }}, nil
	})
	file, err := c.Export()
	require.NoError(t, err)
	assert.True(t, strings.HasSuffix(string(file), "\n--- # scenario: 小道\n"+lane), "once, and byte for byte")
	assert.Contains(t, string(file), "# A way that forks")
	assert.Contains(t, string(file), "\n  - key: lane\n    scenario: 小道\n")
	again, err := open(string(file)).Export()
	require.NoError(t, err)
	assert.Equal(t, string(file), string(again))
	assert.Equal(t, c.Fingerprint(), open(string(file)).Fingerprint())
}

func TestThePublicGetsOnlyImagesThatAreShown(t *testing.T) {
	var dot bytes.Buffer
	require.NoError(t, png.Encode(&dot, image.NewGray(image.Rect(0, 0, 2, 2))))
	uri := "data:image/png;base64," + base64.StdEncoding.EncodeToString(dot.Bytes())
	file, err := open(lanterns(t, "story: It is getting dark.", "cover: front\nstory: '![](told)'",
		"title: The lane", "title: The lane\nimages:\n  front: "+uri+"\n  told: "+uri+"\n  secret: "+uri)).ExportForPublic()
	require.NoError(t, err)
	assert.Equal(t, []string{"front", "told"}, open(string(file)).Chapters[0].Scenario.Images())
}

// play walks a record that begins with what the position carries, as any record is walked.
func play(t *testing.T, c *campaign.Campaign, at campaign.Position, turns string) (campaign.Position, campaign.Way) {
	t.Helper()
	chapter := c.Chapters[at.Chapter]
	r, err := record.ReadOne([]byte(turns))
	require.NoError(t, err)
	r.Tags.Set(record.TagVariant, chapter.Variant)
	r.Tags.Set(record.TagCarried, at.Begins(chapter.Rules, 1).String())
	game, err := replay.Open(r, chapter.Scenario)
	require.NoError(t, err)
	require.Nil(t, game.Err)
	return c.File.After(at, game.State(game.Last))
}

func TestWaysAndWhatIsCarried(t *testing.T) {
	c := open(lanterns(t))
	start := campaign.Position{}

	at, way := play(t, c, start, "1. roll hat9 1")
	assert.Equal(t, campaign.Way{Next: "again", Story: "Once more."}, way)
	assert.Equal(t, start, at, "a second try begins as the first did")

	at, way = play(t, c, start, "1. roll hat2 1; grow EE")
	assert.Equal(t, campaign.Way{Next: "hill", Story: "On to the hill."}, way)
	assert.Equal(t, "1 book, candles = 5, witch +1", at.Pack.String())
	assert.Equal(t, "1 book, candles = 3, witch +1", at.Begins(c.Chapters[2].Rules, 1).String(), "within the hill's limits")
	end, _ := play(t, c, at, "1. roll hat9 2; book magic=hat1; grow EE; grow E")
	assert.True(t, end.Over && end.Finished)
	assert.Empty(t, end.Pack.Items, "the book was used")
	end, way = play(t, c, at, "1. roll hat9 1")
	assert.True(t, end.Over && !end.Finished)
	assert.Equal(t, "Good night.", way.Story)

	at, way = play(t, c, start, "1. roll hat1 1; grow EE")
	assert.Equal(t, campaign.Way{Next: "feast", Story: "What a light!"}, way)
	assert.Equal(t, "1 book, candles = 5", at.Pack.String())
	at, _ = play(t, c, at, "1. roll hat1 1; grow E\n2. roll hat9 1")
	assert.Equal(t, 2, at.Chapter)
	assert.Equal(t, "2 book, candles = 9, witch +4", at.Pack.String(), "a loss that leads on carries too")
}

func TestWhatAChapterDoesNotKnowWaitsForALaterOne(t *testing.T) {
	c := open(lanterns(t, "counters:\n  candles: {name: Candle, plural: Candles, max: 3, ticks: true}\nrules:\n  dark: {when: candles = 0, do: [witch +1]}\n", "",
		"lost: {next: end, story: Good night.}", "lost: {next: feast}"))
	at, _ := play(t, c, campaign.Position{}, "1. roll hat2 1; grow EE")
	assert.Empty(t, at.Begins(c.Chapters[2].Rules, 1).Counters)
	at, _ = play(t, c, at, "1. roll hat9 1")
	assert.Equal(t, map[string]int{"candles": 5}, at.Begins(c.Chapters[1].Rules, 1).Counters)
}
