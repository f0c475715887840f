package main

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"coil/db"
	"coil/rules/message"
)

// output is a flag that says where to write, and the only way for a command to write a file. It never replaces a
// database, or a file that the command reads. That is checked before the command starts, and again on writing.
type output struct {
	// path is empty if the flag was not given.
	path string

	cmd *cobra.Command
	// names are the files that go into path, if that is a folder.
	names []string
	// sameKind has the endings of the names that may replace the command's argument.
	sameKind []string
	// inputs are the files read that the command line does not name.
	inputs []string
}

func outputFlag(cmd *cobra.Command, name, shorthand, usage string) *output {
	o := &output{cmd: cmd}
	cmd.Flags().VarP(o, name, shorthand, usage)
	return o
}

func (o *output) String() string { return o.path }
func (o *output) Type() string   { return "string" }

func (o *output) Set(path string) error {
	o.path = path
	return nil
}

// mayReplaceArgument allows that for a file whose name has this ending, as it is of the argument's kind.
func (o *output) mayReplaceArgument(ending string) { o.sameKind = append(o.sameKind, ending) }

// holds makes the output a folder for files of these names.
func (o *output) holds(names ...string) { o.names = names }

func outputsOf(cmd *cobra.Command) (given []*output) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if o, isOutput := flag.Value.(*output); isOutput && o.path != "" {
			given = append(given, o)
		}
	})
	return given
}

// checkOutputs refuses a command that could not keep its work, before that is done.
func checkOutputs(cmd *cobra.Command) error {
	for _, o := range outputsOf(cmd) {
		if err := o.check(); err != nil {
			return err
		}
	}
	return nil
}

// keepInput protects a file that the command reads although the command line does not name it.
func keepInput(cmd *cobra.Command, path string) error {
	for _, o := range outputsOf(cmd) {
		o.inputs = append(o.inputs, path)
	}
	return checkOutputs(cmd)
}

func (o *output) check() error {
	if o.names == nil {
		if err := o.checkFile(o.path); err != nil {
			return err
		}
		return tryFolderOf(o.path)
	}
	if err := o.checkHarmless(o.path); err != nil {
		return err
	}
	if info, err := os.Stat(o.path); err == nil && !info.IsDir() {
		return message.Errorf("cannot write into {path}: it is a file, not a folder", o.path)
	}
	for _, name := range o.names {
		if err := o.checkFile(o.inFolder(name)); err != nil {
			return err
		}
	}
	return nil
}

// inFolder is the path of one of a folder's files. Join alone would take "link/.." for ".".
func (o *output) inFolder(name string) string {
	return strings.TrimSuffix(filepath.FromSlash(o.path), string(filepath.Separator)) + string(filepath.Separator) + name
}

func (o *output) checkFile(path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return message.Errorf("cannot write {path}: it is a folder or a device, not a file", path)
	}
	return o.checkHarmless(path)
}

func (o *output) checkHarmless(path string) error {
	if db.BelongsToDatabase(path, databaseOf(o.cmd)) {
		return message.Errorf("cannot write {path}: it is a database, or a part of one; choose another name", path)
	}
	present, err := os.Stat(path)
	if err != nil || present.IsDir() {
		return nil
	}
	for _, input := range o.inputsToKeep(path) {
		if read, err := os.Stat(input); err == nil && os.SameFile(present, read) {
			return message.Errorf("cannot write {path}: that would replace {input}, which this command reads; choose another name", path, input)
		}
	}
	return nil
}

// inputsToKeep takes every argument and every other flag for a file's name, so that a new flag is safe by itself.
func (o *output) inputsToKeep(path string) []string {
	inputs := slices.Clone(o.inputs)
	if !slices.ContainsFunc(o.sameKind, func(ending string) bool { return strings.HasSuffix(strings.ToLower(path), ending) }) {
		inputs = append(inputs, o.cmd.Flags().Args()...)
	}
	o.cmd.Flags().Visit(func(flag *pflag.Flag) {
		if _, isOutput := flag.Value.(*output); !isOutput && flag.Value.Type() == "string" {
			inputs = append(inputs, flag.Value.String())
		}
	})
	return inputs
}

// write leaves the file either whole or untouched.
func (o *output) write(content func(io.Writer) error) error {
	if err := o.checkFile(o.path); err != nil {
		return err
	}
	return replaceFile(o.path, content)
}

func (o *output) writeBytes(data []byte) error { return o.write(bytesOf(data)) }

// writeFolder writes files by their names, or none if one of them may not be written.
func (o *output) writeFolder(files map[string][]byte) error {
	for name := range files {
		if err := o.checkFile(o.inFolder(name)); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(db.RealPath(o.path), 0o755); err != nil { //nolint:gosec // a web server must be able to read it
		return message.Errorf("cannot make the folder {path}: {cause}", o.path, reasonOf(err))
	}
	for name, data := range files {
		if err := replaceFile(o.inFolder(name), bytesOf(data)); err != nil {
			return err
		}
	}
	return nil
}

func cannotWrite(path string, err error) error {
	return message.Errorf("cannot write {path}: {cause}", path, reasonOf(err))
}

func bytesOf(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// openDraft makes an empty file beside the one that path leads to, with that one's permissions.
func openDraft(path string) (draft *os.File, target string, err error) {
	target, mode := db.RealPath(path), fs.FileMode(0o666)
	if old, err := os.Stat(target); err == nil {
		mode = old.Mode().Perm()
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, "", cannotWrite(path, err)
	}
	folder, _ := filepath.Split(target)
	if draft, err = os.OpenFile(folder+".coil-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode); err != nil {
		return nil, "", cannotWrite(path, err)
	}
	return draft, target, nil
}

// tryFolderOf finds out whether a file can be made at path.
func tryFolderOf(path string) error {
	draft, _, err := openDraft(path)
	if err != nil {
		return err
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}

// replaceFile writes beside the file, then renames.
func replaceFile(path string, content func(io.Writer) error) error {
	draft, target, err := openDraft(path)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()

	buffered := bufio.NewWriter(draft)
	failure := content(buffered)
	// The buffer remembers a failed write, whose error would otherwise name the draft.
	if err := errors.Join(buffered.Flush(), draft.Sync(), draft.Close()); err != nil {
		return cannotWrite(path, err)
	}
	if failure != nil {
		return failure
	}
	if err := os.Rename(draft.Name(), target); err != nil {
		return cannotWrite(path, err)
	}
	return nil
}
