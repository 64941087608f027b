// Makes a smoother, and takes its settings in and out.
#pragma once

#include "calls.hpp"

namespace {

// Copies between the fields of the library's settings and those of C's, one way or the other.
struct Copier {
    bool to_c;
    int count;  // of the components that are in use

    void operator()(double& own, double& c) const { (to_c ? c : own) = to_c ? own : c; }

    void operator()(dampkit::BoolSetting& own, std::int32_t& c) const {
        if (to_c) {
            c = own ? 1 : 0;
        } else {
            own = c != 0;
        }
    }

    template <class T>
    void operator()(dampkit::PerAxis<T>& own, double (&c)[4]) const {
        for (int i = 0; i < count; ++i) (*this)(own[i], c[i]);
    }
};

void pair_up(dampkit::DamperSettings& own, dampkit_damper_settings& c, Copier copy) {
    copy(own.smooth_time, c.smooth_time);
    copy(own.snap_distance, c.snap_distance);
}

void pair_up(dampkit::SmoothDampSettings& own, dampkit_smooth_damp_settings& c, Copier copy) {
    copy(own.smooth_time, c.smooth_time);
    copy(own.max_speed, c.max_speed);
    copy(own.no_overshoot, c.no_overshoot);
    copy(own.snap_distance, c.snap_distance);
}

void pair_up(dampkit::SpringSettings& own, dampkit_spring_settings& c, Copier copy) {
    copy(own.frequency, c.frequency);
    copy(own.damping_ratio, c.damping_ratio);
    copy(own.lead, c.lead);
    copy(own.snap_distance, c.snap_distance);
}

template <class T>
void pair_up(dampkit::FollowerSettings<T>& own, dampkit_follower_settings& c, Copier copy) {
    copy(own.smooth_time, c.smooth_time);
    copy(own.fall_time, c.fall_time);
    copy(own.dead_zone, c.dead_zone);
    copy(own.max_distance, c.max_distance);
    copy(own.min, c.min);
    copy(own.max, c.max);
    copy(own.ease_in, c.ease_in);
    copy(own.snap_distance, c.snap_distance);
}

void pair_up(dampkit::MoverSettings<Numbers>& own, dampkit_mover_settings& c, Copier copy) {
    copy(own.smooth_time, c.smooth_time);
    copy(own.brake_time, c.brake_time);
    copy(own.min, c.min);
    copy(own.max, c.max);
    copy(own.ease_in, c.ease_in);
}

void pair_up(dampkit::TransitionSettings& own, dampkit_transition_settings& c, Copier copy) {
    copy(own.smooth_time, c.smooth_time);
}

template <class Smoother, class Settings>
auto copy_settings(Smoother& smoother, Settings& c, Copier copy, int /*preferred*/)
    -> decltype(pair_up(smoother.settings, c, copy), dampkit_status{}) {
    pair_up(smoother.settings, c, copy);
    return DAMPKIT_OK;
}

// Settings of another kind.
template <class Smoother, class Settings>
dampkit_status copy_settings(Smoother& /*smoother*/, Settings& /*c*/, Copier /*copy*/, long /*otherwise*/) {
    return DAMPKIT_WRONG_CALL;
}

template <class Settings>
dampkit_status copy_settings(Box* box, Settings& c, bool to_c) {
    if (const dampkit_status status = check(box)) return status;
    const Copier copy{to_c, box->count};
    return box->visit([&](auto& smoother) { return copy_settings(smoother, c, copy, 0); });
}

template <class Settings>
dampkit_status check_size(const Settings* settings) {
    if (settings == nullptr) return DAMPKIT_NULL_POINTER;
    return settings->size == sizeof(Settings) ? DAMPKIT_OK : DAMPKIT_WRONG_SIZE;
}

template <class Own, class Settings>
dampkit_status defaults(Settings* settings, std::size_t size) {
    if (settings == nullptr) return DAMPKIT_NULL_POINTER;
    if (size != sizeof(Settings)) return DAMPKIT_WRONG_SIZE;
    std::memset(settings, 0, size);
    settings->size = sizeof(Settings);
    Own own;
    pair_up(own, *settings, {true, 4});
    return DAMPKIT_OK;
}

template <class Settings>
dampkit_status get_settings(const dampkit_smoother* smoother, Settings* settings) {
    if (const dampkit_status status = check_size(settings)) return status;
    return copy_settings(box_of(smoother), *settings, true);
}

// Tries them on a copy. Every smoother checks its settings when it is asked whether it has settled.
template <class Settings>
dampkit_status set_settings(dampkit_smoother* smoother, const Settings* settings) {
    if (const dampkit_status status = check_size(settings)) return status;
    if (smoother == nullptr) return DAMPKIT_NULL_POINTER;
    Box copy;
    std::memcpy(&copy, smoother, sizeof copy);
    Settings given = *settings;
    if (const dampkit_status status = copy_settings(&copy, given, false)) return status;
    Call question = call_of(Member::settled);
    if (const dampkit_status status = call(copy, question)) return status;
    std::memcpy(smoother, &copy, sizeof copy);
    return DAMPKIT_OK;
}

// Puts the type of this kind for the box's space into it. False if there is none.
template <template <class, class> class Kind>
bool hold(Box& box) {
    const auto hold_if = [&box](bool fits, auto value, auto space) {
        using Type = Kind<decltype(value), decltype(space)>;
        if constexpr (Held::index_of<Type>() < Held::count) {
            if (fits) box.hold<Type>();
            return fits;
        } else {
            return false;
        }
    };
    const bool one = box.count == 1;
    if (box.space == DAMPKIT_ROTATION) return hold_if(true, Numbers{}, Rotation{});
    if (box.space == DAMPKIT_SCALE && std::is_same_v<Kind<Numbers, AnyFlat>, dampkit::Mover<Numbers, AnyFlat>>)
        return false;
    return hold_if(box.count == 3 && box.space == DAMPKIT_LINEAR, Vector3{}, dampkit::Linear{}) ||
           hold_if(one, Number{}, AnyFlat{}) || hold_if(true, Numbers{}, AnyFlat{});
}

// `tune` gives the new smoother its settings.
template <class Real, class Tune>
dampkit_status init(dampkit_smoother* smoother, bool (*hold)(Box&), std::int32_t space, std::int32_t count,
                    const Real* start, const Tune& tune) {
    if (smoother == nullptr) return DAMPKIT_NULL_POINTER;
    if (space < DAMPKIT_LINEAR || space > DAMPKIT_ROTATION) return DAMPKIT_WRONG_SPACE;
    if (count < (space == DAMPKIT_ROTATION ? 4 : 1) || count > 4) return DAMPKIT_WRONG_COUNT;
    Box box{Box::first_version,
            0,
            0,
            static_cast<std::uint8_t>(space),
            static_cast<std::uint8_t>(count),
            sizeof(Real) < sizeof(double),
            {}};
    if (!hold(box)) return DAMPKIT_WRONG_SPACE;
    auto* const fresh = reinterpret_cast<dampkit_smoother*>(&box);
    if (const dampkit_status status = tune(fresh)) return status;  // first, since bounds choose an angle's turn
    if (const dampkit_status status = alter<Real>(fresh, Member::start, {start})) return status;
    std::memcpy(smoother, &box, sizeof box);
    return DAMPKIT_OK;
}

}  // namespace
