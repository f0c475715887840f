package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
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
		"check":                 "erwartet 1, angegeben 0",
		"kit serpent":           `diese Option fehlt: "output"`,
		"check serpent --loud":  "unbekannte Option: --loud",
		"help serve":            "Coil erreichbar ist (sonst: 127.0.0.1:8080)\n",
		"completion zsh --help": "${fpath[1]}",
	} {
		args := []string{"--language", "de"}
		for word := range strings.FieldsSeq(call) {
			args = append(args, strings.Replace(word, "DB", database, 1))
		}
		r := runCoil(t, args...)
		assert.Contains(t, r.stdout+r.stderr, says, call)
	}
}

func TestAnUnknownLanguageListsTheKnownOnes(t *testing.T) {
	for _, cmd := range rootCommand().Commands() {
		r := runCoil(t, cmd.Name(), "--language", "tlh")
		assert.Equal(t, statusWrongCall, r.status)
		assert.Contains(t, r.stderr, "en (English) and de (Deutsch)")
	}
}
