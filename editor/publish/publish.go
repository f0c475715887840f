// Package publish makes the static files that share a scenario: its sheet as a page, the PDFs, and the scenario itself.
package publish

import (
	"archive/zip"
	"bytes"
	"context"
	"io"
	"iter"
	"slices"
	"time"

	"coil/editor"
	"coil/editor/kit"
	"coil/editor/sheet"
	"coil/rules/message"
)

// The names of a publication's files. Index is the page that links to the others.
const (
	Index       = "index.html"
	Scenario    = "scenario.yaml"
	RulesA4     = "rules-a4.pdf"
	RulesLetter = "rules-letter.pdf"
	KitA4       = "kit-a4.pdf"
	KitLetter   = "kit-letter.pdf"
)

// File is one file of a publication. Its name never holds anything that a designer typed.
type File struct {
	Name string
	Data []byte
}

// Files makes a publication, with PDFs for both papers. source is the scenario's file as it is to be downloaded,
// unless it holds images that nothing shows: those are in no published file.
func Files(s *editor.Scenario, source []byte, o sheet.Options, cell float64) (files []File, warnings []string, err error) {
	return FilesContext(context.Background(), s, source, o, cell)
}

// FilesContext is Files, but gives up when the context ends.
func FilesContext(ctx context.Context, s *editor.Scenario, source []byte, o sheet.Options, cell float64) (files []File, warnings []string, err error) {
	if bare := s.WithoutUnusedImages(); bare != nil {
		source = bare
	}
	l := sheet.LanguageOf(s, o.Language)
	rules := func(o sheet.Options) ([]byte, []string, error) { return sheet.PDFContext(ctx, s, o) }
	parts := func(o sheet.Options) ([]byte, []string, error) { return kit.PDFContext(ctx, s, KitOptions(o, cell)) }
	files, warnings, err = render(&o, l, []printed{
		{RulesA4, "a4", "Rules, A4", rules}, {RulesLetter, "letter", "Rules, Letter", rules},
		{KitA4, "a4", "Print-and-play kit, A4", parts}, {KitLetter, "letter", "Print-and-play kit, Letter", parts},
	})
	if err != nil {
		return nil, nil, err
	}
	o.Downloads = append(o.Downloads, sheet.Download{Label: l.Text("Scenario for Coil"), Name: Scenario})
	page, _, err := sheet.HTMLContext(ctx, s, o) // its warnings are among the PDF's
	return append(files, File{Scenario, source}, File{Index, page}), warnings, err
}

type renderer func(sheet.Options) (file []byte, warnings []string, err error)

// printed is one of a publication's PDFs.
type printed struct {
	name, paper string
	label       message.Pattern
	render      renderer
}

// render makes some PDFs, and adds them to the options' downloads.
func render(o *sheet.Options, l *message.Language, pdfs []printed) (files []File, warnings []string, err error) {
	for _, pdf := range pdfs {
		options := *o
		options.Paper = pdf.paper
		data, more, err := pdf.render(options)
		if err != nil {
			return nil, nil, err
		}
		files, o.Downloads = append(files, File{pdf.name, data}), append(o.Downloads, sheet.Download{Label: l.Text(pdf.label), Name: pdf.name})
		warnings = append(warnings, slices.DeleteFunc(more, func(warning string) bool { return slices.Contains(warnings, warning) })...)
	}
	return files, warnings, nil
}

// KitOptions choose the kit that goes with a sheet.
func KitOptions(o sheet.Options, cell float64) kit.Options {
	return kit.Options{Paper: o.Paper, Cell: cell, Variant: o.Variant, SaveInk: o.SaveInk, Language: o.Language, Font: o.Font, Revision: o.Revision}
}

// Zip packs files into one folder of an archive.
func Zip(folder string, files []File, made time.Time) ([]byte, error) {
	var out bytes.Buffer
	err := WriteZip(&out, folder, made, func(yield func(File, error) bool) {
		for _, file := range files {
			if !yield(file, nil) {
				return
			}
		}
	})
	return out.Bytes(), err
}

// WriteZip is Zip for files that come one at a time. After an error the archive lacks its index, so nothing takes it for whole.
func WriteZip(out io.Writer, folder string, made time.Time, files iter.Seq2[File, error]) error {
	archive := zip.NewWriter(out)
	for file, err := range files {
		if err != nil {
			return err
		}
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: folder + "/" + file.Name, Method: zip.Deflate, Modified: made})
		if err != nil {
			return err
		}
		if _, err := entry.Write(file.Data); err != nil {
			return err
		}
	}
	return archive.Close()
}
