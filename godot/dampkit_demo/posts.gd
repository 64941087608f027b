extends MultiMeshInstance3D
# A field of low posts, against which the motion shows.

const ROWS = 40
const SPACING = 7.0


func _ready() -> void:
	var post := BoxMesh.new()
	post.size = Vector3(0.5, 0.6, 0.5)
	multimesh = MultiMesh.new()
	multimesh.mesh = post
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.instance_count = ROWS * ROWS
	var corner := -0.5 * (ROWS - 1) * SPACING
	for row in ROWS:
		for column in ROWS:
			var place := Vector3(corner + column * SPACING, 0.0, corner + row * SPACING)
			multimesh.set_instance_transform(row * ROWS + column, Transform3D(Basis(), place))
