package editing

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/editor/tilemap"
	"coil/web/internal/site"
)

type sheetList struct {
	Sheets []tilemap.Sheet `json:"sheets" nullable:"false"`
}

// registerMaps adds the routes that read a section from another program's file.
func registerMaps(s *site.Site) {
	post := func(path, summary string, query []string, out any, read func(c *gin.Context, file []byte) (any, error)) {
		route := site.Route{Method: http.MethodPost, Path: "/editor/" + path, Summary: summary, Query: query, In: "application/octet-stream", Out: out}
		s.API(route, func(c *gin.Context) error {
			file, err := site.Body(c, "map", tilemap.MaxSize)
			if err != nil {
				return err
			}
			answer, err := read(c, file)
			if err != nil {
				return refused(err)
			}
			return site.Answer(c, http.StatusOK, answer, nil)
		})
	}
	post("tiled", "Read a Tiled map", nil, tilemap.Map{}, func(_ *gin.Context, file []byte) (any, error) {
		return tilemap.ReadTiled(file)
	})
	sheet := []string{"sheet: the name or number of a workbook's sheet; by default the first visible one with cells"}
	post("cells", "Read a spreadsheet or pasted cells", sheet, tilemap.Map{}, func(c *gin.Context, file []byte) (any, error) {
		return tilemap.ReadSheet(file, c.Query("sheet"))
	})
	post("sheets", "List a workbook's sheets", nil, sheetList{}, func(_ *gin.Context, file []byte) (any, error) {
		sheets, err := tilemap.Sheets(file)
		return sheetList{append([]tilemap.Sheet{}, sheets...)}, err
	})
}
