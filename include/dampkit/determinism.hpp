// Checks that your build gives the same bits as every other, as replays and rollback netcode need:
//
//     if (dampkit::determinism_hash() != dampkit::expected_determinism_hash) report_wrong_flags();
//
// Compile the call with the flags of your game. It allocates nothing, and takes about a tenth of a second.
#pragma once

#include "determinism/workload.hpp"

namespace dampkit {
namespace detail {

// In the order of HashPart.
inline constexpr std::uint64_t expected_hashes[] = {0xa6825d50c866d437, 0xe09c2f05784e1086, 0x9793c8fec2ad3330,
                                                    0x114c19d3f3b13683, 0x5258a84552f96c21, 0xf8a1c0fae55e24be,
                                                    0x5f2c17786dca66d0, 0xd71f6aac83fce0ee, 0xb33a0b32e9a8e5ab,
                                                    0xfee8479fa58ee9da, 0x4a00011306d894a2};

template <class HashOf>
constexpr std::uint64_t hash_of_all_parts(const HashOf& hash_of) {
    std::uint64_t total = empty_hash;
    for (std::size_t i = 0; i < std::size(expected_hashes); ++i) total = mix(total, hash_of(static_cast<HashPart>(i)));
    return total;
}

}  // namespace detail

// What every right build of this version computes for one part. Peers whose versions agree on the parts that they use
// can play in lockstep.
constexpr std::uint64_t expected_determinism_hash_of(HashPart part) {
    return detail::expected_hashes[static_cast<int>(part)];
}

// The same for all parts together, so it also changes when a version adds one.
inline constexpr std::uint64_t expected_determinism_hash = detail::hash_of_all_parts(expected_determinism_hash_of);

// A hash of one long run of that part in every space and mode. A template, so that only a caller compiles it.
template <class Single = float, class Double = double>
[[nodiscard]] std::uint64_t determinism_hash_of(HashPart part) {
    detail::Workload workload;
    workload.run<Single>(part);
    workload.run<Double>(part);
    return workload.hash();
}

template <class Single = float, class Double = double>
[[nodiscard]] std::uint64_t determinism_hash() {
    return detail::hash_of_all_parts(determinism_hash_of<Single, Double>);
}

}  // namespace dampkit
