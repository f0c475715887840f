package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/content/languages"
	"coil/rules/message"
)

func TestCommandsSpeakGermanWhenAsked(t *testing.T) {
	folder := t.TempDir()
	database := filepath.Join(folder, "coil.db")
	for call, says := range map[string]string{
		"check serpent":                                        "Keine Probleme",
		"list games --db DB":                                   "RUNDEN",
		"export nothing --db DB":                               "hat die Kennung „nothing“",
		"export serpent -o DB --db DB":                         "Das ist eine Datenbank",
		"import missing.yaml --json --db DB":                   `"error": "missing.yaml lässt sich nicht lesen`,
		"restore missing.db --db DB":                           "Diese Datei gibt es nicht",
		"password --db DB":                                     "mindestens 8 Zeichen",
		"serve --host laptop.local --addr 127.0.0.1:0 --db DB": "braucht es ein Passwort",
		"check":                         "erwartet 1, angegeben 0",
		"kit serpent":                   `diese Option fehlt: "output"`,
		"check serpent --loud":          "unbekannte Option: --loud",
		"help serve":                    "Coil erreichbar ist (sonst: 127.0.0.1:8080)\n",
		"completion zsh --help":         "${fpath[1]}",
		"completion":                    "mit dem bash Coils Befehle",
		"chek":                          "Meinst du das hier?\n\tcheck",
		"check -z":                      "unbekannte Kurzoption",
		"check ---z":                    "keine Option schreiben",
		"check -h":                      "coil check SCENARIO [Optionen]",
		"help nothing":                  "gibt es keine Hilfe",
		"playtest serpent --games many": "es muss eine ganze Zahl sein",
	} {
		args := []string{"--language", "de"}
		for word := range strings.FieldsSeq(call) {
			args = append(args, strings.Replace(word, "DB", database, 1))
		}
		r := runCoil(t, args...)
		assert.Contains(t, r.stdout+r.stderr, says, call)
	}
	assert.Contains(t, runCoil(t, "check", "--loud", "--language=de").stderr, "unbekannte Option")
}

func TestNoCommandBypassesTheCatalogue(t *testing.T) {
	sample, _ := content.SampleGame("hide-and-seek")
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"sunday.coil": regexp.MustCompile(`\[(Title|Players).*\n`).ReplaceAllString(string(sample), ""), "wrong.coil": "[Scenario \"serpent\"]\n1. 2 enter\n", "lost.coil": "[Scenario \"gone.yaml\"]\n1. 2 pass\n",
		"map.csv": "tree,water\n", "bad.yaml": "format: 1\ngame: serpent\nsqares: 3\n",
	} {
		require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	}
	english := regexp.MustCompile(`(?i)(^|\s)(the|and|of|is|has|no|not|after|turns?|games?|line|won|added)[\s.,:]`)
	for _, call := range []string{
		"check four-keys", "check bad.yaml", "tiled map.csv", "replay sunday.coil", "replay sunday.coil wrong.coil lost.coil", "playtest serpent --games 5",
		"tune hide-and-seek --games 5 -o tuned.yaml", "kit bad.yaml -o kit.pdf", "import sunday.coil wrong.coil bad.yaml --db a.db", "list games --db a.db",
		"backup b.db --db a.db", "restore b.db --db a.db", "password --remove --db a.db",
	} {
		r := runCoil(t, strings.Fields(call+" --language "+languages.PseudoTag)...)
		require.NotEmpty(t, r.stdout+r.stderr, call)
		for line := range strings.Lines(r.stdout + r.stderr) {
			assert.NotRegexp(t, english, line, call)
		}
	}
}

func TestAnUnknownLanguageListsTheKnownOnes(t *testing.T) {
	for _, cmd := range rootCommand().Commands() {
		r := runCoil(t, cmd.Name(), "--language", "tlh")
		assert.Equal(t, statusWrongCall, r.status)
		assert.Contains(t, r.stderr, "en (English) and de (Deutsch)")
	}
}

func TestAllHelpIsInTheCatalogue(t *testing.T) {
	german, err := languages.Get("de")
	require.NoError(t, err)
	root := rootCommand()
	for _, cmd := range append(root.Commands(), root) {
		texts := []string{cmd.Short, cmd.Long}
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) { texts = append(texts, flag.Usage) })
		for _, text := range texts {
			assert.True(t, text == "" || german.Messages[message.Pattern(text)] != "", "coil %s: %s", cmd.Name(), text)
		}
	}
}
