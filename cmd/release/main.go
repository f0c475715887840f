// Release builds Coil's downloads: an archive for each system, and their checksums. It needs Go alone.
//
//	go run ./cmd/release [-o FOLDER] [-only linux/amd64,…] [VERSION]
package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A target is a system and a processor, as Go names them.
type target struct{ system, processor string }

func (t target) String() string { return t.system + "/" + t.processor }

var targets = []target{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

const program = "coil/cmd/coil"

func main() {
	folder := flag.String("o", "dist", "the folder for the archives")
	only := flag.String("only", "", "the targets to build, such as linux/amd64,windows/amd64 (default: all six)")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: go run ./cmd/release [flags] [VERSION]\n\nWithout VERSION, it is what git describes.")
		flag.PrintDefaults()
	}
	if flag.Parse(); flag.NArg() > 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := release(context.Background(), *folder, flag.Arg(0), *only); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(ctx context.Context, folder, version, only string) error {
	chosen, err := choose(only)
	if err != nil {
		return err
	}
	if version, err = checkedVersion(ctx, version); err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil { //nolint:gosec // downloads are for everybody
		return err
	}
	var sums bytes.Buffer
	for _, t := range chosen {
		name, archive, err := download(ctx, t, version)
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
		if err := publish(filepath.Join(folder, name), archive); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return publish(filepath.Join(folder, "SHA256SUMS"), sums.Bytes())
}

func publish(path string, data []byte) error {
	if err := os.WriteFile(path, data, 0o644); err != nil { //nolint:gosec // as above
		return err
	}
	_, err := fmt.Println(path)
	return err
}

func choose(only string) (chosen []target, err error) {
	if only == "" {
		return targets, nil
	}
	for name := range strings.SplitSeq(only, ",") {
		i := slices.IndexFunc(targets, func(t target) bool { return t.String() == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no target %q, only %v", name, targets)
		}
		chosen = append(chosen, targets[i])
	}
	return chosen, nil
}

func checkedVersion(ctx context.Context, version string) (string, error) {
	if version == "" {
		described, err := exec.CommandContext(ctx, "git", "describe", "--tags", "--always", "--dirty").Output()
		if err != nil {
			return "", errors.New("git does not know the version; name one, such as 2.0.0")
		}
		version = strings.TrimSpace(string(described))
	}
	if !regexp.MustCompile(`^\w[\w.+-]*$`).MatchString(version) {
		return "", fmt.Errorf("%q cannot be part of a file's name; a version looks like 2.0.0", version)
	}
	return version, nil
}

// download builds one archive.
func download(ctx context.Context, t target, version string) (name string, archive []byte, err error) {
	binary, err := build(ctx, t, version)
	if err != nil {
		return "", nil, err
	}
	notices, err := noticesFor(ctx, t)
	if err != nil {
		return "", nil, err
	}
	return pack(t, version, binary, notices)
}

func build(ctx context.Context, t target, version string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "coil-release-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	binary := filepath.Join(scratch, "coil")
	if _, err := t.goTool(ctx, "build", "-trimpath", "-ldflags", "-s -w -X main.release="+version, "-o", binary, program); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

func (t target) goTool(ctx context.Context, args ...string) ([]byte, error) {
	tool := exec.CommandContext(ctx, "go", args...) //nolint:gosec // the arguments are this program's own
	tool.Env, tool.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.processor), os.Stderr
	return tool.Output()
}
