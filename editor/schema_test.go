package editor_test

import (
	"bytes"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
)

func TestSchemaAgreesWithRead(t *testing.T) {
	decode := func(text []byte) any {
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		require.NoError(t, err)
		return value
	}
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource("coil.json", decode(editor.Schema())))
	schema, err := compiler.Compile("coil.json")
	require.NoError(t, err)

	for _, name := range content.Names() {
		s, _ := content.Load(name)
		require.NoError(t, schema.Validate(decode(s.JSON())), name)
	}
	for _, slip := range [][]string{{"layout:", "layuot:"}, {"last: 60", "last: far"}, {"    goal:", "    gaol:"}, {"start: yard.A3 E\n", ""}} {
		s := editor.Read(cottage(t, slip...))
		require.Error(t, s.Err(), slip)
		require.Error(t, schema.Validate(decode(s.JSON())), slip)
	}
}
