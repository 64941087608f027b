// Runs of the stateful smoothers. After each call, the doubles that the smoother holds are recorded too.

#include "rig_settings.hpp"

namespace steps {
namespace {

constexpr int runs = 250;
constexpr int calls_per_run = 50;

using steps::tune;

float draw_snap_distance() { return one_in(4) ? draw_setting(1e-4, 1) : 0; }

void tune(const std::string& type, dampkit::DamperSettings& s) {
    assign(type + ".SmoothTime", s.smooth_time, draw_setting(0.01, 5));
    assign(type + ".SnapDistance", s.snap_distance, draw_snap_distance());
    if (!one_in(5)) return;
    s.smooth_time = rounded(draw_damper_timing().damper_time);
    record(type + ".Set", {});
}

void tune(const std::string& type, dampkit::SmoothDampSettings& s) {
    assign(type + ".SmoothTime", s.smooth_time, draw_setting(0.01, 5));
    assign(type + ".SnapDistance", s.snap_distance, draw_snap_distance());
    assign(type + ".MaxSpeed", s.max_speed, draw_max_speed());
    s.no_overshoot = one_in(3);
    record(type + ".NoOvershoot", {static_cast<bool>(s.no_overshoot)});
    if (!one_in(8)) return;
    s.smooth_time = rounded(draw_elapsed().smooth_damp_time);
    record(type + ".Set", {});
}

void tune(const std::string& type, dampkit::SpringSettings& s) {
    assign(type + ".Frequency", s.frequency, draw_setting(0.1, 30));
    assign(type + ".DampingRatio", s.damping_ratio,
           one_in(4) ? one_of({1, 0.999999F, 1.000001F}) : draw_setting(0.05, 20));
    assign(type + ".Lead", s.lead, one_in(2) ? 0 : draw_setting(0.05, 1));
    assign(type + ".SnapDistance", s.snap_distance, draw_snap_distance());
    if (!one_in(5)) return;
    const auto timing = draw_spring_timing();
    s.frequency = rounded(timing.frequency);
    s.damping_ratio = rounded(timing.damping_ratio);
    record(type + ".Set", {});
}

void tune(const std::string& type, dampkit::NoiseFilterSettings& s) {
    assign(type + ".SmoothTime", s.smooth_time, draw_setting(0.01, 5));
    assign(type + ".LagDistance", s.lag_distance, draw_setting(1e-3, 30));
    assign(type + ".SpeedTime", s.speed_time, one_in(4) ? draw_setting(1e-3, 5) : log_between(0.02, 1));
    if (one_in(8)) {
        s.smooth_time = rounded(draw_damper_timing().damper_time);
        record(type + ".Set(damper)", {});
    } else if (one_in(4)) {
        const auto timing = draw_one_euro();
        s = {{}, rounded(timing.smooth_time), rounded(timing.lag_distance), rounded(timing.speed_time)};
        record(type + ".Set", {});
    }
}

template <class K, template <class, class> class Model>
class Run : Model<typename K::T, typename K::Space> {
    using T = typename K::T;
    using Base = Model<T, typename K::Space>;
    using Base::settings;
    using Base::state_;
    static constexpr bool steers = std::is_same_v<decltype(settings), dampkit::SmoothDampSettings>;
    static constexpr bool filters = std::is_same_v<decltype(settings), dampkit::NoiseFilterSettings>;
    static constexpr bool inertial = !filters && !std::is_same_v<decltype(settings), dampkit::DamperSettings>;

public:
    explicit Run(std::string type) : type_(std::move(type)) {
        if constexpr (requires { settings.smooth_time; }) settings.smooth_time = rounded(0.3);
        if constexpr (filters) settings.speed_time = rounded(settings.speed_time);
        note("New", {}, {});
        if (!one_in(30)) tune(type_, settings);
        target_ = draw_value<K>(Base::value(), one_of({1, 1, 1, 100, 3e4F}));
        Base::reset(target_);
        note("Reset", {target_}, {});
    }

    void call() {
        if (one_in(12)) mode_ = dice.below(steers ? 3 : 2);
        if (one_in(5)) return between_steps();
        if (one_in(10)) moving_ = !moving_;
        if (moving_) target_ = draw_value<K>(one_in(20) ? Base::value() : target_, one_in(10) ? 20 * spread_ : spread_);
        const float dt = draw_dt();
        [[maybe_unused]] const auto before = state_;
        if (mode_ == 2) return steer(dt);
        if constexpr (std::is_same_v<Base, dampkit::Follower<Floats<3>>>) {
            if (turns_ && mode_ == 0) {
                if (!one_in(5)) axes_ = draw_value<Kind<Floats<4>, dampkit::Rotation>>(axes_, 0.01F);
                return note("Follow(3)", {target_, axes_, dt}, {Base::follow(target_, axes_, dt)});
            }
        }
        const T result = mode_ == 0 ? Base::follow(target_, dt) : Base::seek(target_, dt);
        if constexpr (!filters && !requires { settings.dead_zone; }) count_edges(before.value, dt);
        note(mode_ == 0 ? "Follow" : "Seek", {target_, dt}, {result});
    }

private:
    void note(const char* member, const Numbers& arguments, Numbers results) {
        results.add(state_.value);
        results.add(state_.target);
        results.add(state_.velocity);
        record(type_ + "." + member, arguments, std::move(results));
    }

