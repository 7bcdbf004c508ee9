// Generate writes the OpenAPI document and the page's TypeScript types from the
// Go structs and their comments. It reads the source, and not values, so that it
// finds unexported events too. docs/clients.md says how to steer it.
//
// Run it with: go generate ./internal/protocol
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"log"
	"maps"
	"os"
	"path/filepath"

	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/builtin/module"
)

func main() {
	root := flag.String("root", ".", "the repository's folder")
	flag.Parse()
	log.SetFlags(0)
	code, err := loadSource(*root)
	if err != nil {
		log.Fatal(err)
	}
	files, err := generate(*root, code, builtin.Modules())
	if err != nil {
		log.Fatal(err)
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(*root, name), data, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns the files by their paths from the root.
func generate(root string, code *source, modules []module.Module) (map[string][]byte, error) {
	shared, err := sharedPart(root, code)
	if err != nil {
		return nil, err
	}
	parts := map[string]*part{"web/src/kit": shared}
	document := maps.Clone(shared.document)
	for _, m := range modules {
		p, err := gamePart(shared, m)
		if err != nil {
			return nil, err
		}
		parts["web/src/games/"+m.Rules.Name] = p
		document = addGame(document, p, m.Rules)
	}

	files := map[string][]byte{}
	for folder, p := range parts {
		files[folder+"/generated.ts"] = typeScript(p)
		err = errors.Join(err, errors.Join(p.faults...))
	}
	if err != nil {
		return nil, err
	}
	addRefusals(document)
	data, err := json.MarshalIndent(withoutDirectives(document), "", "  ")
	files["internal/protocol/openapi/openapi.json"] = append(data, '\n')
	return files, err
}
