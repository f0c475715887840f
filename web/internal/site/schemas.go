package site

import (
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/google/jsonschema-go/jsonschema"

	"coil/rules"
	"coil/rules/message"
	"coil/web/internal/jobs"
)

// Describe names types that no route does, such as a job's result or the data in a page,
// so that openapi.json has them and the browser code gets their types.
func (s *Site) Describe(values ...any) { s.described = append(s.described, values...) }

// words are the types that hold one of a few texts.
var words = map[reflect.Type][]any{
	reflect.TypeFor[rules.Severity](): {rules.Error, rules.Warning},
	reflect.TypeFor[rules.Result]():   {rules.Open, rules.Won, rules.Lost, rules.Drawn},
	reflect.TypeFor[jobs.State]():     {jobs.Waiting, jobs.Running, jobs.Finished, jobs.Cancelled, jobs.Failed},
}

// schemas describes Go types as encoding/json writes them. Each struct is described once, under its name;
// jsonschema.For would repeat it in every place, and refuses a type that holds itself.
//
// Beside json, a field may have the tags jsonschema (its description), enum (its values, with commas)
// and nullable:"false" (a slice, map or pointer that is never nil).
type schemas struct {
	byName map[string]*jsonschema.Schema
	types  map[string]reflect.Type
}

func newSchemas() schemas {
	return schemas{map[string]*jsonschema.Schema{}, map[string]reflect.Type{}}
}

func implements[Interface any](t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[Interface]())
}

func (s schemas) of(t reflect.Type) *jsonschema.Schema {
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return s.of(t.Elem())
	case words[t] != nil:
		return &jsonschema.Schema{Type: "string", Enum: words[t]}
	case t == reflect.TypeFor[time.Time]():
		return &jsonschema.Schema{Type: "string", Format: "date-time"}
	case t == reflect.TypeFor[message.Message]():
		return &jsonschema.Schema{Type: "string"}
	case t.PkgPath() == "coil/rules" && strings.HasPrefix(t.Name(), "Map["):
		value, _ := t.Elem().FieldByName("Value")
		return &jsonschema.Schema{Type: "object", AdditionalProperties: s.of(value.Type)}
	case kind == reflect.Interface, implements[json.Marshaler](t):
		return &jsonschema.Schema{Description: "Any value"}
	case implements[encoding.TextMarshaler](t), kind == reflect.Slice && t.Elem().Kind() == reflect.Uint8:
		return &jsonschema.Schema{Type: "string"}
	case kind == reflect.Slice, kind == reflect.Array:
		return &jsonschema.Schema{Type: "array", Items: s.of(t.Elem())}
	case kind == reflect.Map:
		return &jsonschema.Schema{Type: "object", AdditionalProperties: s.of(t.Elem())}
	case kind == reflect.Struct && t.Name() == "":
		return s.object(t)
	case kind == reflect.Struct:
		return s.named(t)
	}
	schema, err := jsonschema.ForType(t, nil)
	if err != nil {
		panic(err)
	}
	return schema
}

func (s schemas) named(t reflect.Type) *jsonschema.Schema {
	name := schemaName(t)
	if earlier, known := s.types[name]; !known {
		s.types[name] = t
		s.byName[name] = s.object(t)
	} else if earlier != t {
		panic(fmt.Sprintf("%v and %v would both be called %s", earlier, t, name))
	}
	return &jsonschema.Schema{Ref: "#/components/schemas/" + name}
}

var qualifiedName = regexp.MustCompile(`(\w+)\.(\w+)`)

// schemaName is GamesPosition for games.position. The store's types go without their package,
// and db.List[db.Game] is GameList.
func schemaName(t reflect.Type) (name string) {
	capital := func(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
	for _, match := range qualifiedName.FindAllStringSubmatch(t.String(), -1) {
		pkg, part := capital(match[1]), capital(match[2])
		if pkg != "Db" && !strings.HasPrefix(part, pkg) {
			part = pkg + part
		}
		name = part + name
	}
	return name
}

// object allows other fields, to leave room for those of later versions.
func (s schemas) object(t reflect.Type) *jsonschema.Schema {
	object := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}}
	s.addFields(object, t, false)
	return object
}

// addFields adds a struct's own fields before the embedded ones, which they hide.
func (s schemas) addFields(object *jsonschema.Schema, t reflect.Type, optional bool) {
	var embedded []reflect.Type
	for field := range t.Fields() {
		tag := strings.Split(field.Tag.Get("json"), ",")
		name := cmp.Or(tag[0], field.Name)
		if field.Anonymous && tag[0] == "" {
			embedded = append(embedded, field.Type)
		} else if (field.IsExported() || field.Anonymous) && name != "-" && object.Properties[name] == nil {
			omitted := slices.Contains(tag[1:], "omitempty") || slices.Contains(tag[1:], "omitzero")
			object.Properties[name] = s.field(field, tag[1:], omitted)
			object.PropertyOrder = append(object.PropertyOrder, name)
			if !omitted && !optional {
				object.Required = append(object.Required, name)
			}
		}
	}
	for _, inner := range embedded {
		if inner.Kind() == reflect.Pointer {
			s.addFields(object, inner.Elem(), true)
		} else if inner.Kind() == reflect.Struct {
			s.addFields(object, inner, optional)
		}
	}
}

func (s schemas) field(field reflect.StructField, options []string, omitted bool) *jsonschema.Schema {
	schema := s.of(field.Type)
	if slices.Contains(options, "string") {
		schema = &jsonschema.Schema{Type: "string"}
	}
	if values, isListed := field.Tag.Lookup("enum"); isListed {
		for value := range strings.SplitSeq(values, ",") {
			one := cmp.Or(schema.Items, schema)
			one.Enum = append(one.Enum, value)
		}
	}
	canBeNil := slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Map}, field.Type.Kind())
	if canBeNil && !omitted && !implements[json.Marshaler](field.Type) && field.Tag.Get("nullable") != "false" {
		schema = &jsonschema.Schema{AnyOf: []*jsonschema.Schema{schema, {Type: "null"}}}
	}
	schema.Description = cmp.Or(field.Tag.Get("jsonschema"), schema.Description)
	return schema
}
