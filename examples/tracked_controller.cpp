// A tracked controller, which reports a trembling pose 60 times a second and is drawn at 144 fps.
//
// The filters step once for each sample and not once a frame: a sample that is given again would look like a hand that
// keeps stopping. The frames blend between the last two results.
#include <algorithm>
#include <dampkit/dampkit.hpp>
#include <random>

#include "expect.hpp"
#include "quat.hpp"

struct Pose {
    Vec3 position;  // in metres
    Quat facing;
};

struct Tuning {
    dampkit::NoiseFilterSettings position, facing;
};

class Controller {
public:
    Controller(const Pose& first, const Tuning& tuning)
        : position_(first.position, tuning.position),
          facing_(first.facing, tuning.facing),
          drawn_position_(first.position),
          drawn_facing_(first.facing) {}

    void add_sample(const Pose& sample, double since_the_last) {
        drawn_position_.push(position_.follow(sample.position, since_the_last));
        drawn_facing_.push(facing_.follow(sample.facing, since_the_last));
    }

    // `alpha` is the share of the wait for the next sample that has passed.
    [[nodiscard]] Pose draw(double alpha) const {
        return {drawn_position_.interpolate(alpha), drawn_facing_.interpolate(alpha)};
    }

private:
    dampkit::NoiseFilter<Vec3> position_;
    dampkit::NoiseFilter<Quat, dampkit::Rotation> facing_;
    dampkit::Interpolated<Vec3> drawn_position_;
    dampkit::Interpolated<Quat, dampkit::Rotation> drawn_facing_;
};

constexpr double dt = 1.0 / 144;
constexpr double sample_time = 1.0 / 60;

// The hand rests for 3 s, and then in one second swings by 0.6 m and turns by 1.5 radians.
double progress(double time) {
    const double t = std::clamp(time - 3, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

Pose pose_at(double time, const Vec3& place_error = {}, double turn_error = 0) {
    return {Vec3{0.6 * progress(time), 1.2, 0} + place_error,
            rotation_about({0, 1, 0}, 1.5 * progress(time) + turn_error)};
}

struct Difference {
    double metres = 0, radians = 0;

    void widen(const Pose& a, const Pose& b) {
        metres = std::max(metres, distance(a.position, b.position));
        radians = std::max(radians, angle_between(a.facing, b.facing));
    }
};

struct Score {
    Difference tremble, lag;  // the furthest from the hand, at rest and in the swing
    int still_frames = 0;     // in the middle of the swing
};

Score play(const char* name, const Tuning& tuning) {
    std::mt19937 random;
    const auto noise = [&](double size) { return size * (static_cast<double>(random()) / 0x1p31 - 1); };
    Controller controller{pose_at(0), tuning};
    Score score;
    Pose before;
    int samples = 0;
    for (int frame = 1; frame * dt < 5; ++frame) {
        const double now = frame * dt;
        while ((samples + 1) * sample_time <= now) {
            const Vec3 place_error{noise(0.001), noise(0.001), noise(0.001)};
            controller.add_sample(pose_at(++samples * sample_time, place_error, noise(0.005)), sample_time);
        }
        const Pose drawn = controller.draw(now / sample_time - samples);
        (now < 3 ? score.tremble : score.lag).widen(drawn, pose_at(now));
        if (now > 3.3 && now < 3.7 && drawn.position.x <= before.position.x) ++score.still_frames;
        before = drawn;
    }
    std::printf("%-12s at rest %.2f mm and %.2f mrad off, in the swing %.0f mm and %.0f mrad\n", name,
                1000 * score.tremble.metres, 1000 * score.tremble.radians, 1000 * score.lag.metres,
                1000 * score.lag.radians);
    return score;
}

int main() {
    const Score raw = play("No filter:", {{.smooth_time = 0}, {.smooth_time = 0}});
    // First raise smooth_time until the hand is calm at rest. So far the filter is a Damper.
    const Score damped = play("Damper:", {{.smooth_time = 0.5}, {.smooth_time = 0.5}});
    // Then lower lag_distance until it keeps up. That of a rotation is in radians.
    const Score filtered =
        play("NoiseFilter:", {{.smooth_time = 0.5, .lag_distance = 0.01}, {.smooth_time = 0.5, .lag_distance = 0.03}});

    expect("at rest the place trembles by under a third as much", filtered.tremble.metres < raw.tremble.metres / 3);
    expect("and so does the facing", filtered.tremble.radians < raw.tremble.radians / 3);
    expect("in the swing the place trails by under a fifth of a Damper's lag",
           filtered.lag.metres < damped.lag.metres / 5);
    expect("and so does the facing", filtered.lag.radians < damped.lag.radians / 5);
    expect("it moves on every frame, though most frames bring no sample", filtered.still_frames == 0);
}
