package db

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// story is one line of about so many bytes that never repeats itself.
func story(size int) string {
	words, random := strings.Fields("the snake witch key door grows north past a tree and finds"), rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	for text.Len() < size {
		text.WriteString(words[random.IntN(len(words))] + " ")
	}
	return text.String()
}

func storedBytes(t *testing.T, store *Store) (size int) {
	const rowOfARevision = 80
	require.NoError(t, store.orm.Raw("SELECT (SELECT sum(length(data)) FROM chunks) + ? * (SELECT count(*) FROM revision_chunks)", rowOfARevision).Scan(&size).Error)
	return size
}

func TestRevisionsShareWhatAnEditLeftAlone(t *testing.T) {
	noise := make([]byte, 1<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	photo, long := "data:image/png;base64,"+base64.StdEncoding.EncodeToString(noise), story(300_000)
	for name, file := range map[string]func(typed string) string{
		"a photo in one line of JSON": func(typed string) string {
			return fmt.Sprintf(`{"format":1,"game":"serpent","title":%q,"images":{"a":%q},"author":%[1]q}`, typed, photo)
		},
		"a long paragraph": func(typed string) string {
			return fmt.Sprintf("%stext: %s%s%s\n", spiral(7), long[:1000], typed, long[1000:])
		},
		"many lines alike": func(typed string) string {
			return fmt.Sprintf("%stext: |\n  %s\n%s", spiral(7), typed, strings.Repeat("  Once upon a time there was a snake.\n", 8000))
		},
	} {
		t.Run(name, func(t *testing.T) {
			store, scenario := fresh(t)
			var before int
			const saves = 6
			for n := range saves + 1 {
				source := []byte(file(strings.Repeat("s", n+1)))
				_, err := store.SaveRevision(t.Context(), scenario.ID, Save{Base: n + 1, Source: source})
				require.NoError(t, err)
				require.True(t, bytes.Equal(source, sourceOf(t, store, scenario.ID, 0)))
				if n == 0 {
					before = storedBytes(t, store)
				}
			}
			assert.Less(t, (storedBytes(t, store)-before)/saves, 20_000)
		})
	}
}

func TestChunksAddUpToTheirFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		parts := rapid.SliceOfN(rapid.SampledFrom([]string{";base64,", "\n", "é", strings.Repeat("A", shortestChunk), story(longestChunk)}), 0, 12).Draw(t, "parts")
		source := strings.Join(parts, "")
		chunks := split([]byte(source))
		assert.Equal(t, source, string(bytes.Join(chunks, nil)))
		assert.NotContains(t, chunks, []byte{})
	})
}
