package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	_ "embed"
	"errors"
	"io"
	"io/fs"
	"strings"
	"testing/fstest"
	"text/template"
	"time"
)

//go:embed readme.txt
var readme string

// pack makes the archive that a system opens by itself. All of it lies in one folder.
func pack(t target, version string, binary, notices []byte) (name string, archive []byte, err error) {
	var guide bytes.Buffer
	if err := template.Must(template.New("").Parse(readme)).Execute(&guide, map[string]string{"Version": version, "System": t.system}); err != nil {
		return "", nil, err
	}
	folder := strings.Join([]string{"coil", version, strings.Replace(t.system, "darwin", "macos", 1), t.processor}, "-")
	executable := "coil"
	if t.system == "windows" {
		executable += ".exe"
	}
	now := time.Now()
	files := fstest.MapFS{
		folder:                    {Mode: fs.ModeDir | 0o755, ModTime: now},
		folder + "/" + executable: {Data: binary, Mode: 0o755, ModTime: now},
		folder + "/README.txt":    {Data: guide.Bytes(), Mode: 0o644, ModTime: now},
		folder + "/NOTICES.txt":   {Data: notices, Mode: 0o644, ModTime: now},
	}
	var packed bytes.Buffer
	if t.system == "linux" {
		name, err = folder+".tar.gz", writeTar(&packed, files)
	} else {
		name, err = folder+".zip", writeZip(&packed, files)
	}
	return name, packed.Bytes(), err
}

func writeTar(w io.Writer, files fs.FS) error {
	squeezed := gzip.NewWriter(w)
	archive := tar.NewWriter(squeezed)
	return errors.Join(archive.AddFS(files), archive.Close(), squeezed.Close())
}

func writeZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}
