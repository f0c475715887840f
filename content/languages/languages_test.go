package languages

import (
	"encoding/json"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/rules/message"
)

func german(t *testing.T) *message.Language {
	l, err := Get("de")
	require.NoError(t, err)
	return l
}

func TestChoosing(t *testing.T) {
	for wanted, tag := range map[string]string{"": "en", "DE": "de", "de_AT": "de", "Deutsch": "de", "en-GB": "en", "english": "en"} {
		l, err := Get(wanted)
		require.NoError(t, err)
		assert.Equal(t, tag, l.Tag)
	}
	_, err := Get("tlh")
	assert.ErrorIs(t, err, ErrUnknown)
	assert.ErrorContains(t, err, "en (English) and de (Deutsch)")
	for header, tag := range map[string]string{"fr-CH, fr;q=0.9, de;q=0.7, en;q=0.5": "de", "de;q=0.2, en": "en", "de;q=0": "en", "ja": "en", ";;": "en"} {
		assert.Equal(t, tag, Accepted(header).Tag, header)
	}
}

func TestGermanNounsDecline(t *testing.T) {
	l := *german(t)
	l.Messages = map[message.Pattern]message.Pattern{
		"token|tokens": l.Messages["token|tokens"], "{x}": "{x, Ein}; {x, einen}; mit {x, einem}; {x, den}; {x, im}",
	}
	own := func(name, plural string, gender message.Gender) message.Noun {
		return message.Own(message.Term("token|tokens"), name, plural, gender)
	}
	for want, noun := range map[string]message.Noun{
		"Der Kuchen; den Kuchen; mit dem Kuchen; den Kuchen; im Kuchen":                          own("Kuchen", "", message.Masculine).Unique(),
		"Drei Kerzen; drei Kerzen; mit drei Kerzen; die Kerze; in der Kerze":                     own("Kerze", "Kerzen", message.Feminine).Times(3),
		"13 Eier; 13 Eier; mit 13 Eiern; das Ei; im Ei":                                          own("Das Ei", "Eier", message.Neuter).Times(13),
		"Ein Hase; einen Hasen; mit einem Hasen; den Hasen; im Hasen":                            own("Hase", "Hasen", message.Masculine),
		"Ein Eisbär; einen Eisbären; mit einem Eisbären; den Eisbären; im Eisbären":              own("Eisbär", "", message.Masculine),
		"Ein See; einen See; mit einem See; den See; im See":                                     own("See", "Seen", message.Masculine),
		"3 × „Kerze“; 3 × „Kerze“; mit 3 × „Kerze“; das Plättchen „Kerze“; im Plättchen „Kerze“": own("Kerze", "", "").Times(3),
	} {
		assert.Equal(t, want, l.Text("{x}", noun))
	}
	assert.Contains(t, l.Text("{x}", own("Roter Apfel", "", message.Masculine)), "mit einem Plättchen „Roter Apfel“", "an adjective would have to decline too")
	l.Messages["{x}"] = "die {x, viele}"
	assert.Equal(t, "die Hasen", l.Text("{x}", own("Hase", "Hasen", message.Masculine)))
	assert.Equal(t, "die Plättchen „Hase“", l.Text("{x}", own("Hase", "", message.Masculine)), "without a plural")
	assert.Equal(t, "12.345,6 75,9\u00a0% 1. März 2026 „x“",
		german(t).Text("{a, number} {b} {c} {d}", 12345.6, message.Percent(0.759, 1), message.Date(2026, 3, 1), message.Quote("x")))
}

func TestAThirdLanguageIsOneFolder(t *testing.T) {
	l, err := load(fstest.MapFS{
		"pl/language.json":   {Data: []byte(`{"name": "polski"}`)},
		"pl/messages/a.json": {Data: []byte(`{"{n} moves": "{n, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}"}`)},
	}, "pl")
	require.NoError(t, err)
	for n, want := range map[any]string{1: "1 ruch", 22: "22 ruchy", 12: "12 ruchów", 1.5: "1,5 ruchu"} {
		assert.Equal(t, want, l.Text("{n} moves", n))
	}
}

type report struct {
	Title    message.Message
	Text     string
	Said     message.Message `json:"-" says:"Text"`
	Lines    []string
	SaidEach []message.Message `json:"-" says:"Lines"`
	Parts    []*report         `json:",omitempty"`
	More     map[string]any    `json:",omitempty"`
}

func sampleReport() report {
	gnomes := message.New("the players get {tokens, some}", message.Term("gnome|gnomes").Times(2))
	part := report{Title: gnomes, Text: gnomes.String(), Said: gnomes, Lines: []string{gnomes.String()}, SaidEach: []message.Message{gnomes}}
	return report{Text: "typed", Parts: []*report{&part}}
}

func TestTranslateLeavesTheOriginalAlone(t *testing.T) {
	const want = "ihr bekommt zwei Wichtel"
	original := sampleReport()
	original.More = map[string]any{"inner": sampleReport()}
	translated := Translate(german(t), original)
	assert.Equal(t, "typed", translated.Text)
	for _, part := range []*report{translated.Parts[0], translated.More["inner"].(report).Parts[0]} {
		assert.Equal(t, []string{want, want, want}, []string{part.Title.String(), part.Text, part.Lines[0]})
	}
	assert.Equal(t, sampleReport().Parts, original.Parts)
	assert.Equal(t, sampleReport(), original.More["inner"])
}

func TestStoredValuesReadInEitherLanguage(t *testing.T) {
	data, err := json.Marshal(sampleReport())
	require.NoError(t, err)
	var read report
	require.NoError(t, json.Unmarshal(data, &read))
	assert.Equal(t, Translate(german(t), sampleReport()).Parts, Translate(german(t), Restore(Store(sampleReport()), read)).Parts)
	assert.Equal(t, "the players get 2 gnomes", Translate(german(t), Restore(nil, read)).Parts[0].Text, "what was stored without messages")
}

func TestThePseudoLanguageLeavesArgumentsAndMarkupAlone(t *testing.T) {
	l, err := Get(PseudoTag)
	require.NoError(t, err)
	assert.Equal(t, "Shé fínds á gnómé át apple.", l.Text("She finds {token, some} at {cell}.", message.Term("gnome|gnomes"), "apple"))
	assert.EqualValues(t, `Séé <a href="{link}" class="plain">ít</a> &amp; [thát](to.md)`,
		message.Pattern(`See <a href="{link}" class="plain">it</a> &amp; [that](to.md)`).Reword(Disguise))
}
