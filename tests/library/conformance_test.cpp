// The rules that every stateful type keeps, for the calls that it has: pause, bad input, reset, shift, copy and bytes.
// A new type takes a line in every_subject(), and a line in subject_of() for each call that no other type has.
#include <gtest/gtest.h>

#include <any>
#include <cmath>
#include <cstring>
#include <dampkit/dampkit.hpp>
#include <limits>
#include <set>
#include <string>

#include "assertions.hpp"
#include "trial.hpp"

namespace trial {
namespace {

constexpr double nan = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

enum class Takes { nothing, place, rate };

struct Call {
    std::string text;
    Takes takes;
    void (*run)(std::any& object, const Point& input, double dt);

    [[nodiscard]] bool is_timed() const { return text.ends_with("dt)"); }
};

// What an object shows of its motion.
struct Reading {
    Point value{}, velocity{};

    bool operator==(const Reading&) const = default;
};

// One type in one space, described without templates, so that a rule is compiled once for all of them.
struct Subject {
    std::string name;
    Space space;
    double rounding;
    std::any start;
    Reading (*read)(const std::any& object, Space space);
    std::vector<double> (*save)(const std::any& object);
    void (*load)(std::any& object, const std::vector<double>& saved);
    std::vector<Call> steps{}, setters{}, resets{}, shifts{}, mistunings{};
};

// A displacement of this length, a place that far from the origin, and whichever of the two a call takes.
Point along(Space space, double size) {
    const bool three = space == Space::vector || space == Space::rotation;
    return three ? Point{size / 3, 2 * size / 3, -2 * size / 3, 0} : Point{size, 0, 0, 0};
}

Point place(Space space, double size) { return displaced(space, origin(space), along(space, size)); }
Point input(Space space, const Call& call, double size) {
    return (call.takes == Takes::rate ? along : place)(space, size);
}

template <class T>
T from_point(const Point& point) {
    using Traits = dampkit::Traits<T>;
    const std::array<typename Traits::Scalar, 4> components{
        static_cast<typename Traits::Scalar>(point[0]), static_cast<typename Traits::Scalar>(point[1]),
        static_cast<typename Traits::Scalar>(point[2]), static_cast<typename Traits::Scalar>(point[3])};
    return Traits::make(components.data());
}

template <class T>
Point to_point(const T& value) {
    Point point{};
    for (int i = 0; i < dampkit::Traits<T>::size; ++i) point.data()[i] = dampkit::Traits<T>::get(value, i);
    return point;
}

// Snapshots take a time and not a dt, so they are stepped as a game does it, by a clock.
template <class T, class Kind>
struct Played : dampkit::Snapshots<T, Kind, 4> {
    dampkit::PlaybackClock clock;

    void advance(double dt) { this->play(clock.advance(dt)); }

    void reset() {
        dampkit::Snapshots<T, Kind, 4>::reset();
        clock.reset();
    }

