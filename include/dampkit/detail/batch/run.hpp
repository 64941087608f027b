// Runs a batch: checks the ranges, and shares the elements out between the kernel and the single-value path.
#pragma once

#include "../../sweep.hpp"
#include "../types/free_functions.hpp"
#include "kernel.hpp"
#include "rotation_kernel.hpp"
#include "width.hpp"

namespace dampkit::batch {

// What smooth_times() returns. It refers to the caller's range.
template <class Time>
struct SmoothTimes {
    const Time* times;
    std::size_t count;
};

}  // namespace dampkit::batch

namespace dampkit::detail {

template <class Tuning>
inline constexpr bool is_smooth_times = false;
template <class Time>
inline constexpr bool is_smooth_times<batch::SmoothTimes<Time>> = true;

template <class Range>
using ElementOf = std::remove_cv_t<std::remove_pointer_t<decltype(std::data(std::declval<Range&>()))>>;

inline namespace DAMPKIT_ISA {

// Whether a step of one element cannot change the input of another: the ranges are apart, or element for element.
template <class Written, class Read>
bool are_independent(const Written* written, const Read* read, std::size_t count) {
    const auto a = reinterpret_cast<std::uintptr_t>(written);
    const auto b = reinterpret_cast<std::uintptr_t>(read);
    return (a == b && sizeof(Written) == sizeof(Read)) || a + count * sizeof(Written) <= b ||
           b + count * sizeof(Read) <= a;
}

// `Velocity` is void where the caller keeps none. For a held target, `before` is `targets`.
template <class Space, class T, class Velocity, bool held>
struct Batch {
    T* values;
    Velocity* velocities;
    const T* before;
    const T* targets;
    std::size_t count;

    template <class Settings>
    void run(const Settings& settings, double dt) const {
        if (!Model<Settings>::valid(settings) || !check_overlap() || !time_passes(dt)) return;
        const auto single = [&](std::size_t i) { step_one(i, settings, dt); };
        if constexpr (fits_lanes || Geometry::curved) {
            const LinearRange range = linear_range(settings, dt);
            if (Geometry::curved ? range.gap >= unlimited : range.gap > 0) {
                const auto responses = [&](std::size_t /*first*/, std::size_t /*length*/, double time) {
                    return SharedResponse<Real>{Model<Settings>::motion(settings), settings.snap_distance, time};
                };
                return run_lanes(responses, range, dt, single);
            }
        }
        for (std::size_t i = 0; i < count; ++i) single(i);
    }

    template <class Settings, class Time>
    void run_each(const Time* times, std::size_t time_count, double dt) const {
        if (!DAMPKIT_REQUIRE(time_count == count, WRONG_COUNT,
                             "dampkit: a batch needs one smooth time for each value") ||
            !check_overlap(times) || !time_passes(dt))
            return;
        const auto single = [&](std::size_t i) { step_one(i, Settings{{}, static_cast<double>(times[i])}, dt); };
        if constexpr (fits_lanes || Geometry::curved) {
            if (suits_lanes(dt)) {
                Time padded[longest_block];
                const auto responses = [&](std::size_t first, std::size_t length, double time) {
                    const bool fits = first + length <= count;
                    for (std::size_t i = 0; i < length && !fits; ++i)
                        padded[i] = first + i < count ? times[first + i] : 1;
                    return OwnResponse<Real, Time, Model<Settings>>{fits ? times + first : padded,
                                                                    static_cast<Real>(time)};
                };
                return run_lanes(responses, {}, dt, single);
            }
        }
        for (std::size_t i = 0; i < count; ++i) single(i);
    }

private:
    using Real = ScalarOf<T>;
    static constexpr bool inertial = !std::is_void_v<Velocity>;
    using Geometry = GeometryOf<T, Space>;
    static constexpr std::size_t longest_block = 32;  // elements

    // Lanes treat all components alike, so they need only know that a T is its numbers and nothing else.
    static constexpr bool fits_lanes = !Geometry::relative && std::is_base_of_v<KnownType<T>, Traits<T>> &&
                                       sizeof(T) == size_of<T> * sizeof(Real) && size_of<T> <= 4 &&
                                       (!inertial || std::is_same_v<Velocity, T>);

    template <class... Others>
    bool check_overlap(const Others*... others) const {
        const auto is_free = [&](const auto* written) {
            return are_independent(written, values, count) && are_independent(written, before, count) &&
                   are_independent(written, targets, count) && (are_independent(written, others, count) && ...);
        };
        bool apart = is_free(values);
        if constexpr (inertial) apart = apart && is_free(velocities);
        return DAMPKIT_REQUIRE(apart, WRONG_CALL, "dampkit: the ranges of a batch must not overlap at an offset");
    }

    static bool suits_lanes(double dt) { return dt > 1e-9 && dt < 10; }

    // Empty if the settings do not suit the lanes.
    template <class Settings>
    static LinearRange linear_range(const Settings& settings, double dt) {
        if (!Model<Settings>::pulls(settings) || !suits_lanes(dt)) return {0, 0};
        const double time = Model<Settings>::time_constant(settings);
        const bool suits = dt > shortest_lane_step * time && dt < longest_lane_step * time;
        return suits ? Model<Settings>::linear_range(settings, dt) : LinearRange{0, 0};
    }

    // A vector is within a length if each of its components is within this share of it.
    static Restrictions<Real> restrictions_for(const LinearRange& range) {
        const double share = 0.999 / std::sqrt(double{size_of<T>});
        Restrictions<Real> restrictions{Geometry::wraps || range.speed < unlimited, narrow<Real>(share * range.gap),
                                        narrow<Real>(share * range.speed)};
        if constexpr (Geometry::wraps) restrictions.turn = static_cast<Real>(Geometry::Component::turn);
        return restrictions;
    }

    template <class Settings>
    void step_one(std::size_t i, const Settings& settings, double dt) const {
        if constexpr (inertial) {
            values[i] =
                step_value<Space, Settings, held>(settings, values[i], before[i], targets[i], velocities[i], dt);
        } else {
            NoVelocity none;
            values[i] = step_value<Space, Settings, held>(settings, values[i], before[i], targets[i], none, dt);
        }
    }

    // responses(first, length, dt) are those of that many elements from `first` on, which may pass the end.
    template <class Responses, class Single>
    void run_lanes(const Responses& responses, const LinearRange& range, double dt, const Single& single) const {
        with_widest_registers([&](auto width) {
            if constexpr (Geometry::curved) {
                run_rotations<decltype(width)>(responses, dt, single);
            } else {
                run_numbers<decltype(width)>(responses, restrictions_for(range), dt, single);
            }
        });
    }

    template <class Width, class Responses, class Single>
    void run_rotations(const Responses& responses, double dt, const Single& single) const {
        RotationRows<Real> rows{};
        constexpr auto block = static_cast<std::size_t>(rows.count);
        using Response = decltype(responses(0, block, dt));
        Response whole_and_half[2]{responses(0, block, dt), responses(0, block, dt / 2)};
        for (std::size_t first = 0; first < count; first += block) {
            if constexpr (Response::varies) {
                for (int i = 0; i < 2; ++i) whole_and_half[i] = responses(first, block, dt / (i + 1));
            }
            const int length = static_cast<int>(lesser(block, count - first));
            for (int k = 0; k < length; ++k) {
                const std::size_t i = first + static_cast<std::size_t>(k);
                rows.put(rows.x, k, load<Real>(values[i]));
                rows.put(rows.from, k, load<Real>(before[i]));
                rows.put(rows.to, k, load<Real>(targets[i]));
                if constexpr (inertial) rows.put(rows.v, k, load_velocity<Geometry>(velocities[i]));
                if constexpr (!inertial) rows.put(rows.v, k, Vec<3>{});
            }
            Width::template run<RotationKernel<Real, Width::bytes>>(rows, whole_and_half, length);
            for (int k = 0; k < length; ++k) {
                const std::size_t i = first + static_cast<std::size_t>(k);
                if (rows.stepped[k] == 0) {
                    single(i);
                    continue;
                }
                values[i] = CheckedTraits<T>::make(rows.template get<Real, 4>(rows.x, k).c);
                if constexpr (inertial) store_velocity(velocities[i], rows.template get<double, 3>(rows.v, k));
            }
        }
    }

    template <class Width, class Responses, class Single>
    void run_numbers(const Responses& responses, const Restrictions<Real>& restrictions, double dt,
                     const Single& single) const {
        using Core = Kernel<Real, size_of<T>, inertial, held, Width::bytes>;
        static_assert(Core::block <= longest_block);
        const Streams streams{reinterpret_cast<unsigned char*>(values), reinterpret_cast<unsigned char*>(velocities),
                              reinterpret_cast<const unsigned char*>(before),
                              reinterpret_cast<const unsigned char*>(targets)};
        typename Core::Block edge_block;
        const auto look_closer = [&](std::size_t first, std::size_t end) {
            for (std::size_t i = first; i < end; ++i) {
                if (!Core::store_if_safe(edge_block, i - first, streams, i)) single(i);
            }
        };
        const std::size_t whole = count - count % Core::block;
        const auto run = [&](const Streams& elements, const auto& response, const std::size_t first,
                             const std::size_t end) {
            return Width::template run<Core>(elements, response, restrictions, first, end, edge_block);
        };
        auto response = responses(0, whole, dt);
        for (std::size_t i = 0; (i = run(streams, response, i, whole)) < whole; i += Core::block) {
            look_closer(i, i + Core::block);
        }
        if (whole == count) return;

        // The tail is padded to a block with elements at rest, and goes through the same machine code.
        unsigned char copies[4][Core::block * Core::element_bytes] = {};
        const std::size_t offset = whole * Core::element_bytes;
        const std::size_t bytes = (count - whole) * Core::element_bytes;
        std::memcpy(copies[0], streams.values + offset, bytes);
        if constexpr (inertial) std::memcpy(copies[1], streams.velocities + offset, bytes);
        std::memcpy(copies[2], streams.before + offset, bytes);
        std::memcpy(copies[3], streams.targets + offset, bytes);
        if constexpr (decltype(response)::varies) response = responses(whole, Core::block, dt);
        if (run({copies[0], copies[1], copies[2], copies[3]}, response, 0, Core::block) == 0) {
            return look_closer(whole, count);
        }
        std::memcpy(streams.values + offset, copies[0], bytes);
        if constexpr (inertial) std::memcpy(streams.velocities + offset, copies[1], bytes);
    }
};

template <class Range>
std::size_t count_of(const Range& range) {
    return static_cast<std::size_t>(std::size(range));
}

template <class Space, class Settings, bool held, class Values, class Before, class Targets, class Velocity,
          class Tuning>
inline void run_batch(Values& values, const Before& before, const Targets& targets, Velocity* velocities,
                      std::size_t velocity_count, const Tuning& tuning, double dt) {
    using T = ElementOf<Values>;
    static_assert(std::is_same_v<ElementOf<Before>, T> && std::is_same_v<ElementOf<Targets>, T>,
                  "dampkit: the targets of a batch have the same type as its values.");
    const std::size_t count = count_of(values);
    if (!DAMPKIT_REQUIRE(count_of(before) == count && count_of(targets) == count && velocity_count == count,
                         WRONG_COUNT, "dampkit: the ranges of a batch must have the same length")) {
        return;
    }
    const Batch<Space, T, Velocity, held> batch{std::data(values), velocities, std::data(before), std::data(targets),
                                                count};
    if constexpr (is_smooth_times<Tuning>) {
        batch.template run_each<typename Model<Settings>::SmoothTimeSettings>(tuning.times, tuning.count, dt);
    } else {
        batch.run(SettingsFrom<Settings>{tuning}.settings, dt);
    }
}

template <class Space, class Settings, class Values, class Targets, class... Rest>
void run_batch_towards(Values& values, const Targets& targets, const Rest&... rest) {
    run_batch<Space, Settings, true>(values, targets, targets, rest...);
}

template <class Space, class Settings, class Values, class Before, class Targets, class... Rest>
void run_batch_towards(Values& values, const Sweep<Before, Targets>& sweep, const Rest&... rest) {
    run_batch<Space, Settings, false>(values, sweep.before, sweep.target, rest...);
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
