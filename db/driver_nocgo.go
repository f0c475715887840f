//go:build !cgo

package db

import "coil/rules/message"

// Go builds without cgo, and says nothing, when it finds no C compiler.
var errNoDriver = message.Errorf("this Coil was built without a C compiler, which SQLite needs; " +
	`install one (Debian or Ubuntu: "sudo apt install gcc"; macOS: "xcode-select --install"; Windows: MinGW-w64), ` +
	"then build Coil again with CGO_ENABLED=1")

func explainDriver(err error) error {
	return err
}
