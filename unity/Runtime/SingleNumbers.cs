namespace Dampkit
{
    using Detail;

    /// <summary>TimeToReach, which only the smoothers of a single number have.</summary>
    public static class SingleNumbers
    {
        /// <summary>
        /// The seconds until the value next equals the level, with the target held. That is 0 if it rests there or is
        /// put across it at once, and infinity if it never gets there or only ever gets closer. An angle reaches its
        /// level on any turn.
        /// </summary>
        public static float TimeToReach(this Smoother<float, float> smoother, float level)
        {
            var place = new Point(level);
            return smoother.Kind.Space.CheckValue(ref place) ? smoother.ReachingTime(place.X) : float.PositiveInfinity;
        }

        /// <summary>The same with the last rate kept.</summary>
        public static float TimeToReach(this Mover<float> mover, float level)
        {
            var place = new Point(level);
            return mover.Kind.Space.CheckValue(ref place) ? mover.ReachingTime(place.X) : float.PositiveInfinity;
        }
    }
}
