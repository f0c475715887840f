package record_test

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/replay/record"
)

const clean = `[Scenario "brook.yaml"]
[Players "Zoë, Bo"]

setup start hat1; entrance blue 2
1. roll hat2 3; pick E1=gnome; grow EE B3=animal1 C3=portal-blue; broom A1>B2 B2>A1
2. roll arc 1; grow N* {a comment}
  (2. roll arc 1; grow S
   3. roll eye 2
     (3. roll eye 3))
3. roll eye 2; keep; ...
`

func read(t *testing.T, text string) *record.Record {
	t.Helper()
	r, err := record.ReadOne([]byte(text))
	require.NoError(t, err)
	return r
}

func inUTF16(text string) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		out = binary.LittleEndian.AppendUint16(out, unit)
	}
	return string(out)
}

func TestTypingReadsLikeTheCleanForm(t *testing.T) {
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, typed := range map[string]string{
		"clean":                    clean,
		"commas":                   replace(";", ","),
		"commas between tokens":    replace(" C3=", ", C3=", " B2>", ", B2>"),
		"brackets after numbers":   replace("1.", "1)", "2.", "2)", "3.", "3)"),
		"no space after numbers":   replace(". r", ".r"),
		"tabs":                     replace("roll ", "roll\t\t", "; ", "\t;\t"),
		"no-break spaces":          replace("grow ", "grow\u00a0", "Scenario ", "Scenario\u00a0"),
		"spaces around signs":      replace("=", " = ", ">", " -> "),
		"blank lines":              replace("\n", "\n \n"),
		"trailing semicolons":      replace("A1\n", "A1;\n", "blue 2", "blue 2;", "...", "...;"),
		"a full stop":              replace("A1\n", "A1.\n", "blue 2", "blue 2."),
		"curly quotes":             replace(` "`, " “", `"]`, "”]"),
		"no quotes":                replace(`"`, ""),
		"tag names in lower case":  replace("Scenario", "scenario", "setup", "SET-UP:"),
		"tags on one line":         replace("]\n[", "] ["),
		"en dashes and ellipsis":   replace("-", "–", "...", "…"),
		"byte-order mark and CRLF": "\ufeff" + replace("\n", "\r\n"),
		"UTF-16":                   inUTF16(clean),
		"Windows-1252":             replace("ë", "\xeb", "-", "\x96", ` "`, " \x93", `"]`, "\x94]"),
		"a wrapped turn":           replace("; broom", "\n   broom"),
		"side lines on one line":   replace("\n  (", " (", "\n   3.", " 3.", "\n     (", "("),
	} {
		t.Run(name, func(t *testing.T) {
			r := read(t, typed)
			require.Nil(t, r.Fault)
			assert.Equal(t, clean, r.String())
		})
	}
}

func TestATitleLineBecomesATag(t *testing.T) {
	assert.Equal(t, "[Title \"25.12.2026 at Gran's\"]\n"+clean, read(t, "25.12.2026 at Gran's\n\n"+clean).String())
	assert.Equal(t, "Sunday", read(t, "Sunday\n1. 6 enter").Tags.Get("title"))
	assert.Equal(t, "Sunday", read(t, "Sunday\n[Title \"Other\"]\n1. 6 enter").Comment)
}

func TestWordsKeepWhereTheyWereTyped(t *testing.T) {
	r := read(t, "[Stars \"2\"]\n\n1) {é}\troll  hat2 3,grow E B3 = gnome")
	assert.Equal(t, record.Position{Line: 1, Column: 9}, r.Tags[0].At)
	assert.Equal(t, []record.Word{
		{Text: "grow", At: record.Position{Line: 3, Column: 21}},
		{Text: "E", At: record.Position{Line: 3, Column: 26}},
		{Text: "B3=gnome", At: record.Position{Line: 3, Column: 28}},
	}, r.Main[0].Actions[1].Words)
}

