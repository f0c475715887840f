package languages

import (
	"reflect"
	"sync"

	"coil/rules/message"
)

// Translate returns a copy of a value, such as an answer that is about to become JSON, with its messages in a language.
//
// It finds every message.Message in exported fields, slices, maps and interfaces. A released field that must stay
// a string, or a slice of strings, has a twin that names it:
//
//	Text string
//	Said message.Message `json:"-" says:"Text"`
func Translate[T any](l *message.Language, v T) T {
	if l == nil || l == message.English {
		return v
	}
	return rewrite(v, func(m message.Message, text *string) message.Message {
		if text == nil {
			return message.Verbatim(l.Say(m))
		}
		if !m.IsZero() {
			*text = l.Say(m)
		}
		return m
	})
}

// Stored is what to keep beside a value's JSON so that it reads in any language later: each message by its English.
type Stored map[string]string

// Store collects a value's messages.
func Store(v any) Stored {
	stored := Stored{}
	rewrite(v, func(m message.Message, _ *string) message.Message {
		if english := m.String(); m != message.Verbatim(english) {
			stored[english] = m.Encode()
		}
		return m
	})
	return stored
}

// Restore gives a value that was read from JSON its messages back. Text that stored lacks stays English.
func Restore[T any](stored Stored, v T) T {
	return rewrite(v, func(m message.Message, text *string) message.Message {
		english := m.String()
		if text != nil {
			english = *text
		}
		if encoded, found := stored[english]; found {
			return message.Decode(encoded)
		}
		return message.Verbatim(english)
	})
}

// rewriter gives what replaces a message. text is the string that the message is the twin of, if it is one.
type rewriter func(m message.Message, text *string) message.Message

var messageType = reflect.TypeFor[message.Message]()

func rewrite[T any](v T, change rewriter) T {
	change.inPlace(reflect.ValueOf(&v).Elem())
	return v
}

// inPlace changes v itself, but copies whatever v points to before it changes that.
func (change rewriter) inPlace(v reflect.Value) {
	switch kind := v.Kind(); {
	case !mayHoldMessages(v.Type()):
	case v.Type() == messageType:
		v.Set(reflect.ValueOf(change(v.Interface().(message.Message), nil)))
	case kind == reflect.Struct:
		change.fields(v)
	case v.IsZero():
	case kind == reflect.Pointer:
		v.Set(change.copyOf(v.Elem()).Addr())
	case kind == reflect.Interface:
		v.Set(change.copyOf(v.Elem()))
	case kind == reflect.Map:
		twin := reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, value := range v.Seq2() {
			twin.SetMapIndex(key, change.copyOf(value))
		}
		v.Set(twin)
	default:
		if kind == reflect.Slice {
			detach(v)
		}
		for i := range v.Len() {
			change.inPlace(v.Index(i))
		}
	}
}

func (change rewriter) copyOf(v reflect.Value) reflect.Value {
	twin := reflect.New(v.Type()).Elem()
	twin.Set(v)
	change.inPlace(twin)
	return twin
}

func detach(slice reflect.Value) {
	if !slice.IsNil() {
		slice.Set(reflect.AppendSlice(reflect.MakeSlice(slice.Type(), 0, slice.Len()), slice))
	}
}

func (change rewriter) fields(v reflect.Value) {
	for field, value := range v.Fields() {
		switch twin := field.Tag.Get("says"); {
		case twin != "":
			change.twins(value, v.FieldByName(twin))
		case isShown(field):
			change.inPlace(value)
		}
	}
}

func (change rewriter) twins(said, text reflect.Value) {
	if text.Kind() == reflect.String {
		words := text.String()
		said.Set(reflect.ValueOf(change(said.Interface().(message.Message), &words)))
		text.SetString(words)
		return
	}
	if text.Len() == 0 {
		return
	}
	messages := make([]message.Message, text.Len())
	copy(messages, said.Interface().([]message.Message))
	said.Set(reflect.ValueOf(messages))
	detach(text)
	for i := range messages {
		change.twins(said.Index(i), text.Index(i))
	}
}

// isShown follows encoding/json, which also keeps the walk out of back references.
func isShown(field reflect.StructField) bool {
	return field.Tag.Get("json") != "-" && (field.IsExported() || field.Anonymous && field.Type.Kind() == reflect.Struct)
}

var holdsMessages sync.Map // of bool, by type

func mayHoldMessages(t reflect.Type) bool {
	known, found := holdsMessages.Load(t)
	if !found {
		known, _ = holdsMessages.LoadOrStore(t, leadsToMessage(t, map[reflect.Type]bool{}))
	}
	return known.(bool)
}

func leadsToMessage(t reflect.Type, seen map[reflect.Type]bool) bool {
	if seen[t] {
		return false
	}
	seen[t] = true
	switch kind := t.Kind(); {
	case t == messageType || kind == reflect.Interface:
		return true
	case kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Array || kind == reflect.Map:
		return leadsToMessage(t.Elem(), seen)
	case kind == reflect.Struct:
		for field := range t.Fields() {
			if field.Tag.Get("says") != "" || isShown(field) && leadsToMessage(field.Type, seen) {
				return true
			}
		}
	}
	return false
}
