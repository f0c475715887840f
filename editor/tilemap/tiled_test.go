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

// strip is a map of one row, with cells of 16 pixels.
func strip(attributes, inner string) string {
	return `<map width="3" height="1" tilewidth="16" tileheight="16" ` + attributes + `>` + inner + `</map>`
}

func tiles(attributes, ids string) string {
	return `<layer ` + attributes + `><data encoding="csv">` + ids + `</data></layer>`
}

func TestWhatMovesOrNamesATileIsReadOrNamed(t *testing.T) {
	ground, water := tiles(`name="Ground"`, "1,1,1"), tiles(`name="Water"`, "2,0,0")
	over := func(inner string) string { return strip("", ground+inner) }
	withSet := func(attributes, inner string) string {
		return over(`<tileset firstgid="2" name="Set" ` + attributes + `>` + inner + `</tileset>` + tiles(`name="Top"`, "2,0,0"))
	}
	inJSON := func(set string) string {
		return `{"width":3,"height":1,"properties":{"a":1},"layers":[{"data":[1,1,2],"properties":{"b":"c"}}],"tilesets":[{"firstgid":1,` + set + `}]}`
	}
	const isWater = `<tile id="0" type="water"/>`
	for name, c := range map[string]struct{ file, want, warning string }{
		"one tile on two layers": {over(tiles(`name="Walls"`, "1,0,0")), "#..", ""},
		"offset":                 {over(tiles(`name="Water" offsetx="32"`, "2,0,0")), "..~", ""},
		"offsets of groups":      {over(`<group offsetx="48"><group offsetx="-32">` + water + `</group></group>`), ".~.", ""},
		"offset in JSON": {`{"width":3,"height":1,"tilewidth":8,"tileheight":8,"layers":[{"name":"floor","data":[1,1,1]},` +
			`{"name":"sea","offsetx":8,"data":[2,0,0]}]}`, ".~.", ""},
		"offset of an infinite map": {strip(`infinite="1"`, `<layer name="Ground"><data encoding="csv"><chunk width="1" height="1">1</chunk></data></layer>`+
			`<layer name="Water" offsetx="-16"><data encoding="csv"><chunk width="1" height="1">2</chunk></data></layer>`), "~.", ""},
		"offset by part of a cell": {over(tiles(`name="Water" offsetx="13.5"`, "2,0,0")), ".~.", `"Water" is shifted by part of a cell`},
		"offset off the map":       {over(tiles(`name="Water" offsety="16"`, "2,0,0")), "...", `"Water" lie outside the map`},
		"an old layer's own place": {over(tiles(`name="Water" x="1" width="1" height="1"`, "2")), ".~.", ""},
		"isometric":                {strip(`orientation="isometric"`, ground+tiles(`name="Water" offsetx="8" offsety="8"`, "2,0,0")), ".~.", "isometric"},
		"oblique":                  {strip(`orientation="oblique"`, ground), "...", `"oblique"`},
		"transparent":              {over(tiles(`name="Water" opacity="0"`, "2,0,0")), "...", `"Water" is wholly transparent`},
		"transparent group":        {over(`<group name="G" opacity="0.0">` + water + `</group>`), "...", `"G" is wholly transparent`},
		"transparent tint":         {over(tiles(`name="Water" tintcolor="#00ffffff"`, "2,0,0")), "...", "wholly transparent"},
		"faint":                    {over(tiles(`name="Water" opacity="0.4" tintcolor="#00ffff"`, "2,0,0")), "~..", ""},
		"parallax":                 {over(tiles(`name="Water" parallaxx="0.5"`, "2,0,0")), "~..", "scrolls"},
		"objects":                  {over(`<objectgroup name="Trees"><object gid="2" x="0" y="16"/></objectgroup><objectgroup/>`), "...", `objects on the layer "Trees"`},
		"picture":                  {over(`<imagelayer name="Photo" x="1.5"><image source="a.png"/></imagelayer>`), "...", `"Photo" is a picture`},
		"a group's name":           {over(`<group name="Water">` + tiles(`name="Layer 2"`, "2,0,0") + `</group>`), "~..", ""},
		"a layer's class":          {over(tiles(`name="Layer 2" class="wall"`, "2,0,0")), "#..", ""},
		"a lone layer's property": {strip("", `<layer><properties><property name="terrain">water</property></properties>`+
			`<data encoding="csv">2,0,0</data></layer>`), "~..", ""},
		"a class that tells nothing": {over(`<tileset firstgid="2"><tile id="0" class="Solid"/></tileset>` + water), "~..", ""},
		"a tileset's offset":         {withSet("", `<tileoffset x="16" y="0"/>`+isWater), ".~.", ""},
		"large tiles":                {withSet(`tilewidth="32" tileheight="32"`, `<tileoffset x="-16"/>`+isWater), "~..", "larger than a cell"},
		"one large picture":          {withSet("", `<tile id="0" type="water"><image width="48" height="16"/></tile>`), "~..", "larger than a cell"},
		"large tiles shrunk to fit":  {withSet(`tilewidth="32" tilerendersize="grid"`, isWater), "~..", ""},
		"a tileset elsewhere":        {withSet(`source="set.tsx"`, ""), "T..", `"set.tsx" is a file of its own`},
		"terrain corners":            {withSet("", `<terraintypes><terrain name="Grass"/><terrain name="Lake"/></terraintypes><tile id="0" terrain="0,1,,1"/>`), "~..", ""},
		"wang colours":               {withSet("", `<wangsets><wangset><wangcolor name="Rock"/><wangtile tileid="0" wangid="0,1,0,1,0,0,0,1"/></wangset></wangsets>`), "o..", ""},
		"old JSON tiles":             {inJSON(`"tiles":{"1":{"type":"wall"}}`), "..#", ""},
		"old JSON properties":        {inJSON(`"tileproperties":{"1":{"terrain":"door","n":2}}`), "..D", ""},
		"old JSON terrains":          {inJSON(`"terrains":[{"name":"sea"}],"tiles":{"1":{"terrain":[0,-1,0,0]}}`), "..~", ""},
		"JSON wang colours":          {inJSON(`"wangsets":[{"colors":[{"name":"sea"}],"wangtiles":[{"tileid":1,"wangid":[0,1,0,1,0,1,0,1]}]}]`), "..~", ""},
		"JSON properties":            {inJSON(`"tiles":[{"id":1,"properties":[{"name":"Terrain","value":"log"}]}]`), "..=", ""},
	} {
		t.Run(name, func(t *testing.T) {
			m, err := ReadTiled([]byte(c.file))
			require.NoError(t, err)
			assert.Equal(t, c.want+"\n", m.String())
			if c.warning == "" {
				assert.Empty(t, m.Warnings)
			} else if assert.Len(t, m.Warnings, 1) {
				assert.Contains(t, m.Warnings[0].String(), c.warning)
			}
		})
	}
}

