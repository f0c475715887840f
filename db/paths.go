package db

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// fileSuffixes turn a database's name into those of its files: itself, and what SQLite keeps beside it.
var fileSuffixes = []string{"", "-wal", "-shm", "-journal"}

// signatures begin a database, and its log in either byte order.
var signatures = [][]byte{[]byte("SQLite format 3\x00"), {0x37, 0x7f, 0x06, 0x82}, {0x37, 0x7f, 0x06, 0x83}}

// RealPath follows symbolic links to where a file is, or to where it would be made.
func RealPath(path string) string {
	const mostLinks = 40
	for range mostLinks {
		// Unlike Dir, Split leaves "link/.." for the system to follow.
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(cmp.Or(folder, "."))
		if err != nil {
			break
		}
		path = filepath.Join(folder, name)
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if path = target; !filepath.IsAbs(target) {
			path = folder + string(filepath.Separator) + target
		}
	}
	return path
}

// BelongsToDatabase reports whether writing a file at path would harm an SQLite database: the one at own, which
// need not exist yet, or any other. A database's log belongs to it even while there is none.
func BelongsToDatabase(path, own string) bool {
	path = RealPath(path)
	// Closing a file drops every lock that this process has on it, so its own are never opened.
	if own != "" && slices.ContainsFunc(fileSuffixes, func(suffix string) bool { return samePlace(path, RealPath(own)+suffix) }) {
		return true
	}
	return hasSignature(path) || isSideFile(path)
}

// isSideFile reports whether path is where a database keeps its log.
func isSideFile(path string) bool {
	return slices.ContainsFunc(fileSuffixes[1:], func(suffix string) bool {
		cut := len(path) - len(suffix)
		return cut > 0 && strings.EqualFold(path[cut:], suffix) && hasSignature(path[:cut])
	})
}

// samePlace reports whether two paths name one file, or would once it is made.
func samePlace(a, b string) bool {
	return sameFile(a, b) || filepath.Base(a) == filepath.Base(b) && sameFile(filepath.Dir(a), filepath.Dir(b))
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

func hasSignature(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	start, _ := io.ReadAll(io.LimitReader(file, 16)) // what cannot be read has no signature
	return slices.ContainsFunc(signatures, func(signature []byte) bool { return bytes.HasPrefix(start, signature) })
}
