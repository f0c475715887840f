package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
)

// readFile reads a file of at most limit bytes, and never more than that of a larger one.
func readFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fileError("read", path, err)
	}
	defer func() { _ = file.Close() }()

	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return nil, fileError("read", path, err)
	}
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", path, limit>>20)
	}
	return data, nil
}

// inputFolder lets a command read the files in a folder, and no others. No output replaces one that was opened.
func inputFolder(cmd *cobra.Command, path string) fs.FS { return folderOfInputs{cmd, path} }

type folderOfInputs struct {
	cmd  *cobra.Command
	path string
}

func (f folderOfInputs) Open(name string) (fs.File, error) {
	root, err := os.OpenRoot(f.path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	_ = keepInput(f.cmd, filepath.Join(f.path, name)) // writing refuses it again, where a reader would only warn
	return root.FS().Open(name)
}

// fileError names the file as the user did, and leaves out the system call.
func fileError(verb, path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}
