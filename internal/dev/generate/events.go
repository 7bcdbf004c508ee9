package main

import (
	"go/ast"
	"go/types"
	"maps"
	"slices"
)

// An event is a Go type, and the kinds under which it is announced.
type event struct {
	found types.Object
	kinds []any
}

// eventsOf finds a package's events. Their kinds are the constants in calls
// such as env.Emit("won", wonEvent{…}), or those that a method called kind returns.
func (p *part) eventsOf(folder string) (events []event) {
	pkg := p.packages[folder]
	kinds := map[types.Type][]any{}
	for _, file := range pkg.Syntax {
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok || !p.isEmit(call) {
				continue
			}
			t := p.values[call.Args[1]].Type
			if pointer, ok := t.(*types.Pointer); ok {
				t = pointer.Elem()
			}
			kinds[t] = append(kinds[t], p.stringsOf(call.Args[0])...)
		}
	}
	for _, name := range pkg.Types.Scope().Names() {
		found, isType := pkg.Types.Scope().Lookup(name).(*types.TypeName)
		if !isType || method(found.Type(), "Tell") == nil {
			continue
		}
		own, emitted := kinds[found.Type()]
		for _, result := range nodesOf[*ast.ReturnStmt](p.source, method(found.Type(), "kind")) {
			own = append(own, p.stringsOf(result.Results[0])...)
		}
		if own != nil {
			events = append(events, event{found, union(own)})
		} else if emitted {
			p.fail("%s.%s is emitted, but never with a constant for its kind", folder, name)
		}
	}
	return events
}

// isEmit reports whether a call takes a kind and a game.Event.
func (p *part) isEmit(call *ast.CallExpr) bool {
	signature, ok := p.values[call.Fun].Type.(*types.Signature)
	return ok && len(call.Args) == 2 && signature.Params().Len() == 2 &&
		types.Identical(signature.Params().At(0).Type(), types.Typ[types.String]) &&
		types.Identical(signature.Params().At(1).Type(), p.find("game.Event").Type())
}

// addEvents gives each event a schema, and returns references to them.
func (p *part) addEvents(prefix string, events []event) (members []any) {
	for _, name := range slices.Sorted(maps.Keys(p.written)) {
		for _, kind := range list(dig(p.written, name)[goEvents]) {
			if !slices.ContainsFunc(events, func(e event) bool { return slices.Contains(e.kinds, kind) }) {
				p.fail("%s: nothing in Go announces %q", name, kind)
			}
		}
	}
	byName := map[string][]event{}
	for _, e := range events {
		name := p.eventName(prefix, e)
		byName[name] = append(byName[name], e)
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		p.schemas[name] = p.patch(name, p.eventSchema(byName[name]), dig(p.written, name))
		members = append(members, ref(name))
	}
	return members
}

// eventName is the YAML's name for an event, or else its exported Go name, or else its kind.
func (p *part) eventName(prefix string, e event) string {
	for _, name := range slices.Sorted(maps.Keys(p.written)) {
		if slices.ContainsFunc(list(dig(p.written, name)[goEvents]), func(kind any) bool { return slices.Contains(e.kinds, kind) }) {
			return name
		}
	}
	name := prefix + e.found.Name()
	if !e.found.Exported() {
		name = prefix + pascalCase(text(e.kinds[0]))
	}
	p.claim(name, e.found)
	return name
}

// eventSchema describes events that share a name. A key is required if all of them have it.
func (p *part) eventSchema(events []event) object {
	schema := p.define(events[0].found, false)
	kinds := events[0].kinds
	for _, e := range events[1:] {
		other := p.define(e.found, false)
		other["required"] = slices.DeleteFunc(list(other["required"]), func(key any) bool {
			return !slices.Contains(list(schema["required"]), key)
		})
		schema = patched(schema, other)
		kinds = union(kinds, e.kinds)
	}
	kind := object{"type": "string", "enum": kinds, order: -1}
	if len(kinds) == 1 {
		kind = object{"const": kinds[0], order: -1}
	}
	return patched(schema, object{
		"allOf":      []any{ref("Event")},
		"required":   union([]any{"type"}, list(schema["required"])),
		"properties": object{"type": kind},
	})
}

// union joins lists, with each value once.
func union(lists ...[]any) (values []any) {
	for _, value := range slices.Concat(lists...) {
		if !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values
}
