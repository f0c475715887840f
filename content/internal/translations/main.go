// Command translations brings every language's message files in line with the source. A new message gets an
// empty translation to fill in, unless another file has one, and a message that is gone is dropped.
//
//	go run ./content/internal/translations [FOLDER...]
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"

	"coil/content/internal/extract"
	"coil/rules/message"
)

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(folders []string) error {
	whole := len(folders) == 0
	if whole {
		folders = []string{"."}
	}
	uses, err := extract.Find(os.DirFS("."), ".", folders...)
	if err != nil {
		return err
	}
	areas := map[string][]message.Pattern{}
	for _, use := range uses {
		if err := use.Check(); err != nil {
			fmt.Println(err)
		}
		if use.NeedsTranslation() {
			areas[use.Area()] = append(areas[use.Area()], use.Pattern)
		}
	}
	languages, _ := filepath.Glob("content/languages/*/language.json") // fails only on a malformed pattern
	for _, language := range languages {
		if err := update(filepath.Join(filepath.Dir(language), "messages"), areas, whole); err != nil {
			return err
		}
	}
	return nil
}

func update(folder string, areas map[string][]message.Pattern, whole bool) error {
	files, _ := filepath.Glob(filepath.Join(folder, "*.json"))
	known := map[message.Pattern]string{}
	for _, file := range files {
		if err := read(file, known); err != nil {
			return err
		}
	}
	for _, file := range files {
		if whole && areas[strings.TrimSuffix(filepath.Base(file), ".json")] == nil {
			if err := os.Remove(file); err != nil {
				return err
			}
		}
	}
	for area, patterns := range areas {
		if err := write(filepath.Join(folder, area+".json"), patterns, known); err != nil {
			return err
		}
	}
	return nil
}

// read adds a file's translations to those that are known.
func read(file string, known map[message.Pattern]string) error {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var translations map[message.Pattern]string
	if err := errors.Join(err, json.Unmarshal(data, &translations)); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	for english, translation := range translations {
		if translation != "" {
			known[english] = translation
		}
	}
	return nil
}

// write keeps the source's order, so that a translator sees each message among its neighbours.
func write(file string, patterns []message.Pattern, known map[message.Pattern]string) error {
	if err := read(file, known); err != nil {
		return err
	}
	var entries []string
	written, missing := map[message.Pattern]bool{}, 0
	for _, pattern := range patterns {
		if !written[pattern] {
			written[pattern], entries = true, append(entries, "  "+quote(string(pattern))+":\n    "+quote(known[pattern]))
			if known[pattern] == "" {
				missing++
			}
		}
	}
	if missing > 0 {
		fmt.Printf("%s: %d to translate\n", file, missing)
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o750); err != nil {
		return err
	}
	return os.WriteFile(file, []byte("{\n"+strings.Join(entries, ",\n")+"\n}\n"), 0o600)
}

func quote(text string) string {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // strings always encode
	return strings.TrimSpace(out.String())
}
