package course

import "caicai/engine/reason"

// firstPart takes a child from nothing to a first game, on three digits.
func firstPart() []Lesson {
	return []Lesson{
		{Number: 1, name: "clue", pages: []script{
			{task: Credit, secret: "306", tried: "381", place: 1},
			{task: Credit, secret: "306", tried: "861", place: 2},
			{task: Credit, secret: "306", tried: "709", place: 1},
			{task: Credit, secret: "274", tried: "941", place: 2},
			{task: Score, secret: "306", tried: "609", credited: 3, options: "2A0B 1A1B 0A2B"},
			{task: Score, secret: "274", tried: "472", options: "3A0B 0A3B 1A2B 1A1B"},
		}},
		{Number: 2, name: "notes", technique: reason.ByGrid, pages: []script{
			{task: Note, clues: "147=0A0B", goal: "x147", shows: reason.NoneRight},
			{task: Note, clues: "258=0A1B 369=0A0B", goal: "x369"},
			{task: Note, clues: "258=0A3B", goal: "+258", shows: reason.AllRight},
			{task: Note, given: "+469", goal: "x0123578", shows: reason.NumberFull},
			{task: Note, clues: "135=0A0B 702=0A0B", goal: "x135 x702", keys: writingClue},
			{task: Note, clues: "345=1A1B 120=0A0B 459=0A2B 678=0A0B", goal: "x120678"},
		}},
		{Number: 10, name: "move", pages: []script{
			{task: Note, clues: "472=0A1B", goal: "x4@1", shows: reason.NoA},
			{task: Note, clues: "472=0A1B", given: "x4@1", goal: "x7@2 x2@3"},
			{task: Note, clues: "916=1A0B 583=0A2B", goal: "x5@1 x8@2 x3@3"},
			{
				task:  Note,
				clues: "618=0A1B 362=0A1B",
				given: "+6 x63@1 x16@2 x82@3",
				goal:  "+6@3",
				shows: reason.LastPlace,
			},
			{task: Note, clues: "245=0A2B 753=0A1B 491=0A1B", given: "+45 x274@1 x459@2 x531@3", goal: "+5@1 +4@3"},
			{task: Solve, clues: "259=0A3B 925=0A3B"},
		}},
		{Number: 3, name: "count", technique: reason.ByCounting, pages: []script{
			{task: Note, clues: "459=1A1B", given: "x9", goal: "+45", shows: reason.AllNeeded},
			{task: Note, clues: "728=0A0B 372=0A1B", given: "x728", goal: "+3"},
			{task: Note, clues: "816=1A0B", given: "+8", goal: "x16", shows: reason.UsedUp},
			{task: Note, clues: "503=0A2B 397=0A1B", given: "+53", goal: "x097"},
			{task: Note, clues: "146=0A0B 426=0A1B 278=1A0B", given: "x146", goal: "+2 x78"},
			{task: Solve, clues: "123=0A0B 145=0A2B 427=0A2B 351=0A1B"},
		}},
		{Number: 4, name: "places", technique: reason.ByPlaces, pages: []script{
			{task: Note, clues: "836=1A0B", given: "x36", goal: "+8@1", shows: reason.FindA},
			{task: Note, clues: "294=1A1B", given: "x2 x9@2", goal: "+4@3"},
			{task: Note, clues: "782=0A1B 715=1A0B", given: "x5", goal: "+1@2"},
			{task: Note, clues: "364=1A1B", given: "+3@1", goal: "x6@2 x4@3", shows: reason.AUsedUp},
			{task: Note, given: "+5@1 +9@3 x0123467", goal: "+8@2", shows: reason.LastDigit},
			{task: Solve, clues: "137=0A0B 813=1A0B 761=0A1B 329=1A0B"},
		}},
		{Number: 11, name: "game", pages: []script{
			{task: Guess, secret: "519"},
			{task: Guess, clues: "123=0A0B"},
			{task: Guess, clues: "123=0A0B 145=2A0B"},
			{task: Guess, clues: "123=0A0B 456=0A1B"},
			{task: PickFitting, clues: "123=0A0B 456=1A0B 789=0A2B", options: "417 487 497 597"},
			{task: Play, clues: "123=0A0B 456=2A0B", secret: "486"},
		}},
	}
}
