// Calls of the free functions, which C# has in Smooth and Classic.

#include "draw.hpp"

namespace steps {
namespace {

constexpr int runs = 120;
constexpr int calls_per_run = 15;

// What a caller keeps between frames.
template <class K>
class Caller {
    using T = typename K::T;
    using Space = typename K::Space;
    using Velocity = typename K::Velocity;
    static constexpr bool scale = std::is_same_v<Space, dampkit::Scale>;

public:
    explicit Caller(const std::string& kind)
        : suffix_(kind == "Angle" || kind == "Scale" ? kind : ""),
          overload_(sizeof(T) == sizeof(float) ? "Single" : kind) {}

    void call() {
        before_ = target_;
        if (!one_in(3)) target_ = one_in(8) ? x_ : draw_value<K>(target_, spread_);
        dt_ = draw_dt();
        if (one_in(10)) aim_at_the_limit();
        damp_and_spring();
        if constexpr (!scale) follow();
        if constexpr (!scale) smooth_damp();
        if constexpr (!scale && sizeof(T) < sizeof(Floats<4>)) classic();
    }

private:
    std::string name(const std::string& member, const char* ending = "") const {
        return member + suffix_ + ending + "(" + overload_ + ")";
    }

    // A gap just beyond the longest that pulls in full, so that the speed limit lets go during the step.
    void aim_at_the_limit() {
        if constexpr (std::is_same_v<T, float>) {
            const float beyond = max_speed_ * (smooth_time_ + dt_ * between(0, 1));
            if (std::isfinite(beyond)) target_ = x_ + std::copysign(beyond, v_);
        }
    }

    // In C#, a velocity that is not finite counts as 0.
    Velocity forgiven_velocity() {
        if (!dampkit::detail::is_finite(dampkit::detail::load(v_))) v_ = {};
        return v_;
    }

    void damp_and_spring() {
        const auto damper = draw_damper_timing();
        // A Color goes through the overload for a Vector4.
        record(overload_ == "Color" ? "Smooth.Damp(Vector4)" : name("Smooth.Damp"), {x_, target_, dt_},
               {dampkit::damp<Space>(x_, target_, damper, dt_)});
        record("Smooth.DampFactor(DamperTiming)", {dt_}, {rounded(dampkit::damp_factor(damper, dt_))});
        const auto spring = draw_spring_timing();
        Velocity v = forgiven_velocity();
        const T x = dampkit::spring<Space>(x_, target_, v, spring, dt_);
        record(name("Smooth.Spring"), {x_, target_, v_, dt_}, {x, v});
    }

    // C# takes as 0 a smooth time or max speed that C++ refuses, and a max speed of NaN as no limit.
    [[nodiscard]] dampkit::SmoothDampSettings forgiven_settings() const {
        return {.smooth_time = smooth_time_ > 0 ? smooth_time_ : 0,
                .max_speed = std::isnan(max_speed_) ? infinity
                             : max_speed_ < 0       ? 0
                                                    : max_speed_};
    }

    // C++ has no SmoothState. It is the general step, behind a target that sets off from the value plus the last gap.
    void follow() {
        using namespace dampkit::detail;
        using Geometry = GeometryOf<T, Space>;
        if (one_in(12)) followed_ = draw_value<K>(x_, spread_);
        const Numbers arguments{followed_, target_, speed_, gap_, started_, smooth_time_, max_speed_, dt_};
        auto x = load(followed_);
        if (check_value<Geometry>(x)) {
            const auto settings = forgiven_settings();
            const auto from = started_ ? Geometry::add(x, load(gap_)) : x;
            auto to = load(target_);
            to = Geometry::check_input(to) == Input::good ? Geometry::unwrap(to, from) : from;
            const bool held = !started_ || store<Velocity>(Geometry::gap(x, to)) == gap_;
            auto v = load(speed_);
            if (time_passes(dt_)) {
                general_step<Geometry>(settings, x, v, held ? to : from, to, dt_);
                if (Model<dampkit::SmoothDampSettings>::is_instant(settings, dt_)) v = {};
                followed_ = store<T>(x);
                x = load(followed_);
                Geometry::check_input(x);
            }
            speed_ = store<Velocity>(v);
            gap_ = store<Velocity>(Geometry::gap(x, to));
            started_ = true;
        }
        record("Smooth.SmoothDamp" + suffix_ + "(" + overload_ + ", state)", arguments,
               {followed_, speed_, gap_, started_});
    }

