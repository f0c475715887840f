package tilemap

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"

	"strings"
	"testing"
	"unicode/utf16"

	"github.com/klauspost/compress/zstd"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func packed(t testing.TB, compression string, ids []uint32) string {
	t.Helper()
	var out bytes.Buffer
	encoder := base64.NewEncoder(base64.StdEncoding, &out)
	w := encoder
	switch compression {
	case "zlib":
		w = zlib.NewWriter(encoder)
	case "gzip":
		w = gzip.NewWriter(encoder)
	case "zstd":
		w, _ = zstd.NewWriter(encoder)
	}
	require.NoError(t, binary.Write(w, binary.LittleEndian, ids))
	require.NoError(t, w.Close())
	require.NoError(t, encoder.Close())
	return out.String()
}

func tmx(layers string) string {
	return `<?xml version="1.0" encoding="UTF-8"?>` + "\n" +
		`<map orientation="orthogonal" width="3" height="2"><tileset firstgid="1" source="gone.tsx"/>` + "\n" + layers + `</map>`
}

func inUTF16(text string) string {
	out := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(text)) {
		out = binary.LittleEndian.AppendUint16(out, unit)
	}
	return string(out)
}

func TestEveryWayOfSavingReadsAlike(t *testing.T) {
	ids := []uint32{1, 1, 0x80000002, 1, 0x60000002, 1}
	csv := tmx("<layer><data encoding=\"csv\">\n1,1,2147483650,\n1,2,1\n</data></layer>")
	files := map[string]string{
		"csv":    csv,
		"crlf":   "\uFEFF" + strings.ReplaceAll(csv, "\n", "\r\n"),
		"utf-16": inUTF16(strings.Replace(csv, "UTF-8", "UTF-16", 1)),
		"tags":   tmx(`<layer><data><tile gid="1"/><tile gid="1"/><tile gid="2"/><tile gid="1"/><tile gid="2"/><tile gid="1"/></data></layer>`),
		"json":   `{"type":"map","width":3,"height":2,"layers":[{"data":[1,1,2,1,2,1]},{"type":"objectgroup"}]}`,
		"infinite": `<map infinite="1"><layer><data encoding="CSV"><chunk x="-2" y="-1" width="2" height="3">0,0,0,1,0,1</chunk>` +
			`<chunk x="0" y="0" width="2" height="2">1,2,2,1</chunk></data></layer></map>`,
		"infinite json": `{"infinite":true,"layers":[{"chunks":[{"x":900,"y":-16,"width":4,"height":2,"data":[0,1,1,2,0,1,2,1]}]}]}`,
	}
	for _, compression := range []string{"", "zlib", "gzip", "zstd"} {
		data := packed(t, compression, ids)
		files["tmx base64 "+compression] = tmx(fmt.Sprintf("<layer><data encoding=\"base64\" compression=%q>\n %s\n</data></layer>", compression, data))
		files["json base64 "+compression] = fmt.Sprintf(`{"width":3,"height":2,"layers":[{"encoding":"base64","compression":%q,"data":%q}]}`, compression, data)
	}
	for name, file := range files {
		m, err := ReadTiled([]byte(file))
		require.NoError(t, err, name)
		assert.Equal(t, "..T\n.T.\n", m.String(), name)
	}
}

func TestNamesGuessTheTerrainAndTheTopLayerWins(t *testing.T) {
	m, err := ReadTiled([]byte(`<map width="4" height="1">
		<tileset firstgid="10"><tile id="1" class="Rock"/><tile id="2"><properties><property name="terrain" value="#"/></properties></tile></tileset>
		<layer name="Grass"><data encoding="csv">1,1,1,1</data></layer>
		<group><layer name="Deep water"><data encoding="csv">0,5,11,12</data></layer></group>
		<group visible="0"><layer name="Sketch"><data encoding="csv">7,7,7,7</data></layer></group></map>`))
	require.NoError(t, err)
	assert.Equal(t, ".~o#\n", m.String())

	require.NoError(t, m.Assign("5", "Door"))
	assert.Equal(t, ".Do#\n", m.String())
	require.ErrorContains(t, m.Assign("7", "wall"), `no tile "7"`)
	require.ErrorContains(t, m.Assign("5", "lava"), "not a terrain")
}

func TestBadMapsNameTheCause(t *testing.T) {
	bomb := packed(t, "zlib", make([]uint32, maxUnpacked/4+1))
	for want, file := range map[string]string{
		"empty":                "  \n",
		"not a Tiled map":      "hello",
		`a "tileset" file`:     `<tileset name="x"/>`,
		"line 3":               tmx("<layer>"),
		"line 2":               "{\n\"width\": \"wide\"}",
		"hexagonal":            `<map orientation="hexagonal" width="1" height="1"/>`,
		"it is 129 by 1":       `<map width="129" height="1"/>`,
		"no visible tile":      tmx(""),
		"has 2 tiles":          tmx(`<layer><data encoding="csv">1,1</data></layer>`),
		`tile 2 is "x"`:        tmx(`<layer><data encoding="csv">1,x</data></layer>`),
		`compression "lz4"`:    tmx(`<layer><data encoding="base64" compression="lz4"></data></layer>`),
		"limit of 16 MiB":      tmx(`<layer><data encoding="base64" compression="zlib">` + bomb + `</data></layer>`),
		"limit of 10 MiB":      strings.Repeat(" ", MaxSize+1),
		"limit of 128 by 128 ": `{"infinite":true,"layers":[{"chunks":[{"width":1,"height":1,"data":[1]},{"x":500,"width":1,"height":1,"data":[1]}]}]}`,
	} {
		_, err := ReadTiled([]byte(file))
		require.ErrorContains(t, err, want)
	}
}
