#include "smooth/motion.hpp"

#include "common/runner.hpp"

#include <algorithm>
#include <array>
#include <type_traits>

namespace dampkit::cli {
namespace {

// Missing components are zero. They stay zero, and add nothing to a length.
template <class T>
T value_from(std::span<const double> components) {
    if constexpr (std::is_floating_point_v<T>) {
        return static_cast<T>(components[0]);
    } else if constexpr (std::is_same_v<T, AngularVelocity>) {
        return {components[0], components[1], components[2]};
    } else {
        T value{};
        for (std::size_t i = 0; i < components.size(); ++i)
            value[i] = static_cast<typename T::value_type>(components[i]);
        return value;
    }
}

template <class T>
void write_components(const T& value, std::span<double> components) {
    if constexpr (std::is_floating_point_v<T>) {
        components[0] = value;
    } else if constexpr (std::is_same_v<T, AngularVelocity>) {
        std::ranges::copy(std::array{value.x, value.y, value.z}, components.begin());
    } else {
        for (std::size_t i = 0; i < components.size(); ++i) components[i] = value[i];
    }
}

template <class T, class Space>
class TypedMotion final : public Motion {
public:
    TypedMotion(const explore::Tuning& tuning, const MotionStart& start)
        : runner_(tuning, value_from<T>(start.value), value_from<typename Runner::Velocity>(start.velocity),
                  value_from<T>(start.input), start.axes),
          value_(runner_.value()) {}

    void step(std::span<const double> input, double dt) override { value_ = runner_.step(value_from<T>(input), dt); }

    void read_value(std::span<double> value) const override { write_components(value_, value); }
    void read_velocity(std::span<double> velocity) const override { write_components(runner_.velocity(), velocity); }

private:
    using Runner = explore::Runner<T, Space>;
    Runner runner_;
    T value_;
};

template <class T, class Space = Linear>
std::unique_ptr<Motion> make_typed(const explore::Tuning& tuning, const MotionStart& start) {
    return std::make_unique<TypedMotion<T, Space>>(tuning, start);
}

}  // namespace

template <class Real>
std::unique_ptr<Motion> make_motion(Kind kind, const explore::Tuning& tuning, const MotionStart& start) {
    if (kind == Kind::degrees) return make_typed<Real, Degrees>(tuning, start);
    if (kind == Kind::radians) return make_typed<Real, Radians>(tuning, start);
    if (kind == Kind::scale) return make_typed<Real, Scale>(tuning, start);
    if (kind == Kind::rotation) return make_typed<std::array<Real, 4>, Rotation>(tuning, start);
    // A few widths serve all, since each one is a copy of the library to compile.
    const std::size_t width = start.value.size();
    if (width == 1) return make_typed<Real>(tuning, start);
    if (width <= 3) return make_typed<std::array<Real, 3>>(tuning, start);
    if (width <= 16) return make_typed<std::array<Real, 16>>(tuning, start);
    return make_typed<std::array<Real, widest_vector>>(tuning, start);
}

template std::unique_ptr<Motion> make_motion<float>(Kind, const explore::Tuning&, const MotionStart&);
template std::unique_ptr<Motion> make_motion<double>(Kind, const explore::Tuning&, const MotionStart&);

}  // namespace dampkit::cli