func TestAFlawIsBlamedOnItsPlaceAndWhatPrecedesItIsKept(t *testing.T) {
	for typed, want := range map[string]string{
		"2. 2 pass {oops":                     `line 2, column 11: this comment is never closed`,
		"2. 2 pass {oops\n3. 3 1-4 {fine}":    `line 2, column 11: this comment is never closed`,
		"2. 2 pass}":                          `line 2, column 10: this "}" closes no comment`,
		"2. 2 pass (2. 3 pass\n3. 3 1-4":      `line 2, column 11: this side line is never closed`,
		"2. 2 pass)":                          `line 2, column 10: this ")" closes no side line`,
		"2. 2 pass (what luck)":               `line 2, column 12: a side line begins with a turn's number`,
		"2. 2 pass ()":                        `line 2, column 11: this side line has no turn`,
		"2. 2 ... pass":                       `line 2, column 10: "pass" follows "..."`,
		"2. 2 pass; *":                        `line 2, column 12: "*" stands at the end`,
		"2. 2" + strings.Repeat(" (2. 3", 33): `line 2, column 198: side lines are nested too deeply: the limit is 32`,
	} {
		r := read(t, "1. 6 enter\n"+typed)
		require.NotNil(t, r.Fault, typed)
		assert.Contains(t, r.Fault.Error(), want)
		assert.Equal(t, 2, r.Fault.Turn)
		assert.Len(t, r.Main, 2)
	}
	assert.ErrorContains(t, read(t, "[Stars \"2\"\n1. 6 enter").Fault, "line 1, column 1: this tag cannot be read")
	assert.ErrorContains(t, read(t, "Dear diary").Fault, `but found "Dear"`)
}

func TestEveryGameOfAFileIsRead(t *testing.T) {
	records, err := record.Read([]byte(`First
[Scenario "a"]
1. 6 enter {never closed

Second (a rematch)

[Scenario "b"]
[Scenario "c"]
1. 6 enter
2. 2
   pass
[Date "today"]
[Scenario "d"]
1. 1 enter
[Result "open"]
`))
	require.NoError(t, err)
	var got []string
	for _, r := range records {
		got = append(got, fmt.Sprintf("line %d, flawed %t\n%s", r.Start.Line, r.Fault != nil, r))
	}
	assert.Equal(t, []string{
		"line 1, flawed true\n[Title \"First\"]\n[Scenario \"a\"]\n\n1. 6 enter\n",
		"line 5, flawed false\n[Title \"Second (a rematch)\"]\n[Scenario \"b\"]\n",
		"line 8, flawed false\n[Scenario \"c\"]\n\n1. 6 enter\n2. 2; pass\n",
		"line 12, flawed false\n[Date \"today\"]\n[Scenario \"d\"]\n[Result \"open\"]\n\n1. 1 enter\n",
	}, got)

	_, err = record.ReadOne([]byte("1. 6 enter\n[Scenario \"b\"]"))
	assert.ErrorContains(t, err, "line 2, column 1: a second game")
}

func TestLimits(t *testing.T) {
	_, err := record.Read(make([]byte, record.MaxSize+1))
	require.ErrorIs(t, err, record.ErrTooLarge)
	assert.ErrorContains(t, err, "4 MiB")

	_, err = record.Read([]byte(strings.Repeat("[Scenario \"a\"]\n", record.MaxGames+1)))
	assert.ErrorContains(t, err, "10000 games")

	_, err = record.Read([]byte(" \n"))
	assert.ErrorContains(t, err, "empty")

	photo := "| " + strings.Repeat("x", record.MaxSize) + "\n"
	assert.Len(t, read(t, "1. 6 enter\n"+photo).Scenario, record.MaxSize+1, "a carried scenario does not count")
	_, err = record.Read([]byte("1. 6 enter {\n" + photo + "}"))
	require.ErrorIs(t, err, record.ErrTooLarge)
	_, err = record.Read(make([]byte, record.MaxFileSize+1))
	require.ErrorContains(t, err, "70 MiB")
	assert.ErrorContains(t, read(t, "1. "+strings.Repeat("a;", record.MaxActions+1)).Fault, "the limit is 400000 actions")
	assert.ErrorContains(t, read(t, "1."+strings.Repeat(" a", 10_001)).Fault, "the limit is 10000 words")

	turns := strings.Repeat("1. 2 pass\n", record.MaxTurns)
	assert.Nil(t, read(t, turns).Fault)
	assert.ErrorContains(t, read(t, turns+"1. 2 pass").Fault, "line 50001, column 1: the record is too long: the limit is 50000")
}
