package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// object is a JSON object: a schema, or any other piece of the document.
type object = map[string]any

const schemaFolder = "#/components/schemas/"

func ref(name string) object { return object{"$ref": schemaFolder + name} }

// dig follows keys, and gives nil if one is missing.
func dig(o object, keys ...string) object {
	for _, key := range keys {
		o, _ = o[key].(object)
	}
	return o
}

// nest is the object in which dig finds the value by these keys.
func nest(value object, keys ...string) object {
	for _, key := range slices.Backward(keys) {
		value = object{key: value}
	}
	return value
}

func text(value any) string {
	s, _ := value.(string)
	return s
}

func list(value any) []any {
	items, _ := value.([]any)
	return items
}

// patched is a JSON merge patch (RFC 7396): objects merge, null deletes, and
// any other value replaces. A patch that is a $ref or a oneOf replaces the type too.
func patched(base, patch object) object {
	result := object{}
	maps.Copy(result, base)
	if patch["$ref"] != nil || patch["oneOf"] != nil {
		maps.DeleteFunc(result, func(key string, _ any) bool { return key != "description" && key != order })
	}
	for key, value := range patch {
		inner, isObject := value.(object)
		switch {
		case value == nil:
			delete(result, key)
		case isObject && dig(result, key) != nil:
			result[key] = patched(dig(result, key), inner)
		default:
			result[key] = value
		}
	}
	return result
}

// keysInOrder lists a schema's properties as its struct does.
func keysInOrder(schema object) []string {
	properties := dig(schema, "properties")
	position := func(key string) int {
		n, _ := dig(properties, key)[order].(int)
		return n
	}
	return slices.SortedFunc(maps.Keys(properties), func(a, b string) int {
		return cmp.Or(position(a)-position(b), strings.Compare(a, b))
	})
}

// withoutDirectives copies a value but for the keys that only steer the generator.
func withoutDirectives(value any) any {
	switch value := value.(type) {
	case object:
		result := object{}
		for key, inner := range value {
			if !strings.HasPrefix(key, goType) {
				result[key] = withoutDirectives(inner)
			}
		}
		return result
	case []any:
		result := []any{}
		for _, item := range value {
			result = append(result, withoutDirectives(item))
		}
		return result
	}
	return value
}
