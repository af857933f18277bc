package trainer

import (
	"bytes"
	"context"
	"io"
)

// Restore reads the content of a checkpoint without touching the disk. Unless
// that fails, goOn plays a round, learns, saves, and releases the run.
func Restore(task Task, c Config, content []byte) (goOn func(context.Context), err error) {
	r := &run{task: task}
	if err := r.read(bytes.NewReader(content), c); err != nil {
		_ = r.close()
		return nil, err
	}
	return func(ctx context.Context) { // an error is a fair answer to absurd numbers
		if r.round(ctx) == nil && r.learn(ctx) == nil {
			_, _ = r.write(io.Discard), r.learner.Model().Write(io.Discard)
		}
		_ = r.close()
	}, nil
}
