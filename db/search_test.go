package db

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASearchFindsWhatWasTypedAnotherWay(t *testing.T) {
	for typed, stored := range map[string]string{
		"Mia’s": "Mia's", "mia's": "MIA´S", `"egg"`: "„Egg“", "»egg«": `"egg"`, "hide–and—seek": "Hide-and-seek", "wait...": "Wait…",
		"grosse": "Große", "soren lodz": "Søren Łódź", "ёж": "ЕЖ", "schlange": "Schlan\u00adge", "a b": "a\u00a0b",
	} {
		assert.Equal(t, fold(typed), fold(stored))
	}
}

func TestRowsOfAnEarlierCoilAnswerToTodaysSearch(t *testing.T) {
	store, scenario := fresh(t)
	_, err := store.SaveRevision(t.Context(), scenario.ID, Save{Base: 1, Source: []byte("format: 1\ngame: serpent\ntitle: Mia’s race\nauthor: Søren\n")})
	require.NoError(t, err)
	addGame(t, store, scenario.ID, "[Title \"Bo’s turn\"]\n[Players \"Søren\"]\n1. 6 enter\n")
	require.NoError(t, store.orm.Exec(`DELETE FROM settings; UPDATE scenarios SET search_text = lower(title); UPDATE games SET search_text = lower(title)`).Error)

	reopened := openAt(t, store.path)
	for _, apostrophe := range []string{"'", "’"} {
		scenarios, err := reopened.Scenarios(t.Context(), ScenarioQuery{Search: "mia" + apostrophe + "s soren"})
		require.NoError(t, err)
		assert.Equal(t, 1, scenarios.Total)
		games, err := reopened.Games(t.Context(), GameQuery{Search: "BO" + apostrophe + "S soren"})
		require.NoError(t, err)
		assert.Equal(t, 1, games.Total)
	}
}
