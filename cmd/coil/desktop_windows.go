package main

import "golang.org/x/sys/windows"

func preferredLanguages() []string {
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // none is English
	return tags
}
