#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "tuning_flags.hpp"

namespace dampkit::cli {

enum class Kind { vector, degrees, radians, scale, rotation, pose };
inline constexpr explore::Names<Kind, 6> kind_names{{"vector", "degrees", "radians", "scale", "rotation", "pose"}};

inline constexpr std::size_t widest_vector = 256;

// One smoother of the library, whose value type is only known at run time.
class Motion {
public:
    virtual ~Motion() = default;
    virtual void step(std::span<const double> input, double dt) = 0;
    virtual void read_value(std::span<double> value) const = 0;
    virtual void read_velocity(std::span<double> velocity) const = 0;  // a rotation's has three components
};

struct MotionStart {
    std::span<const double> value;     // a rotation's is x y z w
    std::span<const double> velocity;  // a rotation's has three components
    std::span<const double> input;
    const std::vector<explore::Tuning>& axes;
};

// For any kind but pose, which is a vector and a rotation. Real is float or double.
template <class Real>
std::unique_ptr<Motion> make_motion(Kind kind, const explore::Tuning& tuning, const MotionStart& start);

}  // namespace dampkit::cli
