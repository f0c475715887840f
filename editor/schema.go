package editor

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
)

type schema = map[string]any

// Schema is the JSON Schema of a scenario file, for text editors that complete and check YAML.
// It is made from the types that Read decodes into, and asks for the tidy spelling that Coil writes.
func Schema() []byte {
	names := slices.Sorted(maps.Keys(games))
	var branches []schema
	for _, name := range names {
		shape := reflect.TypeOf(games[name]()).Elem()
		file, patch := schemaOf(shape, "", false), schemaOf(shape, "", true)
		variantKeys, _ := patch["properties"].(schema)
		variantKeys["name"] = schemaOf(reflect.TypeFor[string](), "/variants/*/name", true)
		properties, _ := file["properties"].(schema)
		properties["format"], properties["game"] = schema{"const": Format}, schema{"const": name}
		properties["variants"] = schema{"type": "object", "additionalProperties": patch, "description": keyDescriptions["variants"]}
		branches = append(branches, schema{"if": schema{"properties": schema{"game": schema{"const": name}}}, "then": file})
	}
	out, _ := json.MarshalIndent(schema{ // maps of strings and numbers always encode
		"$schema": "http://json-schema.org/draft-07/schema#", "title": "Coil scenario", "type": "object",
		"required": []string{"format", "game"}, "properties": schema{"game": schema{"enum": names}}, "allOf": branches,
	}, "", "  ")
	return append(out, '\n')
}

var scalarTypes = map[reflect.Kind]string{reflect.Int: "integer", reflect.Float64: "number", reflect.Bool: "boolean", reflect.String: "string"}

// schemaOf describes the value at a path. In a variant's patch nothing is required, and null deletes.
func schemaOf(t reflect.Type, path string, patch bool) schema {
	s := schema{}
	kinds := []string{"object"}
	switch {
	case t == nodeType:
	case t.Kind() == reflect.Pointer:
		return schemaOf(t.Elem(), path, patch)
	case t == placeType:
		kinds, s["additionalProperties"] = append(kinds, "string"), schemaOf(reflect.TypeFor[string](), path+"/*", patch)
	case entryValue(t) != nil:
		s["additionalProperties"] = schemaOf(entryValue(t), path+"/*", patch)
	case t.Kind() == reflect.Struct:
		properties, required := schema{}, []string{}
		for _, f := range fieldsOf(t) {
			properties[f.key] = schemaOf(f.Type, path+"/"+f.key, patch)
			if !patch && !strings.Contains(f.Tag.Get("json"), ",omit") && f.key != "bags" && f.key != "title" {
				required = append(required, f.key)
			}
		}
		s["properties"], s["required"], s["additionalProperties"] = properties, required, false
	case t.Kind() == reflect.Slice:
		kinds, s["items"] = []string{"array"}, schemaOf(t.Elem(), path+"/*", false)
	default:
		kinds = []string{scalarTypes[t.Kind()]}
	}
	if patch {
		kinds = append(kinds, "null")
	}
	if s["type"] = kinds; keyDescriptions[strings.TrimPrefix(path, "/")] != "" {
		s["description"] = keyDescriptions[path[1:]]
	}
	return s
}

const (
	conditionWords = "have N T [from SECTION], head at CELL, head in SECTION, head out, or witch, turn or length with >= or <= and a number."
	effectWords    = "witch +N, witch -N, moves +N, moves -N, pace N, open CELL, close CELL, give T, win or lose."
)

var keyDescriptions = map[string]string{ //nolint:gosec // these tokens are cardboard
	"text":            "The rule text, in Markdown.",
	"images":          "Pictures by name, each as a data: URI.",
	"based_on":        "The built-in that this began as a copy of.",
	"variants":        "Each variant is a JSON merge patch on the rest of the file: maps merge, lists replace, null deletes.",
	"variants/*/name": "What people call the variant, if not by its key.",
	"turn_limit":      "The most turns that a game may last.",
	"rulings":         "Switches for points that the published rules leave open.",

	"sections":            "The board's sections, each in its own frame.",
	"sections/*/map":      "A line for each row: . ground, T tree, ~ water, o stone, F furniture, # wall, = log, D door, _ no board.",
	"sections/*/spaces":   "The token spaces, such as B3. A smaller bag fills the first ones.",
	"sections/*/passages": "Two mouths in a line with only = between them, such as B2-E2.",
	"sections/*/back":     "What the section's tokens show face down.",
	"layout/*/at":         "Where the top left corner lies, after rotating.",
	"layout/*/rotate":     "Clockwise: 0, 90, 180 or 270.",
	"bags":                "For each section, how many tokens of each kind lie face down on it.",
	"placed":              "Tokens that lie face up from the start, by cell, such as {glade.A3: egg}.",
	"tokens":              "Kinds of your own, or changes to built-in ones. Hats make a nasty animal; a use or a star makes a magic item.",
	"tokens/*/use":        effectWords,
	"portals/*/entrance":  "The cell and facing where the head comes out, or one for each score of the snake die.",
	"portals/*/needs":     conditionWords,
	"pieces":              "The supply. A shape has a letter for each cell: S straight, L left, R right.",
	"dust":                "Fairy-dust pieces, for the jug.",
	"tunnels":             "The lengths of the tunnel tiles, for the shovel.",
	"dice/magic":          "The faces: eye, arc, or hat with a number.",
	"track/stars":         "Where the witch starts at one, two and three stars.",
	"track/mushrooms":     "For a space of the track, the section whose token the witch picks there.",
	"start":               "The head's cell and facing, such as glade.A3 E, or one for each face of the magic die.",
	"exits":               "Cells and sides where the head may leave, such as glade.A3 W.",
	"goal":                "All must hold: " + conditionWords,
	"rules/*/when":        "collect T [from SECTION], uncover T, witch finds T, witch reaches N, enter SECTION, turn N or every N turns.",
	"rules/*/if":          conditionWords,
	"rules/*/do":          effectWords,

	"throw":       "Each score with its weight.",
	"special":     "The scores that let an animal enter or ascend.",
	"throw_again": "The scores that give the same player the next turn.",
	"marks":       "For a square: safe, again, or to N.",
}
