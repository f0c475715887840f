// Package claim tells a second Coil where the first serves a database.
package claim

import (
	"context"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"coil/db"
)

// A Claim rests on a lock, which ends with its process.
type Claim struct {
	lock        *flock.Flock
	addressFile string
}

// On gives the claim on a database, not yet taken.
func On(database string) Claim {
	folder, name := filepath.Split(db.RealPath(database))
	stem := filepath.Join(folder, "."+name)
	return Claim{flock.New(stem + ".lock"), stem + ".address"}
}

// Take is false only if another Coil has the claim. Where there can be none, as in a read-only folder, nobody has.
func (c Claim) Take() bool {
	_ = os.MkdirAll(filepath.Dir(c.addressFile), 0o700)
	taken, err := c.lock.TryLock()
	c.withdraw() // what a killed Coil has left
	return taken || err != nil
}

// Publish holds until ctx ends.
func (c Claim) Publish(ctx context.Context, address string) {
	if c.lock.Locked() {
		_ = os.WriteFile(c.addressFile, []byte(address), 0o600) // without it, a second start says that this one does not answer
		context.AfterFunc(ctx, c.withdraw)
	}
}

// Address is empty while the Coil that has the claim is starting or stopping.
func (c Claim) Address() string {
	address, _ := os.ReadFile(c.addressFile)
	return string(address)
}

func (c Claim) withdraw() {
	if c.lock.Locked() {
		_ = os.Remove(c.addressFile)
	}
}

// Release lets another Coil take it.
func (c Claim) Release() {
	c.withdraw()
	_ = c.lock.Unlock()
}
