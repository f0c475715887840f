package main

import (
	"context"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"coil/db"
)

// A claim tells a second Coil where the first serves a database. It rests on a lock, which ends with its process.
type claim struct {
	lock        *flock.Flock
	addressFile string
}

func claimOn(database string) claim {
	folder, name := filepath.Split(db.RealPath(database))
	stem := filepath.Join(folder, "."+name)
	return claim{flock.New(stem + ".lock"), stem + ".address"}
}

// take is false only if another Coil has the claim. Where there can be none, as in a read-only folder, nobody has.
func (c claim) take() bool {
	_ = os.MkdirAll(filepath.Dir(c.addressFile), 0o700)
	taken, err := c.lock.TryLock()
	c.withdraw() // what a killed Coil has left
	return taken || err != nil
}

// publish holds until ctx ends.
func (c claim) publish(ctx context.Context, address string) {
	if c.lock.Locked() {
		_ = os.WriteFile(c.addressFile, []byte(address), 0o600) // without it, a second start says that this one does not answer
		context.AfterFunc(ctx, c.withdraw)
	}
}

// address is empty while the Coil that has the claim is starting or stopping.
func (c claim) address() string {
	address, _ := os.ReadFile(c.addressFile)
	return string(address)
}

func (c claim) withdraw() {
	if c.lock.Locked() {
		_ = os.Remove(c.addressFile)
	}
}

func (c claim) release() {
	c.withdraw()
	_ = c.lock.Unlock()
}