    void smooth_damp() {
        dampkit::SmoothDampSettings settings = forgiven_settings();
        Velocity v = forgiven_velocity();
        const T x = dampkit::smooth_damp<Space>(x_, target_, v, settings, dt_);
        record(name("Smooth.SmoothDamp"), {x_, target_, v_, smooth_time_, max_speed_, dt_}, {x, v});

        settings.no_overshoot = true;
        Velocity guarded_v = v_;
        const T guarded = dampkit::smooth_damp<Space>(x_, dampkit::Sweep{before_, target_}, guarded_v, settings, dt_);
        record(name("Smooth.SmoothDamp", "MovingTarget"), {x_, target_, v_, before_, smooth_time_, max_speed_, dt_},
               {guarded, guarded_v});
        x_ = guards_ ? guarded : x;
        v_ = guards_ ? guarded_v : v;
    }

    void classic() {
        namespace old = dampkit::classic;
        const float factor = draw_setting(0.01, 1);
        const float rate = draw_setting(0.1, 100);
        record(name("Classic.Lerp"), {x_, target_, factor}, {old::lerp<Space>(x_, target_, factor)});
        record(name("Classic.LerpDt"), {x_, target_, rate, dt_}, {old::lerp_dt<Space>(x_, target_, rate, dt_)});
        record(name("Classic.ExpLerp"), {x_, target_, rate, dt_}, {old::exp_lerp<Space>(x_, target_, rate, dt_)});
        classic_step("Classic.Gems", old::gems<Space, T>);
        classic_step("Classic.Unity", old::unity<Space, T>);
        classic_step("Classic.ZeroCheck", old::zero_check<Space, T>);
        T v = v_;
        const T x = old::moving_target<Space>(x_, dampkit::Sweep{before_, target_}, v, smooth_time_, max_speed_, dt_);
        record(name("Classic.MovingTarget"), {x_, target_, v_, before_, smooth_time_, max_speed_, dt_}, {x, v});
    }

    void classic_step(const char* member, T (*step)(const T&, const T&, T&, double, double, double)) {
        T v = v_;
        const T x = step(x_, target_, v, smooth_time_, max_speed_, dt_);
        record(name(member), {x_, target_, v_, smooth_time_, max_speed_, dt_}, {x, v});
    }

    std::string suffix_, overload_;
    float spread_ = log_between(0.003, K::rotation ? 0.5 : 100);
    float smooth_time_ = draw_setting(0.02, 5);
    float max_speed_ = draw_max_speed();
    bool guards_ = one_in(3);
    T x_ = draw_value<K>({}, one_of({1, 1, 100, 3e4F}));
    T target_ = draw_value<K>(x_, spread_);
    T before_{};
    Velocity v_ = one_in(2) ? Velocity{} : near(Velocity{}, 10 * spread_);
    float dt_ = 0;
    T followed_ = x_;
    Velocity speed_{}, gap_{};
    bool started_ = false;
};

void record_lerps_of_four() {
    namespace old = dampkit::classic;
    const auto x = near(Floats<4>{}, 10);
    const auto target = near(x, 10);
    const float rate = draw_setting(0.1, 100);
    const float dt = draw_dt();
    record("Classic.Lerp(Vector4)", {x, target, dt}, {old::lerp(x, target, dt)});
    record("Classic.LerpDt(Vector4)", {x, target, rate, dt}, {old::lerp_dt(x, target, rate, dt)});
    record("Classic.ExpLerp(Vector4)", {x, target, rate, dt}, {old::exp_lerp(x, target, rate, dt)});
}

}  // namespace

void record_functions() {
    for (int i = 0; i < 10 * runs; ++i) record_lerps_of_four();
    const auto record_calls = []<class K>(const K& kind) {
        if constexpr (!std::is_same_v<typename K::Space, dampkit::Radians>) {
            // The drop-ins for one number have a path of their own in C#.
            for (int i = 0; i < (kind.name == "Float" || kind.name == "Angle" ? 4 * runs : runs); ++i) {
                Caller<K> caller{kind.name};
                for (int call = 0; call < calls_per_run; ++call) caller.call();
            }
        }
    };
    for_each_kind(record_calls);
    for_each_kind_of_four(record_calls);
}

}  // namespace steps
