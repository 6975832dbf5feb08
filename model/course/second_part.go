package course

import "caicai/engine/reason"

// SecondPart returns the lessons on what harder puzzles need.
func SecondPart() []Lesson {
	return []Lesson{
		{Number: 5, name: "other_digits", technique: reason.ByOtherDigits, pages: []script{
			{task: Note, clues: "123=0A1B", given: "+78", goal: "x04569", shows: reason.OthersFound},
			{task: Note, clues: "456=1A1B", given: "+9", goal: "x012378"},
			{task: Note, clues: "123=1A0B", given: "x04569", goal: "+78", shows: reason.FindOthers},
			{task: Note, clues: "480=0A2B", given: "x123569", goal: "+7"},
			{task: Note, clues: "123=0A0B 456=0A0B 789=1A1B", goal: "+0"},
			{task: Solve, clues: "123=0A0B 456=0A0B 789=2A0B 419=1A0B"},
		}},
		{Number: 6, name: "swap", technique: reason.BySwapping, pages: []script{
			{task: Note, clues: "123=0A1B 124=0A2B", goal: "+4", shows: reason.GainingSwap},
			{task: Note, clues: "567=1A1B 568=1A0B", goal: "+7 x8"},
			{task: Note, clues: "391=0A1B 932=0A2B", goal: "+2 x1"},
			{task: Note, clues: "258=1A0B 256=1A0B", given: "x8", goal: "x6", shows: reason.EqualSwap},
			{task: Note, clues: "2107=0A1B 7350=2A0B", given: "x3", goal: "+5", shows: reason.SharedDigits},
			{task: Solve, clues: "736=0A0B 451=0A2B 954=0A1B 790=0A1B"},
		}},
		{Number: 7, name: "add_up", technique: reason.ByAddingUp, pages: []script{
			{task: Note, clues: "123=0A2B 456=0A1B", goal: "x7890", shows: reason.FillsUp},
			{task: Note, clues: "370=0A1B 508=1A1B", given: "x0", goal: "x12469"},
			{task: Note, clues: "123=0A1B 456=0A1B", given: "+9", goal: "x780"},
			{task: Note, clues: "123=0A1B 456=1A0B", given: "x780", goal: "+9", shows: reason.InNeither},
			{task: Note, clues: "1234=0A1B 5678=1A0B", goal: "+09"},
			{task: Solve, clues: "567=0A2B 143=0A1B 750=1A1B 671=0A1B"},
		}},
		{Number: 12, name: "twice", technique: reason.ByAddingUp, pages: []script{
			{task: Note, clues: "123=0A2B 345=0A2B", goal: "+3", shows: reason.CountedTwice},
			{task: Note, clues: "123=0A2B 345=0A2B", given: "+3", goal: "x67890"},
			{task: Note, clues: "467=1A1B 789=1A1B", goal: "+7"},
			{task: Note, clues: "123=0A1B 345=0A2B", given: "+9", goal: "+3"},
			{task: Note, clues: "1045=1A1B 3129=1A2B", goal: "+1 x678"},
			{task: Solve, clues: "496=1A0B 547=0A2B 134=1A1B"},
		}},
		{Number: 8, name: "suppose", technique: reason.BySupposing, pages: []script{
			{task: Suppose, clues: "123=0A1B 234=0A2B 567=0A1B", goal: "+1", keys: opening, shows: reason.WhatIf},
			{task: Suppose, clues: "123=0A1B 234=0A2B 567=0A1B", supposed: "+1", goal: "x23"},
			{task: PickBroken, clues: "123=0A1B 234=0A2B 567=0A1B", supposed: "+1 x23"},
			{task: Note, clues: "123=0A1B 234=0A2B 567=0A1B", supposed: "+1 x23", goal: "x1", keys: dropping},
			{task: Note, clues: "754=1A1B", given: "x7@1", goal: "x4@2", shows: reason.EitherWay},
			{task: Solve, clues: "736=0A1B 718=1A1B 910=0A1B"},
		}},
		{Number: 9, name: "guess", pages: []script{
			{task: PickBest, left: "124 125", options: "124 789 367"},
			{task: PickBest, clues: "123=0A0B", options: "213 145 456 124"},
			{task: PickBest, left: "581 582 518", options: "345 589 581 670"},
			{task: PickBest, left: "124 125 126", options: "124 457 754 125"},
			{task: PickBest, left: "357 375 358 538", options: "351 128 137 914"},
		}},
	}
}
