package access

import (
	"net/netip"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// Each client gets a few tries at the password, and then one a minute.
const triesAtOnce = 5

// tries limits the guessing of a password. Guessers with many addresses meet the limits for all clients together.
// First tries have one of their own, so that others' guesses do not keep out somebody who knows the password.
type tries struct {
	mu sync.Mutex
	// hash is that of the password being tried. A new one forgives all.
	hash         string
	byClient     *lru.Cache[netip.Addr, *rate.Limiter]
	first, later *rate.Limiter
}

func newTries() *tries {
	byClient, _ := lru.New[netip.Addr, *rate.Limiter](1024) // fails only for a size below 1
	return &tries{byClient: byClient}
}

// allow counts a try before it is judged, so that many at once cannot slip through.
func (t *tries) allow(client netip.Addr, hash string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.hash != hash {
		t.byClient.Purge()
		t.hash, t.first, t.later = hash, rate.NewLimiter(rate.Every(2*time.Second), 60), rate.NewLimiter(rate.Every(12*time.Second), 30)
	}
	client = householdOf(client)
	if own, hasTried := t.byClient.Get(client); hasTried {
		return own.Allow() && t.later.Allow()
	}
	if !t.first.Allow() {
		return false
	}
	own := rate.NewLimiter(rate.Every(time.Minute), triesAtOnce)
	t.byClient.Add(client, own)
	return own.Allow()
}

func (t *tries) forgive(client netip.Addr) { t.byClient.Remove(householdOf(client)) }

// householdOf takes a public IPv6 network for one client, as a computer may use any of its addresses.
func householdOf(client netip.Addr) netip.Addr {
	if client.Is6() && client.IsGlobalUnicast() && !client.IsPrivate() {
		return netip.PrefixFrom(client, 64).Masked().Addr()
	}
	return client
}
