extends Node
# What a script of tests extends. Each test gets a new one, as the root of its scene.

const Errors = preload("errors.gd")

var errors: Errors
var faults: Array[String] = []


func expect(holds: bool, fault := "does not hold") -> void:
	if not holds:
		var lines := get_stack().map(func(frame: Dictionary) -> int: return frame.line)
		faults.append("%s, at the lines %s" % [fault, lines.slice(1, 3)])


func expect_near(actual: Variant, wanted: Variant, tolerance: float) -> void:
	var difference: Variant = actual - wanted
	var distance: float = absf(difference) if difference is float else difference.length()
	expect(distance <= tolerance, "%s in place of %s" % [actual, wanted])


func expect_one_error(naming: String) -> void:
	var messages := errors.take()
	var holds := messages.size() == 1 and Errors.is_reported_mistake(messages[0])
	expect(holds and naming in messages[0], "%s in place of one error on %s" % [messages, naming])


# Goes on at the end of a frame, when all has moved and is about to be drawn.
func wait(seconds := 0.0) -> void:
	await get_tree().create_timer(seconds, true, false, true).timeout


func add(node: Node, parent: Node = self) -> Node:
	parent.add_child(node)
	return node
