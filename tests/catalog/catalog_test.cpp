// Holds the C++ types and dampkit.h to catalog/types.def. tests/unity/suite/CatalogTests.cs does so for the C#.
#include "../../catalog/catalog.hpp"

#include <dampkit/dampkit.h>
#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <map>
#include <string>

namespace {

using dampkit::catalog::Field;
using dampkit::catalog::lists;
using Vector = std::array<double, 3>;

#define TYPE(name, Class)                                           \
    struct name {                                                   \
        using Own = dampkit::Class<Vector, dampkit::Linear>;        \
        using Angle = dampkit::Class<double, dampkit::Degrees>;     \
        using C = dampkit_##name##_settings;                        \
        static constexpr auto defaults = dampkit_##name##_defaults; \
        static constexpr auto init = dampkit_##name##_init;         \
    }
TYPE(damper, Damper);
TYPE(smooth_damp, SmoothDamp);
TYPE(spring, Spring);
TYPE(follower, Follower);
TYPE(mover, Mover);
TYPE(transition, Transition);
TYPE(noise_filter, NoiseFilter);
#undef TYPE

// These two have storage of their own.
struct snapshots {
    using Own = dampkit::Snapshots<Vector, dampkit::Linear>;
    using Angle = Own;
    using C = dampkit_snapshots_settings;
    static constexpr auto defaults = dampkit_snapshots_defaults;

    static dampkit_status init(void* /*smoother*/, int space, int count, const double* /*start*/, const C* settings) {
        dampkit_snapshots own;
        return dampkit_snapshots_init(&own, sizeof own, space, count, settings);
    }
};

struct playback_clock {
    using Own = dampkit::catalog::PlaybackClock<Vector, dampkit::Linear>;
    using Angle = Own;
    using C = dampkit_playback_clock_settings;
    static constexpr auto defaults = dampkit_playback_clock_defaults;

    static dampkit_status init(void* /*smoother*/, int /*space*/, int /*count*/, const double* /*start*/,
                               const C* settings) {
        dampkit_playback_clock own;
        return dampkit_playback_clock_init(&own, settings);
    }
};

template <class Type>
struct Catalog : testing::Test {
    using Entry = dampkit::catalog::Entry<typename Type::Own>;

    decltype(Type::Own::settings) own;
    typename Type::C c{};

    Catalog() { Type::defaults(&c, sizeof c); }

