package site

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/gin-gonic/gin"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLongTextsAreSentAsMarshalWouldSendThem(t *testing.T) {
	type inner struct{ Source string }
	long := strings.Repeat("🐍 \"<é>\"\n\xff", longText/4)
	answer := struct {
		Hidden string `json:"-"`
		inner
		Short, JSON string
	}{long + "hidden", inner{long}, "short", "{" + long}

	sent := httptest.NewRecorder()
	c, _ := gin.CreateTestContext(sent)
	require.NoError(t, sendJSON(c, http.StatusCreated, answer))
	want, err := json.Marshal(answer)
	require.NoError(t, err)
	assert.True(t, bytes.Equal(want, sent.Body.Bytes()))
	assert.Equal(t, http.StatusCreated, sent.Code)
	assert.Equal(t, "application/json; charset=utf-8", sent.Header().Get("Content-Type"))
}
