package site

import (
	"context"
	"errors"
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/rules/message"
)

// Reach knows from where the server can be reached.
type Reach interface {
	// Address is one that another device can open, with no slash at its end. The *Error says why there is none.
	Address(r *http.Request) (string, error)
	// AtHost reports whether a request was made on the computer that Coil runs on.
	AtHost(r *http.Request) bool
}

// Address is one that another device can open. The refusal says why there is none, and has the detail "settings"
// if the asker can mend that there.
func (s *Site) Address(c *gin.Context) (string, error) { return s.Reach.Address(c.Request) }

type homeNetworkKey struct{}

// OnHomeNetwork marks the context of a listener that is open because phones may join.
func OnHomeNetwork(ctx context.Context) context.Context {
	return context.WithValue(ctx, homeNetworkKey{}, true)
}

// ByHomeNetwork reports whether a request came by such a listener.
func ByHomeNetwork(r *http.Request) bool { return r.Context().Value(homeNetworkKey{}) != nil }

type sharedAddress struct {
	Address string `json:"address,omitempty"`
	// Why there is none.
	Why message.Message `json:"why,omitzero"`
	// Settings is true if the asker can mend that on the Settings page.
	Settings bool `json:"settings,omitempty"`
}

func (s *Site) registerAddress() {
	s.API(Route{Method: http.MethodGet, Path: "/address", Summary: "An address of this Coil that another device can open, or why there is none", Out: sharedAddress{}},
		func(c *gin.Context) error {
			address, err := s.Address(c)
			if none, ok := errors.AsType[*Error](err); ok {
				return Answer(c, http.StatusOK, sharedAddress{Why: none.Message, Settings: none.Details["settings"] == true}, nil)
			}
			return Answer(c, http.StatusOK, sharedAddress{Address: address}, err)
		})
}
