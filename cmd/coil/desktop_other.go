//go:build !windows

package main

import (
	"cmp"
	"os"
	"strings"
)

// preferredLanguages reads a locale such as de_AT.UTF-8.
func preferredLanguages() []string {
	tag, _, _ := strings.Cut(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), "_")
	return []string{tag}
}
