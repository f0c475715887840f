package photo

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

type key struct {
	content   string
	grey      bool
	mostBytes int
	fit       Fit
}

// A cache keeps the latest photos, as many as one sheet can have.
type cache struct {
	mutex  sync.Mutex
	photos *simplelru.LRU[key, Photo]
	bytes  int
}

// recent spares a preview at each keystroke, and a publication's three sheets, the work of the first.
var recent = func() *cache {
	const mostPhotos = 2000
	c := &cache{}
	c.photos, _ = simplelru.NewLRU(mostPhotos, func(_ key, p Photo) { c.bytes -= len(p.Data) }) // fails only for a size below 1
	return c
}()

func (c *cache) get(id key) (Photo, bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.photos.Get(id)
}

func (c *cache) add(id key, p Photo) {
	const mostBytes = 32 << 20
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.photos.Remove(id)
	c.photos.Add(id, p)
	for c.bytes += len(p.Data); c.bytes > mostBytes; {
		c.photos.RemoveOldest()
	}
}
