package site

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/sync/errgroup"
)

// Programs are the running program, built for WebAssembly.
type Programs struct {
	// Engine runs tables. Tools adds printing, odds, and the reading of files and pictures.
	// Both are packed with Zstandard, since a static host may compress nothing.
	Engine, Tools []byte
	// Support is the JavaScript that Go's WebAssembly needs, which must be the same toolchain's.
	Support []byte
}

const readyMade = "A release has the site of the built-in games ready made, as sobremesa-VERSION-site.zip"

// Compile builds the running program's own main package, from the source in or around a folder.
func Compile(ctx context.Context, folder string) (Programs, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return Programs{}, fmt.Errorf("a site is built with Go, which is not on the PATH: install it from https://go.dev/dl. %s", readyMade)
	}
	source, err := findSource(ctx, folder)
	if err != nil {
		return Programs{}, err
	}
	root, err := goCommand(ctx, source, "env", "GOROOT")
	if err != nil {
		return Programs{}, err
	}
	var programs Programs
	programs.Support, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return Programs{}, err
	}
	var builds errgroup.Group
	builds.Go(func() (err error) {
		programs.Engine, err = compile(ctx, source, "")
		return err
	})
	builds.Go(func() (err error) {
		programs.Tools, err = compile(ctx, source, "sobremesa_tools")
		return err
	})
	err = builds.Wait()
	return programs, err
}

// findSource returns the folder of the running program's main package.
func findSource(ctx context.Context, folder string) (string, error) {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "", errors.New("this program does not know what it was built from")
	}
	main := info.Path
	if main == "command-line-arguments" { // as after `go run main.go`
		main = "."
	}
	if info.Main.Sum != "" { // as after `go install PACKAGE@VERSION`, whose source is in Go's cache
		module := info.Main.Path + "@" + info.Main.Version
		if _, err := goCommand(ctx, folder, "mod", "download", module); err != nil {
			return "", err
		}
		cached, err := goCommand(ctx, folder, "list", "-m", "-f", "{{.Dir}}", module)
		if err != nil {
			return "", err
		}
		folder = cached
	}
	source, err := goCommand(ctx, folder, "list", "-f", "{{.Dir}}", main)
	if err != nil {
		return "", fmt.Errorf("a site is built from the source of %s: run this in its folder, or name that with --source. %s.\n%w", info.Path, readyMade, err)
	}
	return source, nil
}

func compile(ctx context.Context, source, tags string) ([]byte, error) {
	stage, err := os.MkdirTemp("", "sobremesa-site-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(stage) }()
	output := filepath.Join(stage, "program.wasm")
	// The same source gives the same bytes, so that publishing again makes nobody download them again.
	if _, err := goCommand(ctx, source, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-tags="+tags, "-o", output, "."); err != nil {
		return nil, err
	}
	program, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	packer, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression))
	if err != nil {
		return nil, err
	}
	return packer.EncodeAll(program, nil), nil
}

func goCommand(ctx context.Context, folder string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = folder
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm")
	var complaint strings.Builder
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, strings.TrimSpace(complaint.String()))
	}
	return strings.TrimSpace(string(out)), nil
}
