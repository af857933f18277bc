package trainer

import (
	"encoding/json"

	"github.com/jenga-alpha/jenga/agent/model"
)

// OfVersion1 returns c with the settings that format version 1 did not have, as
// its learner had them: one output, raw inputs, and exploring by a gap in points.
func (c Config) OfVersion1(exploreGap float64) Config {
	c.CollapseNetwork, c.Dueling, c.Calibrate, c.NormaliseInputs, c.MinBatches = false, false, false, false, 0
	if c.Temperature = exploreGap; c.Agent != model.Tabular { // a table scales no reward
		c.Temperature *= c.RewardScale
	}
	return c
}

// upgrade completes a state that has been read from JSON of version 1.
func (s *state) upgrade(text []byte) error {
	var was struct {
		Config struct {
			ExploreGap float64 `json:"explore_gap"`
		} `json:"config"`
	}
	err := json.Unmarshal(text, &was)
	s.Config = s.Config.OfVersion1(was.Config.ExploreGap)
	return err
}

// upgradeGame returns Jenga's settings in a checkpoint of version 1 with the format
// version and the name of the feature set that the present ones have. Version 2 writes
// both differently, and the checkpoint lists the features themselves.
func upgradeGame(saved, present json.RawMessage) json.RawMessage {
	var was, is map[string]json.RawMessage
	if json.Unmarshal(saved, &was) != nil || json.Unmarshal(present, &is) != nil || was["physics"] == nil || was["features"] == nil {
		return saved // another game
	}
	was["version"], was["features"] = is["version"], is["features"]
	upgraded, _ := json.Marshal(was) // it has just been read
	return upgraded
}
