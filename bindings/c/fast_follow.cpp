#include "fast_follow.hpp"

#include "box.hpp"

namespace {

template <class Smoother>
struct Opened : Smoother {
    static constexpr auto state = &Opened::state_;
};

template <template <class, class> class Kind>
bool try_follow(Box& box, dampkit::detail::Vec<4>& place, double dt) {
    using namespace dampkit::detail;
    using Smoother = Kind<Numbers, AnyFlat>;
    if (box.type != Held::index_of<Smoother>()) return false;
    auto& smoother = *std::launder(reinterpret_cast<Smoother*>(box.held));
    auto& state = smoother.*Opened<Smoother>::state;
    using Linear = Modes<Flat<4, Line>, decltype(smoother.settings)>;
    if (!Linear::template try_follow<double>(smoother.settings, state, place, dt)) return false;
    place = state.value;
    return true;
}

}  // namespace

bool dampkit_detail_try_follow(dampkit_smoother* smoother, const double* target, double dt, double* value) {
    Box* const box = box_of(smoother);
    if (check(box) != DAMPKIT_OK || box->space != DAMPKIT_LINEAR || target == nullptr || value == nullptr) return false;
    const int count = box->count;
    dampkit::detail::Vec<4> place{
        {target[0], count > 1 ? target[1] : 0, count > 2 ? target[2] : 0, count > 3 ? target[3] : 0}};
    if (!try_follow<dampkit::SmoothDamp>(*box, place, dt) && !try_follow<dampkit::Damper>(*box, place, dt))
        return false;
    // Not a loop, which would become a call of memcpy.
    value[0] = place[0];
    if (count > 1) value[1] = place[1];
    if (count > 2) value[2] = place[2];
    if (count > 3) value[3] = place[3];
    return true;
}
