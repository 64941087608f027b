// The linear step on many numbers at once, in their own precision.
//
// The kernel knows no edge rule. It only notices the numbers to which one might apply, and their elements are then
// left to the single-value path. Whether that happens depends on the element alone, so its result does not depend on
// its position, its neighbours or the width of the lanes.
#pragma once

#include "lane_response.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

// The elements, as bytes. A Damper has no velocities, and a held target no `before`.
struct Streams {
    unsigned char* values;
    unsigned char* velocities;
    const unsigned char* before;
    const unsigned char* targets;
};

// What sets some batches apart from plain numbers. The kernel asks at run time, and so is compiled once for them all.
template <class Real>
struct Restrictions {
    bool any = false;
    Real gap = 0, speed = 0;  // a component that reaches either is left to the single-value path
    Real turn = 0;            // of an angle, or 0
};

// Works through blocks of elements that have N numbers each.
template <class Real, int N, bool inertial, bool held, int Bytes>
struct Kernel {
    using L = Lanes<Real, Bytes>;
    using Mask = typename L::Mask;
    using Signs = typename L::Signs;

    static constexpr int registers = greater(N, 2);
    static constexpr auto block = static_cast<std::size_t>(registers * L::width / N);  // elements
    static constexpr std::size_t element_bytes = N * sizeof(Real);

    // The results of a block, number by number, with 1 for true.
    struct Block {
        using Row = Real[static_cast<unsigned>(registers * L::width)];
        Row x, v;
        Row moving;  // too fast to land
        Row usable;  // the smooth time suits the lanes, and no restriction applies
    };

    // Steps and stores whole blocks from `element` on. Stops at `end`, or at the first block that needs a closer look,
    // whose results go to `edge_block` instead. Returns where it stopped.
    template <class Responses>
    DAMPKIT_INLINE static std::size_t run(const Streams streams, const Responses responses,
                                          const Restrictions<Real> restrictions, std::size_t element,
                                          const std::size_t end, Block& edge_block) {
        const auto spread = responses.template spread<L>();
        while (element < end &&
               step_block<0>(streams, spread, restrictions, element, L{0} == 0, below(L{0}, 0), edge_block))
            element += block;
        return element;
    }

    // Stores the k-th element of such a block at `element`, unless an edge rule may apply to it. A vector does not
    // land while any of its numbers is moving.
    static bool store_if_safe(const Block& b, std::size_t k, const Streams& streams, std::size_t element) {
        const std::size_t first = k * N;
        bool resting = true;
        bool moving = false;
        for (std::size_t i = first; i < first + N; ++i) {
            const double speed = std::fabs(double{b.v[i]});
            if (b.usable[i] == 0 || !is_finite(b.x[i]) || !(speed <= most) || (speed < L::least_normal && speed != 0))
                return false;
            resting = resting && speed == 0;
            moving = moving || b.moving[i] != 0;
        }
        if (!resting && !moving) return false;
        std::memcpy(streams.values + element * element_bytes, b.x + first, element_bytes);
        if constexpr (inertial) std::memcpy(streams.velocities + element * element_bytes, b.v + first, element_bytes);
        return true;
    }

private:
    static constexpr Real most = sizeof(Real) < sizeof(double) ? 1e37F : static_cast<Real>(1e300);

    // Circle::unwrap. An angle near half a turn away is left to that, and so is one of many turns, whose digits a float
    // would lose on the way.
    DAMPKIT_INLINE static L unwrap(const L& g, const L& beside, Real turn, Mask& usable) {
        const L raw = g - beside;
        const L unwrapped = g - turn * L{raw * (1 / turn)}.rounded();
        usable = usable & ((unwrapped - beside).size() < 0.499F * turn) & (lesser(g.size(), raw.size()) < 4 * turn);
        return unwrapped;
    }

    // Steps the block's registers from the i-th on, and stores them if all are safe. As a loop over an array, GCC would
    // keep them in memory. A NaN anywhere reaches the new velocity, and counts as too fast.
    template <int i, class Responses>
    DAMPKIT_INLINE static bool step_block(const Streams& streams, const Responses& responses,
                                          const Restrictions<Real>& restrictions, std::size_t element,
                                          const Mask& usable_so_far, const Signs& unsafe_so_far, Block& edge_block) {
        const std::size_t byte = element * element_bytes + i * sizeof(L);
        const LaneStep<L>& step = responses.template at<N>(element, i * L::width);
        const L x = L::read(streams.values + byte);
        L to = L::read(streams.targets + byte);
        L from = to;
        L v = 0;
        if constexpr (!held) from = L::read(streams.before + byte);
        if constexpr (inertial) v = L::read(streams.velocities + byte);
        Mask usable = step.usable;
        if (!DAMPKIT_USUALLY(!restrictions.any)) {
            if (restrictions.turn > 0) {
                from = unwrap(from, x, restrictions.turn, usable);
                to = held ? from : unwrap(to, from, restrictions.turn, usable);
            }
            const L widest = held ? (to - x).size() : greater((from - x).size(), (to - x).size());
            usable = usable & (widest < restrictions.gap) & (v.size() < restrictions.speed);
        }

        const Response<L>& r = step.response;
        const L e = from - x;
        L move = inertial ? r.move(e, v) : r.move_gap * e;
        L new_v = inertial ? r.speed(e, v) : r.speed_gap * e;
        if constexpr (!held) {
            move = move + r.move_travel * (to - from);
            new_v = new_v + r.speed_travel * (to - from);
        }
        const L end = x + move;
        const L speed = new_v.size();
        const Signs slow = below(speed, step.landing_speed.least + step.landing_speed.per_size * end.size());
        const Signs unsafe = unsafe_so_far | (slow & below(0, speed)) | below(most, speed);

        bool all_safe = false;
        if constexpr (i + 1 < registers) {
            all_safe = step_block<i + 1>(streams, responses, restrictions, element, usable_so_far & usable, unsafe,
                                         edge_block);
        } else {
            all_safe = (usable_so_far & usable & unsafe.clear()).all();
        }
        if (DAMPKIT_USUALLY(all_safe)) {
            end.flushed().write(streams.values + byte);
            if constexpr (inertial) new_v.write(streams.velocities + byte);
            return true;
        }
        end.flushed().write(edge_block.x + i * L::width);
        new_v.write(edge_block.v + i * L::width);
        select(slow.clear(), 1, L{0}).write(edge_block.moving + i * L::width);
        select(usable, 1, L{0}).write(edge_block.usable + i * L::width);
        return false;
    }
};

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