func TestATileOnTwoLayersIsAssignedOnOneOrBoth(t *testing.T) {
	m, err := ReadTiled([]byte(strip("", tiles(`name="Ground"`, "1,1,1")+tiles(`name="Old walls"`, "1,0,0"))))
	require.NoError(t, err)
	require.NoError(t, m.Assign("1@old-walls", "door"))
	assert.Equal(t, "D..\n", m.String())
	require.NoError(t, m.Assign("1", "water"))
	assert.Equal(t, "~~~\n", m.String())
}

func TestTilesetsInFilesOfTheirOwn(t *testing.T) {
	files := map[string]string{"a.tsx": `<tileset><tile id="0" class="Water"/></tileset>`, "b.tsj": `{"type":"tileset","tiles":[{"id":0,"type":"wall"}]}`}
	sets := `<tileset firstgid="1" source="a.tsx"/><tileset firstgid="5" source="b.tsj"/><tileset firstgid="9" source="gone.tsx"/>` +
		`<tileset firstgid="20" source="unused.tsx"/>`
	m, err := ReadTiledWith([]byte(strip("", sets+tiles("", "1,5,9"))), func(path string) ([]byte, error) { return []byte(files[path]), nil })
	require.NoError(t, err)
	assert.Equal(t, "~#.\n", m.String())
	require.Len(t, m.Warnings, 1)
	assert.Contains(t, m.Warnings[0].String(), `"gone.tsx" is missing`)
}

func TestBadMapsNameTheCause(t *testing.T) {
	bomb := packed(t, "zlib", make([]uint32, maxUnpacked/4+1))
	for want, file := range map[string]string{
		"empty":            "  \n",
		"not a Tiled map":  "hello",
		`a "tileset" file`: `<tileset name="x"/>`,
		"line 3":           tmx("<layer>"),
		"line 2":           "{\n\"width\": \"wide\"}",
		`line 1: "wide" stands where a number belongs`:                       `<map width="wide"/>`,
		`the value of "tilesets.tiles" is not of the kind that Tiled writes`: `{"tilesets":[{"tiles":7}]}`,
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
