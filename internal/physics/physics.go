// Package physics builds an engine from its name.
package physics

import (
	"cmp"

	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/ideal"
	"github.com/jenga-alpha/jenga/sim/rigid"
	"github.com/jenga-alpha/jenga/sim/statics"
)

// The engines' names.
const (
	Statics = "statics"
	Rigid   = "rigid"
	Ideal   = "ideal"
)

// Options are the settings that only some engines have. The zero value gives
// each engine its defaults.
type Options struct {
	// StaticFriction is the ratio of static to kinetic friction under [Rigid].
	StaticFriction float64
}

// Check reports a name that is no engine's.
func Check(name string) error { return settings.OneOf("physics", name, Statics, Rigid, Ideal) }

// New builds the tower in the named engine.
func (o Options) New(name string, t sim.Tower) (sim.Engine, error) {
	switch name {
	case Ideal:
		return engine(ideal.New(t))
	case Statics:
		return engine(statics.New(t))
	case Rigid:
		return engine(rigid.New(t, rigid.StaticFrictionRatio(cmp.Or(o.StaticFriction, 1))))
	}
	return nil, Check(name)
}

// engine keeps a failed constructor's nil pointer out of the interface.
func engine[E sim.Engine](e E, err error) (sim.Engine, error) {
	if err != nil {
		return nil, err
	}
	return e, nil
}