    [[nodiscard]] dampkit_status status(int space = DAMPKIT_LINEAR) const {
        const double start[4] = {1, 1, 1, 1};
        dampkit_smoother smoother;
        return Type::init(&smoother, space, 4, start, &c);
    }
};

using Types =
    testing::Types<damper, smooth_damp, spring, follower, mover, transition, noise_filter, snapshots, playback_clock>;
TYPED_TEST_SUITE(Catalog, Types);

std::size_t offset(const void* member, const void* whole) {
    return static_cast<std::size_t>(static_cast<const char*>(member) - static_cast<const char*>(whole));
}

template <class Member>
auto& last_of(Member& member) {
    if constexpr (std::is_array_v<Member>) {
        return member[3];
    } else {
        return member;
    }
}

TYPED_TEST(Catalog, ListsEveryFieldOfTheSettingsInOrderWithItsDefault) {
    std::size_t next = 0;
    TestFixture::Entry::pair_up(this->own, this->own, [&]<class Member>(Field field, const Member& member, auto&) {
        SCOPED_TRACE(field.setting->name);
        EXPECT_EQ(offset(&member, &this->own), next);
        next += sizeof member;
        EXPECT_EQ((std::is_same_v<Member, dampkit::BoolSetting>), field.setting->flag != nullptr);
        constexpr bool per_axis = std::is_same_v<Member, dampkit::PerAxis<Vector>>;
        EXPECT_EQ(per_axis, field.per_axis);
        if constexpr (per_axis) {
            EXPECT_EQ(member[2], field.initial);
        } else {
            EXPECT_EQ(static_cast<double>(member), field.initial);
        }
    });
    EXPECT_EQ(next, sizeof this->own);
}

// The JavaScript works out the layout by this rule.
TYPED_TEST(Catalog, TheStructOfCHasItsSizeThenTheFlagThenTheNumbersInOrder) {
    std::size_t next = 8;
    TestFixture::Entry::pair_up(this->c, this->c, [&](Field field, const auto& member, auto&) {
        SCOPED_TRACE(field.setting->name);
        const bool is_flag = field.setting->flag != nullptr;
        EXPECT_EQ(offset(&member, &this->c), is_flag ? 4 : next);
        EXPECT_EQ(sizeof member, is_flag ? 4 : field.per_axis ? 32 : 8);
        EXPECT_EQ(last_of(member), field.initial);
        if (!is_flag) next += sizeof member;
    });
    EXPECT_EQ(next, sizeof this->c);
}

TYPED_TEST(Catalog, ANumberIsTakenToTheEndsOfItsRangeAndRefusedWithItsStatusBeyond) {
    const std::map<std::string, dampkit_status> statuses{
#define NUMBER(name, initial, least, greatest, range, unit, status, help) {#name, DAMPKIT_##status},
#define FLAG(...)
#include "../../catalog/types.def"
    };
    TestFixture::Entry::pair_up(this->c, this->c, [&]<class Member>(Field field, Member& member, auto&) {
        if constexpr (!std::is_integral_v<Member>) {
            const dampkit::catalog::Setting& setting = *field.setting;
            SCOPED_TRACE(setting.name);
            const auto status_at = [&](double value) {
                last_of(member) = value;
                const dampkit_status status = this->status();
                last_of(member) = field.initial;
                return status;
            };
            const dampkit_status refusal = statuses.at(setting.name);
            EXPECT_THAT(dampkit_status_text(refusal), testing::HasSubstr(setting.name));
            EXPECT_EQ(status_at(NAN), refusal);
            for (const auto& [end, way] : {std::pair{setting.least, -1.0}, std::pair{setting.greatest, 1.0}}) {
                EXPECT_EQ(status_at(end), DAMPKIT_OK);
                const double beyond = std::abs(end) == 1e29 ? end * 100 : end == 1e-29 ? 0 : end + way * 1e-9;
                EXPECT_EQ(status_at(beyond), std::abs(end) < dampkit::unlimited ? refusal : DAMPKIT_OK);
            }
        }
    });
}

TYPED_TEST(Catalog, ListsTheSpacesThatCTakes) {
    if (TestFixture::Entry::spaces.empty()) return;
    for (const auto& [name, space] : {std::pair{"linear", DAMPKIT_LINEAR}, std::pair{"degrees", DAMPKIT_DEGREES},
                                      std::pair{"radians", DAMPKIT_RADIANS}, std::pair{"scale", DAMPKIT_SCALE},
                                      std::pair{"rotation", DAMPKIT_ROTATION}}) {
        EXPECT_EQ(this->status(space), lists(TestFixture::Entry::spaces, name) ? DAMPKIT_OK : DAMPKIT_WRONG_SPACE);
    }
}

template <class Type, class Timing>
void expect_change(const Timing& timing) {
    decltype(Type::settings) before, after;
    after.set(timing);
    bool changed = false;
    dampkit::catalog::Entry<Type>::pair_up(before, after, [&](Field, auto a, auto b) { changed = changed || a != b; });
    EXPECT_TRUE(changed);
}

// A timing that a type lacks does not compile, which tests/headers/misuse.cpp shows.
TYPED_TEST(Catalog, EachTimingThatItListsChangesTheSettings) {
    constexpr std::string_view timings = TestFixture::Entry::timings;
    if constexpr (lists(timings, "elapsed")) expect_change<typename TypeParam::Angle>(dampkit::half_life(5));
    if constexpr (lists(timings, "damper")) expect_change<typename TypeParam::Angle>(dampkit::lambda(5));
    if constexpr (lists(timings, "spring")) expect_change<typename TypeParam::Angle>(dampkit::duration_bounce(5, 0));
    if constexpr (lists(timings, "one_euro")) expect_change<typename TypeParam::Angle>(dampkit::one_euro(5, 5));
    EXPECT_EQ(timings.empty(), !(requires(typename TypeParam::Own s) { s.settings.set(dampkit::half_life(5)); }));
}

template <class Type>
void expect_its_calls() {
#define EXPECT_CALLS(name, ...)                                                                 \
    EXPECT_EQ((                                                                                 \
                  requires(Type s) { s.name(__VA_ARGS__); } || requires(Type s) { s.name(); }), \
              lists(dampkit::catalog::Entry<Type>::calls, #name))                               \
        << #name
    EXPECT_CALLS(follow, 1.0, 1.0);
    EXPECT_CALLS(seek, 1.0, 1.0);
    EXPECT_CALLS(steer, 1.0, 1.0);
    EXPECT_CALLS(drive, 1.0, 1.0);
    EXPECT_CALLS(apply, 1.0, 1.0);
    EXPECT_CALLS(cut, 1.0, 1.0);
    EXPECT_CALLS(set_target, 1.0);
    EXPECT_CALLS(update, 1.0);
    EXPECT_CALLS(predict, 1.0);
    EXPECT_CALLS(settled, 1.0);
    EXPECT_CALLS(time_to_settle, 1.0);
    EXPECT_CALLS(time_to_reach, 1.0);
    EXPECT_CALLS(reset, 1.0);
    EXPECT_CALLS(shift, 1.0);
    EXPECT_CALLS(set_value, 1.0);
    EXPECT_CALLS(set_velocity, 1.0);
    EXPECT_CALLS(slide, 1.0);
    EXPECT_EQ((
                  requires(Type s) { s.push(1.0); } || requires(Type s) { s.push(1.0, 1.0); }),
              lists(dampkit::catalog::Entry<Type>::calls, "push"));
    EXPECT_CALLS(teleport, 1.0, 1.0);
    EXPECT_CALLS(play, 1.0);
    EXPECT_CALLS(at, 1.0);
    EXPECT_CALLS(receive, 1.0);
    EXPECT_CALLS(advance, 1.0);
    EXPECT_CALLS(empty, );
    EXPECT_CALLS(time, );
    EXPECT_CALLS(buffered, );
    EXPECT_CALLS(interpolate, 1.0);
    EXPECT_CALLS(extrapolate, 1.0);
    EXPECT_CALLS(finish, );
    EXPECT_CALLS(value, );
    EXPECT_CALLS(target, );
    EXPECT_CALLS(velocity, );
    EXPECT_CALLS(wrapped, );
    EXPECT_CALLS(resting_place, );
    EXPECT_CALLS(offset, );
}

TEST(CatalogCalls, ListsTheCallsOfEveryType) {
    using namespace dampkit;
    using catalog::PlaybackClock;
#define TYPE(name, Class, ...) expect_its_calls<Class<double, Degrees>>();
#include "../../catalog/types.def"
}

}  // namespace
