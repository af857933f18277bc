package sweep

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/jenga-alpha/jenga/internal/atomicfile"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/runfolder"
)

const (
	resultFile    = "result.json"
	resultVersion = 1
)

// A Result marks a run whose training has ended.
type Result struct {
	Version int `json:"version"`
	// Trial is what Score was measured on. It is nil until then.
	Trial *Trial `json:"trial,omitempty"`
	// Score is the best model's mean, or its share of wins with two players.
	Score *float64 `json:"score,omitempty"`
	// Failure says why there is no score. Trying again would fail in the same way.
	Failure string `json:"failure,omitempty"`
	// Model and Build are the hashes of the file that was scored, and of the program that scored it.
	Model string `json:"model,omitempty"`
	Build string `json:"build,omitempty"`
	// ListedBy is the hash of the program that listed the job, which a node need not share.
	ListedBy string `json:"listed_by,omitempty"`
}

// thisBuild identifies the running program by its bytes. A version would miss
// edited code, and any change of physics, features or baselines can move a score.
var thisBuild = sync.OnceValue(func() string {
	path, _ := os.Executable()
	if hash := hashFile(path); hash != "" {
		return hash
	}
	return rand.Text() // a program that cannot read itself trusts no stored score
})

// hashFile returns "" for a file that cannot be read.
func hashFile(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return ""
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// A stage is how far a run has come.
type stage int

const (
	untrained    stage = iota
	unscored           // or its score may not be what this build would give
	scoredByNode       // by another build, for a job that this one listed
	finished
	modelLost // it needs a score, and has no model to get one from
)

// stage returns how far the run in dir is from a score in a trial. The result may be nil.
func (r *Result) stage(dir string, t Trial) stage {
	switch {
	case r == nil:
		return untrained
	case r.Trial == nil && r.Failure != "": // of the training
		return finished
	}
	model := hashFile(filepath.Join(dir, runfolder.Best))
	sameGames := r.Trial != nil && *r.Trial == t && (model == r.Model || model == "")
	switch {
	case sameGames && r.Build == thisBuild():
		return finished
	case model == "":
		return modelLost
	case sameGames && r.ListedBy == thisBuild():
		return scoredByNode
	}
	return unscored
}

// ReadResult returns the result of the run in dir, or nil if it has none yet.
func ReadResult(dir string) (*Result, error) {
	path := filepath.Join(dir, resultFile)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	r := new(Result)
	switch {
	case err != nil:
		return nil, fault.Input("%w; check --dir", err)
	case json.Unmarshal(text, r) != nil || r.Version < 1:
		return nil, fault.Input("%s is damaged; delete it to repeat that run", path)
	case r.Version > resultVersion:
		return nil, fault.Input("%s has version %d, and this jenga reads up to %d; install a newer jenga", path, r.Version, resultVersion)
	}
	return r, nil
}

// Write stores the result of the run in dir.
func (r Result) Write(dir string) error {
	r.Version = resultVersion
	text, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return atomicfile.WriteBytes(filepath.Join(dir, resultFile), append(text, '\n'))
}
