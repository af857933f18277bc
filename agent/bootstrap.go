package agent

import "slices"

// The target network's part in a batch's targets is worked out beforehand, for many
// moves at once, since a few rows alone would leave most of the processor idle.

// scoredTogether is how many moves have their next candidates scored in one call.
const scoredTogether = 24

// bootstrap is the scratch memory of that work.
type bootstrap struct {
	stale, inner []int // moves at the end of a return whose value is not cached; moves inside one
	risks        []risk
	nextRows     []float32
	nextValues   []float32
}

type risk struct{ chance, reward float32 }

// targetEvery treats having no target network as copying it after every batch.
func (d *DQN) targetEvery() int64 { return int64(max(1, d.config.TargetEvery)) }

func (d *DQN) targetVersion() uint64 { return uint64(1 + d.counts.Learned/d.targetEvery()) }

// bootstrapValue returns the target network's value of the best candidate after move i.
func (d *DQN) bootstrapValue(i int) float32 {
	value, _ := d.memory.Cached(i, d.targetVersion())
	return value
}

// riskOf returns the target network's chance that move i collapses, and the reward if it does.
func (d *DQN) riskOf(i int) (chance, reward float32) {
	if d.collapse == nil {
		return 0, 0
	}
	return d.bootstrap.risks[i].chance, d.bootstrap.risks[i].reward
}

// prepareBootstrap makes bootstrapValue and riskOf ready for the returns of these moves.
// A move's next candidates are valued once for each version of the target network.
func (d *DQN) prepareBootstrap(moves []int) {
	b := &d.bootstrap
	b.stale, b.inner = b.stale[:0], b.inner[:0]
	for _, i := range moves {
		for n := d.config.NStep; ; n-- {
			next, ok := d.nextInReturn(i, n)
			if !ok {
				break
			}
			i, b.inner = next, append(b.inner, next)
		}
		if _, cached := d.memory.Cached(i, d.targetVersion()); !cached && d.memory.Outcome(i).Discount != 0 {
			b.stale = append(b.stale, i)
		}
	}
	for moves := range slices.Chunk(b.stale, scoredTogether) {
		d.cacheBootstrapValues(moves)
	}
	if d.collapse == nil {
		return
	}
	b.risks = resize(b.risks, d.memory.Len())
	for moves := range slices.Chunk(b.inner, 4*scoredTogether) {
		b.nextRows = b.nextRows[:0]
		for _, i := range moves {
			b.nextRows = d.memory.AppendFeatures(b.nextRows, i)
		}
		chances, rewards := d.scorer.Risks(d.target, b.nextRows)
		for k, i := range moves {
			b.risks[i] = risk{chances[k], rewards[k]}
		}
	}
}

// cacheBootstrapValues values the best candidate after each move. With double
// Q-learning the online network chooses that candidate, and the target network values it.
func (d *DQN) cacheBootstrapValues(moves []int) {
	b, width, chooser := &d.bootstrap, d.features, d.target
	if d.config.DoubleQ {
		chooser = d.online
	}
	var ends [scoredTogether]int // of each move's candidates
	b.nextRows = b.nextRows[:0]
	for k, i := range moves {
		b.nextRows = d.memory.AppendNext(b.nextRows, i)
		ends[k] = len(b.nextRows) / width
	}
	b.nextValues = resize(b.nextValues, len(b.nextRows)/width)
	d.scorer.Values(chooser, b.nextRows, b.nextValues)

	chosen, first := make([]int, 0, scoredTogether), 0
	for k, i := range moves {
		best, value := Best(b.nextValues[first:ends[k]], d.memory.Outcome(i).CanStop)
		if d.memory.Cache(i, d.targetVersion(), value); d.config.DoubleQ && best != Stop {
			copy(b.nextRows[len(chosen)*width:], b.nextRows[(first+best)*width:][:width]) // over rows that are done with
			chosen = append(chosen, i)
		}
		first = ends[k]
	}
	d.scorer.Values(d.target, b.nextRows[:len(chosen)*width], b.nextValues[:len(chosen)])
	for k, i := range chosen {
		d.memory.Cache(i, d.targetVersion(), b.nextValues[k])
	}
}

func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
