@tool
extends StaticBody2D
# The ground, two walls, and flights of ledges to climb.

const WIDTH = 4000.0
const GROUND = 500.0

var _blocks: Array[Rect2] = [
	Rect2(0, GROUND, WIDTH, 200),
	Rect2(0, -600, 20, 1100),
	Rect2(WIDTH - 20, -600, 20, 1100),
]


func _ready() -> void:
	for i in 15:
		_blocks.append(Rect2(400 + 220 * i, GROUND - 110 * (1 + pingpong(i, 4)), 150, 20))
	for block in _blocks:
		var shape := CollisionShape2D.new()
		shape.shape = RectangleShape2D.new()
		shape.shape.size = block.size
		shape.position = block.get_center()
		add_child(shape)


func _draw() -> void:
	for x in range(0, int(WIDTH), 100):
		draw_line(Vector2(x, -600), Vector2(x, GROUND), Color(1, 1, 1, 0.08), 2.0)
	for block in _blocks:
		draw_rect(block, Color(0.3, 0.5, 0.45))
