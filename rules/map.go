package rules

import "encoding/json"

// Map is a mapping from a scenario file. It keeps the file's order, which decides when rules fire.
type Map[T any] []Entry[T]

// Entry is one key of a Map with its value.
type Entry[T any] struct {
	Key   string
	Value T
}

// Get returns the value of a key.
func (m Map[T]) Get(key string) (value T, found bool) {
	for _, entry := range m {
		if entry.Key == key {
			return entry.Value, true
		}
	}
	return value, false
}

// Keys lists the keys in order.
func (m Map[T]) Keys() []string {
	keys := make([]string, len(m))
	for i, entry := range m {
		keys[i] = entry.Key
	}
	return keys
}

// MarshalJSON writes the map as an object, in order.
func (m Map[T]) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, entry := range m {
		key, err := json.Marshal(entry.Key)
		if err != nil {
			return nil, err
		}
		value, err := json.Marshal(entry.Value)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = append(append(append(out, key...), ':'), value...)
	}
	return append(out, '}'), nil
}
