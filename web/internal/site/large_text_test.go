package site

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLargeTextReadsAsAStringDoesWhereverItIsCut(t *testing.T) {
	const tricky = `\ud83d\udc0d\\\"\nдля малышей 🐍 and then some plain words`
	for shift := range len(tricky) {
		quoted := []byte(`"` + strings.Repeat("a", SmallBody-shift) + tricky + `"`)
		var want string
		var got LargeText
		require.NoError(t, json.Unmarshal(quoted, &want))
		require.NoError(t, json.Unmarshal(quoted, &got))
		assert.Zero(t, strings.Compare(want, string(got)), "cut %d bytes in", shift)
	}
	assert.Error(t, json.Unmarshal([]byte("7"), new(LargeText)))
}