    // The second state comes late, and leaves an offset.
    void stall(const T& first, const T& second) {
        clock.receive(0.3);
        this->push(0, first);
        advance(0);
        this->push(1, second);
    }
};

template <class Type>
Reading read(const std::any& object, [[maybe_unused]] Space space) {
    const auto& s = std::any_cast<const Type&>(object);
    if constexpr (requires { s.velocity(); }) {
        return {to_point(s.value()), to_point(s.velocity())};
    } else if constexpr (requires { s.offset(); }) {
        return {to_point(s.offset())};
    } else if constexpr (requires { s.interpolate(0); }) {
        return {to_point(s.interpolate(0.5)), gap(space, to_point(s.interpolate(0)), to_point(s.extrapolate(0)))};
    } else if constexpr (requires { s.buffered(); }) {
        return {{s.time(), s.buffered()}};
    } else if constexpr (requires { s.clock; }) {
        auto copy = s;
        copy.settings = {};
        return {to_point(copy.play(nan))};  // the last output
    } else {
        return {{s.alpha(), static_cast<double>(s.dropped())}};
    }
}

template <class Type>
std::vector<double> save(const std::any& object) {
    static_assert(std::is_trivially_copyable_v<Type> && sizeof(Type) % sizeof(double) == 0);
    std::vector<double> saved(sizeof(Type) / sizeof(double));
    std::memcpy(saved.data(), std::any_cast<Type>(&object), sizeof(Type));
    return saved;
}

template <class Type>
void load(std::any& object, const std::vector<double>& saved) {
    std::memcpy(static_cast<void*>(std::any_cast<Type>(&object)), saved.data(), sizeof(Type));
}

// Adds the call to a list if the type has it. The object is s, and the input is x as a place and v as a rate.
#define ADD_CALL(list, takes, ...)                                                              \
    if constexpr (requires(Type s, T x, Rate v, double dt) { __VA_ARGS__; }) {                  \
        const auto run = [](std::any& object, const Point& given, [[maybe_unused]] double dt) { \
            [[maybe_unused]] const auto x = from_point<T>(given);                               \
            [[maybe_unused]] const auto v = from_point<Rate>(given);                            \
            auto& s = std::any_cast<Type&>(object);                                             \
            __VA_ARGS__;                                                                        \
        };                                                                                      \
        subject.list.push_back({#__VA_ARGS__, Takes::takes, run});                              \
    }

// It is built in memory that is full of NaN, which any padding would keep.
template <class Type, class T = double, class... Arguments>
Subject subject_of(const char* name, Space space, const Arguments&... arguments) {
    using Rate = std::conditional_t<dampkit::Traits<T>::size == 4, dampkit::AngularVelocity, T>;
    const double rounding = std::is_same_v<typename dampkit::Traits<T>::Scalar, float> ? 2e-6 : 1e-12;
    alignas(Type) unsigned char memory[sizeof(Type)];
    std::memset(memory, 0xff, sizeof memory);
    Type& start = *new (memory) Type{arguments...};
    const T here = from_point<T>(origin(space));
    if constexpr (requires { start.cut(here, here); }) start.cut(from_point<T>(place(space, 1)), here);
    if constexpr (requires { start.stall(here, here); }) start.stall(here, from_point<T>(place(space, 1)));
    if constexpr (requires { start.receive(5); }) start.receive(5);
    if constexpr (requires { start.settings.lag_distance; }) start.settings.lag_distance = 0.5;
    Subject subject{name, space, rounding, start, read<Type>, save<Type>, load<Type>};
    std::memcpy(static_cast<void*>(std::any_cast<Type>(&subject.start)), memory, sizeof memory);

    ADD_CALL(steps, place, s.follow(x, dt))
    ADD_CALL(steps, place, s.seek(x, dt))
    ADD_CALL(steps, place, s.set_target(x), s.update(dt))
    ADD_CALL(steps, rate, s.steer(v, dt))
    ADD_CALL(steps, rate, s.drive(v, dt))
    ADD_CALL(steps, place, s.apply(x, dt))
    ADD_CALL(steps, place, s.push(x))
    ADD_CALL(steps, nothing, s.advance(dt))
    ADD_CALL(setters, place, s.set_value(x))
    ADD_CALL(setters, rate, s.set_velocity(v))
    ADD_CALL(setters, rate, s.slide(v))
    ADD_CALL(setters, place, s.cut(x, s.offset()))
    ADD_CALL(setters, rate, s.cut(s.offset(), v, s.offset(), Rate{}))
    ADD_CALL(resets, place, s.reset(x))
    ADD_CALL(resets, nothing, s.reset())
    ADD_CALL(shifts, place, s.shift(x))
    ADD_CALL(mistunings, nothing, s.settings.smooth_time = -1)
    ADD_CALL(mistunings, nothing, s.settings.snap_distance = -1)
    ADD_CALL(mistunings, nothing, s.settings.max_speed = -1)
    ADD_CALL(mistunings, nothing, s.settings.frequency = -1)
    ADD_CALL(mistunings, nothing, s.settings.fall_time = -1)
    ADD_CALL(mistunings, nothing, s.settings.brake_time = -1)
    ADD_CALL(mistunings, nothing, s.settings.dead_zone = -1)
    ADD_CALL(mistunings, nothing, s.settings.max_distance = -1)
    ADD_CALL(mistunings, nothing, s.settings.max = -dampkit::unlimited)
    ADD_CALL(mistunings, nothing, s.settings.lag_distance = -1)
    ADD_CALL(mistunings, nothing, s.settings.speed_time = 0)
    ADD_CALL(mistunings, nothing, s.settings.max_extrapolation = -1)
    ADD_CALL(mistunings, nothing, s.settings.margin = -1)
    ADD_CALL(mistunings, nothing, s.settings.max_delay = -1)
    ADD_CALL(mistunings, nothing, s.settings.max_drift = 2)
    return subject;
}

constexpr std::size_t number_of_calls = 31;

// Each of these spaces has those before it.
template <template <class, class> class Kind, Space last = Space::rotation>
void add(std::vector<Subject>& all, const char* name) {
    using Vector = std::array<float, 3>;
    all.push_back(subject_of<Kind<double, dampkit::Linear>>(name, Space::scalar));
    all.push_back(subject_of<Kind<Vector, dampkit::Linear>, Vector>(name, Space::vector));
    all.push_back(subject_of<Kind<double, dampkit::Degrees>>(name, Space::degrees));
    if constexpr (last >= Space::scale) all.push_back(subject_of<Kind<double, dampkit::Scale>>(name, Space::scale));
    if constexpr (last >= Space::rotation)
        all.push_back(subject_of<Kind<Point, dampkit::Rotation>, Point>(name, Space::rotation));
}

std::vector<Subject> every_subject() {
    std::vector<Subject> all;
    add<dampkit::Damper>(all, "Damper");
    add<dampkit::SmoothDamp>(all, "SmoothDamp");
    add<dampkit::Spring>(all, "Spring");
    add<dampkit::Follower, Space::scale>(all, "Follower");
    add<dampkit::Mover, Space::degrees>(all, "Mover");
    add<dampkit::Transition>(all, "Transition");
    add<dampkit::NoiseFilter>(all, "NoiseFilter");
    add<Played>(all, "Snapshots");
    all.push_back(subject_of<dampkit::PlaybackClock>("PlaybackClock", Space::scalar));
    add<dampkit::Interpolated>(all, "Interpolated");
    all.push_back(subject_of<dampkit::FixedStep>("FixedStep", Space::scalar, 0.07));
    return all;
}

// An object that one of its calls keeps stepping.
struct Motion {
    const Subject& subject;
    const Call& step;
    std::any object = subject.start;

    [[nodiscard]] Reading reading() const { return subject.read(object, subject.space); }
    [[nodiscard]] std::vector<double> bytes() const { return subject.save(object); }

    Reading give(const Point& given, double dt = 0.1) {
        step.run(object, given, dt);
        return reading();
    }

    Reading go(double size, double dt = 0.1) { return give(input(subject.space, step, size), dt); }
};

// Runs a rule on every step of every subject, in mid-motion. The last input was that of size 1.
void for_each_motion(void (*rule)(const Subject&, const Motion&)) {
    for (const Subject& subject : every_subject()) {
        for (const Call& step : subject.steps) {
            SCOPED_TRACE(testing::Message()
                         << subject.name << " in space " << static_cast<int>(subject.space) << ", " << step.text);
            Motion motion{subject, step};
            ASSERT_NE(motion.go(0.5), subject.read(subject.start, subject.space));
            motion.go(1);
            rule(subject, motion);
            EXPECT_EQ(take_assertions(), 0);
        }
    }
}

std::vector<Point> unusable(Space space, const Call& call) {
    if (call.takes == Takes::nothing) return {};
    std::vector<Point> inputs{{nan, 0, 0, 1}, {infinity, 0, 0, 1}};
    if (space == Space::rotation && call.takes == Takes::place) inputs.push_back({});
    return inputs;
}

// A call that is misspelled above would be no type's, and so never be tested.
TEST(Conformance, EveryTypeHasAStepAndEveryCallAType) {
    std::set<std::string> found;
    for (const Subject& s : every_subject()) {
        EXPECT_FALSE(s.steps.empty()) << s.name;
        for (const auto& calls : {s.steps, s.setters, s.resets, s.shifts, s.mistunings}) {
            for (const Call& call : calls) found.insert(call.text);
        }
    }
    EXPECT_EQ(found.size(), number_of_calls);
}

TEST(Conformance, APauseMovesNothingAndKeepsItsInput) {
    for_each_motion([](const Subject& /*subject*/, const Motion& moving) {
        if (!moving.step.is_timed()) return;
        for (const double dt : {0.0, -0.016, -1.0, nan, infinity, -infinity}) {
            Motion paused = moving;
            EXPECT_EQ(paused.go(1, dt), moving.reading()) << dt;
            EXPECT_EQ(paused.bytes(), moving.bytes()) << dt;
            EXPECT_EQ(paused.go(-1, dt), moving.reading()) << dt;
            Motion told_again = paused;
            told_again.go(-1);
            paused.give({nan});
            EXPECT_EQ(paused.bytes(), told_again.bytes()) << dt;
        }
    });
}

TEST(Conformance, AStepTakesTheLastInputInPlaceOfAnUnusableOne) {
    for_each_motion([](const Subject& subject, const Motion& moving) {
        Motion held = moving;
        held.go(1);
        for (const Point& bad : unusable(subject.space, moving.step)) {
            Motion spoiled = moving;
            EXPECT_EQ(spoiled.give(bad), held.reading());
            EXPECT_EQ(spoiled.bytes(), held.bytes());
        }
    });
}

TEST(Conformance, AnyOtherCallWithUnusableInputIsAnAssertionAndChangesNothing) {
    for_each_motion([](const Subject& subject, const Motion& moving) {
        for (const auto& calls : {subject.setters, subject.resets, subject.shifts}) {
            for (const Call& call : calls) {
                for (const Point& bad : unusable(subject.space, call)) {
                    Motion spoiled = moving;
                    call.run(spoiled.object, bad, 0);
                    EXPECT_EQ(take_assertions(), 1) << call.text;
                    EXPECT_EQ(spoiled.bytes(), moving.bytes()) << call.text;
                }
            }
        }
    });
}

TEST(Conformance, AWrongSettingIsAnAssertionAndMovesNothing) {
    for_each_motion([](const Subject& subject, const Motion& moving) {
        for (const Call& mistuning : subject.mistunings) {
            Motion wrong = moving;
            mistuning.run(wrong.object, {}, 0);
            EXPECT_EQ(wrong.go(-1), moving.reading()) << mistuning.text;
            EXPECT_EQ(take_assertions(), 1) << mistuning.text;
        }
    });
}

TEST(Conformance, AResetRestsOnItsPlaceAndForgetsTheMotion) {
    for_each_motion([](const Subject& subject, const Motion& moving) {
        for (const Call& reset : subject.resets) {
            const Point far{subject.space == Space::rotation ? 1.0 : 100.0};
            const Point there = reset.takes == Takes::place ? far : origin(subject.space);
            Motion used = moving;
            Motion fresh{subject, moving.step};
            reset.run(used.object, there, 0);
            reset.run(fresh.object, there, 0);
            const Reading rest = used.reading();
            EXPECT_EQ(rest.value, there);
            EXPECT_EQ(rest.velocity, Point{});
            const Point stay = moving.step.takes == Takes::rate ? Point{} : there;
            EXPECT_EQ(used.give(stay), rest);
            fresh.give(stay);
            EXPECT_EQ(used.bytes(), fresh.bytes());
        }
    });
}

TEST(Conformance, AfterAShiftTheMotionGoesOn) {
    for_each_motion([](const Subject& subject, const Motion& moving) {
        const Space space = subject.space;
        const auto shifted = [&](const Point& x) { return displaced(space, x, {2, 0, 0, 0}); };
        const auto turned = [&](const Point& v) {
            const double size = 1 + norm(v);  // so that it stays below half a turn
            return size * gap(space, shifted(origin(space)), shifted(displaced(space, origin(space), (1 / size) * v)));
        };
        for (const Call& shift : subject.shifts) {
            Motion here = moving;
            Motion there = moving;
            shift.run(there.object, shifted(origin(space)), 0);
            for (const double size : {1.0, 1.25, 0.25}) {
                EXPECT_LE(distance(space, there.reading().value, shifted(here.reading().value)), subject.rounding);
                EXPECT_LE(norm(there.reading().velocity - turned(here.reading().velocity)), 10 * subject.rounding);
                const Point next = input(space, moving.step, size);
                here.give(next);
                there.give(moving.step.takes == Takes::rate ? turned(next) : shifted(next));
            }
        }
    });
}

TEST(Conformance, ACopyGoesOnAloneAsTheOriginalDoes) {
    for_each_motion([](const Subject& /*subject*/, const Motion& moving) {
        Motion original = moving;
        Motion copy = original;
        const Reading next = copy.go(-1);
        EXPECT_NE(next, moving.reading());
        EXPECT_EQ(original.reading(), moving.reading());
        EXPECT_EQ(original.go(-1), next);
    });
}

TEST(Conformance, ItsBytesAreDoublesWithoutPaddingAndAllOfItsState) {
    for_each_motion([](const Subject& subject, const Motion& moving) {
        Motion restored{subject, moving.step};
        for (const double number : restored.bytes()) EXPECT_TRUE(number == 0 || std::isnormal(number)) << number;
        subject.load(restored.object, moving.bytes());
        Motion original = moving;
        for (const double size : {1.0, -1.0, 0.5}) EXPECT_EQ(restored.go(size), original.go(size));
    });
}

}  // namespace
}  // namespace trial
