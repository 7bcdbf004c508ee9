package main

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
)

// The directives that a schema in YAML may have. Its other keys are patched over what is generated.
const (
	// goType names the Go type or field that the schema is made from.
	goType = "x-go"
	// goEvents lists, in place of that, kinds of event.
	goEvents = "x-go-events"
	// goOnly and goWithout choose among the struct's keys.
	goOnly    = "x-go-only"
	goWithout = "x-go-without"
	// goRequest says that clients send it: no key is required, and a pointer does not mean null.
	goRequest = "x-go-request"
	// goInline spells the schema out wherever it is used. Only TypeScript has its name.
	goInline = "x-go-inline"
	// order is the place of a property in its struct. The generator sets it.
	order = "x-go-order"
)

// A part is the piece of the document that one game gives, or that all share.
type part struct {
	*source
	// shared is nil in the shared part itself.
	shared *part
	// prefix starts the names of a game's schemas.
	prefix   string
	document object
	// written are the schemas as the YAML has them, and schemas the finished ones.
	written, schemas object
	// names are those of the schemas that stand for Go types and fields.
	names  map[types.Object]string
	faults []error
}

// newPart finishes the schemas of a YAML document, but for its events.
func newPart(code *source, shared *part, prefix string, document object) *part {
	p := &part{
		source: code, shared: shared, prefix: prefix,
		written: dig(document, "components", "schemas"),
		schemas: object{},
		names:   map[types.Object]string{},
	}
	p.document = patched(document, nest(object{"schemas": nil}, "components"))
	dig(p.document, "components")["schemas"] = p.schemas

	names := slices.Sorted(maps.Keys(p.written))
	for _, name := range names {
		written := dig(p.written, name)
		if found := p.find(text(written[goType])); found != nil && written[goOnly] == nil && written[goWithout] == nil {
			p.names[found] = name
		}
	}
	for _, name := range names {
		if written := dig(p.written, name); written[goInline] == nil && written[goEvents] == nil {
			p.schemas[name] = p.finish(name)
		}
	}
	return p
}

func (p *part) fail(format string, args ...any) {
	p.faults = append(p.faults, fmt.Errorf(format, args...))
}

// finish makes the schema that the YAML has under a name.
func (p *part) finish(name string) object {
	written := dig(p.written, name)
	if written[goType] == nil {
		return written
	}
	found := p.find(text(written[goType]))
	if found == nil {
		p.fail("%s: there is no %s in Go", name, written[goType])
		return object{}
	}
	schema := p.patch(name, p.define(found, written[goRequest] != nil), written)
	if schema["type"] == nil && schema["oneOf"] == nil && schema["properties"] == nil {
		p.fail("%s: %s writes its own JSON, so give its type", name, written[goType])
	}
	return schema
}

// patch applies what the YAML says to a generated schema.
func (p *part) patch(name string, schema, written object) object {
	properties := dig(schema, "properties")
	named := slices.Concat(list(written[goOnly]), list(written[goWithout]), list(written["required"]))
	for key := range dig(written, "properties") {
		named = append(named, key)
	}
	for _, key := range named {
		if properties != nil && properties[text(key)] == nil {
			p.fail("%s: its Go struct has no key %q", name, key)
		}
	}
	for key := range properties {
		chosen := written[goOnly] == nil || slices.Contains(list(written[goOnly]), any(key))
		if !chosen || slices.Contains(list(written[goWithout]), any(key)) {
			dropKey(schema, key)
		}
	}
	return patched(schema, written)
}

func dropKey(schema object, key string) {
	delete(dig(schema, "properties"), key)
	if required := list(schema["required"]); required != nil {
		schema["required"] = slices.DeleteFunc(required, func(other any) bool { return other == key })
	}
}

// use returns what stands for a Go type or field that has a name in this part or the shared one, or nil.
func (p *part) use(found types.Object) object {
	name, named := p.names[found]
	switch {
	case !named && p.shared != nil:
		return p.shared.use(found)
	case !named:
		return nil
	case dig(p.written, name)[goInline] != nil:
		return patched(p.finish(name), object{"title": p.shortName(name)})
	}
	return ref(name)
}

// claim takes a name for a schema that the YAML does not mention.
func (p *part) claim(name string, found types.Object) {
	if p.written[name] != nil || p.schemas[name] != nil {
		p.fail("%s.%s would be a second %s: give it a name in the YAML", found.Pkg().Name(), found.Name(), name)
	}
	p.schemas[name] = object{}
}
