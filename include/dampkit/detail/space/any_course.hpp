// A course whose kind is known only at run time. The integrator is the largest solver, and through this a 3-vector and
// a rotation, behind a target or steered, share one copy of it.
#pragma once

#include "course.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

template <int N>
class AnyCourse {
    using Vector = Vec<N>;

    template <class Action>
    DAMPKIT_INLINE auto visit(const Action& action) const {
        if constexpr (N == CurvedCourse::freedom) {
            if (!DAMPKIT_USUALLY(curved_ == nullptr)) return action(*curved_);
        }
        return action(*flat_);
    }

public:
    explicit AnyCourse(FlatCourse<N>& course) : flat_(&course), travel_(course.travel) {}
    explicit AnyCourse(CurvedCourse& course) : curved_(&course), travel_(course.travel) {}

    // From now on the gap is given, and goes from `from` to `to`: the value's own motion does not close it.
    void steer(const Vector& from, const Vector& to) {
        steered_ = true;
        given_gap_ = from;
        travel_ = to - from;
    }

    bool curved() const { return curved_ != nullptr; }
    bool steered() const { return steered_; }
    Vector travel() const { return travel_; }

    DAMPKIT_INLINE Vector gap() const {
        return steered_ ? given_gap_ : visit([](const auto& course) { return course.gap(); });
    }

    Vector gap_ahead(double share) const {
        if (steered_) return given_gap_ + share * travel_;
        return visit([=](const auto& course) { return course.gap_ahead(share); });
    }

    DAMPKIT_INLINE void move(const Vector& step, double share) {
        visit([=](auto& course) { course.move(step, share); });
        if (steered_) given_gap_ = given_gap_ + share * travel_;
    }

    // Through `visit`, the vectors would go by way of memory.
    DAMPKIT_INLINE Vector gap_rate(const Vector& e, const Vector& u, const Vector& v) const {
        if (steered_) return u;
        if constexpr (N == CurvedCourse::freedom) {
            if (!DAMPKIT_USUALLY(curved_ == nullptr)) return CurvedCourse::gap_rate(e, u, v);
        }
        return FlatCourse<N>::gap_rate(e, u, v);
    }

    Vector displacement(const Vector& integral, const Vector& stride) const {
        return visit([=](const auto& course) { return course.displacement(integral, stride); });
    }

private:
    FlatCourse<N>* flat_ = nullptr;
    CurvedCourse* curved_ = nullptr;
    Vector travel_;
    Vector given_gap_{};
    bool steered_ = false;
};

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
