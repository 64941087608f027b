// The runs behind the determinism hashes. Each random number is drawn in a statement of its own, because compilers
// differ in the order in which they evaluate arguments.
#pragma once

#include "../batch.hpp"

namespace dampkit {

// The parts of the library that have a hash of their own. A smoother's covers its functions and batches too.
enum class HashPart {
    damper,
    smooth_damp,
    spring,
    ticks,
    classic,
    follower,
    mover,
    transition,
    noise_filter,
    playback_clock,
    snapshots
};

}  // namespace dampkit

namespace dampkit::detail {

inline constexpr std::uint64_t empty_hash = 0xcbf29ce484222325U;

constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t bits) {
    hash = (hash ^ bits) * 0x100000001b3U;
    return hash ^ (hash >> 29);
}

// One part's run. It has random numbers of its own, so that a change to one part leaves the others' hashes alone.
class Workload {
public:
    template <class Real>
    void run(HashPart part) {
        using Vector = std::array<Real, 3>;
        for (int round = 0; round < rounds; ++round) {
            in_space<Linear, Real, Real>(part, round, 4);
            in_space<Linear, Vector, Vector>(part, round, 4);
            in_space<Degrees, Real, Real>(part, round, 720);
            in_space<Radians, Real, Real>(part, round, 12);
            in_space<Scale, Real, Real>(part, round, 4);
            in_space<Rotation, std::array<Real, 4>, Vector>(part, round, 2);
        }
    }

    [[nodiscard]] std::uint64_t hash() const { return hash_; }

private:
    static constexpr int rounds = 12;
    static constexpr int frames = 40;

    // From 0 to 1, by a linear congruential generator.
    double draw() {
        seed_ = seed_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<double>(seed_ >> 40) / 0x1p24;
    }

    bool one_in(int count) { return draw() * count < 1; }

    double draw_dt() { return one_in(20) ? 0 : one_in(20) ? draw() : one_in(400) ? 100 : 0.004 + 0.03 * draw(); }

    template <class T, class Space = Linear>
    T draw_value(double range) {
        Vec<size_of<T>> components{};
        for (double& c : components.c) c = range * (draw() - (std::is_same_v<Space, Scale> ? -0.01 : 0.5));
        return store<T>(components);
    }

    template <class T>
    void record(const T& value) {
        for (const double component : load(value).c) hash_ = mix(hash_, to_bits(component));
    }

    template <class Space, class T, class Velocity>
    void in_space(HashPart part, int round, double range) {
        using Geometry = GeometryOf<T, Space>;
        const double time = round == 1 ? 0 : 0.02 + 0.5 * draw();
        switch (part) {
            case HashPart::damper:
                return damper<Space, T>(time, round, range);
            case HashPart::smooth_damp:
                return smooth_damp<Space, T, Velocity>(time, round, range);
            case HashPart::spring:
                return spring<Space, T, Velocity>(round, range);
            case HashPart::ticks:
                return ticks<Space, T>(range);
            case HashPart::classic:
                if constexpr (!Geometry::relative) classics<Space, T>(range);
                return;
            case HashPart::follower:
                if constexpr (!Geometry::curved) follower<Space, T>(time, round, range);
                return;
            case HashPart::mover:
                if constexpr (!Geometry::relative) mover<Space, T>(time, round, range);
                return;
            case HashPart::transition:
                return transition<Space, T>(time, range);
            case HashPart::noise_filter:
                return noise_filter<Space, T>(time, range);
            case HashPart::playback_clock:
                return playback_clock();
            case HashPart::snapshots:
                return snapshots<Space, T>(time, range);
        }
    }

    template <class Space, class T>
    void damper(double time, int round, double range) {
        DamperSettings settings;
        settings.set(remaining_per_second(time));
        settings.snap_distance = round % 3 == 0 ? 0.05 * range : 0;
        chase<Space>(Damper<T, Space>{draw_value<T, Space>(range), settings}, range);
        in_batch<Space, T, T>(range, [&](auto& b) {
            batch::damp<Space>(b.values, b.targets, settings, b.dt);
            batch::damp<Space>(b.values, b.before, batch::smooth_times(b.times), b.dt);
        });
    }

