// Calls of PlaybackClock and Snapshots, fed by a bad link. Stamps and times are doubles, as in C#.

#include "draw.hpp"

namespace steps {
namespace {

double odd_time() { return one_in(4) ? one_of({1, -1}) * (one_in(2) ? 1.7e308 : 1e-310) : odd_number(); }

// It loses, holds up, repeats and reorders packets. Its sender falls silent and starts again.
class Link {
public:
    // The sender's time.
    double time() const { return origin_ + now_; }

    // The stamps that arrive in a frame.
    std::vector<double> after(float dt) {
        if (one_in(150)) *this = {};
        if (dt > 0 && dt < 10) now_ += dt;
        if (one_in(80)) silent_until_ = now_ + dice.between(0, 1.5);
        std::vector<double> stamps;
        if (now_ < silent_until_ || one_in(4)) return stamps;
        for (; sent_ * period_ <= now_; ++sent_) {
            if (stamps.size() < 40 && !one_in(8)) stamps.push_back(origin_ + sent_ * period_);
        }
        if (stamps.size() > 1 && one_in(3)) std::swap(stamps.front(), stamps.back());
        if (one_in(6)) stamps.push_back(origin_ + (sent_ - 1 - static_cast<int>(dice.below(8))) * period_);
        if (one_in(30)) stamps.push_back(one_in(8) ? odd_time() : one_of({not_a_number, infinity, -infinity}));
        return stamps;
    }

private:
    double origin_ = one_of({0, 0, -3, 1000, 1.8e9F});
    double period_ = 1.0 / one_of({10, 20, 30, 64});
    double now_ = 0;
    double silent_until_ = 0;
    int sent_ = 0;
};

void tune(dampkit::PlaybackClockSettings& s) {
    assign("PlaybackClock.Margin", s.margin, one_in(4) ? draw_setting(1e-3, 0.2) : between(0, 0.05));
    assign("PlaybackClock.MaxDelay", s.max_delay, draw_setting(0.05, 2));
    assign("PlaybackClock.MaxDrift", s.max_drift, one_in(4) ? draw_setting(0.01, 1.2) : between(0, 0.2));
}

void tune(const std::string& type, dampkit::SnapshotsSettings& s) {
    assign(type + ".SmoothTime", s.smooth_time, draw_setting(0.01, 1));
    assign(type + ".MaxExtrapolation", s.max_extrapolation, one_in(3) ? 0 : draw_setting(0.01, 1));
    if (!one_in(5)) return;
    s.smooth_time = rounded(draw_elapsed().smooth_damp_time);
    record(type + ".Set", {});
}

// Long enough for the clock to drop its oldest ages.
void record_clock() {
    dampkit::PlaybackClock clock{{{}, rounded(0.01), 0.5, rounded(0.05)}};
    record("PlaybackClock.New", {});
    if (!one_in(4)) tune(clock.settings);
    Link link;
    for (int frame = 0; frame < 400; ++frame) {
        const float dt = draw_dt();
        for (const double stamp : link.after(dt)) {
            clock.receive(stamp);
            record("PlaybackClock.Receive", {stamp});
        }
        record("PlaybackClock.Advance", {dt}, {clock.advance(dt)});
        if (one_in(300)) tune(clock.settings);
        if (one_in(300)) {
            clock.reset();
            record("PlaybackClock.Reset", {});
        }
        if (!one_in(4)) continue;
        record("PlaybackClock.Time", {}, {clock.time()});
        record("PlaybackClock.Buffered", {}, {clock.buffered()});
    }
}

// Long enough to overflow the default capacity. The delay is often too short, so that late states leave an offset.
template <class K, int Capacity>
void record_snapshots(const std::string& type) {
    dampkit::Snapshots<typename K::T, typename K::Space, Capacity> states{{.smooth_time = rounded(0.1)}};
    record(type + ".New", Capacity == 32 ? Numbers{} : Numbers{Capacity});
    if (!one_in(5)) tune(type, states.settings);
    Link link;
    const double delay = dice.between(-0.05, 0.2);
    const float spread = log_between(0.01, K::rotation ? 1 : 200);
    typename K::T value{};
    for (int frame = 0; frame < 120; ++frame) {
        for (const double stamp : link.after(draw_dt())) {
            if (!one_in(8)) value = draw_value<K>(one_in(10) ? typename K::T{} : value, spread);
            const bool jumps = one_in(15);
            jumps ? states.teleport(stamp, value) : states.push(stamp, value);
            record(type + (jumps ? ".Teleport" : ".Push"), {stamp, value});
        }
        const double time = one_in(50) ? odd_time() : link.time() - (one_in(30) ? dice.between(0, 1) : delay);
        record(type + ".Play", {time}, {states.play(time)});
        if (one_in(3)) {
            const double then = one_in(20) ? odd_time() : time + dice.between(-3, 0.5);
            record(type + ".At", {then}, {states.at(then)});
        }
        if (one_in(100)) tune(type, states.settings);
        if (one_in(150)) {
            states.reset();
            record(type + ".Reset", {});
        }
        if (one_in(30)) {
            const auto change = draw_value<K>(value, spread);
            states.shift(change);
            record(type + ".Shift", {change});
        }
        if (one_in(10)) record(type + ".Empty", {}, {states.empty()});
    }
}

}  // namespace

void record_playback() {
    for (int i = 0; i < 40; ++i) record_clock();
    for_each_kind([]<class K>(const K& kind) {
        const std::string type = "Snapshots" + kind.name;
        for (int i = 0; i < 24; ++i) record_snapshots<K, 32>(type);
        for (int i = 0; i < 4; ++i) record_snapshots<K, 2>(type);
        for (int i = 0; i < 4; ++i) record_snapshots<K, 45>(type);
    });
}

}  // namespace steps
