using UnityEngine;

namespace Dampkit.Samples
{
    /// <summary>
    /// Put this on an orthographic camera and give it a target. It stays still while the target is in its dead zone,
    /// and never shows what is outside the level. Select the camera to see both.
    /// </summary>
    public class PlatformerCamera : MonoBehaviour
    {
        [Tooltip("What to follow. If physics moves it, turn on its Rigidbody's interpolation.")]
        public Transform Target;

        [Tooltip("The lower left corner of the level.")]
        public Vector2 LevelMin = new Vector2(-20, -5);

        [Tooltip("The upper right corner of the level.")]
        public Vector2 LevelMax = new Vector2(60, 20);

        [Tooltip("Its bounds are worked out from the level and the size of the view.")]
        public FollowerVector2 Motion = new FollowerVector2 { DeadZone = new Vector2(1.5f, 1) };

        Camera view;
        Transform followed;

        void OnEnable()
        {
            view = GetComponent<Camera>();
            followed = null;
        }

        // After every Update, so that the target has moved.
        void LateUpdate()
        {
            if (Target == null) return;

            // In a level that is narrower than the view the two cross, and the camera stays in the middle.
            var halfView = new Vector2(view.orthographicSize * view.aspect, view.orthographicSize);
            Motion.UseBounds = true;
            Motion.Min = LevelMin + halfView;
            Motion.Max = LevelMax - halfView;

            if (followed != Target)
            {
                followed = Target;
                Motion.Reset(Target.position);
                Motion.Finish(); // inside the level now, even while the game is paused
            }
            Vector2 centre = Motion.Follow(Target.position, Time.deltaTime);
            transform.position = new Vector3(centre.x, centre.y, transform.position.z);
        }

        void OnDrawGizmosSelected()
        {
            Gizmos.color = Color.yellow;
            Gizmos.DrawWireCube((Vector2)transform.position, 2 * Motion.DeadZone);
            Gizmos.color = Color.cyan;
            Gizmos.DrawWireCube(0.5f * (LevelMin + LevelMax), LevelMax - LevelMin);
        }
    }
}
