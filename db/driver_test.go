package db

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTimesSortAmongThoseThatRelease1Stored(t *testing.T) {
	store, first := fresh(t)
	noon := time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC)
	ids := []string{first.ID}
	// Texts are as release 1 wrote them.
	for i, changed := range []any{
		"2026-03-04 12:00:01+00:00",
		noon.Add(500 * time.Millisecond).In(time.FixedZone("", -5*3600)),
		"2026-03-04 12:00:00.123456789+00:00",
		noon,
		"2026-03-04 11:59:59.9+00:00",
	} {
		scenario, err := store.CreateScenario(t.Context(), spiral(8+i))
		require.NoError(t, err)
		require.NoError(t, store.orm.Exec("UPDATE scenarios SET updated_at = ? WHERE id = ?", changed, scenario.ID).Error)
		ids = append(ids, scenario.ID)
	}
	var sorted []string
	require.NoError(t, store.orm.Table("scenarios").Where("NOT built_in").Order(orders[ByChange]).Pluck("id", &sorted).Error)
	assert.Equal(t, ids, sorted)

	var written string
	require.NoError(t, store.orm.Raw("SELECT updated_at || '' FROM scenarios WHERE id = ?", ids[4]).Scan(&written).Error)
	assert.Equal(t, "2026-03-04 12:00:00+00:00", written)
	old, err := store.Scenario(t.Context(), ids[3])
	require.NoError(t, err)
	assert.Equal(t, noon.Add(123456789), old.UpdatedAt)
}
