// Runs of Mover and Transition. A Follower has the members of the smoothers in smoothers.cpp, and runs there.

#include <bit>

#include "rig_settings.hpp"

namespace steps {
namespace {

constexpr int runs = 120;
constexpr int calls_per_run = 50;

template <class K>
class MoverRun {
    using T = typename K::T;

public:
    explicit MoverRun(std::string type) : type_(std::move(type)) {
        note("New", {}, {});
        tune(type_, mover_.settings);
    }

    void call() {
        if (one_in(5)) return between_steps();
        if (one_in(4)) rate_ = one_in(3) ? T{} : near(T{}, 5);
        const float dt = draw_dt();
        const bool held = one_in(2);
        note(held ? "Drive" : "Steer", {rate_, dt}, {held ? mover_.drive(rate_, dt) : mover_.steer(rate_, dt)});
    }

private:
    // With the value and the velocity in double, which are the first two of the four vectors that end its bytes.
    void note(const char* member, const Numbers& arguments, Numbers results) {
        constexpr std::size_t size = dampkit::detail::size_of<T>;
        const auto doubles = std::bit_cast<std::array<double, sizeof mover_ / sizeof(double)>>(mover_);
        for (std::size_t i = 4 * size; i > 2 * size; --i) results.add(doubles[doubles.size() - i]);
        record(type_ + "." + member, arguments, std::move(results));
    }

    void between_steps() {
        const T place = near(mover_.value(), 1);
        const float number = one_in(2) ? draw_dt() : log_between(1e-3, 30);
        const auto tell = [&](const char* name, void (decltype(mover_)::*member)(const T&)) {
            (mover_.*member)(place);
            note(name, {place}, {});
        };
        switch (dice.below(10)) {
            case 0:
                return one_in(4) ? tell("Reset", &decltype(mover_)::reset) : tell("Shift", &decltype(mover_)::shift);
            case 1:
                return tell("SetValue", &decltype(mover_)::set_value);
            case 2:
                return tell("SetVelocity", &decltype(mover_)::set_velocity);
            case 3:
                return tell("Slide", &decltype(mover_)::slide);
            case 4:
                return note("Update", {number}, {mover_.update(number)});
            case 5:
                note("Predict", {number}, {mover_.predict(number)});
                return note("Predict(2)", {place, number}, {mover_.predict(place, number)});
            case 6:
                if constexpr (std::is_same_v<T, float>)
                    note("TimeToReach", {place}, {nearest_float(mover_.time_to_reach(place))});
                note("Settled", {number}, {mover_.settled(number)});
                return note("TimeToSettle", {number}, {late_float(mover_.time_to_settle(number))});
            case 7:
                return tune(type_, mover_.settings);
            default:
                if constexpr (dampkit::detail::is_angle<typename K::Space>) note("Wrapped", {}, {mover_.wrapped()});
                note("Value", {}, {mover_.value()});
                note("Velocity", {}, {mover_.velocity()});
                return note("RestingPlace", {}, {mover_.resting_place()});
        }
    }

    std::string type_;
    dampkit::Mover<T, typename K::Space> mover_;
    T rate_{};
};

template <class K>
void record_transition(const std::string& type) {
    using T = typename K::T;
    dampkit::Transition<T, typename K::Space> blend;
    record(type + ".New", {});
    assign_axes<float>(type + ".SmoothTime", blend.settings.smooth_time, [] { return draw_setting(0.01, 5); });
    if (one_in(5)) {
        blend.settings.smooth_time = rounded(draw_elapsed().smooth_damp_time);
        record(type + ".Set", {});
    }
    const float spread = log_between(0.01, K::rotation ? 0.5 : 100);
    T source = blend.offset();
    for (int call = 0; call < calls_per_run; ++call) {
        const T before = source;
        source = draw_value<K>(source, spread);
        const float dt = draw_dt();
        record(type + ".Apply", {source, dt}, {blend.apply(source, dt)});
        if (!one_in(4)) continue;
        const T other = draw_value<K>(source, spread);
        const T other_before = draw_value<K>(other, spread);
        const auto speed = near(typename K::Velocity{}, 10 * spread);
        const auto other_speed = near(speed, 10 * spread);
        switch (dice.below(6)) {
            case 0:
                blend.cut(source, other);
                record(type + ".Cut", {source, other});
                break;
            case 1:
                blend.cut(source, speed, other, other_speed);
                record(type + ".Cut(4)", {source, speed, other, other_speed});
                break;
            case 2:
                blend.cut(dampkit::Sweep{before, source}, dampkit::Sweep{other_before, other}, dt);
                record(type + ".Cut(5)", {before, source, other_before, other, dt});
                break;
            case 3:
                if (!one_in(4)) break;
                blend.reset();
                record(type + ".Reset", {});
                record(type + ".Offset", {}, {blend.offset()});
                break;
            default:
                record(type + ".Settled", {spread}, {blend.settled(spread)});
                if (one_in(4)) record(type + ".TimeToSettle", {spread}, {late_float(blend.time_to_settle(spread))});
                record(type + ".Offset", {}, {blend.offset()});
        }
    }
}

}  // namespace

void record_rigs() {
    for_each_kind([]<class K>(const K& kind) {
        for (int i = 0; i < runs / 4; ++i) record_transition<K>("Transition" + kind.name);
        if constexpr (!K::rotation && !std::is_same_v<typename K::Space, dampkit::Scale>) {
            for (int i = 0; i < runs; ++i) {
                MoverRun<K> run{"Mover" + kind.name};
                for (int call = 0; call < calls_per_run; ++call) run.call();
            }
        }
    });
}

}  // namespace steps
