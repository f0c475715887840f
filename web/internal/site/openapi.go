package site

import (
	"maps"
	"net/http"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/gin-gonic/gin"

	"coil/editor"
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
	types := newSchemas()
	for _, value := range s.described {
		types.of(reflect.TypeOf(value))
	}
	health := Route{Summary: "Answers once Coil is ready", Out: "text/plain", Public: true}
	paths := map[string]gin.H{"/healthz": {"get": health.operation(types)}}
	for _, route := range s.routes {
		path := APIRoot + pathParameter.ReplaceAllString(route.Path, "{$1}")
		if paths[path] == nil {
			paths[path] = gin.H{}
		}
		paths[path][strings.ToLower(route.Method)] = route.operation(types)
	}
	return gin.H{
		"openapi": "3.1.0",
		"info": gin.H{
			"title": "Coil", "version": "1",
			"description": "Everything that Coil's pages do. Later versions may add routes and fields, but remove none. " +
				"Sentences are in English, unless ?language= or Accept-Language asks for another language.",
		},
		"paths":    paths,
		"security": []gin.H{{}, {"session": []string{}}},
		"components": gin.H{
			"schemas":         types.byName,
			"securitySchemes": gin.H{"session": gin.H{"type": "apiKey", "in": "cookie", "name": SessionCookie}},
		},
	}
}

// SessionCookie shows that its holder knows the password.
const SessionCookie = "coil_session"

type refusal struct {
	Error    string           `json:"error"`
	Problems []editor.Problem `json:"problems,omitempty"`
}

func (r Route) operation(types schemas) gin.H {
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
		success["content"] = types.content(r.Out)
	}
	operation := gin.H{"summary": r.Summary, "parameters": parameters, "responses": gin.H{
		strconv.Itoa(r.success()): success,
		"default":                 gin.H{"description": "A refusal, with a sentence that says why", "content": types.content(refusal{})},
	}}
	if r.In != nil {
		operation["requestBody"] = gin.H{"content": types.content(r.In)}
	}
	if r.Public {
		operation["security"] = []gin.H{}
	}
	return operation
}

// OneOf is a Route's In or Out that has several forms: OneOf{"application/pdf", "text/html"}.
type OneOf []any

func (s schemas) content(body any) gin.H {
	switch body := body.(type) {
	case OneOf:
		all := gin.H{}
		for _, form := range body {
			maps.Copy(all, s.content(form))
		}
		return all
	case string:
		return gin.H{body: gin.H{}}
	}
	return gin.H{"application/json": gin.H{"schema": s.of(reflect.TypeOf(body))}}
}
