package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"coil/rules/message"
)

// readFile reads a file of at most limit bytes, and never more than that of a larger one.
func readFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, cannotRead(path, err)
	}
	defer func() { _ = file.Close() }()

	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return nil, cannotRead(path, err)
	}
	if int64(len(data)) > limit {
		return nil, message.Errorf("{path} is larger than the limit of {size} MiB", path, limit>>20)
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

func cannotRead(path string, err error) error {
	return message.Errorf("cannot read {path}: {cause}", path, reasonOf(err))
}

// commonReasons are the system's errors that users meet most.
var commonReasons = []struct {
	cause error
	says  message.Pattern
}{
	{fs.ErrNotExist, "no such file or directory"},
	{fs.ErrPermission, "permission denied"},
	{syscall.EISDIR, "is a directory"},
	{syscall.ENOSPC, "no space left on device"},
}

// reasonOf leaves out the system call and its file, which is better named as the user did.
func reasonOf(err error) error {
	for _, common := range commonReasons {
		if errors.Is(err, common.cause) {
			return message.Wrap(err, message.New(common.says))
		}
	}
	if number, ok := errors.AsType[syscall.Errno](err); ok {
		return number
	}
	return err
}
