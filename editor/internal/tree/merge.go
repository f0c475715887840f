package tree

// Merge applies a JSON merge patch (RFC 7386). Keys keep the target's order,
// with new ones last. What the patch touches takes the patch's position, so
// that a problem with it points there. The result shares nodes with both.
func Merge(target, patch *Node) *Node {
	if patch.Kind != Map {
		return patch
	}
	merged := *patch
	merged.Children = nil
	changes := patch.ByKey()
	if target != nil && target.Kind == Map {
		for _, child := range target.Children {
			change, changed := changes[child.Key]
			delete(changes, child.Key)
			switch {
			case !changed:
				merged.Children = append(merged.Children, child)
			case change.Kind != Null:
				merged.Children = append(merged.Children, Merge(child, change))
			}
		}
	}
	for _, change := range patch.Children {
		if changes[change.Key] == change && change.Kind != Null {
			merged.Children = append(merged.Children, Merge(nil, change))
		}
	}
	return &merged
}
