package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCommandsTakeACampaignWhoseChaptersLieBesideIt(t *testing.T) {
	whole, err := os.ReadFile("../../editor/campaign/testdata/lanterns.yaml")
	require.NoError(t, err)
	own, enclosed, _ := strings.Cut(string(whole), "--- # scenario: lane")
	lane, _, _ := strings.Cut(enclosed, "--- #")
	t.Chdir(t.TempDir())
	own = strings.NewReplacer("scenario: lane", "scenario: lane.yaml", "scenario: hill", "scenario: serpent").Replace(own)
	require.NoError(t, os.WriteFile("walk.yaml", []byte(own), 0o600))

	missing := runCoil(t, "check", "walk.yaml")
	assert.Equal(t, statusBadInput, missing.status)
	assert.Contains(t, missing.stdout, `walk.yaml:8:15: error: Chapter 1 has no scenario: "lane.yaml" is neither`)
	require.NoError(t, os.WriteFile("lane.yaml", []byte(lane), 0o600))
	assert.Contains(t, runCoil(t, "check", "walk.yaml").stdout, "Bright night: Go on with chapter 2")

	var report struct {
		WinRate  float64 `json:"win_rate"`
		Chapters []struct{ Title string }
		Results  []any
	}
	require.NoError(t, json.Unmarshal([]byte(runCoil(t, "playtest", "walk.yaml", "--games", "30", "--all", "--json", "--csv", "r.csv").stdout), &report))
	assert.Greater(t, report.WinRate, 0.8)
	assert.Equal(t, "The Game of Serpent", report.Chapters[2].Title)
	rows, err := os.ReadFile("r.csv")
	require.NoError(t, err)
	assert.Equal(t, 1+3*len(report.Results), strings.Count(string(rows), "\n"))

	for _, call := range []struct {
		line   string
		status int
		says   string
	}{
		{"publish walk.yaml -o site", statusFine, ""},
		{"publish walk.yaml -o site", statusBadInput, "is there already"},
		{"check site/campaign.yaml", statusFine, "No problems."},
		{"kit walk.yaml -o kit.pdf --only-new", statusFine, ""},
		{"sheet walk.yaml -o walk.html --fold", statusWrongCall, ".pdf"},
		{"sheet walk.yaml -o walk.pdf --text lane.yaml", statusWrongCall, "for one scenario"},
		{"sheet walk.yaml -o walk.pdf --variant tall", statusBadInput, `"tall"`},
		{"sheet lane.yaml -o lane.pdf --fold", statusWrongCall, "for a campaign"},
		{"playtest walk.yaml --games 1 --csv lane.yaml", statusBadInput, "which this command reads"},
		{"play three-chapters", statusBadInput, "is a campaign"},
		{"import walk.yaml --db own.db", statusFine, "added campaign"},
		{"list campaigns --db own.db", statusFine, "The lantern walk"},
		{"export three-chapters --db own.db --language de", statusFine, "Salamamba und das Goldei"},
	} {
		r := runCoil(t, strings.Fields(call.line)...)
		assert.Equal(t, call.status, r.status, "%s\n%s", call.line, r.stderr)
		assert.Contains(t, r.stdout+r.stderr, call.says, call.line)
	}
	assert.FileExists(t, filepath.Join("site", "booklet-to-fold-letter.pdf"))
}

func TestAGameWithCarriedThingsIsAnalysedAlone(t *testing.T) {
	scenario, err := os.ReadFile("../../editor/campaign/testdata/lanterns.yaml")
	require.NoError(t, err)
	_, hill, _ := strings.Cut(string(scenario), "--- # scenario: hill")
	analyse := func(carried string) outcome {
		return runCoil(t, "analyze", "--json", "--scenario", savedAs(t, "hill.yaml", hill),
			savedAs(t, "game.coil", "[Carried \""+carried+"\"]\n1. roll hat9 2; book magic=hat1; grow EE; grow E\n"))
	}
	assert.Equal(t, statusBadInput, analyse("candles = 3").status, "without the book")
	near, far := analyse("1 book, candles = 3"), analyse("1 book, candles = 3, witch +7")
	assert.Equal(t, []int{statusFine, statusFine}, []int{near.status, far.status}, near.stderr+far.stderr)
	assert.NotEqual(t, near.stdout, far.stdout, "the witch's lead changes the chances")
}
