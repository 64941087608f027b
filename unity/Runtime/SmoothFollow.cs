#if UNITY_5_3_OR_NEWER
using UnityEngine;

namespace Dampkit
{
    /// <summary>
    /// Makes its object trail a target. It starts in place, at the target plus the offset, and glides to any target
    /// that it is given later.
    /// </summary>
    public sealed class SmoothFollow : MonoBehaviour
    {
        /// <summary>What to follow. Without one, the object stays where it is.</summary>
        [Tooltip("What to follow. If physics moves it, turn on its Rigidbody's interpolation.")]
        public Transform Target;

        /// <summary>Where the object rests, from the target. It turns with the target if FollowRotation is
        /// on.</summary>
        [Tooltip("Where this object rests, from the target. With Follow Rotation on, it turns with the target.")]
        public Vector3 Offset;

        /// <summary>How the position trails, along the world's axes.</summary>
        [Tooltip("How the position trails, along the world's axes. Select this object to see its zones.")]
        public FollowerVector3 Position = new FollowerVector3();

        /// <summary>Whether the object and its offset turn with the target.</summary>
        [Tooltip("On, this object and its offset turn with the target. Off, its rotation is left alone.")]
        public bool FollowRotation = true;

        /// <summary>How the rotation trails, with FollowRotation.</summary>
        [Tooltip("How the rotation trails, with Follow Rotation on.")]
        public SmoothDampQuaternion Rotation = new SmoothDampQuaternion();

        bool placed;
        Transform followed;

        Vector3 Goal => Target.position + (FollowRotation ? Target.rotation * Offset : Offset);

        /// <summary>Jumps to the target plus the offset now, and stops. Call it after the target teleports.</summary>
        public void Teleport()
        {
            followed = Target;
            placed = Target != null;
            if (!placed) return;
            Position.Reset(Goal);
            Rotation.Reset(Target.rotation);
            transform.position = Position.Finish();
            if (FollowRotation) transform.rotation = Rotation.Value;
        }

        void OnEnable() => placed = false;

        // After every Update, so that the target has moved.
        void LateUpdate()
        {
            if (!placed) Teleport();
            bool jumped = followed != Target;
            followed = Target;
            if (Target == null) return;
            transform.position = jumped ? Position.Seek(Goal) : Position.Follow(Goal);
            if (FollowRotation)
                transform.rotation = jumped ? Rotation.Seek(Target.rotation) : Rotation.Follow(Target.rotation);
            else
                Rotation.Reset(transform.rotation);
        }

        void OnDrawGizmosSelected()
        {
            Gizmos.color = Color.white;
            if (Target != null) Gizmos.DrawLine(Target.position, Goal);
            Vector3 here = transform.position;
            DrawBox(Color.yellow, here - Position.DeadZone, here + Position.DeadZone);
            if (Position.UseMaxDistance) DrawBox(Color.red, here - Position.MaxDistance, here + Position.MaxDistance);
            if (Position.UseBounds) DrawBox(Color.cyan, Position.Min, Position.Max);
        }

        // A side at infinity, which means no limit, is drawn far away.
        static void DrawBox(Color color, Vector3 low, Vector3 high)
        {
            const float far = 1e5f;
            low = Vector3.Max(low, new Vector3(-far, -far, -far));
            high = Vector3.Min(high, new Vector3(far, far, far));
            Gizmos.color = color;
            Gizmos.DrawWireCube(0.5f * (low + high), high - low);
        }
    }
}
#endif
