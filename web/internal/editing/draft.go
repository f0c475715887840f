package editing

import (
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/editor"
	"coil/editor/draw"
	"coil/web/internal/site"
)

// draftLimit leaves room for a file and its document, escaped as JSON strings.
const draftLimit = 3 * editor.MaxFileSize

func refused(err error) error {
	return site.Errorf(http.StatusUnprocessableEntity, "That did not work: %s.", strings.TrimSuffix(err.Error(), "."))
}

type inspectRequest struct {
	Source string `json:"source"`
	// JSON is a changed document, as text so that its keys keep their order. Source then lends only its comments.
	JSON string `json:"json,omitempty"`
}

type inspection struct {
	Source string `json:"source"`
	// JSON is left out if the request had it, or if the source cannot be read.
	JSON        string           `json:"json,omitempty"`
	Problems    []editor.Problem `json:"problems"`
	Differences []editor.Remark  `json:"differences"`
	Hints       []editor.Remark  `json:"hints"`
}

func inspect(c *gin.Context) error {
	var request inspectRequest
	if err := site.Bind(c, &request, draftLimit); err != nil {
		return err
	}
	draft, reply := editor.Read([]byte(request.Source)), inspection{Source: request.Source}
	if request.JSON != "" {
		source, err := draft.Rewrite([]byte(request.JSON))
		if err != nil {
			return refused(err)
		}
		draft, reply.Source = editor.Read(source), string(source)
	} else if draft.Game != "" {
		reply.JSON = string(draft.JSON())
	}
	reply.Problems, reply.Differences, reply.Hints = editor.Check(draft), draft.VariantDifferences(), draft.BeyondTheBox()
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
		return site.Errorf(http.StatusUnprocessableEntity, "This game has no part %.40q to draw.", request.Part)
	}
	return site.Answer(c, http.StatusOK, pictureReply{drawing.Geometry, drawing.Linked(site.SpriteURL)}, nil)
}
