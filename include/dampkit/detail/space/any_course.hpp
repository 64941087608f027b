// A course whose kind is known only at run time. Through this a 3-vector and a rotation, behind a target or steered,
// share one copy of the solvers for SmoothDamp's bounds, which are the largest.
#pragma once

#include "course.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

template <int N>
class AnyCourse {
    using Vector = Vec<N>;
    // A course of another size is never curved.
    using Curved = std::conditional_t<N == CurvedCourse::freedom, CurvedCourse, FlatCourse<N>>;

public:
    static constexpr int freedom = N;

    Vector& travel;

    // From a course that has not moved yet.
    explicit AnyCourse(FlatCourse<N>& course) : travel(course.travel), flat_(&course), gap_(course.remaining) {}
    explicit AnyCourse(CurvedCourse& course) : travel(course.travel), curved_(&course), gap_(course.first_gap) {}

    // From now on the gap is given, and goes from `from` to `to`: the value's own motion does not close it.
    void steer(const Vector& from, const Vector& to) {
        steered_ = true;
        gap_ = from;
        travel = to - from;
    }

    bool curved() const { return N == CurvedCourse::freedom && curved_ != nullptr; }
    bool steered() const { return steered_; }
    Vector gap() const { return gap_; }

    Vector gap_ahead(double share) const {
        return curved() && !steered_ ? curved_->gap_ahead(share) : gap_ + share * travel;
    }

    // Taking a rotation's new gap costs more than the move. A caller that reads only `gap_ahead` next can leave it.
    DAMPKIT_INLINE void move(const Vector& step, double share, bool takes_gap = true) {
        curved() ? curved_->move(step, share) : flat_->move(step, share);
        if (steered_) {
            gap_ = gap_ + share * travel;
        } else if (!curved()) {
            gap_ = flat_->gap();
        } else if (takes_gap) {
            gap_ = curved_->gap();
        }
    }

    // Ends the course.
    void arrive(double share) { curved() ? curved_->arrive(share) : move(gap_ahead(share), share); }

    Vector gap_rate(const Vector& e, const Vector& u, const Vector& v) const {
        if (steered_) return u;
        return curved() ? Curved::gap_rate(e, u, v) : FlatCourse<N>::gap_rate(e, u, v);
    }

    Vector displacement(const Vector& integral, const Vector& stride) const {
        return curved() ? Curved::displacement(integral, stride) : FlatCourse<N>::displacement(integral, stride);
    }

private:
    FlatCourse<N>* flat_ = nullptr;
    Curved* curved_ = nullptr;
    Vector gap_;
    bool steered_ = false;
};

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
