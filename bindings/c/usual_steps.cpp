#include "usual_steps.hpp"

#include "box.hpp"

namespace {

template <template <class, class> class Kind, class T = Numbers>
bool try_step(Box& box, bool seeks, const double* target, double dt, double* value) {
    using Type = Kind<T, Linear>;
    using Modes = dampkit::detail::Modes<dampkit::detail::GeometryOf<T, Linear>, decltype(Type::settings)>;
    // A smoother's saved bytes, as docs/determinism.md has them.
    struct Saved {
        decltype(Type::settings) settings;
        typename Modes::State state;
    };
    static_assert(sizeof(Saved) == sizeof(Type));
    if (box.type != Held<Linear>::index_of<Type>()) return false;
    auto& [settings, state] = *reinterpret_cast<Saved*>(box.held);

    constexpr int size = dampkit::Traits<T>::size;
    typename Modes::Point place{};
    for (int i = 0; i < size; ++i) place[i] = i < box.count ? target[i] : 0;
    // To seek is to follow a target that is there already.
    const auto before = std::exchange(state.target, seeks ? place : state.target);
    if (!Modes::template try_follow<double>(settings, state, place, dt)) {
        state.target = before;
        return false;
    }
    if (seeks) state.set_mode(dampkit::detail::Mode::seeking);
    for (int i = 0; i < size; ++i) {
        if (i < box.count) value[i] = state.value[i];
    }
    return true;
}

}  // namespace

bool dampkit_detail_try_step(dampkit_smoother* smoother, bool seeks, const double* target, double dt, double* value) {
    Box* const box = box_of(smoother);
    if (check(box) != DAMPKIT_OK || box->space != DAMPKIT_LINEAR || target == nullptr || value == nullptr) return false;
    return try_step<dampkit::SmoothDamp>(*box, seeks, target, dt, value) ||
           try_step<dampkit::SmoothDamp, Number>(*box, seeks, target, dt, value) ||
           try_step<dampkit::Damper>(*box, seeks, target, dt, value) ||
           try_step<dampkit::Spring>(*box, seeks, target, dt, value);
}
