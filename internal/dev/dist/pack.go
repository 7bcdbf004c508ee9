package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"time"
)

// Files have a fixed date and no owner, so that the same sources give the same archive.
var packedAt = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func eachFile(files fs.FS, add func(name string, data []byte) error) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		return add(name, data)
	})
}

func packTar(files fs.FS) ([]byte, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	err := eachFile(files, func(name string, data []byte) error {
		header := &tar.Header{Name: name, Size: int64(len(data)), Mode: 0o644, ModTime: packedAt}
		if path.Base(name) == "sobremesa" {
			header.Mode = 0o755
		}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		_, err := archive.Write(data)
		return err
	})
	err = errors.Join(err, archive.Close(), compressor.Close())
	return packed.Bytes(), err
}

func packZip(files fs.FS) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := eachFile(files, func(name string, data []byte) error {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: packedAt})
		if err == nil {
			_, err = file.Write(data)
		}
		return err
	})
	err = errors.Join(err, archive.Close())
	return packed.Bytes(), err
}
