extends Logger
# Collects the errors and warnings that the engine is given.

var _messages: Array[String] = []


func _init() -> void:
	OS.add_logger(self)


func _log_error(
		_function: String,
		file: String,
		line: int,
		code: String,
		rationale: String,
		_editor_notify: bool,
		_error_type: int,
		_script_backtraces: Array[ScriptBacktrace],
) -> void:
	var in_full := "%s:%d: %s %s" % [file, line, code, rationale]
	_messages.append(code if is_reported_mistake(code) else in_full)


static func is_reported_mistake(message: String) -> bool:
	return message.begins_with("dampkit: ")


# Those that have come since the last call.
func take() -> Array[String]:
	var taken := _messages
	_messages = []
	return taken
