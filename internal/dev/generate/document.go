package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/sobremesa-games/sobremesa/internal/builtin/module"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
)

// sharedPart is all of the document that names no game.
func sharedPart(root string, code *source) (*part, error) {
	files, err := filepath.Glob(filepath.Join(root, "internal/protocol/openapi/*.yaml"))
	if err != nil {
		return nil, err
	}
	document := object{}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		var piece object
		if err := yaml.Unmarshal(data, &piece); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		document = patched(document, piece)
	}
	p := newPart(code, nil, "", document)
	events := slices.Concat(p.eventsOf("game"), p.eventsOf("internal/protocol"))
	dig(p.schemas, "TableEvent")["oneOf"] = p.addEvents("Table", events)

	var required []any
	for _, key := range keysInOrder(dig(p.schemas, "TableKeys")) {
		required = append(required, key)
	}
	dig(p.schemas, "WholeTable")["required"] = required
	return p, nil
}

// gamePart describes a game's options, views, events and tools.
func gamePart(shared *part, m module.Module) (*part, error) {
	folder, prefix := "games/"+m.Rules.Name, pascalCase(m.Rules.Name)
	if shared.packages[folder] == nil {
		return nil, fmt.Errorf("the rules of %s are not in %s", m.Rules.Name, folder)
	}
	var written object
	if err := yaml.Unmarshal([]byte(m.Schema), &written); err != nil {
		return nil, fmt.Errorf("the schema of %s: %w", m.Rules.Name, err)
	}
	usual := nest(object{
		prefix + "View":    object{goType: folder + ".View"},
		prefix + "Options": object{goType: folder + ".Options"},
	}, "components", "schemas")
	p := newPart(shared.source, shared, prefix, patched(usual, written))

	p.schemas[prefix+"Options"] = shownOptions(dig(p.schemas, prefix+"Options"), m.Rules)
	p.schemas[prefix+"Event"] = object{
		"title": "GameEvent", "description": "An event of this game, or of its table.",
		"oneOf": append([]any{ref("TableEvent")}, p.addEvents(prefix, p.eventsOf(folder))...),
	}
	private := object{"const": nil}
	if p.schemas[prefix+"Private"] != nil {
		private = nullable(ref(prefix + "Private"))
	}
	p.schemas[prefix+"Table"] = patched(object{
		"description": "What a snapshot or an update holds at a table of this game.",
		"properties": object{
			"view":    nullable(ref(prefix + "View")),
			"private": private,
			"events":  object{"type": "array", "items": ref(prefix + "Event")},
			"held":    nest(private, "items", "properties", "private"),
			"setup":   nest(object{"allOf": []any{ref(prefix + "Options")}}, "properties", "options"),
		},
	}, dig(p.written, prefix+"Table"))
	return p, nil
}

// shownOptions turns the schema of a game's Options into that of a snapshot's setup.options.
func shownOptions(schema object, g *match.Game) object {
	schema["description"] = "The options as a snapshot shows them: all spelled out, but for secrets."
	for _, option := range g.Options {
		if property := dig(schema, "properties", option.Key); option.Secret {
			dropKey(schema, option.Key)
		} else if property != nil {
			property["description"] = option.Help
		}
	}
	var presets []any
	for _, preset := range g.Presets {
		presets = append(presets, preset.Name)
	}
	return patched(schema, object{
		"required": union([]any{"rules", "chance"}, list(schema["required"])),
		"properties": object{
			"rules":  object{"type": "string", "enum": presets, "description": "The preset that the other keys override.", order: -1},
			"chance": object{"type": "string", "enum": []any{"seeded", "typed"}, order: -1},
		},
	})
}

// addGame returns the document with a game's part in it.
func addGame(document object, p *part, g *match.Game) object {
	document = patched(document, p.document)
	if p.document["paths"] != nil {
		document["tags"] = append(list(document["tags"]), object{"name": g.Name, "description": "The tools of " + g.Title + "."})
	}
	choices := append(slices.Clone(list(dig(document, "components", "schemas", "WholeTable")["allOf"])), object{
		"if":   object{"required": []any{"game"}, "properties": nest(object{"const": g.Name}, "game")},
		"then": ref(p.prefix + "Table"),
	})
	return patched(document, nest(object{"allOf": choices}, "components", "schemas", "WholeTable"))
}

// addRefusals says of every operation that it may be refused.
func addRefusals(document object) {
	for _, operations := range dig(document, "paths") {
		for _, operation := range operations.(object) {
			dig(operation.(object), "responses")["default"] = object{"$ref": "#/components/responses/Refused"}
		}
	}
}
