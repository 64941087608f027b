extends SceneTree
## Adds each GDScript sample in res://samples to the tree, and calls its own methods once.


func _initialize() -> void:
	for file in DirAccess.get_files_at("res://samples"):
		if file.ends_with(".gd"):
			_add.call_deferred(load("res://samples/" + file))


func _add(sample: GDScript) -> void:
	var node: Node = sample.new()
	for property in sample.get_script_property_list():
		if property.hint == PROPERTY_HINT_NODE_TYPE:
			var target: Node = ClassDB.instantiate(property.hint_string)
			root.add_child(target)
			node.set(property.name, target)
	root.add_child(node)
	for method in sample.get_script_method_list():
		if method.name[0] not in "_@":
			node.callv(method.name, method.args.map(_default_of))


func _default_of(argument: Dictionary) -> Variant:
	return type_convert(null, argument.type)
