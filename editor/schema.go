package editor

import (
	"encoding/json"
	"reflect"
	"strings"

	"coil/editor/internal/gamefile"
)

type schema = map[string]any

// Schema is the JSON Schema of a scenario file, for text editors that complete and check YAML.
// It is made from the types that Read decodes into, and asks for the tidy spelling that Coil writes.
func Schema() []byte {
	var branches []schema
	for _, game := range gamefile.All() {
		file, patch := schemaOf(game, shapeOf(game), nil, false), schemaOf(game, shapeOf(game), nil, true)
		variantKeys, _ := patch["properties"].(schema)
		variantKeys["name"] = schemaOf(game, reflect.TypeFor[string](), []string{"variants", "*", "name"}, true)
		properties, _ := file["properties"].(schema)
		properties["format"], properties["game"] = schema{"enum": []int{Format, NewestFormat}}, schema{"const": game.Name}
		properties["variants"] = schema{"type": "object", "additionalProperties": patch, "description": game.Help([]string{"variants"})}
		branches = append(branches, schema{"if": schema{"properties": schema{"game": schema{"const": game.Name}}}, "then": file})
	}
	out, _ := json.MarshalIndent(schema{ // maps of strings and numbers always encode
		"$schema": "http://json-schema.org/draft-07/schema#", "title": "Coil scenario", "type": "object",
		"required": []string{"format", "game"}, "properties": schema{"game": schema{"enum": gameNames()}}, "allOf": branches,
	}, "", "  ")
	return append(out, '\n')
}

var scalarTypes = map[reflect.Kind]string{reflect.Int: "integer", reflect.Float64: "number", reflect.Bool: "boolean", reflect.String: "string"}

// schemaOf describes the value at a path. In a variant's patch nothing is required, and null deletes.
func schemaOf(game *gamefile.Game, t reflect.Type, path []string, patch bool) schema {
	s, kinds, within := schema{}, []string{"object"}, gamefile.Below(path, "*")
	switch {
	case t == nodeType:
	case t.Kind() == reflect.Pointer:
		return schemaOf(game, t.Elem(), path, patch)
	case isFixedOrRolled(t):
		kinds, s["additionalProperties"] = append(kinds, "string"), schemaOf(game, reflect.TypeFor[string](), within, patch)
	case entryValue(t) != nil:
		s["additionalProperties"] = schemaOf(game, entryValue(t), within, patch)
	case t.Kind() == reflect.Struct:
		properties, required := schema{}, []string{}
		for _, f := range fieldsOf(t) {
			at := gamefile.Below(path, f.key)
			properties[f.key] = schemaOf(game, f.Type, at, patch)
			if !patch && !strings.Contains(f.Tag.Get("json"), ",omit") && !game.Key(at).Optional {
				required = append(required, f.key)
			}
		}
		s["properties"], s["required"], s["additionalProperties"] = properties, required, false
	case t.Kind() == reflect.Slice:
		kinds, s["items"] = []string{"array"}, schemaOf(game, t.Elem(), within, false)
		if t.Elem().Kind() == reflect.String { // one phrase stands for a list of one
			kinds = append(kinds, "string")
		}
	default:
		kinds = []string{scalarTypes[t.Kind()]}
	}
	if patch {
		kinds = append(kinds, "null")
	}
	if s["type"] = kinds; game.Help(path) != "" {
		s["description"] = game.Help(path)
	}
	return s
}
