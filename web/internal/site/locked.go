package site

import "github.com/gin-gonic/gin"

type lockedKey struct{}

// MarkLocked notes that the site asks for a password at the time of this request.
func MarkLocked(c *gin.Context) { c.Set(lockedKey{}, true) }

// IsLocked reports whether the site asks for a password.
func IsLocked(c *gin.Context) bool { return c.GetBool(lockedKey{}) }
