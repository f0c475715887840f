package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A library is a module that is linked into Coil.
type library struct {
	Path, Version, Dir string
	Main               bool
}

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|unlicense|copying|copyright|notice|patents)([-_.].*)?$`)

// noticesFor has the licence files of everything in a target's binary: Go, the libraries and the fonts that they hold.
func noticesFor(ctx context.Context, t target) ([]byte, error) {
	folders, err := linkedFolders(ctx, t)
	if err != nil {
		return nil, err
	}
	text := bytes.NewBufferString("Coil contains the following works of others. Each keeps its own licence.\n")
	for _, lib := range slices.SortedFunc(maps.Keys(folders), func(a, b library) int { return strings.Compare(a.Path, b.Path) }) {
		if err := writeNotices(text, lib, folders[lib]); err != nil {
			return nil, err
		}
	}
	return text.Bytes(), nil
}

// linkedFolders lists for each library the folders of its linked packages and those above them,
// since a package may have a licence of its own.
func linkedFolders(ctx context.Context, t target) (map[library][]string, error) {
	env, err := t.goTool(ctx, "env", "GOROOT", "GOVERSION")
	if err != nil {
		return nil, err
	}
	root, version, _ := strings.Cut(strings.TrimSpace(string(env)), "\n")
	folders := map[library][]string{{Path: "Go", Version: version, Dir: root}: {root}}

	listed, err := t.goTool(ctx, "list", "-deps", "-json=Dir,Module", program)
	if err != nil {
		return nil, err
	}
	for packages := json.NewDecoder(bytes.NewReader(listed)); packages.More(); {
		var linked struct {
			Dir    string
			Module *library
		}
		if err := packages.Decode(&linked); err != nil {
			return nil, err
		}
		if lib := linked.Module; lib != nil && !lib.Main {
			for folder := linked.Dir; strings.HasPrefix(folder, lib.Dir); folder = filepath.Dir(folder) {
				folders[*lib] = append(folders[*lib], folder)
			}
		}
	}
	return folders, nil
}

func writeNotices(text *bytes.Buffer, lib library, folders []string) error {
	before := text.Len()
	slices.Sort(folders)
	for _, folder := range slices.Compact(folders) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if entry.IsDir() || !noticeName.MatchString(entry.Name()) || filepath.Ext(entry.Name()) == ".go" {
				continue
			}
			path := filepath.Join(folder, entry.Name())
			notice, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			name := filepath.ToSlash(strings.TrimPrefix(path, lib.Dir))[1:]
			fmt.Fprintf(text, "\n%[1]s\n%[2]s %[3]s: %[4]s\n%[1]s\n\n%[5]s\n", strings.Repeat("=", 78), lib.Path, lib.Version, name, bytes.TrimSpace(notice))
		}
	}
	if text.Len() == before {
		return fmt.Errorf("%s has no licence file in %s, so it cannot be passed on", lib.Path, lib.Dir)
	}
	return nil
}
