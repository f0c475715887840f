// Package publish makes the static files that share a scenario: its sheet as a page, the PDFs, and the scenario itself.
package publish

import (
	"archive/zip"
	"bytes"
	"errors"
	"slices"
	"time"

	"coil/editor"
	"coil/editor/kit"
	"coil/editor/sheet"
)

// Index is the name of the page that links to the other files.
const Index = "index.html"

// File is one file of a publication. Its name never holds anything that a designer typed.
type File struct {
	Name string
	Data []byte
}

// Files makes a publication, with PDFs for both papers. source is the scenario's file as it is to be downloaded.
func Files(s *editor.Scenario, source []byte, o sheet.Options, cell float64) (files []File, warnings []string, err error) {
	add := func(label, name string, data []byte, more []string) {
		files = append(files, File{name, data})
		o.Downloads = append(o.Downloads, sheet.Download{Label: label, Name: name})
		for _, warning := range more {
			if !slices.Contains(warnings, warning) {
				warnings = append(warnings, warning)
			}
		}
	}
	papers := []struct{ name, label string }{{"a4", "A4"}, {"letter", "Letter"}}
	for _, paper := range papers {
		options := o
		options.Paper = paper.name
		data, more, err := sheet.PDF(s, options)
		if err != nil {
			return nil, nil, err
		}
		add("Rules, "+paper.label, "rules-"+paper.name+".pdf", data, more)
	}
	for _, paper := range papers {
		data, more, err := kit.PDF(s, kit.Options{Paper: paper.name, Cell: cell, Variant: o.Variant, SaveInk: o.SaveInk, Font: o.Font, Revision: o.Revision})
		if err != nil {
			return nil, nil, err
		}
		add("Print-and-play kit, "+paper.label, "kit-"+paper.name+".pdf", data, more)
	}
	add("Scenario for Coil", "scenario.yaml", source, nil)
	page, _, err := sheet.HTML(s, o) // its warnings are among the PDF's
	return append(files, File{Index, page}), warnings, err
}

// Zip packs files into one folder of an archive.
func Zip(folder string, files []File, made time.Time) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: folder + "/" + file.Name, Method: zip.Deflate, Modified: made})
		if err == nil {
			_, err = entry.Write(file.Data)
		}
		if err != nil {
			return nil, errors.Join(err, archive.Close())
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
