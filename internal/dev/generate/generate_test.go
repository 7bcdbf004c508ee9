package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/builtin/climb"
	"github.com/sobremesa-games/sobremesa/internal/builtin/module"
)

const root = "../../.."

var loadOnce = sync.OnceValues(func() (*source, error) { return loadSource(root) })

func generateFor(t *testing.T, modules ...module.Module) (map[string][]byte, error) {
	t.Helper()
	code, err := loadOnce()
	if err != nil {
		t.Fatal(err)
	}
	return generate(root, code, modules)
}

func TestTheGeneratedFilesAreCurrent(t *testing.T) {
	files, err := generateFor(t, builtin.Modules()...)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		if got, err := os.ReadFile(filepath.Join(root, name)); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is out of date. Run: go generate ./internal/protocol", name)
		}
	}
}

func TestAGameNeedsNoSchemaOfItsOwn(t *testing.T) {
	m := climb.Module()
	m.Schema = ""
	files, err := generateFor(t, m)
	if err != nil {
		t.Fatal(err)
	}
	types := string(files["web/src/games/climb/generated.ts"])
	for _, want := range []string{
		"export interface View {", `export type GoingOut = "lead" | "any";`,
		"export interface Pass extends AnyEvent {\n  type: \"pass\";\n  seat: number;\n}",
	} {
		if !strings.Contains(types, want) {
			t.Errorf("the types lack %s", want)
		}
	}
	if strings.Contains(types, "deal:") {
		t.Error("the types have a secret option")
	}
}

func TestASchemaThatHasLeftItsGoCodeBehindIsRefused(t *testing.T) {
	for schema, want := range map[string]string{
		`ClimbX: {x-go: games/climb.Gone}`:                    "there is no games/climb.Gone",
		`ClimbX: {x-go: games/climb.Step, required: [gone]}`:  `no key "gone"`,
		`ClimbX: {x-go: games/climb.Step, x-go-only: [gone]}`: `no key "gone"`,
		`ClimbX: {x-go-events: [shuffle]}`:                    `nothing in Go announces "shuffle"`,
		`ClimbX: {x-go: games/snakes.Jump}`:                   "writes its own JSON",
		`ClimbX: {$ref: "#/components/schemas/Gone"}`:         "no schema called Gone",
		`ClimbPass: {x-go: games/climb.Step}`:                 "would be a second ClimbPass",
		`ClimbPhase: {x-go: games/climb.Card}`:                "two of Climb's types are called Phase",
	} {
		m := climb.Module()
		m.Schema = "components: {schemas: {" + schema + "}}"
		if _, err := generateFor(t, m); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", schema, err, want)
		}
	}
}
