package cluelist

import "strconv"

// settleNumbers decides whether the 3 in 3,579 or 3.579 numbers a row or belongs to the guess. A
// known length settles that. Otherwise it numbers a row only in a list whose rows count up.
func settleNumbers(rows []row, digits int) *Error {
	var doubtful []*row
	for i := range rows {
		if rows[i].lead != "" {
			rows[i].interpreted = true
			doubtful = append(doubtful, &rows[i])
		}
	}
	switch {
	case digits > groupLength:
		for _, r := range doubtful {
			r.digits = r.lead + r.digits
		}
		return nil
	case digits == groupLength:
		return nil
	case len(doubtful) == 1 && (doubtful[0].lead != "1" || !doubtful[0].leadLooksLikeRow):
		return &Error{DoubtfulNumber, doubtful[0].source}
	}
	for i := 1; i < len(doubtful); i++ {
		before, _ := strconv.Atoi(doubtful[i-1].lead)
		if doubtful[i].lead != strconv.Itoa(before+1) {
			return &Error{DoubtfulNumber, doubtful[i].source}
		}
	}
	return nil
}

// settleClues reads every reply in the one notation of its list.
func settleClues(rows []row, h heading) (List, error) {
	meaningOfB := settleB(rows, h)
	var list List
	for _, r := range rows {
		reply := r.reply
		if reply.form == bareForm && h.doubtfulOrder {
			return List{}, &Error{DoubtfulOrder, r.source}
		}
		if reply.form == bareForm && len(h.names) == len(reply.counts) {
			reply = reply.renamed(h.names)
		}
		if reply.hasLoneB() && meaningOfB == unknown {
			return List{}, &Error{DoubtfulB, r.source}
		}
		inPlace, misplaced, ok := reply.resolve(meaningOfB)
		if !ok {
			return List{}, &Error{Unreadable, r.source}
		}
		list.Rows = append(list.Rows, Row{r.digits, inPlace, misplaced, r.source})
		asWritten := reply.isPlain() && (!reply.hasLoneB() || meaningOfB == misplacedRole)
		orderIsAssumed := reply.form == bareForm && h.isUnread
		list.Interpreted = list.Interpreted || r.interpreted || !asWritten || orderIsAssumed
	}
	return list, nil
}

// settleB returns what a B that stands alone counts in a list: digits in place beside bulls and
// cows or black and white, and otherwise misplaced ones. It is unknown if the list points both ways.
func settleB(rows []row, h heading) role {
	hints := map[role]bool{hintAtB(h.names): true}
	onlyPegs := true
	for _, r := range rows {
		hints[hintAtB(r.reply.names())] = true
		onlyPegs = onlyPegs && (!r.reply.hasLoneB() || r.reply.form == pegForm)
	}
	switch {
	case hints[inPlaceRole] && hints[misplacedRole]:
		return unknown
	case hints[inPlaceRole]:
		return inPlaceRole
	case hints[misplacedRole]:
		return misplacedRole
	case onlyPegs || h.speaksOfBulls: // BB is more often two black pegs than 0A2B.
		return unknown
	}
	return misplacedRole
}
