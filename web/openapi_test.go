package web_test

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

// The browser code's types come from the description, so it must be true of what routes really answer.
func TestAnswersAreAsDescribed(t *testing.T) {
	s := webtest.Start(t)
	var document struct {
		Components struct{ Schemas map[string]*jsonschema.Schema }
		Paths      map[string]map[string]struct {
			Responses map[string]struct {
				Content map[string]struct{ Schema *jsonschema.Schema }
			}
		}
	}
	described := strings.ReplaceAll(s.Get("/api/v1/openapi.json").Body, "#/components/schemas/", "#/$defs/")
	require.NoError(t, json.Unmarshal([]byte(described), &document))

	ids := map[string][]string{"scenarios": {s.Post("/api/v1/scenarios?draft=true", "format: 1\ngame: salamamba\n").ID()}}
	for _, name := range []string{"midnight-picnic", "river-race"} {
		own := s.Post("/api/v1/scenarios/"+name+"/copy", nil).ID()
		ids["scenarios"] = append(ids["scenarios"], own)
		ids["playtests"] = append(ids["playtests"], playtest(t, s, own))
		ids["games"] = append(ids["games"], s.Post("/api/v1/scenarios/"+name+"/sample", nil).ID())
	}

	ids["campaigns"] = []string{"three-chapters", s.Post("/api/v1/campaigns/blank", nil).ID()}
	ids["journeys"] = []string{s.Post("/api/v1/campaigns/three-chapters/journeys", nil).ID()}

	checked := 0
	for path, operations := range document.Paths {
		schema := operations["get"].Responses["200"].Content["application/json"].Schema
		if schema == nil {
			continue
		}
		schema.Defs = document.Components.Schemas
		resolved, err := schema.Resolve(nil)
		require.NoError(t, err, path)
		kind, _, _ := strings.Cut(strings.TrimPrefix(path, "/api/v1/"), "/")
		for _, id := range append(ids[kind], "nobody") {
			address := regexp.MustCompile(`{\w+}`).ReplaceAllString(strings.Replace(path, "{id}", id, 1), "1")
			if reply := s.Get(address); reply.Status == http.StatusOK {
				var answer any
				reply.Into(&answer)
				assert.NoError(t, resolved.Validate(answer), address)
				checked++
			}
		}
	}
	assert.Greater(t, checked, 20)
}

func TestARouteMayAnswerInSeveralMediaTypes(t *testing.T) {
	var document struct {
		Paths map[string]map[string]struct {
			Responses map[string]struct{ Content map[string]any }
		}
	}
	webtest.Start(t).Get("/api/v1/openapi.json").Into(&document)
	forms := document.Paths["/api/v1/scenarios/{id}/sheet"]["get"].Responses["200"].Content
	assert.Contains(t, forms, "application/pdf")
	assert.Contains(t, forms, "text/html")
}
