package match

import "encoding/json"

// PicturesIn lists the uploaded pictures that an option's value names: each
// string under the key "picture", at any depth.
func PicturesIn(option json.RawMessage) []string {
	var value any
	_ = json.Unmarshal(option, &value) // what is no JSON names none
	return appendPictures(nil, value)
}

func appendPictures(ids []string, value any) []string {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			ids = appendPictures(ids, item)
		}
	case map[string]any:
		if id, ok := value["picture"].(string); ok {
			ids = append(ids, id)
		}
		for _, item := range value {
			ids = appendPictures(ids, item)
		}
	}
	return ids
}
