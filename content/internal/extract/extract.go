// Package extract finds the messages in Coil's source: Go, templates and TypeScript.
package extract

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"coil/rules/message"
)

// Use is one place where a message stands.
type Use struct {
	Pattern message.Pattern
	// File is below the project's root, with forward slashes.
	File string
	Line int
	// Arguments is how many the call gives, or -1 where that cannot be told.
	Arguments int
}

func (u Use) String() string { return fmt.Sprintf("%s:%d", u.File, u.Line) }

// Area names the catalogue's file for this use: that of its Go package, or of its feature in the browser code.
func (u Use) Area() string { return Area(path.Dir(u.File)) }

// Area names the catalogue's file for a folder.
func Area(folder string) string {
	parts := strings.Split(strings.TrimSuffix(path.Clean(folder), "/templates"), "/")
	if strings.HasPrefix(folder, "web/assets/") {
		parts = parts[:3]
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "internal" }), ".")
}

// NeedsTranslation is false for a pattern that only puts arguments in a row, unless it has a note after "##".
func (u Use) NeedsTranslation() (needs bool) {
	u.Pattern.Reword(func(words string) string {
		needs = needs || strings.Trim(words, " \n:,.;()/·–-…×*") != ""
		return words
	})
	return needs || strings.Contains(string(u.Pattern), "##")
}

// Find lists the messages in some folders below the project's root, and in those within them, but not in tests.
func Find(root fs.FS, rootPath string, folders ...string) ([]Use, error) {
	var uses []Use
	var packages []string
	for _, folder := range folders {
		err := fs.WalkDir(root, path.Clean(filepath.ToSlash(folder)), func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case entry.IsDir() && (entry.Name() == "node_modules" || entry.Name() == "testdata" || name != "." && entry.Name()[0] == '.'):
				return fs.SkipDir
			case strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go"):
				packages = append(packages, "./"+path.Dir(name))
			case calls[path.Ext(name)] != nil && !strings.HasSuffix(name, ".test.ts"):
				var found []Use
				found, err = inText(root, name)
				uses = append(uses, found...)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	slices.Sort(packages)
	inGo, err := inPackages(rootPath, slices.Compact(packages))
	return append(inGo, uses...), err
}

const literal = `"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`

var (
	stringLiteral = regexp.MustCompile(literal + "|`[^`]*`")
	// calls match a call of t and its like. The group is its pattern, and is missing if that is no literal.
	calls = map[string]*regexp.Regexp{
		".ts":   regexp.MustCompile(`(?:^|[^\w.]|\.\.\.|function )t(?:View)?\(\s*((?:` + literal + `)(?:\s*\+\s*(?:` + literal + `))*)?`),
		".html": regexp.MustCompile(`(?:\{\{-?|\(|:?=)\s*t(?:HTML)?\s+(` + literal + "|`[^`]*`)"),
	}
)

func inText(root fs.FS, name string) (uses []Use, err error) {
	data, err := fs.ReadFile(root, name)
	text := string(data)
	for _, at := range calls[path.Ext(name)].FindAllStringSubmatchIndex(text, -1) {
		use := Use{File: name, Line: 1 + strings.Count(text[:at[1]], "\n"), Arguments: -1}
		if strings.HasPrefix(text[at[0]:], "function ") {
			continue
		}
		if at[2] < 0 {
			return nil, fmt.Errorf("%s: a message's pattern must be a string in plain quotes", use)
		}
		for _, part := range stringLiteral.FindAllString(text[at[2]:at[3]], -1) {
			if part[0] == '\'' {
				part = `"` + strings.NewReplacer(`\'`, `'`, `"`, `\"`).Replace(part[1:len(part)-1]) + `"`
			}
			words, err := strconv.Unquote(part)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", use, err)
			}
			use.Pattern += message.Pattern(words)
		}
		uses = append(uses, use)
	}
	return uses, err
}

// Check fails if the pattern is faulty, asks for a form that English lacks, or is given too few or too many arguments.
func (u Use) Check() error {
	names, forms, err := u.Pattern.Arguments()
	switch unknown := slices.IndexFunc(forms, func(form string) bool { return message.English.Forms[form] == "" }); {
	case err != nil:
		return fmt.Errorf("%s: %w", u, err)
	case unknown >= 0:
		return fmt.Errorf("%s: there is no form %q in English", u, forms[unknown])
	case u.Arguments >= 0 && u.Arguments != len(names):
		return fmt.Errorf("%s: %q takes %d arguments, and gets %d", u, u.Pattern, len(names), u.Arguments)
	case printfVerb.MatchString(string(u.Pattern)):
		return fmt.Errorf("%s: %q has one of fmt's verbs", u, u.Pattern)
	}
	return nil
}

var printfVerb = regexp.MustCompile(`%[.\d\[\]]*[sdvqwf]\b`)
