package sheet

import (
	"context"
	"strings"

	"coil/editor"
	"coil/editor/internal/prose"
)

// Opening is the paragraphs that a scenario's story begins with, as plain text with the placeholders filled in.
// A scenario with errors has none.
func Opening(s *editor.Scenario) (paragraphs []string) { return OpeningWith(s, Options{}) }

// OpeningWith is Opening with the values of the variant that the options name.
func OpeningWith(s *editor.Scenario, o Options) (paragraphs []string) {
	b, err := newBuilder(context.Background(), s, o)
	if err != nil {
		return nil
	}
	b.album.closed = true
	for _, block := range b.markdown(s.Text, 2) {
		if p, ok := block.(prose.Paragraph); ok {
			paragraphs = append(paragraphs, strings.Join(strings.Fields(p.Spans.String()), " "))
		} else if len(paragraphs) > 0 {
			break
		}
	}
	return paragraphs
}
