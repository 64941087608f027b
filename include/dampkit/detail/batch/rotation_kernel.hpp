// The linear step on many rotations at once, with one rotation in each lane.
//
// It takes the steps that run_linear takes whole or in two halves, for gaps of up to 120 degrees and lengths within 1%
// of 1. As in kernel.hpp, any other element is left to the single-value path, whatever its neighbours do.
#pragma once

#include "lane_response.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

// Some elements, component by component.
template <class Real>
struct RotationRows {
    static constexpr int count = 16;
    using Row = Real[count];

    Row x[4], v[3], from[4], to[4];
    Row stepped;  // 1 where x and v now hold the result

    template <int N, class Number>
    DAMPKIT_INLINE static void put(Row* rows, int element, const Vec<N, Number>& components) {
        DAMPKIT_UNROLL
        for (int i = 0; i < N; ++i) rows[i][element] = static_cast<Real>(components[i]);
    }

    template <class Number, int N>
    DAMPKIT_INLINE static Vec<N, Number> get(const Row* rows, int element) {
        Vec<N, Number> components;
        DAMPKIT_UNROLL
        for (int i = 0; i < N; ++i) components[i] = rows[i][element];
        return components;
    }
};

template <class Real, int Bytes>
struct RotationKernel {
    using L = Lanes<Real, Bytes>;
    using Mask = typename L::Mask;
    using Rows = RotationRows<Real>;
    using Turn = Vec<3, L>;
    using Rotor = Vec<4, L>;

    // `responses` are for the whole step and for half of it.
    template <class Responses>
    DAMPKIT_INLINE static void run(Rows& rows, const Responses (&responses)[2], const int& count) {
        for (int first = 0; first < count; first += L::width) {
            Mask usable = is_unit(rows.x, first) & is_unit(rows.from, first) & is_unit(rows.to, first);
            if (!usable.all()) usable = restore_lengths(rows, first);
            const Rotor start = read<4>(rows.x, first);
            const Turn start_speed = read<3>(rows.v, first);
            const Rotor from = read<4>(rows.from, first);
            const Rotor to = read<4>(rows.to, first);
            const Turn whole_travel = gap(from, to, usable);

            // A lane is written once, by the first number of pieces that is fine for it.
            L stepped = 0;
            for (int pieces = 1; pieces <= 2 && !(0 < stepped).all(); ++pieces) {
                const auto spread = responses[pieces - 1].template spread<L>();
                const LaneStep<L>& weights = spread.template at<1>(static_cast<std::size_t>(first), 0);
                const Turn travel = L{1.0 / pieces} * whole_travel;
                Rotor x = start;
                Turn v = start_speed;
                Mask fine = usable & weights.usable & (stepped == 0);
                for (int piece = 0; piece < pieces; ++piece) {
                    const Turn e = gap(x, piece == 0 ? from : compose(small_turn(travel), from), fine);
                    Turning<L> turning{weights.response, e, v, travel, weights.dt};
                    fine = fine & turning.is_fine(weights.fastest_rate * weights.dt, weights.rings);
                    turning.bend(weights.pulled, e, travel, weights.dt);
                    x = compose(small_turn(turning.step), x);
                    v = turning.speed;
                }
                const L speed = greater(greater(v[0].size(), v[1].size()), v[2].size());
                const Mask moving = fine & (weights.landing_speed.at(1) < speed);
                write(moving, renormalize(x), rows.x, first);
                write(moving, v, rows.v, first);
                // One at rest on its target keeps its bits.
                const Mask resting = fine & (speed == 0) & (square(start_speed) == 0);
                stepped = select(moving | resting, 1, stepped);
            }
            stepped.write(rows.stepped + first);
        }
    }

private:
    // How far a squared length may be from 1: to count as it is, and for two rounds of renormalize to mend it in full.
    static constexpr double unit_excess = 1e-6;
    static constexpr double packed_excess = 0.0201;

    template <int N>
    DAMPKIT_INLINE static Vec<N, L> read(const typename Rows::Row* rows, int first) {
        Vec<N, L> result;
        DAMPKIT_UNROLL
        for (int i = 0; i < N; ++i) result[i] = L::read(rows[i] + first);
        return result;
    }

    template <int N>
    DAMPKIT_INLINE static void write(const Mask& where, const Vec<N, L>& values, typename Rows::Row* rows, int first) {
        DAMPKIT_UNROLL
        for (int i = 0; i < N; ++i) select(where, values[i].flushed(), L::read(rows[i] + first)).write(rows[i] + first);
    }

    DAMPKIT_INLINE static L excess(const Rotor& q) { return (square(q) - 1).size(); }

    DAMPKIT_INLINE static Mask is_unit(const typename Rows::Row* rows, int first) {
        return excess(read<4>(rows, first)) < unit_excess;
    }

    // Normalises the rotations that are a little off, as packed ones are, and leaves the bits of the others. True where
    // all three then have unit length.
    DAMPKIT_INLINE static Mask restore_lengths(Rows& rows, int first) {
        constexpr double rounding = 4 * (sizeof(Real) < sizeof(double) ? double{FLT_EPSILON} : DBL_EPSILON);
        Mask usable = L{0} == 0;
        typename Rows::Row* const rotations[] = {rows.x, rows.from, rows.to};
        for (auto* each : rotations) {
            const Rotor given = read<4>(each, first);
            const L off = excess(given);
            const Mask unit = off < unit_excess;
            usable = usable & (off < packed_excess);
            if (unit.all()) continue;
            const Mask packed = select(unit, 1, off) < packed_excess;
            const Rotor q = renormalize(renormalize(given));
            write(packed, q, each, first);
            // The single-value path rounds a target that it lands on in another way, and the value must rest there.
            const Rotor x = read<4>(rows.x, first);
            const Rotor apart = q - select(dot(q, x) < 0, -1, 1) * x;
            write(packed & (square(apart) < rounding * rounding), x, each, first);
        }
        return usable;
    }

    // turn_between without a root or a branch. With t = tan(angle/4) = |axis|/(1 + w), the angle is 4*atan(t), whose
    // series is within 1e-7 up to 120 degrees.
    DAMPKIT_INLINE static Turn gap(const Rotor& x, const Rotor& g, Mask& usable) {
        const Rotor q = compose(g, inverse(x));
        usable = usable & (0.5 < q[3].size());
        const L sign = select(q[3] < 0, -1, 1);
        // A fused multiply-add finds a gap between a rotation and itself, so that it would never rest.
        const Mask same = (g[0] == sign * x[0]) & (g[1] == sign * x[1]) & (g[2] == sign * x[2]) & (g[3] == sign * x[3]);
        const Turn t = (select(same, 0, 1) / (q[3] + sign)) * Turn{{q[0], q[1], q[2]}};
        return 4 *
               polynomial(-square(t), 1.0, 1.0 / 3, 1.0 / 5, 1.0 / 7, 1.0 / 9, 1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17,
                          1.0 / 19, 1.0 / 21, 1.0 / 23) *
               t;
    }
};

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
