package server

import (
	"maps"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

// perPeriod allows so many at once, and as many again in each period.
func perPeriod(count int, period time.Duration) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(float64(count)/period.Seconds()), count)
}

// A budget has something left for as long as all of its limiters do.
type budget []*rate.Limiter

func (b budget) Left() bool {
	for _, limiter := range b {
		if limiter.Tokens() < 1 {
			return false
		}
	}
	return true
}

func (b budget) Spend() {
	for _, limiter := range b {
		limiter.Allow()
	}
}

// An origin is what has come from one address.
type origin struct {
	prefix                 netip.Prefix
	connections            atomic.Int64
	handshakes             *semaphore.Weighted
	wrongCodes, identities *rate.Limiter
}

// isUnused reports whether the origin can be forgotten, because a new one would be no different.
func (o *origin) isUnused() bool {
	full := func(l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) }
	return o.connections.Load() == 0 && full(o.wrongCodes) && full(o.identities)
}

type origins struct {
	mu        sync.Mutex
	byPrefix  map[netip.Prefix]*origin
	lastSweep time.Time
}

// connect counts a connection against its origin. The caller takes it off again.
func (all *origins) connect(address net.Addr, limits Limits) *origin {
	from, _ := netip.ParseAddrPort(address.String())
	ip := from.Addr().Unmap()
	const householdBits = 64 // In IPv6 one household has a whole /64.
	prefix, _ := ip.Prefix(min(ip.BitLen(), householdBits))

	all.mu.Lock()
	defer all.mu.Unlock()
	if time.Since(all.lastSweep) > time.Minute {
		maps.DeleteFunc(all.byPrefix, func(_ netip.Prefix, o *origin) bool { return o.isUnused() })
		all.lastSweep = time.Now()
	}
	o := all.byPrefix[prefix]
	if o == nil {
		o = &origin{
			prefix:     prefix,
			handshakes: semaphore.NewWeighted(int64(limits.HandshakesPerAddress)),
			wrongCodes: perPeriod(limits.WrongCodesPerAddress, time.Minute),
			identities: perPeriod(limits.IdentitiesPerAddress, time.Hour),
		}
		all.byPrefix[prefix] = o
	}
	o.connections.Add(1)
	return o
}
