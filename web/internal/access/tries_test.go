package access

import (
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestManyGuessersAreSlowedWithoutKeepingOthersOut(t *testing.T) {
	tries, allowed := newTries(), 0
	for guesser := range byte(20) {
		for range 100 {
			if tries.allow(netip.AddrFrom4([4]byte{192, 0, 2, guesser}), "hash") {
				allowed++
			}
		}
	}
	assert.Less(t, allowed, 20*triesAtOnce)
	assert.True(t, tries.allow(netip.MustParseAddr("198.51.100.1"), "hash"))
}