    void steer([[maybe_unused]] float dt) {
        if constexpr (steers) {
            if (moving_)
                rate_ =
                    one_in(8) ? typename K::Velocity{} : near(one_in(3) ? typename K::Velocity{} : rate_, 10 * spread_);
            const bool held = one_in(4);
            note(held ? "Drive" : "Steer", {rate_, dt}, {held ? Base::drive(rate_, dt) : Base::steer(rate_, dt)});
        }
    }

    void between_steps() {
        const T place = draw_value<K>(Base::value(), 5 * spread_);
        const float number = one_in(2) ? draw_dt() : log_between(1e-3, 30);
        switch (dice.below(11)) {
            case 0:
                Base::set_target(place);
                return note("SetTarget", {place}, {});
            case 1:
                Base::set_value(place);
                return note("SetValue", {place}, {});
            case 2:
                Base::shift(place);
                return note("Shift", {place}, {});
            case 3:
                return note("Update", {number}, {Base::update(number)});
            case 4:
                return note("Predict", {number}, {Base::predict(number)});
            case 5:
                return one_in(3) ? tune(type_, settings) : read();
            case 6:
                return kick();
            case 7:
                return one_in(3) ? note("Finish", {}, {Base::finish()}) : ask_when_it_reaches(place, number);
            default:
                return ask_if_settled();
        }
    }

    // Tolerances near the gap and the speed, so that both answers are common.
    void ask_if_settled() {
        const double gap = dampkit::detail::length(Base::Geometry::gap(state_.value, state_.target));
        const double speed = dampkit::detail::length(state_.velocity);
        const float tolerance = dampkit::detail::narrow<float>(gap + speed * log_between(1e-4, 1));
        note("Settled", {tolerance}, {Base::settled(tolerance)});
        if (!one_in(K::rotation ? 40 : 10)) return;
        const float closer = tolerance * one_of({0, 0.01F, 0.3F});
        note("TimeToSettle", {closer}, {late_float(Base::time_to_settle(closer))});
    }

    void ask_when_it_reaches([[maybe_unused]] const T& place, [[maybe_unused]] float seconds) {
        if constexpr (std::is_same_v<T, float> && !filters) {
            const int errors = failed_assertions;
            const float level = one_in(4) ? place : one_in(3) ? Base::target() : Base::predict(seconds);
            failed_assertions = errors;
            note("TimeToReach", {level}, {nearest_float(Base::time_to_reach(level))});
        }
    }

    void kick() {
        if constexpr (inertial) {
            const auto speed = near(typename K::Velocity{}, one_in(6) ? log_between(1e4, 1e12) : 50 * spread_);
            Base::set_velocity(speed);
            note("SetVelocity", {speed}, {});
        }
    }

    void read() {
        note("Value", {}, {Base::value()});
        note("Target", {}, {Base::target()});
        note("Velocity", {}, {Base::velocity()});
        if constexpr (Base::Geometry::wraps) note("Wrapped", {}, {Base::wrapped()});
    }

    template <class Point>
    void count_edges(const Point& start, float dt) {
        using namespace dampkit::detail;
        using Core = dampkit::detail::Model<decltype(settings)>;
        count(Edge::wrong_setting, failed_assertions > 0);
        if (failed_assertions > 0) return;
        count(Edge::pause, !time_passes(dt));
        if (!time_passes(dt)) return;
        count(Edge::unusable_target, !is_finite(load(target_)));
        const bool instant = Core::time_constant(settings) == 0;
        count(Edge::instant, instant);
        count(Edge::no_pull, !Core::pulls(settings));
        count(Edge::tiny_step, dt <= 1e-30F);
        count(Edge::huge_step, dt >= 1e6F);
        count(Edge::large_value, largest(start) >= 1e4 && largest(start) < 1e5 && !(start == state_.value));
        count(Edge::landing, !instant && !(start == state_.value) && state_.value == state_.target);
        if constexpr (steers) {
            count(Edge::no_speed, settings.max_speed == 0);
            count(Edge::far_target, settings.max_speed < 1e3 && largest(state_.target - start) > 9e8);
        }
    }

    std::string type_;
    T target_{};
    typename K::Velocity rate_{};
    float spread_ = log_between(0.003, K::rotation ? 0.5 : 30);
    std::size_t mode_ = dice.below(steers ? 3 : 2);
    bool moving_ = true;
    bool turns_ = one_in(2);
    Floats<4> axes_{0, 0.6F, 0, 0.8F};
};

template <class K, template <class, class> class Model>
void record_runs(const std::string& type, int count) {
    for (int i = 0; i < count; ++i) {
        Run<K, Model> run{type};
        for (int call = 0; call < calls_per_run; ++call) run.call();
    }
}

}  // namespace

void record_smoothers() {
    const auto record_models = []<class K>(const K& kind) {
        record_runs<K, dampkit::Damper>("Damper" + kind.name, runs / 2);
        record_runs<K, dampkit::SmoothDamp>("SmoothDamp" + kind.name, 2 * runs);
        record_runs<K, dampkit::Spring>("Spring" + kind.name, runs / 2);
        if constexpr (sizeof(typename K::T) < sizeof(Floats<4>))
            record_runs<K, dampkit::Follower>("Follower" + kind.name, runs);
    };
    for_each_kind(record_models);
    for_each_kind_of_four(record_models);
}

void record_noise_filters() {
    for_each_kind(
        []<class K>(const K& kind) { record_runs<K, dampkit::NoiseFilter>("NoiseFilter" + kind.name, runs / 2); });
}

}  // namespace steps
