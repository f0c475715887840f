package site

import (
	"encoding/json"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gin-gonic/gin"
	"github.com/google/jsonschema-go/jsonschema"
)

var pathParameter = regexp.MustCompile(`[:*](\w+)`)

func (s *Site) registerOpenAPI() {
	document := sync.OnceValue(s.openAPI)
	s.API(Route{Method: http.MethodGet, Path: "/openapi.json", Summary: "This description of the API", Out: map[string]any{}},
		func(c *gin.Context) error {
			c.JSON(http.StatusOK, document())
			return nil
		})
	s.PublicPage("/healthz", func(c *gin.Context) error {
		if err := s.Store.Ping(c.Request.Context()); err != nil {
			return err
		}
		c.String(http.StatusOK, "ok\n")
		return nil
	})
}

func (s *Site) openAPI() gin.H {
	health := Route{Summary: "Answers once Coil is ready", Out: "text/plain", Public: true}
	paths := map[string]gin.H{"/healthz": {"get": health.operation()}}
	for _, route := range s.routes {
		path := APIRoot + pathParameter.ReplaceAllString(route.Path, "{$1}")
		if paths[path] == nil {
			paths[path] = gin.H{}
		}
		paths[path][strings.ToLower(route.Method)] = route.operation()
	}
	return gin.H{
		"openapi": "3.1.0",
		"info": gin.H{
			"title": "Coil", "version": "1",
			"description": "Everything that Coil's pages do. Later versions may add routes and fields, but remove none.",
		},
		"paths":      paths,
		"security":   []gin.H{{}, {"session": []string{}}},
		"components": gin.H{"securitySchemes": gin.H{"session": gin.H{"type": "apiKey", "in": "cookie", "name": SessionCookie}}},
	}
}

// SessionCookie shows that its holder knows the password.
const SessionCookie = "coil_session"

type refusalBody struct {
	Error string `json:"error"`
}

func (r Route) operation() gin.H {
	parameters, text := []gin.H{}, gin.H{"type": "string"}
	for _, match := range pathParameter.FindAllStringSubmatch(r.Path, -1) {
		parameters = append(parameters, gin.H{"name": match[1], "in": "path", "required": true, "schema": text})
	}
	for _, query := range r.Query {
		name, meaning, _ := strings.Cut(query, ": ")
		parameters = append(parameters, gin.H{"name": name, "in": "query", "description": meaning, "schema": text})
	}
	success := gin.H{"description": http.StatusText(r.success())}
	if r.Out != nil {
		success["content"] = content(r.Out)
	}
	operation := gin.H{"summary": r.Summary, "parameters": parameters, "responses": gin.H{
		strconv.Itoa(r.success()): success,
		"default":                 gin.H{"description": "A refusal, with a sentence that says why", "content": content(refusalBody{})},
	}}
	if r.In != nil {
		operation["requestBody"] = gin.H{"content": content(r.In)}
	}
	if r.Public {
		operation["security"] = []gin.H{}
	}
	return operation
}

func content(body any) gin.H {
	if mediaType, isRaw := body.(string); isRaw {
		return gin.H{mediaType: gin.H{}}
	}
	return gin.H{"application/json": gin.H{"schema": schemaOf(reflect.TypeOf(body))}}
}

func schemaOf(t reflect.Type) *jsonschema.Schema {
	known := map[reflect.Type]*jsonschema.Schema{reflect.TypeFor[json.RawMessage](): {}}
	cutCycles(t, nil, known)
	schema, err := jsonschema.ForType(t, &jsonschema.ForOptions{IgnoreInvalidTypes: true, TypeSchemas: known})
	if err != nil {
		return &jsonschema.Schema{Type: "object"}
	}
	allowMore(schema)
	return schema
}

// cutCycles describes in words where a type holds itself, as a turn does its side lines. The library cannot follow that.
func cutCycles(t reflect.Type, outer []reflect.Type, known map[reflect.Type]*jsonschema.Schema) {
	inner := t
	for inner.Kind() == reflect.Slice || inner.Kind() == reflect.Pointer {
		inner = inner.Elem()
	}
	switch {
	case slices.Contains(outer, inner):
		known[t] = &jsonschema.Schema{Description: "More objects like the one that holds them"}
	case inner.Kind() == reflect.Struct:
		for field := range inner.Fields() {
			if field.IsExported() {
				cutCycles(field.Type, append(outer, inner), known)
			}
		}
	}
}

// allowMore leaves room for the fields of later versions.
func allowMore(schema *jsonschema.Schema) {
	if schema == nil {
		return
	}
	if len(schema.Properties) > 0 {
		schema.AdditionalProperties = nil
	}
	allowMore(schema.Items)
	for _, property := range schema.Properties {
		allowMore(property)
	}
}
