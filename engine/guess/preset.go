package guess

// Preset names rules that many people play by.
type Preset string

// The presets.
const (
	ClassicPreset      Preset = "classic"
	LeadingZeroPreset  Preset = "leading_zero"
	BullsAndCowsPreset Preset = "bulls_and_cows"
	RepeatsPreset      Preset = "repeats"
)

// Presets returns every preset, the default first.
func Presets() []Preset {
	return []Preset{ClassicPreset, LeadingZeroPreset, BullsAndCowsPreset, RepeatsPreset}
}

// Rules returns the preset's rules.
func (p Preset) Rules() Rules {
	r := Classic()
	switch p {
	case ClassicPreset:
	case LeadingZeroPreset:
		r.LeadingZero = true
	case BullsAndCowsPreset:
		r.Range = OneToNine
	case RepeatsPreset:
		r.Range = OneToSix
		r.Repeats = true
	}
	return r
}

// Preset returns the name of the rules, if they have one.
func (r Rules) Preset() (Preset, bool) {
	for _, p := range Presets() {
		if p.Rules() == r {
			return p, true
		}
	}
	return "", false
}
