// Hides a jump: a cut between cameras or animations, or a network correction. The output is the new source, displaced
// by an offset that starts as the jump and fades as a SmoothDamp does. There is no lag once it has faded.
#pragma once

#include "detail/members/offset.hpp"
#include "smooth_damp.hpp"

namespace dampkit {

struct TransitionSettings {
    DAMPKIT_TAKES_NO_SPACE detail::NameTheFields name_the_fields{};

    // As for SmoothDamp: a jump is 59% gone after this many seconds. 0 shows it at once.
    double smooth_time = 0.3;

    constexpr void set(ElapsedTiming timing) { smooth_time = timing.smooth_damp_time; }

    template <class Other, detail::IfNoneOf<Other, ElapsedTiming> = 0>
    void set(const Other& /*mistake*/) {
        static_assert(
            detail::refused<Other>,
            "dampkit: tune a Transition with {.smooth_time = 0.3}, half_life(seconds) or settle_time(seconds).");
    }
};

// Like the other smoothers it holds plain doubles, and can be copied and saved as bytes.
template <class T, class Space = detail::DefaultSpace<T>>
class Transition : detail::Version<1> {
    using Geometry = detail::GeometryOf<T, Space>;
    using Point = typename Geometry::Point;
    using Vector = typename Geometry::Tangent;
    using Velocity = std::conditional_t<Geometry::curved, AngularVelocity, T>;
    using Modes = detail::Modes<Geometry, SmoothDampSettings>;

public:
    // Change these at any time.
    TransitionSettings settings;

    // With nothing to hide.
    Transition() = default;

    // The same, with settings or a timing.
    explicit Transition(const TransitionSettings& tuning) : settings(tuning) {}

    template <class Tuning = detail::OtherSettings>
    explicit Transition(const Tuning& tuning) : settings(detail::SettingsFrom<TransitionSettings>{tuning}.settings) {}

    template <class Tuning = TransitionSettings>
    Transition(const T& /*mistake*/, const Tuning& /*tuning*/) {
        static_assert(detail::refused<Tuning>,
                      "dampkit: a Transition has no start. Give it the tuning alone, as in "
                      "Transition<T>{half_life(0.1)}, and the source to apply().");
    }

    // The source changes from one to the other. Give both as of the last `apply`, and never the value that was shown.
    // An angle's output may change by whole turns. This form takes their velocities as equal. A cut with a value that
    // is not finite is a programming error.
    void cut(const T& old_source, const T& new_source) {
        cut_at(detail::load(old_source), {}, detail::load(new_source), {});
    }

    // With their velocities, per second, so that the output's does not jump either. A rotation takes any 3-vector.
    template <class OldVelocity = Velocity, class NewVelocity = Velocity>
    void cut(const T& old_source, const OldVelocity& old_velocity, const T& new_source,
             const NewVelocity& new_velocity) {
        cut_at(detail::load(old_source), velocity_in(old_velocity), detail::load(new_source),
               velocity_in(new_velocity));
    }

    // Works those out, from where each source was dt earlier.
    template <class... Old, class... New>
    void cut(const Sweep<Old...>& old_source, const Sweep<New...>& new_source, double dt) {
        cut_at(point_in(old_source.target), velocity_over(old_source, dt), point_in(new_source.target),
               velocity_over(new_source, dt));
    }

    // Steps, and returns what to show for this source. One that is not finite is ignored, and the last one is held.
    T apply(const T& source, double dt) {
        Point given = detail::load(source);
        const detail::Input input = Geometry::check_input(given);
        if (input == detail::Input::good) source_ = given;
        if (input != detail::Input::wrong) offset_.fade(settings.smooth_time, dt);
        return detail::store<T>(offset_.applied_to(source_));
    }

    // What is left of the jump: a difference, a factor for Scale, or the rotation that pre-multiplies the source.
    [[nodiscard]] T offset() const { return detail::store<T>(offset_.value); }

    // Whether the output stays within `tolerance` of the source from now on, and the seconds until it does.
    [[nodiscard]] bool settled(double tolerance) const { return Modes::settled(fade(), offset_.as_state(), tolerance); }

    [[nodiscard]] double time_to_settle(double tolerance) const {
        return Modes::time_to_settle(fade(), offset_.as_state(), tolerance);
    }

    // Drops the offset, for a jump that is meant to be seen.
    void reset() { offset_ = {}; }

private:
    SmoothDampSettings fade() const { return {{}, settings.smooth_time}; }

    template <class End>
    static Point point_in(const End& end) {
        return detail::load(detail::convert<T>(end));
    }

    template <class Given>
    static Vector velocity_in(const Given& velocity) {
        if constexpr (Geometry::curved) {
            return detail::load_velocity<Geometry>(velocity);
        } else {
            return point_in(velocity);
        }
    }

    // Zero where it cannot be told.
    template <class Source>
    static Vector velocity_over(const Source& source, double dt) {
        Point before = point_in(source.before);
        Point now = point_in(source.target);
        if (!detail::time_passes(dt) || Geometry::check_input(before) != detail::Input::good ||
            Geometry::check_input(now) != detail::Input::good)
            return {};
        return (1 / detail::clamp_dt(dt)) * Geometry::gap(before, Geometry::unwrap(now, before));
    }

    // The output is the offset applied to the source, and its velocity is the offset's plus the source's, turned by it.
    void cut_at(Point old_source, const Vector& old_velocity, Point new_source, const Vector& new_velocity) {
        if (!detail::check_value<Geometry>(old_source) || !detail::check_value<Geometry>(new_source)) return;
        const Point offset = offset_.after_cut(old_source, new_source);
        const Vector v = offset_.velocity + (Geometry::shift_velocity(old_velocity, offset_.value) -
                                             Geometry::shift_velocity(new_velocity, offset));
        if (!DAMPKIT_REQUIRE(detail::is_finite(offset) && detail::is_finite(v), BAD_VELOCITY,
                             "dampkit: a velocity must be finite"))
            return;
        offset_ = {Geometry::storable(offset), detail::flush(v)};
        source_ = new_source;
    }

    detail::Offset<Geometry> offset_;
    Point source_ = Geometry::origin();  // the last one that was usable
};

}  // namespace dampkit
