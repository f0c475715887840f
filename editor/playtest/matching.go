package playtest

import (
	"slices"

	"coil/editor"
)

// On returns the part of a report that is true of a scenario: for the standard game and each variant, the results
// that were played on the same rules, under the variant's present name. It is nil if there are none.
func (r *Report) On(scenario *editor.Scenario) *Report {
	part := *r
	part.Results = nil
	for _, setting := range Settings(scenario) {
		if result, found := r.playedOn(scenario, setting); found {
			result.Setting, result.VariantName = setting, scenario.VariantName(setting.Variant)
			part.Results = append(part.Results, result)
		}
	}
	if part.Results == nil {
		return nil
	}
	part.Findings = compareSettings(part.Results, part.betweenSides())
	return &part
}

func (r *Report) playedOn(scenario *editor.Scenario, setting Setting) (Result, bool) {
	i := slices.IndexFunc(r.Results, func(result Result) bool {
		// Without a fingerprint, the name is all that there is to go by.
		if result.Fingerprint == "" {
			return result.Setting == setting
		}
		return result.Stars == setting.Stars && result.Fingerprint == scenario.Fingerprint(setting.Variant)
	})
	if i < 0 {
		return Result{}, false
	}
	return r.Results[i], true
}
