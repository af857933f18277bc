package replay

import (
	"bytes"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

const width = 3

// randomTransition has only numbers that 16 bits hold exactly.
func randomTransition(rng *rand.Rand) Transition {
	rows := make([]float32, width*(1+rng.IntN(5)))
	for i := range rows {
		rows[i] = float32(rng.IntN(200)-100) / 8
	}
	t := Transition{Features: rows[:width], Next: rows[width:]}
	t.Reward, t.CollapseReward, t.CanStop = float32(rng.IntN(9)), float32(-rng.IntN(9)), rng.IntN(2) == 0
	t.Discount = []float32{0, 1, 0.5, -1}[rng.IntN(4)]
	t.Continues, t.Collapsed = t.Discount != 0 && rng.IntN(4) > 0, t.Discount == 0 && rng.IntN(2) == 0
	return t
}

func TestMemoryAgreesWithAPlainList(t *testing.T) {
	const capacity = 7
	rng, m := rand.New(rand.NewPCG(1, 1)), New(capacity, width)
	var all []Transition
	for range 200 {
		all = append(all, randomTransition(rng))
		m.Add(all[len(all)-1])
		if m.Len() != min(len(all), capacity) {
			t.Fatalf("Len is %d after %d transitions", m.Len(), len(all))
		}
		for age := len(all) - m.Len(); age < len(all); age++ {
			i, want := age%capacity, all[age]
			if !slices.Equal(m.AppendFeatures(nil, i), want.Features) || !slices.Equal(m.AppendNext(nil, i), want.Next) || m.Outcome(i) != want.Outcome {
				t.Fatalf("transition %d came back changed", age)
			}
			if next, ok := m.Following(i); ok != (want.Continues && age+1 < len(all)) || ok && next != (age+1)%capacity {
				t.Fatalf("transition %d of %d is followed by %d, %v", age, len(all), next, ok)
			}
		}
	}
}

func TestFeaturesKeepThreeDigitsAndStayFinite(t *testing.T) {
	got := appendFloats(nil, appendHalves(nil, []float32{math.Pi, -0.001234, 1e9, -1e9}))
	for i, want := range []float64{math.Pi, -0.001234, maxHalf, -maxHalf} {
		if !(math.Abs(float64(got[i])/want-1) <= 1.0/2048) {
			t.Errorf("got %v, want %v", got[i], want)
		}
	}
}

func TestCacheHoldsForOneStampAndOneTransition(t *testing.T) {
	rng, m := rand.New(rand.NewPCG(2, 2)), New(1, width)
	m.Add(randomTransition(rng))
	m.Cache(0, 5, 1.5)
	if value, ok := m.Cached(0, 5); !ok || value != 1.5 {
		t.Errorf("got %v, %v", value, ok)
	}
	if _, ok := m.Cached(0, 6); ok {
		t.Error("the value outlived its stamp")
	}
	m.Add(randomTransition(rng))
	if _, ok := m.Cached(0, 5); ok {
		t.Error("the value outlived its transition")
	}
}

func TestSumTreeAgreesWithALinearScan(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for _, size := range []int{1, 2, 5, 16, 37} {
		tree, leaves := newSumTree(size), make([]float64, size)
		for range 300 {
			i := rng.IntN(size)
			leaves[i] = float64(1 + rng.IntN(9))
			tree.set(i, leaves[i])
			x, sum, want := float64(rng.IntN(int(tree.total())+1)), 0.0, 0
			for j, leaf := range leaves {
				if leaf > 0 && sum <= x {
					want = j
				}
				sum += leaf
			}
			if got := tree.find(x); got != want || tree.total() != sum {
				t.Fatalf("find(%v) in %v = %d, want %d", x, leaves, got, want)
			}
		}
	}
}

func TestSamplingFollowsPrioritiesAndWeightsUndoIt(t *testing.T) {
	const draws = 60000
	for name, tc := range map[string]struct {
		memory *Memory
		shares []float64
	}{
		"uniform": {New(9, width), []float64{0.25, 0.25, 0.25, 0.25}},
		// The square roots of the errors; the newest has the highest so far.
		"prioritised": {NewPrioritised(9, width, 0.5), []float64{1. / 9, 2. / 9, 3. / 9, 3. / 9}},
	} {
		rng, m := rand.New(rand.NewPCG(4, 4)), tc.memory
		for i, miss := range []float64{1, -4, 9} {
			m.Add(randomTransition(rng))
			m.SetError(i, miss)
		}
		m.Add(randomTransition(rng))
		indices, weights := make([]int, draws), make([]float32, draws)
		m.Sample(rng, 1, indices, weights)
		var shares, weighted [4]float64
		for k, i := range indices {
			shares[i] += 1.0 / draws
			weighted[i] += float64(weights[k]) / draws
		}
		for i, want := range tc.shares {
			if !(math.Abs(shares[i]-want) < 0.01 && math.Abs(weighted[i]-tc.shares[0]) < 0.01) {
				t.Errorf("%s: shares %v, weighted %v", name, shares, weighted)
			}
		}
	}
}

func savedMemory(t testing.TB, added int) (*Memory, []byte) {
	rng, m := rand.New(rand.NewPCG(5, 5)), NewPrioritised(6, width, 0.6)
	for range added {
		m.Add(randomTransition(rng))
		m.SetError(rng.IntN(m.Len()), 3*rng.Float64())
		m.Cache(rng.IntN(m.Len()), 2, rng.Float32())
	}
	var saved bytes.Buffer
	if err := m.Save(&saved); err != nil {
		t.Fatal(err)
	}
	return m, saved.Bytes()
}

func TestLoadRestoresEverything(t *testing.T) {
	for _, added := range []int{0, 4, 6, 20} {
		want, saved := savedMemory(t, added)
		got := NewPrioritised(6, width, 0.6)
		if err := got.Load(bytes.NewReader(saved)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("after %d transitions: got %+v, %v; want %+v", added, got, err, want)
		}
		if NewPrioritised(6, width, 0.6).Load(bytes.NewReader(saved[:len(saved)-1])) == nil {
			t.Error("a truncated memory was accepted")
		}
		if New(6, width).Load(bytes.NewReader(saved)) == nil {
			t.Error("a memory of another kind was accepted")
		}
	}
}

func TestSaveStoresRepeatedFeaturesOnce(t *testing.T) {
	const width, moves, headerBytes = 99, 50, 50
	m, row := New(moves, width), make([]float32, width)
	for i := range moves {
		transition := Transition{Features: slices.Clone(row)}
		for candidate := range 4 { // each differs from the one before in two columns at most
			row[0], row[width-1] = float32(i+1), float32(candidate)
			transition.Next = append(transition.Next, row...)
		}
		m.Add(transition)
		copy(row, transition.Next)
	}
	var saved bytes.Buffer
	if err := m.Save(&saved); err != nil {
		t.Fatal(err)
	}
	if most := moves * (headerBytes + 5*(width/8+1+2*2)); saved.Len() > most {
		t.Errorf("saved %d bytes, want at most %d", saved.Len(), most)
	}
	got := New(moves, width)
	if err := got.Load(&saved); err != nil || !reflect.DeepEqual(got, m) {
		t.Errorf("the memory did not come back: %v", err)
	}
}

func FuzzLoad(f *testing.F) {
	_, saved := savedMemory(f, 9)
	f.Add(saved)
	f.Fuzz(func(t *testing.T, data []byte) {
		m := NewPrioritised(6, width, 0.6)
		if m.Load(bytes.NewReader(data)) != nil || m.Len() == 0 {
			return
		}
		indices := make([]int, 4)
		m.Sample(rand.New(rand.NewPCG(6, 6)), 1, indices, make([]float32, 4))
		for _, i := range indices {
			if following, ok := m.Following(i); ok {
				i = following
			}
			if next := m.AppendNext(nil, i); len(next)%width != 0 {
				t.Errorf("%d values are not whole rows", len(next))
			}
		}
	})
}
