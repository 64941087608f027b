# Reports the mistakes made with one object. One that is repeated on every frame is reported once.

const Numbers = preload("numbers.gd")

var _wrong_settings := {}
var _reported := {}


func settings_are_valid() -> bool:
	return _wrong_settings.is_empty()


# Call it whenever the setting is assigned.
func setting(name: String, given: Variant, is_valid: bool, rule: String) -> void:
	if is_valid:
		_wrong_settings.erase(name)
	else:
		stop(name, "%s must be %s, but is %s" % [name, rule, var_to_str(given)])


func not_negative(name: String, given: float) -> void:
	setting(name, given, given >= 0.0, "0 or more")


func finite_and_not_negative(name: String, given: float) -> void:
	setting(name, given, given >= 0.0 and given < Numbers.UNLIMITED, "0 or more, and finite")


func share(name: String, given: float) -> void:
	setting(name, given, given >= 0.0 and given <= 1.0, "from 0 to 1")


# For a mistake that keeps the object from moving.
func stop(cause: String, mistake: String) -> void:
	if _wrong_settings.get(cause) != mistake:
		_wrong_settings[cause] = mistake
		push_error("dampkit: %s." % mistake)


# For a mistake that spoils one call.
func report(mistake: String) -> void:
	if not _reported.has(mistake):
		_reported[mistake] = true
		push_error("dampkit: %s." % mistake)
