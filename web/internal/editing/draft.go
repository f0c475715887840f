package editing

import (
	"context"
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/editor"
	"coil/editor/draw"
	"coil/rules/message"
	"coil/web/internal/site"
)

// draftLimit leaves room for a file and its document, escaped as JSON strings.
const draftLimit = 3 * editor.MaxFileSize

func refused(err error) error {
	return site.RefusalFor(http.StatusUnprocessableEntity, message.Errorf("That did not work: {cause}", err))
}

// inspectRequest is a scenario as the editor holds it.
type inspectRequest struct {
	Source site.LargeText `json:"source"`
	// JSON is a changed document, as text so that its keys keep their order. Source then lends its comments and spelling.
	JSON site.LargeText `json:"json,omitempty"`
	// Before has the documents that led up to this one, the oldest first, if changes to the standard game are yet to be carried into the variants.
	Before []string `json:"before,omitempty"`
}

// read gives the draft as a file, with its changes carried. carried is true if that changed a variant.
func (d *inspectRequest) read(ctx context.Context) (now editor.Edited, carried bool, err error) {
	// Each text may hold 64 MiB of pictures, so it is let go as soon as it is copied.
	source := []byte(d.Source)
	d.Source = ""
	scenario := editor.Read(source)
	if d.JSON != "" {
		document := []byte(d.JSON)
		d.JSON = ""
		if source, err = scenario.Rewrite(document); err != nil {
			return now, false, refused(err)
		}
		scenario = editor.Read(source)
	}
	if now, err = scenario.Carry(d.Before...); err != nil {
		return now, false, refused(err)
	}
	if carried = now.Source != nil; !carried {
		now.Source = source
	}
	return now, carried, ctx.Err()
}

type inspection struct {
	Source string `json:"source"`
	// JSON is left out if the source cannot be read, or if the request had it and carrying changed nothing.
	JSON        string           `json:"json,omitempty"`
	Problems    []editor.Problem `json:"problems" nullable:"false"`
	Differences []editor.Remark  `json:"differences" nullable:"false"`
	Hints       []editor.Remark  `json:"hints" nullable:"false"`
	// Kept says where a variant did not follow a change that was carried.
	Kept []editor.Remark `json:"kept" nullable:"false"`
	// Phrases are those of the document, parsed.
	Phrases []phrase `json:"phrases,omitempty"`
}

func inspect(c *gin.Context) error {
	var request inspectRequest
	if err := site.Bind(c, &request, draftLimit); err != nil {
		return err
	}
	hadDocument := request.JSON != ""
	now, carried, err := request.read(c.Request.Context())
	if err != nil {
		return err
	}
	scenario := now.Scenario
	reply := inspection{Source: string(now.Source), Kept: now.Costs, Problems: editor.Check(scenario), Hints: scenario.BeyondTheBox()}
	if err := c.Request.Context().Err(); err != nil {
		return err
	}
	if reply.Differences = scenario.VariantDifferences(); scenario.Game != "" && (carried || !hadDocument) {
		reply.JSON = string(scenario.TidyJSON())
	}
	reply.Phrases = phrasesOf(scenario)
	return site.Answer(c, http.StatusOK, reply, nil)
}

type editRequest struct {
	inspectRequest
	editor.Edit
	// Preview asks only for the costs.
	Preview bool `json:"preview,omitempty"`
}

type editReply struct {
	Source string `json:"source,omitempty"`
	JSON   string `json:"json,omitempty"`
	// Key is that of a renamed thing.
	Key     string          `json:"key,omitempty"`
	Costs   []editor.Remark `json:"costs" nullable:"false"`
	Phrases []phrase        `json:"phrases,omitempty"`
}

func edit(c *gin.Context) error {
	var request editRequest
	if err := site.Bind(c, &request, draftLimit); err != nil {
		return err
	}
	now, _, err := request.read(c.Request.Context())
	if err != nil {
		return err
	}
	edited, err := now.Scenario.Apply(request.Edit)
	if err != nil {
		return refused(err)
	}
	reply := editReply{Key: edited.Key, Costs: edited.Costs}
	if !request.Preview {
		// The source is copied last, once the scenario and its pictures can go.
		reply.Phrases, reply.JSON = phrasesOf(edited.Scenario), string(edited.Scenario.TidyJSON())
		edited.Scenario = nil
		reply.Source = string(edited.Source)
	}
	return site.Answer(c, http.StatusOK, reply, nil)
}

type renameRequest struct {
	Source string       `json:"source"`
	Thing  editor.Thing `json:"thing"`
	From   string       `json:"from"`
	To     string       `json:"to"`
}

type renamed struct {
	Source string `json:"source"`
}

func rename(c *gin.Context) error {
	var request renameRequest
	if err := site.Bind(c, &request, draftLimit); err != nil {
		return err
	}
	source, err := editor.Read([]byte(request.Source)).Rename(request.Thing, request.From, request.To)
	if err != nil {
		return refused(err)
	}
	return site.Answer(c, http.StatusOK, renamed{string(source)}, nil)
}

type dependantsRequest struct {
	Source string       `json:"source"`
	Thing  editor.Thing `json:"thing"`
	Name   string       `json:"name"`
}

type dependantsReply struct {
	Dependants []editor.Remark `json:"dependants"`
}

func dependants(c *gin.Context) error {
	var request dependantsRequest
	if err := site.Bind(c, &request, draftLimit); err != nil {
		return err
	}
	return site.Answer(c, http.StatusOK, dependantsReply{editor.Read([]byte(request.Source)).Dependants(request.Thing, request.Name)}, nil)
}

type pictureRequest struct {
	Source string `json:"source"`
	// Part is "board" or "track".
	Part string `json:"part"`
}

type pictureReply struct {
	draw.Geometry
	SVG string `json:"svg"`
}

func picture(c *gin.Context) error {
	var request pictureRequest
	if err := site.Bind(c, &request, draftLimit); err != nil {
		return err
	}
	game, err := editor.Read([]byte(request.Source)).Rules("")
	if err != nil {
		return refused(err)
	}
	var drawing *draw.Picture
	switch request.Part {
	case "board":
		drawing = draw.Board(game.Start(1), draw.Options{})
	case "track":
		drawing = draw.Track(game.Start(1), 0, draw.Options{Blank: true})
	}
	if drawing == nil {
		return site.Refusal(http.StatusUnprocessableEntity, "This game has no part {part} to draw.", message.Quote(request.Part))
	}
	return site.Answer(c, http.StatusOK, pictureReply{drawing.Geometry, drawing.In(site.Language(c)).Linked(site.SpriteURL)}, nil)
}