    template <class Space, class T, class Velocity>
    void smooth_damp(double time, int round, double range) {
        SmoothDampSettings settings;
        settings.set(half_life(time));
        settings.max_speed = round % 2 == 1 ? range * (0.1 + draw()) : unlimited;
        settings.no_overshoot = round % 4 >= 2;
        settings.snap_distance = round % 3 == 0 ? 0.01 * range : 0;
        SmoothDamp<T, Space> smoother{draw_value<T, Space>(range), settings};
        for (int frame = 0; frame < frames / 2; ++frame) {
            const double dt = lesser(draw_dt(), 1.0);
            const Velocity rate = draw_value<Velocity>(5 * range);
            record(frame % 4 == 3 ? smoother.drive(rate, dt) : smoother.steer(rate, dt));
            record(smoother.velocity());
        }
        record(smoother.predict(0.5));
        chase<Space>(smoother, range);
        in_batch<Space, T, Velocity>(range, [&](auto& b) {
            batch::smooth_damp<Space>(b.values, Sweep{b.before, b.targets}, b.velocities, settings, b.dt);
            batch::smooth_damp<Space>(b.values, b.targets, b.velocities, batch::smooth_times(b.times), b.dt);
        });
    }

    template <class Space, class T, class Velocity>
    void spring(int round, double range) {
        SpringSettings settings;
        settings.set(round % 2 == 0 ? stiffness_damping(170, 26 * round / 4.0) : settle_time(1, 0.8 - 0.15 * round));
        settings.lead = draw();
        chase<Space>(Spring<T, Space>{draw_value<T, Space>(range), settings}, range);
        in_batch<Space, T, Velocity>(
            range, [&](auto& b) { batch::spring<Space>(b.values, b.targets, b.velocities, settings, b.dt); });
    }

    template <class Space, class T>
    void follower(double time, int round, double range) {
        Follower<T, Space> smoother{draw_value<T, Space>(range)};
        FollowerSettings<T>& settings = smoother.settings;
        settings.ease_in = round % 4 != 3;
        settings.set(half_life(time));
        if (one_in(2)) settings.fall_time = one_in(4) ? 0 : draw();
        if (one_in(2)) settings.dead_zone = 0.05 * range;
        if (one_in(2)) settings.max_distance = 0.2 * range;
        settings.snap_distance = round % 3 == 0 ? 0.01 * range : 0;
        if (round % 2 == 1) settings.min = -0.2 * range;
        if (round % 2 == 1) settings.max = 0.3 * range;
        if constexpr (size_of<T> == 3) {
            settings.smooth_time[1] = draw();
            for (int frame = 0; frame < frames / 8; ++frame) {
                const T target = draw_value<T>(range);
                const auto axes = draw_value<std::array<double, 4>>(2);
                record(smoother.follow(target, axes, lesser(draw_dt(), 0.1)));
            }
        }
        chase<Space>(smoother, range);
    }

    template <class Space, class T>
    void mover(double time, int round, double range) {
        Mover<T, Space> smoother{T{}, half_life(time)};
        smoother.settings.ease_in = round % 4 != 3;
        if (one_in(2)) smoother.settings.brake_time = draw();
        if (round % 2 == 1) smoother.settings.max = 0.3 * range;
        for (int frame = 0; frame < frames; ++frame) {
            const T rate = one_in(3) ? T{} : draw_value<T>(5 * range);
            const double dt = draw_dt();
            record(frame % 4 == 3 ? smoother.drive(rate, dt) : smoother.steer(rate, dt));
            if (one_in(8)) smoother.slide(draw_value<T>(2));
            record(smoother.velocity());
        }
        record(smoother.resting_place());
    }

    template <class Space, class T>
    void transition(double time, double range) {
        Transition<T, Space> blend{half_life(time)};
        T source = draw_value<T, Space>(range);
        for (int frame = 0; frame < frames / 2; ++frame) {
            const T before = source;
            source = draw_value<T, Space>(range);
            if (one_in(4)) blend.cut(Sweep{source, before}, Sweep{before, source}, 0.5);
            record(blend.apply(source, draw_dt()));
        }
        record(blend.time_to_settle(0.1 * range));
    }

