package message_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/rules/message"
)

func TestEnglish(t *testing.T) {
	const moves = "{who} has {count, plural, =0 {no move} one {# move} other {# moves}}, {who}!"
	token := message.Term("token|tokens")
	mouse, gnome := message.Own(token, "mouse", "mice", ""), message.Term("gnome|gnomes")
	for want, m := range map[string]message.Message{
		"Аня has 1 move, Аня!":          message.New(moves, "Аня", 1),
		"{x} # has no move, {x} #!":     message.New(moves, "{x} #", int8(0)),
		"Bo has 1.0 moves, Bo!":         message.New(moves, "Bo", message.Decimal(1, 1)),
		"-1,234,567 and 1234567":        message.New("{a, number} and {b}", -1234567, 1234567),
		"yes, nothing, else":            message.New("{a, select, true {yes} other {no}}, {b, select, none {nothing} other {x}}, {c, select, a b {x} other {else}}", true, "", "c"),
		"Open":                          message.New("Open##a game"),
		"Über alles.":                   message.Sentence(message.Verbatim("über alles")),
		"Why?":                          message.Sentence(message.Verbatim("why?")),
		"a gnome, 3 mice and the mouse": message.New("{all, some}", message.And([]message.Noun{gnome, mouse.Times(3), mouse})),
		"3 × Kerze":                     message.New("{it, some}", message.Own(token, "Kerze", "", "").Times(3)),
		"The Tick 4 in the glade":       message.New("{it, The} in {at, inline}", message.Own(token, "The Tick 4", "", ""), message.Own(token, "The glade", "", "")),
		"1 or 2":                        message.Or([]int{1, 2}),
		"0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 or 9 more": message.Or(make([]int, 20)),
		`"a\tb"`:                    message.Quote("a\tb"),
		"75.9% on 25 December 2026": message.New("{share} on {day}", message.Percent(0.7594, 1), message.Date(2026, 12, 25)),
		"One. Two.":                 message.Sentences(message.New("One."), message.Message{}, message.New("Two.")),
	} {
		assert.Equal(t, want, m.String())
		assert.Equal(t, m, message.Decode(m.Encode()))
	}
}

func TestWhatIsStoredReadsTheSameForEver(t *testing.T) {
	const stored = "m84:t26:{who} finds {tokens, some}t3:Annn44:i1:3m16:t12:gnome|gnomest0:t0:t0:t0:t5:false"
	m := message.New("{who} finds {tokens, some}", "Ann", message.Term("gnome|gnomes").Times(3))
	assert.Equal(t, stored, m.Encode())
	assert.Equal(t, "Ann finds 3 gnomes", message.Decode(stored).String())
}

func TestUsersTextIsEscapedAndMarkupIsNot(t *testing.T) {
	m := message.New("<b>{name}</b> & {link} & {token, the}", "<i>", message.Markup("<a>"), message.Own(message.Term("token|tokens"), "<u>", "", ""))
	assert.Equal(t, "<b>&lt;i&gt;</b> & <a> & the &lt;u&gt;", message.English.SayEscaped(m, nil, html.EscapeString))

	var read message.Message
	require.NoError(t, json.Unmarshal([]byte(`"r3:<a>"`), &read))
	assert.Equal(t, "r3:&lt;a&gt;", message.English.SayEscaped(read, nil, html.EscapeString))
}

func TestErrorsKeepTheirCauseAndTheirMessage(t *testing.T) {
	german := &message.Language{Messages: map[message.Pattern]message.Pattern{"cannot read {file}: {why}": "{file} ist unlesbar: {why}"}}
	err := fmt.Errorf("step 2: %w", message.Errorf("cannot read {file}: {why}", "a.coil", fs.ErrNotExist))
	assert.ErrorIs(t, err, fs.ErrNotExist)
	assert.EqualError(t, err, "step 2: cannot read a.coil: file does not exist")
	assert.Equal(t, "step 2: a.coil ist unlesbar: file does not exist", german.Say(message.Of(err)))
	assert.Equal(t, message.Verbatim("plain"), message.Of(errors.New("plain")))
}

func TestFaultyPatternsAreFound(t *testing.T) {
	for _, pattern := range []message.Pattern{"{a", "a}", "{}", "{a: 1}", "{a, plural}", "{a, plural, one {x}}", "{a, select, other {x}", "{a, the, b}"} {
		_, _, err := pattern.Arguments()
		assert.Error(t, err, pattern)
	}
	assert.EqualValues(t, "A {n, plural, =0 one {# B} other {{c} D}}##e", message.Pattern("a {n, plural, =0 one {# b} other {{c} d}}##e").Reword(strings.ToUpper))
}

// A damaged database must not bring the server down.
func FuzzDecode(f *testing.F) {
	f.Add(message.New("{n, plural, one {#} other {{all, some}}}", 2, message.And([]message.Noun{message.Term("a|b"), message.Own(message.Term("c|d"), "e", "", "")})).Encode())
	f.Add("m9:t6:{a, x")
	f.Add("n3:i9:")
	f.Fuzz(func(t *testing.T, stored string) {
		assert.NotPanics(t, func() { _ = message.Decode(stored).String() })
	})
}
