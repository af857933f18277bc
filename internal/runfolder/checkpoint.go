package runfolder

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/jenga-alpha/jenga/internal/atomicfile"
	"github.com/jenga-alpha/jenga/internal/fault"
)

// A checkpoint is the magic, a little-endian uint32 version, the content, and
// the big-endian CRC-32C of all that. Only the content varies with the version,
// and it states its own.
const (
	magic        = "jenga checkpoint"
	version      = 2
	prefixSize   = len(magic) + 4
	checksumSize = crc32.Size
	bufferSize   = 1 << 18
)

var errDamaged = errors.New("is damaged")

func newChecksum() hash.Hash32 { return crc32.New(crc32.MakeTable(crc32.Castagnoli)) }

// WriteCheckpoint stores what fill writes as the newest checkpoint, and keeps
// the one before. If it fails or is killed, a sound checkpoint remains.
func (f *Folder) WriteCheckpoint(fill func(io.Writer) error) error {
	err := atomicfile.Write(f.Path(incoming), func(file io.Writer) error {
		checksum := newChecksum()
		w := bufio.NewWriterSize(io.MultiWriter(file, checksum), bufferSize)
		_, _ = w.Write(binary.LittleEndian.AppendUint32([]byte(magic), version)) // Flush reports it
		if err := fill(w); err != nil {
			return err
		}
		if err := w.Flush(); err != nil {
			return err
		}
		_, err := file.Write(checksum.Sum(nil))
		return err
	})
	if err == nil {
		err, f.replaced = f.remove(f.replaced), nil
	}
	if err == nil && f.newestIsSound {
		err = robustio.Rename(f.Path(Checkpoint), f.Path(previous))
	}
	if err == nil {
		err = robustio.Rename(f.Path(incoming), f.Path(Checkpoint))
	}
	f.newestIsSound = err == nil
	return err
}

// DropPrevious leaves only the checkpoint that has just been written.
func (f *Folder) DropPrevious() error {
	if err := os.Remove(f.Path(previous)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// ReadCheckpoint is [ReadCheckpoint] for a folder that will be written again.
func (f *Folder) ReadCheckpoint(read func(io.Reader) error) (warning string, err error) {
	warning, err = ReadCheckpoint(f.Dir, read)
	f.newestIsSound = err == nil && warning == ""
	return warning, err
}

// ReadCheckpoint calls read with the content of the newest checkpoint in dir.
// If that is missing or damaged, it takes the one before and returns a warning.
func ReadCheckpoint(dir string, read func(io.Reader) error) (warning string, err error) {
	path := filepath.Join(dir, Checkpoint)
	err = readFile(path, read)
	missing := errors.Is(err, fs.ErrNotExist)
	if !missing && !errors.Is(err, errDamaged) {
		return "", unreadable(path, err)
	}
	problem := path + " is damaged"
	if missing {
		problem = path + " is missing"
	}

	path = filepath.Join(dir, previous)
	err = readFile(path, read)
	switch {
	case missing && errors.Is(err, fs.ErrNotExist):
		return "", fault.Input("%s holds no checkpoint; give the folder of a run", dir)
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, errDamaged):
		return "", fault.Input("%s, and there is no sound checkpoint before it; start a new run --from one of its models", problem)
	}
	return problem + "; going on from the checkpoint before it", unreadable(path, err)
}

func unreadable(path string, err error) error {
	if err == nil {
		return nil
	}
	return fault.Input("cannot resume from %s: %w", path, err)
}

// readFile checks the whole file before read sees any of it.
func readFile(path string, read func(io.Reader) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // only read
	info, err := file.Stat()
	if err != nil {
		return err
	}
	size := info.Size() - checksumSize
	if size < int64(prefixSize) {
		return errDamaged
	}
	checksum, prefix, stored := newChecksum(), make([]byte, prefixSize), make([]byte, checksumSize)
	if _, err = io.CopyN(checksum, file, size); err == nil {
		_, err = io.ReadFull(file, stored)
	}
	if err == nil {
		_, err = file.ReadAt(prefix, 0)
	}
	if err != nil {
		return err
	}
	if !bytes.HasPrefix(prefix, []byte(magic)) || !bytes.Equal(stored, checksum.Sum(nil)) {
		return errDamaged
	}
	if found := binary.LittleEndian.Uint32(prefix[len(magic):]); found < 1 || found > version {
		return fmt.Errorf("it has format version %d, and this jenga reads up to %d; install a newer jenga", found, version)
	}
	return read(bufio.NewReaderSize(io.NewSectionReader(file, int64(prefixSize), size-int64(prefixSize)), bufferSize))
}
