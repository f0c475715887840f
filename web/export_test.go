package web

import (
	"net"
	"testing"

	"github.com/gin-gonic/gin"
	"github.com/stretchr/testify/require"

	"coil/db"
)

// Routes lists what the router answers.
func Routes(t *testing.T, store *db.Store) gin.RoutesInfo {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer func() { _ = listener.Close() }()
	server, err := New(t.Context(), store, listener, Options{})
	require.NoError(t, err)
	return server.app.Site().Routes()
}
