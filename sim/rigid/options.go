package rigid

import "fmt"

// An Option changes a setting of a new [World].
type Option func(*settings)

type settings struct {
	timeStep    float64
	staticRatio float64
	sleeps      bool
}

func defaultSettings() settings { return settings{timeStep: 1.0 / 120, staticRatio: 1, sleeps: true} }

// TimeStep sets the longest step in seconds, from 0.0001 to 0.02. The default is 1/120.
// Small blocks shorten it by the root of their scale.
func TimeStep(seconds float64) Option { return func(s *settings) { s.timeStep = seconds } }

// StaticFrictionRatio sets static over kinetic friction, from 1, the default,
// to 3. A block's own coefficient is the kinetic one.
func StaticFrictionRatio(ratio float64) Option { return func(s *settings) { s.staticRatio = ratio } }

// Sleeping sets whether a world at rest is left alone until something disturbs
// it, and the last slow sway before that is cut short. The default is true.
func Sleeping(on bool) Option { return func(s *settings) { s.sleeps = on } }

func (s settings) validate() error {
	if !(s.timeStep >= 1e-4 && s.timeStep <= 0.02) {
		return fmt.Errorf("the time step is %g s; give a value from 0.0001 to 0.02", s.timeStep)
	}
	if !(s.staticRatio >= 1 && s.staticRatio <= 3) {
		return fmt.Errorf("the ratio of static to kinetic friction is %g; give a value from 1 to 3", s.staticRatio)
	}
	return nil
}
