# One state that has come over the network.

var time: float
var value: PackedFloat64Array
var is_teleport := false
