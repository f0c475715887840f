package editing_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"net/http"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/web/internal/webtest"
)

// drawingOnPaper has a red disc left of its middle, on paper that darkens to the right. It tells where it was taken.
func drawingOnPaper(t *testing.T) []byte {
	photo := image.NewRGBA(image.Rect(0, 0, 900, 500))
	for i := range 900 * 500 {
		x, y := i%900, i/900
		shade := uint8(235 - x/15)
		if photo.Set(x, y, color.RGBA{shade, shade - 8, shade - 25, 255}); math.Hypot(float64(x-240), float64(y-250)) < 120 {
			photo.Set(x, y, color.RGBA{200, 30, 30, 255})
		}
	}
	var file bytes.Buffer
	require.NoError(t, jpeg.Encode(&file, photo, nil))
	return slices.Concat(file.Bytes()[:2], []byte("\xff\xfe\x00\x0bGPS 52.52"), file.Bytes()[2:])
}

func TestADrawingIsPhotographedOntoATokenByTouch(t *testing.T) {
	d := openBlank(t, "salamamba")
	d.Do(chromedp.EmulateViewport(webtest.Phone.Width, webtest.Phone.Height))
	d.TouchScreen()
	d.load()
	rules := d.saved().Fingerprint("")
	d.Tap("button|Fly agaric")
	d.Upload("dialog [capture]", "IMG_1.HEIC", []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00"))
	d.See("dialog [role=alert]|Export it as a JPEG")
	d.Upload("dialog [capture]", "sun.jpg", drawingOnPaper(t))
	x, y := d.Centre(".crop-stage")
	d.Drag(webtest.Point{X: x - 60, Y: y}, webtest.Point{X: x + 60, Y: y})
	d.Pinch([2]webtest.Point{{X: x - 50, Y: y}, {X: x + 50, Y: y}}, [2]webtest.Point{{X: x - 60, Y: y}, {X: x + 60, Y: y}})
	d.Tap(".crop label|Lift the drawing")
	d.Picture("crop")
	d.Audit()
	d.Tap("dialog button|Use it")
	d.closed()
	d.Until(`document.querySelector(document.querySelector("svg.board [href^='#own-']").getAttribute("href") + " image")`)

	saved := d.saved()
	assert.Equal(t, rules, saved.Fingerprint(""))
	require.Len(t, saved.Images(), 1)
	assert.Contains(t, string(saved.YAML()), "back: "+saved.Images()[0])
	stored, _ := saved.Image(saved.Images()[0])
	lifted, _, err := image.Decode(bytes.NewReader(stored.Data))
	require.NoError(t, err)
	assert.InDeltaSlice(t, []int{240, 240}, []int{stored.Width, stored.Height}, 8, "the whole disc, and nothing else")
	assert.Equal(t, color.NRGBA{}, lifted.At(5, 5))
	red, green, _, alpha := lifted.At(120, 120).RGBA()
	assert.True(t, red > 0xC000 && green < 0x4000 && alpha == 0xFFFF)

	game := d.server.Post("/api/v1/scenarios/"+d.id+"/games", map[string]any{}).Want(http.StatusCreated).ID()
	other := d.NewTab(webtest.Phone)
	other.Open("/games/" + game)
	other.Until(`document.querySelector(document.querySelector("#board [href^='#own-']").getAttribute("href") + " image")`)

	d.Tap(".editor-bar [aria-label^=Undo]")
	assert.Empty(t, d.saved().Images(), "one Undo takes the image too")
}

func TestAnImportedPhotoLosesItsPlace(t *testing.T) {
	s := webtest.Start(t)
	uri := editor.Image{MediaType: "image/jpeg", Data: drawingOnPaper(t)}.DataURI()
	id := s.AddScenario("format: 2\ngame: serpent\ntitle: T\ncover: sun\nimages:\n  sun: " + uri + "\n")
	exported := s.Get("/api/v1/scenarios/" + id + "/export").Want(http.StatusOK).Body
	assert.NotContains(t, exported, uri[:44])
	assert.Equal(t, []string{"sun"}, editor.Read([]byte(exported)).Images())
}

func TestExtrasChangeInAVariantAndGoWithWhatRestsOnThem(t *testing.T) {
	d := openCopy(t, "wolf-in-the-wood")
	d.panel("Extras")
	d.Click("[aria-label=Mud] button:has(code)")
	d.answer("q")
	assert.Contains(t, d.savedText(), "....qq")

	d.Fill(labelled("Variant being edited"), "expert")
	d.Fill(labelled("Begins at"), "2")
	d.Click(labelled("Delete Mud"))
	d.See("dialog .costs|there will be ground on")
	d.accept()
	d.Click(".check-card button|mud")
	d.Click(".part[data-problem] " + labelled("Delete this rule"))
	assert.Contains(t, d.savedKeys("variants"), `"terrains":{"mud":null}`)
	assert.Contains(t, d.savedKeys("variants"), `"counters":{"hearts":{"start":2}}`)
	assert.Contains(t, d.savedKeys("terrains"), `"sign":"q"`)

	d.Fill(labelled("Variant being edited"), "")
	d.panel("Layout")
	d.Click(".guidance button|Turn")
	d.See("dialog .costs|overlap")
	d.Click("dialog button|Half way round")
	d.See("dialog .verdict|Nothing is lost")
	d.accept()
	assert.Contains(t, d.savedKeys("layout"), `"rotate":180`)
}
