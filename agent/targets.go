package agent

import "slices"

// futuresTogether is how many transitions have their next candidates scored in
// one call. A few rows alone would leave most of the processor idle.
const futuresTogether = 24

// A future is the part of a target that follows its rewards.
type future struct {
	target   *float32
	discount float32
	last     int // the transition whose next candidates are valued

	rows    int // how many of those there are
	canStop bool
	value   float32
}

// targetEvery treats having no target network as copying it after every batch.
func (d *DQN) targetEvery() int64 { return int64(max(1, d.config.TargetEvery)) }

// setTargets fills in the batch's targets. The value of what followed a
// transition is worked out once for each version of the target network.
func (d *DQN) setTargets() {
	b, version := &d.batch, uint64(1+d.counts.Learned/d.targetEvery())
	b.futures = b.futures[:0]
	for k, i := range b.indices {
		reward, discount, last := d.memory.Return(i, d.config.NStep)
		if b.targets[k] = reward; discount == 0 {
			continue
		}
		if value, ok := d.memory.Cached(last, version); ok {
			b.targets[k] += discount * value
		} else {
			b.futures = append(b.futures, future{target: &b.targets[k], discount: discount, last: last})
		}
	}
	for futures := range slices.Chunk(b.futures, futuresTogether) {
		d.valueFutures(futures)
		for _, f := range futures {
			*f.target += f.discount * f.value
			d.memory.Cache(f.last, version, f.value)
		}
	}
}

// valueFutures gives each the value of its best candidate. With double Q, the
// online network chooses that candidate, and the target network values it.
func (d *DQN) valueFutures(futures []future) {
	b, width, chooser := &d.batch, d.features, d.target
	if d.config.DoubleQ {
		chooser = d.online
	}
	b.nextRows = b.nextRows[:0]
	for i := range futures {
		f, before := &futures[i], len(b.nextRows)
		b.nextRows, f.canStop = d.memory.AppendNext(b.nextRows, f.last)
		f.rows = (len(b.nextRows) - before) / width
	}
	b.nextValues = resize(b.nextValues, len(b.nextRows)/width)
	b.scorer.Score(chooser, b.nextRows, b.nextValues)

	chosen, first := make([]*future, 0, futuresTogether), 0
	for i := range futures {
		f := &futures[i]
		var best int
		if best, f.value = Best(b.nextValues[first:][:f.rows], f.canStop); d.config.DoubleQ && best != Stop {
			copy(b.nextRows[len(chosen)*width:], b.nextRows[(first+best)*width:][:width]) // over rows that are done with
			chosen = append(chosen, f)
		}
		first += f.rows
	}
	b.scorer.Score(d.target, b.nextRows[:len(chosen)*width], b.nextValues[:len(chosen)])
	for i, f := range chosen {
		f.value = b.nextValues[i]
	}
}
