using UnityEngine;

namespace Dampkit.Samples
{
    /// <summary>
    /// Put this on a camera and give it a target. It orbits under a stick, stops at its pitch limits, and comes in at
    /// once when something is in the way.
    /// </summary>
    public class OrbitCamera : MonoBehaviour
    {
        [Tooltip("What to orbit, such as a point above the player's head.")]
        public Transform Target;

        [Tooltip("How far the stick is pushed, from -1 to 1. Set it from your input code.")]
        public Vector2 Stick;

        [Tooltip("Degrees per second with the stick pushed all the way.")]
        public float TurnSpeed = 120;

        [Tooltip("How far behind the target the camera is, with nothing in the way.")]
        public float Distance = 5;

        [Tooltip("How close it comes to a wall.")]
        public float Radius = 0.3f;

        [Tooltip("What it collides with. Leave the player's layer out.")]
        public LayerMask Obstacles = 1;

        public MoverAngle Yaw = new MoverAngle { SmoothTime = 0.05f };
        public MoverFloat Pitch = new MoverFloat { SmoothTime = 0.05f, UseBounds = true, Min = -20, Max = 70 };

        [Tooltip("Its axes are the camera's right, the world's up, and forward.")]
        public FollowerVector3 Pivot = new FollowerVector3 { SmoothTime = new Vector3(0.1f, 0.5f, 0.25f) };

        public FollowerFloat Boom = new FollowerFloat { SmoothTime = 0.6f, UseFallTime = true, FallTime = 0 };

        Transform followed;

        void OnEnable()
        {
            followed = null;
        }

        // After every Update, so that the target has moved.
        void LateUpdate()
        {
            if (Target == null) return;
            bool starts = followed != Target;
            followed = Target;
            if (starts) Place(Pivot, Target.position);
            float dt = Time.deltaTime;
            Yaw.Steer(Stick.x * TurnSpeed, dt);
            Pitch.Steer(Stick.y * TurnSpeed, dt);
            Vector3 pivot = Pivot.Follow(Target.position, Quaternion.Euler(0, Yaw.Wrapped, 0), dt);

            transform.rotation = Quaternion.Euler(Pitch.Value, Yaw.Wrapped, 0);
            Vector3 back = transform.rotation * new Vector3(0, 0, -1);
            bool blocked = Physics.SphereCast(pivot, Radius, back, out RaycastHit hit, Distance, Obstacles);
            float room = blocked ? hit.distance : Distance;
            if (starts) Place(Boom, room);
            // Seek, because the room jumps when the camera passes a pillar.
            transform.position = pivot + Boom.Seek(room, dt) * back;
        }

        // Finish puts it inside any bounds now, so the first picture is right even while the game is paused.
        static void Place<T>(Follower<T> follower, T place)
        {
            follower.Reset(place);
            follower.Finish();
        }
    }
}
