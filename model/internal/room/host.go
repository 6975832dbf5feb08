package room

import "slices"

// direct carries out a move of the host's.
func (r *room) direct(move Move) error {
	if m, ok := move.(SetRules); ok {
		return r.setRules(m.Rules)
	}
	if !r.kind.Hosted {
		return NotNow
	}
	switch m := move.(type) {
	case Start:
		return r.start()
	case Stop:
		return r.stop()
	case Watch:
		return r.watch(m.On)
	case Remove:
		return r.remove(m.Player)
	}
	return NotNow
}

func (r *room) setRules(rules Rules) error {
	// Where the host has no say, whoever has joined did so under the rules that stand.
	agreed := !r.kind.Hosted && len(r.seats) > 1
	if r.playing || agreed || rules.Kind != r.rules.Kind {
		return NotNow
	}
	if err := rules.validate(); err != nil {
		return err
	}
	r.rules = rules
	return nil
}

func (r *room) start() error {
	if r.playing {
		return NotNow
	}
	if len(r.seats) < 2 {
		return TooFew
	}
	r.starting = true
	return nil
}

func (r *room) stop() error {
	if !r.playing {
		return NotNow
	}
	for position := range r.players {
		r.table.forfeit(position)
	}
	return nil
}

func (r *room) watch(on bool) error {
	if r.playing {
		return NotNow
	}
	if !on && r.host().watching && r.full() {
		return Full
	}
	r.host().watching = on
	return nil
}

func (r *room) remove(id SeatID) error {
	i := slices.IndexFunc(r.seats, func(s *seat) bool { return s.id == id })
	if i < 0 || r.seats[i] == r.host() {
		return NotNow
	}
	s := r.seats[i]
	r.barred = append(r.barred, s.key)
	if s.client != nil {
		s.client.barredFrom = r.code
	}
	r.vacate(s, Removed)
	return nil
}
