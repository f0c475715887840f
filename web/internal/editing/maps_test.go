package editing_test

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

func boardsWorkbook(t *testing.T) []byte {
	file, err := os.ReadFile(filepath.Join(webtest.Root(t), "editor", "tilemap", "testdata", "boards.xlsx"))
	require.NoError(t, err)
	return file
}

const mapWithObjects = `<map width="2" height="1"><layer name="Grass"><data encoding="csv">1,1</data></layer>` +
	`<layer name="Walls"><data encoding="csv">1,0</data></layer><objectgroup name="Trees"><object/></objectgroup></map>`

func TestTheMapRoutesGiveWarningsAndSheets(t *testing.T) {
	s, workbook := webtest.Start(t), string(boardsWorkbook(t))
	post := func(path, file string, status int) string {
		return s.Post("/api/v1/editor/"+path, file).Want(status).Body
	}
	assert.Contains(t, post("cells", "T,~", http.StatusOK), `"warnings":[]`)
	assert.Contains(t, post("tiled", mapWithObjects, http.StatusOK), `"warnings":["The objects on the layer`)
	assert.Contains(t, post("tiled?language=de", mapWithObjects, http.StatusOK), "Die Objekte auf der Ebene „Trees“")
	assert.Contains(t, post("cells?sheet=Old", workbook, http.StatusOK), `"sheet":"Old"`)
	assert.Contains(t, post("cells?sheet=Gone&language=de", workbook, http.StatusUnprocessableEntity), "„Gone“ gibt es nicht")
	assert.Contains(t, post("sheets", workbook, http.StatusOK), `{"name":"Old","hidden":true}`)
	assert.JSONEq(t, `{"sheets":[]}`, post("sheets", "T,~", http.StatusOK))
}

func TestImportingWarnsOffersSheetsAndKeepsWhatWasPasted(t *testing.T) {
	const (
		pasted = "My first map\nT,~\n"
		file   = "dialog input[type=file]"
	)
	d := openBlank(t, "salamamba")
	d.Click("button|Add a section")
	d.Click("dialog button|From a spreadsheet")
	d.Fill("dialog textarea", pasted)
	d.See("dialog .notice.bad|cell A1")
	d.Click("dialog .button.primary")
	d.See("dialog [role=alert]|nothing to make")

	d.Click("dialog button|From Tiled")
	d.Upload(file, "yard.tmx", []byte(mapWithObjects))
	d.See("dialog .notice.warn|Trees")
	d.See(labelled("Tile 1 Walls"))
	d.Picture("import-tiled")

	d.Click("dialog button|From a spreadsheet")
	d.See("dialog textarea")
	assert.Equal(t, pasted, webtest.Eval[string](d.Browser, `document.querySelector("dialog textarea").value`))

	d.Upload(file, "boards.xlsx", boardsWorkbook(t))
	d.See(labelled("WATER"))
	assert.Equal(t, "Old (hidden)", webtest.Eval[string](d.Browser, `document.querySelector("dialog option[value=Old]").text`))
	d.Fill(labelled("Sheet"), "Notes")
	d.See("dialog .notice.bad|Ask Gran")
	d.Fill(labelled("Sheet"), "Лес")
	d.See("dialog .notice.warn|Row 2 is hidden")
	d.Fill(labelled("1"), "o")
	d.Picture("import-workbook")
	d.Audit()
	d.answer("Wood")
	assert.Equal(t, []string{".o.", "~~~"}, d.rows("wood"))

	phone := d.NewTab(webtest.Phone)
	phone.Speak("de")
	phone.Open("/scenarios/" + d.id + "/edit")
	phone.Click("button|Neues Gebiet")
	phone.Click("dialog [role=group] button:last-child")
	phone.Upload(file, "boards.xlsx", boardsWorkbook(t))
	phone.See("dialog .which-is-which")
	phone.Fill("dialog .field select", "Лес")
	phone.See("dialog .notice.warn|Zeile 2 ist ausgeblendet")
	phone.Picture("import-phone-de")
	assert.True(t, webtest.Eval[bool](phone, `(box => box.scrollWidth <= box.clientWidth)(document.querySelector("dialog"))`))
}
