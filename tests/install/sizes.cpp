// The sizes that docs/determinism.md gives, for a compiler whose programs cannot be run here.
#include <dampkit/dampkit.hpp>

namespace {

using namespace dampkit;
using Vector = std::array<float, 3>;
using Quaternion = std::array<float, 4>;

template <class T, std::size_t doubles>
constexpr bool holds = std::is_trivially_copyable_v<T> && sizeof(T) == doubles * sizeof(double);

static_assert(holds<DamperSettings, 2> && holds<SmoothDampSettings, 4> && holds<SpringSettings, 4>);
static_assert(holds<Follower<float>, 1 + 8 + 5 + 1>);
static_assert(holds<Follower<Vector>, 1 + 20 + 13 + 3 + 4>);
static_assert(holds<Mover<Vector>, 1 + 9 + 12>);
static_assert(holds<Transition<Quaternion, Rotation>, 1 + 1 + 11>);

// Settings still need their fields' names.
template <class Settings, class = void>
constexpr bool takes_bare_numbers = false;
template <class Settings>
constexpr bool takes_bare_numbers<Settings, std::void_t<decltype(Settings{170.0, 26.0})>> = true;
static_assert(takes_bare_numbers<SpringTiming> && !takes_bare_numbers<SpringSettings>);

#if __cplusplus >= 202002L
static_assert(SpringSettings{.frequency = 3}.frequency == 3);
#endif

}  // namespace