    // With the published step, which leaves the hash of the other classic functions alone.
    template <class Space, class T>
    void noise_filter(double time, double range) {
        NoiseFilterSettings settings;
        settings.set(one_euro(1, draw() / range, 2));
        settings.smooth_time = time;
        chase<Space>(NoiseFilter<T, Space>{draw_value<T, Space>(range), settings}, range);
        if constexpr (!GeometryOf<T, Space>::relative) {
            T x{}, speed{};
            for (int frame = 0; frame < frames / 4; ++frame) {
                const T sample = draw_value<T>(range);
                record(x = classic::one_euro<Space>(x, sample, speed, settings, draw_dt()));
            }
        }
    }

    void playback_clock() {
        PlaybackClock clock;
        double stamp = 1000;
        for (int frame = 0; frame < 2 * frames; ++frame) {
            stamp += one_in(30) ? -1 : 0.05 * draw();
            if (!one_in(4)) clock.receive(stamp);
            record(clock.advance(draw_dt()));
        }
    }

    template <class Space, class T>
    void snapshots(double time, double range) {
        Snapshots<T, Space, 8> states{half_life(time)};
        states.settings.max_extrapolation = one_in(2) ? 0 : 0.1;
        double now = 0;
        for (int frame = 0; frame < frames; ++frame) {
            const T value = draw_value<T, Space>(range);
            const double stamp = now + 0.2 * (draw() - 0.6);
            one_in(10) ? states.teleport(stamp, value) : states.push(stamp, value);
            if (one_in(20)) states.shift(value);
            now += draw_dt();
            record(states.play(now));
        }
    }

    template <class Space, class Smoother>
    void chase(Smoother smoother, double range) {
        using T = decltype(smoother.value());
        T target = smoother.value();
        bool follows = true;
        for (int frame = 0; frame < frames; ++frame) {
            if (one_in(4)) target = draw_value<T, Space>(range);
            if (one_in(6)) follows = !follows;
            const double dt = draw_dt();
            record(follows ? smoother.follow(target, dt) : smoother.seek(target, dt));
            record(smoother.velocity());
        }
        smoother.shift(target);
        record(smoother.predict(0.5));
        record(smoother.time_to_settle(0.1 * range));
    }

    // More elements than the widest block holds, and a tail. Those that lanes cannot take reach the free functions.
    template <class Space, class T, class Velocity, class Step>
    void in_batch(double range, const Step& step) {
        constexpr std::size_t count = std::is_same_v<Space, Linear> ? 37 : 3;
        struct {
            T values[count], before[count], targets[count];
            Velocity velocities[count];
            float times[count];
            double dt;
        } b{};
        for (std::size_t i = 0; i < count; ++i) {
            b.values[i] = draw_value<T, Space>(range);
            b.before[i] = draw_value<T, Space>(range);
            b.targets[i] = draw_value<T, Space>(range);
            b.velocities[i] = draw_value<Velocity>(range);
            b.times[i] = static_cast<float>(square(draw()));
        }
        b.dt = draw_dt();
        step(b);
        for (const T& value : b.values) record(value);
        for (const Velocity& velocity : b.velocities) record(velocity);
    }

    template <class Space, class T>
    void ticks(double range) {
        FixedStep clock{1.0 / 50};
        Interpolated<T, Space> shown;
        for (int frame = 0; frame < frames / 4; ++frame) {
            for (int due = clock.advance(draw_dt()); due > 0; --due) shown.push(draw_value<T, Space>(range));
            record(shown.interpolate(clock.alpha()));
            record(shown.extrapolate(clock.alpha()));
        }
    }

    template <class Space, class T>
    void classics(double range) {
        T x{}, v{}, target{};
        record(classic::lerp<Space>(store<T>({{180}}), T{}, 0.5));
        for (int frame = 0; frame < frames; ++frame) {
            const T before = target;
            if (one_in(4)) target = draw_value<T>(range);
            const double dt = draw_dt();
            x = classic::lerp_dt<Space>(classic::lerp<Space>(x, target, 0.01), before, 2, dt);
            x = classic::exp_lerp<Space>(x, target, 3, dt);
            x = classic::gems<Space>(x, target, v, 0.3, range, dt);
            x = classic::unity<Space>(x, before, v, 0.3, unlimited, dt);
            x = classic::zero_check<Space>(x, target, v, 0.3, range, dt);
            x = classic::moving_target<Space>(x, Sweep{before, target}, v, 0.3, range, dt);
            record(x);
        }
    }

    std::uint64_t seed_ = 1;
    std::uint64_t hash_ = empty_hash;
};

}  // namespace dampkit::detail
